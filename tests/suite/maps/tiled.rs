//! Tilesets, layers, pictures and worlds.

use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, GrayImage, ImageFormat, Luma};
use tilebeat::base::{Color, PixelRect, Result, ivec2, vec2};
use tilebeat::formats::level::{self, ReadOptions};
use tilebeat::formats::{MemoryFiles, picture};
use tilebeat::model::map::{AnimationFrame, BlendMode, Content, Gid, Map};
use tilebeat::model::picture::Picture;

use super::encodings::base64;
use super::{SHEET, files, no_files, png, read, read_tmx, tmj, tmx, try_read};
use crate::suite::support::assert_contains;

/// The part of its picture that a tile shows.
fn source(map: &Map, number: u32) -> Option<PixelRect> {
    map.tile(Gid(number)).map(|tile| tile.source)
}

/// [`SHEET`], with another picture.
fn sheet_from(path: &str) -> String {
    SHEET.replace("sheet.png", path)
}

#[test]
fn a_sheet_is_cut_by_its_real_size_with_the_margin_counted_once() {
    let map = read_tmx(
        r#"<tileset firstgid="3" tilewidth="19" tileheight="16" margin="3" spacing="2" columns="9" tilecount="1">
            <image source="sheet.png" width="500" height="500"/>
           </tileset>"#,
    );
    let flipped_last = 8 | Gid::TURN_120 | Gid::FLIP_X;
    assert_eq!(map.tilesets[0].sheet_size(), ivec2(3, 2));
    assert_eq!(
        source(&map, flipped_last),
        Some(PixelRect::new(45, 21, 19, 16))
    );
    assert_eq!(source(&map, 2), None);
    assert_eq!(source(&map, 9), None);
}

#[test]
fn a_collection_has_gaps_parts_and_embedded_pictures() {
    let embedded = base64(&png(5, 7));
    let map = read_tmx(&format!(
        r#"<tileset firstgid="50" tilecount="2">
            <tile id="40" x="4" y="5" width="6" height="7"><image source="sheet.png"/></tile>
            <tile id="2"><image format="png"><data encoding="base64">{embedded}</data></image></tile>
           </tileset>
           {SHEET}"#
    ));
    assert_eq!(source(&map, 1), Some(PixelRect::new(0, 0, 16, 16)));
    assert_eq!(source(&map, 51), None);
    assert_eq!(source(&map, 52), Some(PixelRect::new(0, 0, 5, 7)));
    assert_eq!(source(&map, 90), Some(PixelRect::new(4, 5, 6, 7)));
}

