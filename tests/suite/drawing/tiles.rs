//! Finding a tile's picture, and flipping, sizing and moving it.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use tilebeat::base::{Color, IVec2, Micros, Rect};
use tilebeat::model::map::{AnimationFrame, Gid, Grid, Image, Map, Tileset};
use tilebeat::model::picture::premultiply;
use tilebeat::render::map::tile_quad;

use super::letters::{color, difference, from_letters, png};
use super::tmx::{Tmx, json_letters, layer, tileset, tileset_with};

const FLIP_X: u32 = Gid::FLIP_X;
const FLIP_Y: u32 = Gid::FLIP_Y;
const DIAGONAL: u32 = Gid::DIAGONAL;
const TURN_120: u32 = Gid::TURN_120;

/// A map whose only cell holds the tile `gid`.
fn one_cell(cell_size: [i32; 2], tileset: &str, gid: u32) -> Tmx {
    Tmx::new([1, 1], cell_size)
        .with(tileset)
        .with(layer(&[[gid]]))
}

/// A tileset whose one tile is two by two pixels.
fn square() -> String {
    tileset("square.png", [2, 2])
}

/// A tileset of two by two pixels with this `<image>` element.
fn tileset_around(image: &str) -> String {
    format!("<tileset firstgid='1' name='t' tilewidth='2' tileheight='2'>{image}</tileset>")
}

#[test]
fn a_tile_can_be_flipped_in_eight_ways() {
    let flipped = |flags: u32| one_cell([2, 2], &square(), 1 | flags).letters();
    assert_eq!(flipped(0), ["ab", "cd"]);
    assert_eq!(flipped(FLIP_X), ["ba", "dc"]);
    assert_eq!(flipped(FLIP_Y), ["cd", "ab"]);
    assert_eq!(flipped(FLIP_X | FLIP_Y), ["dc", "ba"]);
    assert_eq!(flipped(DIAGONAL), ["ac", "bd"]);
    assert_eq!(flipped(DIAGONAL | FLIP_X), ["ca", "db"]);
    assert_eq!(flipped(DIAGONAL | FLIP_Y), ["bd", "ac"]);
    assert_eq!(flipped(DIAGONAL | FLIP_X | FLIP_Y), ["db", "ca"]);
}

#[test]
fn a_turned_oblong_keeps_its_bottom_left_corner() {
    let wide = tileset("wide.png", [3, 2]);
    let flipped = |flags: u32| one_cell([3, 3], &wide, 1 | flags).letters();
    assert_eq!(flipped(0), ["...", "abc", "def"]);
    assert_eq!(flipped(DIAGONAL), ["ad.", "be.", "cf."]);
    assert_eq!(flipped(DIAGONAL | FLIP_X), ["da.", "eb.", "fc."]);
}

#[test]
fn the_hexagonal_flag_is_ignored_elsewhere() {
    let map = one_cell([2, 2], &square(), 1 | TURN_120);
    assert_eq!(map.letters(), ["ab", "cd"]);
}

#[test]
fn json_numbers_are_unsigned() {
    let json = r#"{
        "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 2, "tileheight": 2,
        "tilesets": [{"firstgid": 1, "name": "t", "tilewidth": 2, "tileheight": 2, "image": "square.png"}],
        "layers": [{"type": "tilelayer", "name": "l", "width": 1, "height": 1, "data": [3221225473]}]
    }"#;
    assert_eq!(json_letters(json), ["dc", "ba"]);
}

#[test]
fn hexagonal_tiles_turn_by_sixths() {
    #[rustfmt::skip]
    let mark = from_letters(&[
        "...aaa...",
        "...aaa...",
        "...aaa...",
        ".........",
        ".........",
        ".........",
        ".........",
        ".........",
        ".........",
    ]);
    let clockwise_from_top = [(4, 1), (7, 3), (7, 6), (4, 7)];
    let sixths_turned = |flags: u32| {
        let picture = one_cell([10, 9], &tileset("mark.png", [9, 9]), 1 | flags)
            .attributes("orientation='hexagonal' hexsidelength='5'")
            .with_file("mark.png", png(&mark))
            .render();
        clockwise_from_top
            .iter()
            .position(|&(x, y)| picture.pixel(x, y) != 0)
    };
    assert_eq!(sixths_turned(0), Some(0));
    assert_eq!(sixths_turned(DIAGONAL), Some(1));
    assert_eq!(sixths_turned(TURN_120), Some(2));
    assert_eq!(sixths_turned(DIAGONAL | TURN_120), Some(3));
}

