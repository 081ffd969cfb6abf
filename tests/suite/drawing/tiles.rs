//! Finding a tile's picture, and flipping, sizing and moving it.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use tilebeat::base::{Color, Micros, Rect, ivec2};
use tilebeat::model::map::{AnimationFrame, Gid, Grid, Image, Map, TileData, Tileset};
use tilebeat::model::picture::premultiply;
use tilebeat::render::map::tile_quad;

use super::letters::*;

const H: u32 = Gid::FLIP_X;
const V: u32 = Gid::FLIP_Y;
const D: u32 = Gid::DIAGONAL;
const R: u32 = Gid::TURN_120;

fn one_cell(grid: [i32; 2], tileset: &str, gid: u32) -> String {
    tmx([1, 1], grid, "", &[tileset, &layer(1, &[gid], "")])
}

#[test]
fn all_eight_flips() {
    let flips = [0, H, V, H | V, D, D | H, D | V, D | H | V];
    let seen = flips.map(|flags| {
        drawn(&one_cell(
            [2, 2],
            &sheet("square", [2, 2], "", ""),
            1 | flags,
        ))
    });
    assert_eq!(
        seen,
        [
            "ab cd", "ba dc", "cd ab", "dc ba", "ac bd", "ca db", "bd ac", "db ca"
        ]
    );
}

#[test]
fn a_turned_oblong_keeps_its_bottom_left_corner() {
    let seen = [0, D, D | H]
        .map(|flags| drawn(&one_cell([3, 3], &sheet("wide", [3, 2], "", ""), 1 | flags)));
    assert_eq!(seen, ["... abc def", "ad. be. cf.", "da. eb. fc."]);
}

#[test]
fn the_hexagonal_flag_is_ignored_elsewhere() {
    assert_eq!(
        drawn(&one_cell([2, 2], &sheet("square", [2, 2], "", ""), 1 | R)),
        "ab cd"
    );
}

#[test]
fn json_numbers_are_unsigned() {
    let map = r#"{"orientation":"orthogonal","width":1,"height":1,"tilewidth":2,"tileheight":2,
        "tilesets":[{"firstgid":1,"name":"t","tilewidth":2,"tileheight":2,"image":"square.png"}],
        "layers":[{"type":"tilelayer","name":"l","width":1,"height":1,"data":[3221225473]}]}"#;
    assert_eq!(drawn(map), "dc ba");
}

#[test]
fn hexagonal_tiles_turn_by_sixths() {
    let rows = format!("{}{}", "...aaa... ".repeat(3), "......... ".repeat(6));
    let turned = |flags: u32| {
        let parts = [&*sheet("mark", [9, 9], "", ""), &layer(1, &[1 | flags], "")];
        let map = tmx(
            [1, 1],
            [10, 9],
            "orientation='hexagonal' hexsidelength='5'",
            &parts,
        );
        let picture = exported_with(pictures().with("mark.png", png(&spelt(rows.trim()))), &map);
        [(4, 1), (7, 3), (7, 6), (4, 7)]
            .iter()
            .position(|&(x, y)| picture.pixel(x, y) != 0)
    };
    assert_eq!([0, D, R, D | R].map(turned), [0, 1, 2, 3].map(Some));
}

#[test]
fn the_margin_counts_once_and_the_last_column_needs_no_spacing() {
    let files = pictures().with("spaced.png", png(&spelt("xxxxx xxxxx xxaxb xxxxx xxcxd")));
    let parts = [
        &*sheet("spaced", [1, 1], "margin='2' spacing='1'", ""),
        &layer(4, &[1, 2, 3, 4], ""),
    ];
    assert_eq!(
        spelling(&exported_with(files, &tmx([4, 1], [1, 1], "", &parts))),
        "abcd"
    );
}

#[test]
fn stale_columns_are_ignored() {
    assert_eq!(
        drawn(&one_cell(
            [1, 1],
            &sheet("wide", [1, 1], "columns='2' tilecount='4'", ""),
            5
        )),
        "e"
    );
}

#[test]
fn a_collection_has_gaps_in_its_ids_and_parts_of_pictures() {
    let collection = "<tileset firstgid='1' name='t' tilewidth='2' tileheight='2' tilecount='2'>\
        <tile id='3'><image source='square.png'/></tile>\
        <tile id='40' x='1' y='0' width='2' height='2'><image source='wide.png'/></tile></tileset>";
    assert_eq!(
        drawn(&tmx(
            [3, 1],
            [2, 2],
            "",
            &[collection, &layer(3, &[4, 41, 41 | H], "")]
        )),
        "abbccb cdeffe"
    );
}

#[test]
fn an_oversize_tile_grows_up_and_right_and_is_cut_at_the_frame() {
    let parts = [
        &*sheet("wide", [3, 2], "", ""),
        &layer(3, &[0, 0, 0, 0, 0, 0, 0, 1, 0], ""),
    ];
    assert_eq!(drawn(&tmx([3, 3], [1, 1], "", &parts)), "... .ab .de");
}

#[test]
fn the_tile_offset_is_not_mirrored() {
    let tileset = sheet("square", [2, 2], "", "<tileoffset x='1' y='-1'/>");
    assert_eq!(
        [1, 1 | H].map(|gid| drawn(&one_cell([3, 3], &tileset, gid))),
        [".ab .cd ...", ".ba .dc ..."]
    );
}