#[test]
fn an_xml_map_names_a_json_tileset_whose_paths_start_at_its_own_folder() {
    let tileset = r##"{"tilewidth": 8, "tileheight": 8, "image": "..\\sheet.png", "transparentcolor": "#010007"}"##;
    let text = tmx("", r#"<tileset firstgid="1" source="../../sets/a.tsj"/>"#);
    let map = read(files().with("sets/a.tsj", tileset), "one/two/a.tmx", text);
    let pixels = map.tile(Gid(1)).unwrap().picture.pixels();
    assert_eq!(pixels[..2], [0xff00_0007, 0]);
    for path in ["sets/a.tsj", "sheet.png", "one/two/a.tmx.toml"] {
        assert!(map.dependencies.contains(&path.into()), "{path}");
    }
}

#[test]
fn a_json_map_names_an_xml_tileset_whose_paths_start_at_its_own_folder() {
    let files = files().with("sets/b.tsx", sheet_from("../sheet.png"));
    let text = tmj(r#""layers": [], "tilesets": [{"firstgid": 7, "source": "../sets/b.tsx"}]"#);
    let map = read(files, "one/a.json", text);
    assert_eq!(source(&map, 8), Some(PixelRect::new(16, 0, 16, 16)));
}

#[test]
fn a_path_from_another_computer_is_found_beside_the_map() {
    for path in [
        r"C:\Users\someone\game\sheet.png",
        "file:///nowhere/game/sheet.png",
    ] {
        let map = try_read(files(), "a.tmx", tmx("", &sheet_from(path))).unwrap();
        assert_eq!(map.tile(Gid(1)).unwrap().picture.size(), ivec2(64, 48));
        assert_eq!(map.first_error(), None);
        assert_contains(&map.diagnostics[0].message, "not on this computer");
    }
}

#[test]
fn a_missing_picture_or_tileset_is_an_error_with_a_placeholder() {
    let body = sheet_from("gone.png") + r#"<tileset firstgid="100" source="gone.tsx"/>"#;
    let map = try_read(files(), "a.tmx", tmx("", &body)).unwrap();
    let errors = map
        .diagnostics
        .iter()
        .filter(|diagnostic| diagnostic.is_error());
    let messages: Vec<String> = errors.map(ToString::to_string).collect();
    assert_eq!(
        messages,
        [
            "gone.png: there is no such file",
            "gone.tsx: there is no such file"
        ]
    );
    for number in [5, 105] {
        assert_eq!(map.tile(Gid(number)).unwrap().size, ivec2(16, 16));
    }
}

#[test]
fn every_kind_of_picture_gives_the_same_pixels() {
    let shade = |x| if x == 7 { 102 } else { 100 };
    let grey = DynamicImage::from(GrayImage::from_fn(8, 8, |x, _| Luma([shade(x)])));
    let kinds = [
        (grey.clone(), ImageFormat::Png),
        (grey.to_luma_alpha8().into(), ImageFormat::Png),
        (grey.to_rgb8().into(), ImageFormat::Png),
        (grey.to_rgba16().into(), ImageFormat::Png),
        (grey.to_rgb8().into(), ImageFormat::Bmp),
        (grey.to_rgba8().into(), ImageFormat::Gif),
        (grey.to_rgb8().into(), ImageFormat::Jpeg),
    ];
    for (image, format) in kinds {
        let mut bytes = Cursor::new(Vec::new());
        image.write_to(&mut bytes, format).unwrap();
        let decoded = picture::decode(bytes.get_ref(), None).unwrap();
        let tolerance = if format == ImageFormat::Jpeg { 2 } else { 0 };
        for (x, expected) in [(0, [255, 100, 100, 100]), (7, [255, 102, 102, 102])] {
            let channels = decoded.pixel(x, 7).to_be_bytes();
            for (channel, expected) in channels.into_iter().zip(expected) {
                assert!(
                    channel.abs_diff(expected) <= tolerance,
                    "{format:?}: {channels:?}"
                );
            }
        }
    }
}

#[test]
fn a_map_can_be_a_picture() {
    fn draw_map(map: &Map) -> Result<Picture> {
        let bounds = map.export_bounds();
        picture::decode(&png(bounds.w, bounds.h), None)
    }
    let files = files()
        .with("inner.tmx", tmx("", ""))
        .with("a.tmx", tmx("", &sheet_from("inner.tmx")));
    let options = ReadOptions {
        draw_map: Some(draw_map),
        ..ReadOptions::default()
    };
    let map = level::read_with(&files, Path::new("a.tmx"), &options).unwrap();
    assert_eq!(map.tile(Gid(6)).unwrap().picture.pixel(47, 31), 0xff2f_1f07);
}

#[test]
fn groups_add_offsets_and_multiply_the_rest() {
    let map = read_tmx(
        r##"<group offsetx="3" opacity="0.5" tintcolor="#80ff00" parallaxx="2" visible="0" mode="add">
             <layer offsetx="1.5" offsety="2" opacity="0.5" tintcolor="#80ff80ff" parallaxx="0.25"/>
            </group>
            <layer tintcolor="ff0000" mode="multiply"/>"##,
    );
    let [inner, outer] = &map.flat_layers()[..] else {
        panic!("there should be two layers that are not groups");
    };
    assert_eq!(inner.offset, vec2(4.5, 2.0));
    assert_eq!(inner.opacity, 0.25);
    assert_eq!(inner.parallax, vec2(0.5, 1.0));
    assert!(!inner.visible);
    assert_eq!(inner.tint, Color::hex(0x80_8000).with_alpha(0x80));
    assert_eq!(inner.layer.blend, BlendMode::Normal);
    assert_eq!(outer.tint, Color::WHITE);
    assert_eq!(outer.layer.blend, BlendMode::Multiply);
}

#[test]
fn an_image_layer_is_placed_as_tiled_places_it() {
    let map = read_tmx(r#"<imagelayer x="4" y="5"/><imagelayer offsety="9"/>"#);
    let offsets: Vec<_> = map.flat_layers().iter().map(|flat| flat.offset).collect();
    assert_eq!(offsets, [vec2(4.0, 5.0), vec2(0.0, 0.0)]);
}

#[test]
fn an_image_layer_may_have_no_picture() {
    let xml = read_tmx(r#"<imagelayer><image source=""/></imagelayer>"#);
    let json = read(
        files(),
        "a.tmj",
        tmj(r#""layers": [{"type": "imagelayer", "image": ""}]"#),
    );
    for layer in [&xml.layers[0], &json.layers[0]] {
        assert!(layer.visible);
        assert!(matches!(&layer.content, Content::Image(content) if content.image.is_none()));
    }
}

#[test]
fn old_tiles_keep_animations_in_properties_and_properties_on_their_shapes() {
    let map = read_tmx(&SHEET.replace(
        "</tileset>",
        r#"<tile id="0">
            <properties>
             <property name="animation-frame0" value="3"/>
             <property name="animation-delay0" value="12"/>
            </properties>
            <objectgroup>
             <properties><property name="solid" value="1"/></properties>
             <object width="4" height="4"/>
            </objectgroup>
           </tile></tileset>"#,
    ));
    let tile = map.tile(Gid(1)).unwrap();
    let frame = AnimationFrame {
        tile: 3,
        millis: 120,
    };
    assert_eq!(tile.animation(), [frame]);
    assert_eq!(tile.properties().bool_or("solid", false), Ok(true));
    assert_eq!(tile.shapes().len(), 1);
}

/// A map whose first cell has the second tile of `a.tsx`.
fn map_of_world(attributes: &str, first_gid: u32) -> String {
    let gid = first_gid + 1;
    let body = format!(
        "<tileset firstgid='{first_gid}' source='a.tsx'/>
         <layer><data encoding='csv'>
          {gid},0,0,
          0,0,0
         </data></layer>"
    );
    tmx(attributes, &body)
}

#[test]
fn a_world_is_one_map_with_shared_tilesets() {
    let files = files()
        .with("a.tsx", SHEET)
        .with("home.tmx", map_of_world("", 1))
        .with("m_2_1.tmx", map_of_world("orientation='isometric'", 40))
        .with("m_2_1.tmx.toml", "");
    let world = r#"{
        "patterns": [{"regexp": "m_(\\d)_(\\d)", "multiplierX": 50, "multiplierY": 40, "offsetY": 1}],
        "maps": [{"fileName": "home.tmx", "x": -8, "y": 0, "width": 999, "height": 999}]}"#;
    let map = read(files, "all.world", world);
    let layers = map.flat_layers();
    let offsets: Vec<_> = layers.iter().map(|flat| flat.offset).collect();
    assert_eq!(offsets, [vec2(-8.0, 0.0), vec2(100.0, 41.0)]);
    for flat in &layers {
        assert_eq!(flat.layer.cells().unwrap().get(ivec2(0, 0)), Gid(2));
    }
    assert_eq!(map.tilesets.len(), 1);
    assert_eq!(map.export_bounds(), PixelRect::new(-8, 0, 148, 81));
}

/// Reads a world that lists one map of so many layers again and again.
fn read_repeating_world(maps: usize, layers: usize) -> Result<Map> {
    let files = files().with("a.tmx", tmx("", &"<objectgroup/>".repeat(layers)));
    let list = vec![r#"{"fileName": "a.tmx"}"#; maps].join(",");
    try_read(files, "all.world", format!(r#"{{"maps": [{list}]}}"#))
}

#[test]
fn a_world_has_limits_of_its_own() {
    let world = read_repeating_world(2000, 8).unwrap();
    assert_eq!(world.flat_layers().len(), 16_000);
    assert_eq!(world.diagnostics, []);

    let error = |maps, layers| read_repeating_world(maps, layers).unwrap_err().to_string();
    assert_contains(&error(4097, 1), "too many maps in the world");
    assert_contains(&error(20, 4000), "too many layers in the world");
    assert_contains(&error(1, 4097), "too many layers: 4097");
}

fn levels_and_other_files() -> MemoryFiles {
    let mut files = no_files()
        .with("maps/a2.TMX", tmx("", ""))
        .with("maps/a10.json", tmj(r#""layers": []"#));
    for (path, text) in [
        ("maps/set.json", r#"{"tilewidth": 8}"#),
        ("maps/a.tsx", SHEET),
        ("maps/a2.TMX.keys", ""),
        ("maps/readme.txt", "# About these maps"),
        ("maps/maze.txt", "#@.#"),
        ("maps/other.map", "version 3 of something else"),
        ("maps/b.csv", "0,0"),
        ("maps/c.csv", "0,0"),
        ("maps/cave/x.csv", "0,0"),
        ("maps/cave/y.csv", "1,1"),
        ("maps/odd/x.csv", "0,0"),
        ("maps/odd/y.csv", "1"),
    ] {
        files.insert(path, text.as_bytes());
    }
    files
}

#[test]
fn only_levels_are_listed() {
    let expected = [
        "maps/a2.TMX",
        "maps/a10.json",
        "maps/b.csv",
        "maps/c.csv",
        "maps/cave",
        "maps/maze.txt",
        "maps/odd/x.csv",
        "maps/odd/y.csv",
    ];
    let listed = level::list(&levels_and_other_files(), Path::new("maps"));
    assert_eq!(listed, expected.map(Path::new));
}