#[test]
fn the_margin_counts_once_and_the_last_column_needs_no_spacing() {
    let spaced = from_letters(&["xxxxx", "xxxxx", "xxaxb", "xxxxx", "xxcxd"]);
    let map = Tmx::new([4, 1], [1, 1])
        .with_file("spaced.png", png(&spaced))
        .with(tileset_with(
            "spaced.png",
            [1, 1],
            "margin='2' spacing='1'",
            "",
        ))
        .with(layer(&[[1, 2, 3, 4]]));
    assert_eq!(map.letters(), ["abcd"]);
}

#[test]
fn a_stale_column_count_is_ignored() {
    let stale = tileset_with("wide.png", [1, 1], "columns='2' tilecount='4'", "");
    assert_eq!(one_cell([1, 1], &stale, 5).letters(), ["e"]);
}

#[test]
fn a_collection_has_gaps_in_its_ids_and_parts_of_pictures() {
    let collection = "<tileset firstgid='1' name='t' tilewidth='2' tileheight='2' tilecount='2'>
        <tile id='3'><image source='square.png'/></tile>
        <tile id='40' x='1' y='0' width='2' height='2'><image source='wide.png'/></tile>
        </tileset>";
    let map = Tmx::new([3, 1], [2, 2])
        .with(collection)
        .with(layer(&[[4, 41, 41 | FLIP_X]]));
    assert_eq!(map.letters(), ["abbccb", "cdeffe"]);
}

#[test]
fn an_oversize_tile_grows_up_and_right_and_is_cut_at_the_edge() {
    let map = Tmx::new([3, 3], [1, 1])
        .with(tileset("wide.png", [3, 2]))
        .with(layer(&[[0, 0, 0], [0, 0, 0], [0, 1, 0]]));
    assert_eq!(map.letters(), ["...", ".ab", ".de"]);
}

#[test]
fn the_tile_offset_is_not_mirrored() {
    let moved = tileset_with("square.png", [2, 2], "", "<tileoffset x='1' y='-1'/>");
    let render = |gid| one_cell([3, 3], &moved, gid).letters();
    assert_eq!(render(1), [".ab", ".cd", "..."]);
    assert_eq!(render(1 | FLIP_X), [".ba", ".dc", "..."]);
}

#[test]
fn a_tile_can_take_the_grids_size_and_keep_its_shape() {
    let render = |attributes| {
        let tileset = tileset_with("square.png", [2, 2], attributes, "");
        one_cell([4, 2], &tileset, 1).letters()
    };
    let stretched = render("tilerendersize='grid'");
    assert_eq!(stretched, ["aabb", "ccdd"]);
    let fitted = render("tilerendersize='grid' fillmode='preserve-aspect-fit'");
    assert_eq!(fitted, [".ab.", ".cd."]);
}

#[test]
fn the_colour_key_vanishes() {
    let with_hash = color('b').to_string();
    for key in [&with_hash, with_hash.trim_start_matches('#')] {
        let tileset = tileset_around(&format!("<image trans='{key}' source='square.png'/>"));
        assert_eq!(one_cell([2, 2], &tileset, 1).letters(), ["a.", "cd"]);
    }
}

#[test]
fn a_picture_can_be_inside_the_map() {
    let data = base64_simd::STANDARD.encode_to_string(png(&from_letters(&["pq", "rs"])));
    let image = format!("<image format='png'><data encoding='base64'>{data}</data></image>");
    let map = one_cell([2, 2], &tileset_around(&image), 1);
    assert_eq!(map.letters(), ["pq", "rs"]);
}