#[test]
fn a_tile_can_take_the_grids_size_and_keep_its_shape() {
    let sized = |attributes| {
        drawn(&one_cell(
            [4, 2],
            &sheet("square", [2, 2], attributes, ""),
            1,
        ))
    };
    assert_eq!(sized("tilerendersize='grid'"), "aabb ccdd");
    assert_eq!(
        sized("tilerendersize='grid' fillmode='preserve-aspect-fit'"),
        ".ab. .cd."
    );
}

#[test]
fn the_colour_key_vanishes() {
    let key = color('b').to_string();
    for key in [&key, &key[1..]] {
        let tileset =
            sheet("square", [2, 2], "", "").replace("<image", &format!("<image trans='{key}'"));
        assert_eq!(drawn(&one_cell([2, 2], &tileset, 1)), "a. cd");
    }
}

#[test]
fn a_picture_can_be_inside_the_map() {
    let data = base64_simd::STANDARD.encode_to_string(png(&spelt("pq rs")));
    let image = format!("<image format='png'><data encoding='base64'>{data}</data></image>");
    let tileset = sheet("square", [2, 2], "", "").replace("<image source='square.png'/>", &image);
    assert_eq!(drawn(&one_cell([2, 2], &tileset, 1)), "pq rs");
}

#[test]
fn every_kind_of_picture_file_shows() {
    let grey = DynamicImage::from(RgbImage::from_pixel(2, 2, Rgb([120; 3])));
    let pngs = [
        grey.to_luma8().into(),
        grey.to_luma_alpha8().into(),
        grey.to_rgba16().into(),
    ]
    .map(|image| (image, ImageFormat::Png));
    let others = [ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp]
        .map(|format| (grey.clone(), format));
    for (image, format) in others.into_iter().chain(pngs) {
        let mut bytes = Cursor::new(Vec::new());
        image.write_to(&mut bytes, format).unwrap();
        let name = format!("grey.{}", format.extensions_str()[0]);
        let map = one_cell(
            [2, 2],
            &sheet("grey", [2, 2], "", "").replace("grey.png", &name),
            1,
        );
        let picture = exported_with(pictures().with(&name, bytes.into_inner()), &map);
        assert!(
            difference(picture.pixel(1, 1), premultiply(Color::hex(0x78_7878))) <= 1,
            "{name}"
        );
    }
}

#[test]
fn a_tileset_in_another_folder_finds_its_own_picture() {
    let tileset = "<tileset name='t' tilewidth='2' tileheight='2'><image source='../art pack/p.png'/></tileset>";
    let files = pictures()
        .with("sets/t.tsx", tileset)
        .with("art pack/p.png", png(&spelt("pq rs")));
    let map = one_cell([2, 2], "<tileset firstgid='1' source='sets/t.tsx'/>", 1);
    assert_eq!(spelling(&exported_with(files, &map)), "pq rs");
}

#[test]
fn an_export_shows_the_first_frame_and_does_not_follow_that_tiles_animation() {
    let animation = |id, frame| {
        format!(
            "<tile id='{id}'><animation><frame tileid='{frame}' duration='9'/></animation></tile>"
        )
    };
    assert_eq!(
        drawn(&one_cell(
            [1, 1],
            &sheet("dots", [1, 1], "", &(animation(0, 2) + &animation(2, 5))),
            1
        )),
        "c"
    );
}

#[test]
fn old_json_keys_its_tiles_by_id() {
    let map = r#"{"version":1,"orientation":"orthogonal","width":1,"height":1,"tilewidth":2,"tileheight":2,
        "properties":{"a":"b"},"tilesets":[{"firstgid":1,"name":"t","tilewidth":2,"tileheight":2,
        "tiles":{"0":{"image":"wide.png","animation":[{"tileid":7,"duration":5}]},"7":{"image":"square.png"},
        "8":{"image":"square.png"}}}],"layers":[{"type":"tilelayer","name":"l","width":1,"height":1,"data":[9]}]}"#;
    assert_eq!(drawn(map), "ab cd");
}

#[test]
fn frames_change_once_their_time_is_exceeded_and_stop_at_one_with_none() {
    let shown = |durations: [u32; 3], millis: [i64; 6]| {
        let mut tileset = Tileset::sheet("t", Image::new(spelt("abc")), ivec2(1, 1));
        let animation = (0..)
            .zip(durations)
            .map(|(tile, millis)| AnimationFrame { tile, millis })
            .collect();
        tileset.tiles.insert(
            0,
            TileData {
                animation,
                ..TileData::default()
            },
        );
        let map = Map::new(Grid::orthogonal(ivec2(1, 1), ivec2(1, 1))).with_tileset(tileset);
        millis.map(|millis| {
            tile_quad(&map, Gid(1), Rect::default(), Micros::from_millis(millis))
                .unwrap()
                .source
                .x
        })
    };
    assert_eq!(
        shown([10, 20, 30], [0, 10, 11, 60, 61, 6071]),
        [0, 0, 1, 2, 0, 1]
    );
    assert_eq!(
        shown([10, 0, 30], [-5, 10, 11, 60, 61, 6071]),
        [0, 0, 1, 1, 1, 1]
    );
}

#[test]
fn an_unknown_tile_is_a_crossed_box() {
    let picture = exported(&one_cell([16, 16], &sheet("square", [2, 2], "", ""), 77));
    assert_eq!(picture, **Image::placeholder());
}