#[test]
fn every_kind_of_picture_file_shows() {
    let grey = DynamicImage::from(RgbImage::from_pixel(2, 2, Rgb([120; 3])));
    let expected = premultiply(Color::hex(0x78_7878));
    let files = [
        ("rgb.jpg", grey.clone()),
        ("rgb.gif", grey.clone()),
        ("rgb.bmp", grey.clone()),
        ("grey.png", grey.to_luma8().into()),
        ("grey-alpha.png", grey.to_luma_alpha8().into()),
        ("16-bit.png", grey.to_rgba16().into()),
    ];
    for (name, image) in files {
        let mut bytes = Cursor::new(Vec::new());
        let format = ImageFormat::from_path(name).unwrap();
        image.write_to(&mut bytes, format).unwrap();
        let picture = one_cell([2, 2], &tileset(name, [2, 2]), 1)
            .with_file(name, bytes.into_inner())
            .render();
        assert!(difference(picture.pixel(1, 1), expected) <= 1, "{name}");
    }
}

#[test]
fn a_tileset_in_another_folder_finds_its_own_picture() {
    let tileset = "<tileset name='t' tilewidth='2' tileheight='2'>
        <image source='../art pack/p.png'/>
        </tileset>";
    let map = one_cell([2, 2], "<tileset firstgid='1' source='sets/t.tsx'/>", 1)
        .with_file("sets/t.tsx", tileset)
        .with_file("art pack/p.png", png(&from_letters(&["pq", "rs"])));
    assert_eq!(map.letters(), ["pq", "rs"]);
}

#[test]
fn an_export_shows_the_first_frame_and_does_not_follow_that_tiles_animation() {
    let tiles = "
        <tile id='0'><animation><frame tileid='2' duration='9'/></animation></tile>
        <tile id='2'><animation><frame tileid='5' duration='9'/></animation></tile>";
    let tileset = tileset_with("dots.png", [1, 1], "", tiles);
    assert_eq!(one_cell([1, 1], &tileset, 1).letters(), ["c"]);
}

#[test]
fn old_json_keys_its_tiles_by_id() {
    let json = r#"{
        "version": 1, "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 2, "tileheight": 2,
        "properties": {"a": "b"},
        "tilesets": [{
            "firstgid": 1, "name": "t", "tilewidth": 2, "tileheight": 2,
            "tiles": {
                "0": {"image": "wide.png", "animation": [{"tileid": 7, "duration": 5}]},
                "7": {"image": "square.png"},
                "8": {"image": "square.png"}
            }
        }],
        "layers": [{"type": "tilelayer", "name": "l", "width": 1, "height": 1, "data": [9]}]
    }"#;
    assert_eq!(json_letters(json), ["ab", "cd"]);
}

/// Which of three frames with these `durations` shows at each of `times`, all in milliseconds.
fn frames_shown(durations: [u32; 3], times: [i64; 6]) -> [i32; 6] {
    let mut tileset = Tileset::sheet("t", Image::new(from_letters(&["abc"])), IVec2::ONE);
    let first_tile = tileset.tiles.entry(0).or_default();
    for (tile, millis) in (0..).zip(durations) {
        first_tile.animation.push(AnimationFrame { tile, millis });
    }
    let map = Map::new(Grid::orthogonal(IVec2::ONE, IVec2::ONE)).with_tileset(tileset);
    times.map(|millis| {
        let quad = tile_quad(&map, Gid(1), Rect::default(), Micros::from_millis(millis));
        quad.unwrap().source.x
    })
}

#[test]
fn a_frame_changes_once_its_duration_is_exceeded() {
    let shown = frames_shown([10, 20, 30], [0, 10, 11, 60, 61, 6071]);
    assert_eq!(shown, [0, 0, 1, 2, 0, 1]);
}

#[test]
fn an_animation_stops_at_a_frame_with_no_duration() {
    let shown = frames_shown([10, 0, 30], [-5, 10, 11, 60, 61, 6071]);
    assert_eq!(shown, [0, 0, 1, 1, 1, 1]);
}

#[test]
fn an_unknown_tile_is_a_crossed_box() {
    let picture = one_cell([16, 16], &square(), 77).render();
    assert_eq!(picture, **Image::placeholder());
}
