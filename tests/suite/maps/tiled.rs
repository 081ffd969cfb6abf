//! Tilesets, layers, pictures and worlds.

use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, ImageFormat};
use tilebeat::base::{Color, PixelRect, ivec2, vec2};
use tilebeat::formats::level::{self, ReadOptions};
use tilebeat::formats::picture;
use tilebeat::model::map::{AnimationFrame, BlendMode, Content, Gid, Map, Value};

use super::encodings::base64;
use super::{SHEET, files, png, read, read_tmx, tmj, tmx, try_read};

fn source(map: &Map, number: u32) -> Option<PixelRect> {
    map.tile(Gid(number)).map(|tile| tile.source)
}

#[test]
fn a_sheet_is_cut_by_its_real_size_with_the_margin_counted_once() {
    let map = read_tmx(
        r#"<tileset firstgid="3" tilewidth="19" tileheight="16" margin="3" spacing="2" columns="9" tilecount="1">
           <image source="sheet.png" width="500" height="500"/></tileset>"#,
    );
    assert_eq!(map.tilesets[0].sheet_size(), ivec2(3, 2));
    assert_eq!(
        source(&map, 8 | Gid::TURN_120 | Gid::FLIP_X),
        Some(PixelRect::new(45, 21, 19, 16))
    );
    assert_eq!([source(&map, 2), source(&map, 9)], [None, None]);
}

#[test]
fn a_collection_has_gaps_parts_and_embedded_pictures() {
    let embedded = base64(&png(5, 7));
    let map = read_tmx(&format!(
        r#"<tileset firstgid="50" tilecount="2"><tile id="40" x="4" y="5" width="6" height="7"><image source="sheet.png"/></tile>
           <tile id="2"><image format="png"><data encoding="base64">{embedded}</data></image></tile></tileset>{SHEET}"#
    ));
    let expected = [
        Some(PixelRect::new(0, 0, 16, 16)),
        None,
        Some(PixelRect::new(0, 0, 5, 7)),
        Some(PixelRect::new(4, 5, 6, 7)),
    ];
    assert_eq!([1, 51, 52, 90].map(|number| source(&map, number)), expected);
}

#[test]
fn paths_start_at_the_file_that_names_them_in_either_syntax() {
    let files = files()
        .with(
            "sets/a.tsj",
            r##"{"tilewidth": 8, "tileheight": 8, "image": "..\\sheet.png", "transparentcolor": "#010007"}"##,
        )
        .with("sets/b.tsx", SHEET.replace("sheet.png", "../sheet.png"));
    let from_xml = read(
        files.clone(),
        "one/two/a.tmx",
        tmx("", r#"<tileset firstgid="1" source="../../sets/a.tsj"/>"#),
    );
    assert_eq!(
        from_xml.tile(Gid(1)).unwrap().picture.pixels()[..2],
        [0xff00_0007, 0]
    );
    assert!(
        ["sets/a.tsj", "sheet.png", "one/two/a.tmx.toml"]
            .iter()
            .all(|path| from_xml.dependencies.contains(&path.into()))
    );
    let from_json = read(
        files,
        "one/a.json",
        tmj(r#""layers": [], "tilesets": [{"firstgid": 7, "source": "../sets/b.tsx"}]"#),
    );
    assert_eq!(source(&from_json, 8), Some(PixelRect::new(16, 0, 16, 16)));
}

#[test]
fn a_path_from_another_computer_is_found_beside_the_map() {
    for path in [
        r"C:\Users\someone\game\sheet.png",
        "file:///nowhere/game/sheet.png",
    ] {
        let map = try_read(files(), "a.tmx", tmx("", &SHEET.replace("sheet.png", path))).unwrap();
        assert_eq!(map.tile(Gid(1)).unwrap().picture.size(), ivec2(64, 48));
        assert!(
            map.first_error().is_none()
                && map.diagnostics[0].message.contains("not on this computer")
        );
    }
}

#[test]
fn a_missing_picture_or_tileset_is_an_error_with_a_placeholder() {
    let body =
        SHEET.replace("sheet.png", "gone.png") + r#"<tileset firstgid="100" source="gone.tsx"/>"#;
    let map = try_read(files(), "a.tmx", tmx("", &body)).unwrap();
    let errors: Vec<_> = map
        .diagnostics
        .iter()
        .filter(|diagnostic| diagnostic.is_error())
        .map(ToString::to_string)
        .collect();
    assert_eq!(
        errors,
        [
            "gone.png: there is no such file",
            "gone.tsx: there is no such file"
        ]
    );
    assert_eq!(
        [5, 105].map(|number| map.tile(Gid(number)).unwrap().size),
        [ivec2(16, 16); 2]
    );
}

#[test]
fn every_kind_of_picture_gives_the_same_pixels() {
    let grey = DynamicImage::from(image::GrayImage::from_fn(8, 8, |x, _| {
        image::Luma([100 + x as u8 / 7 * 2])
    }));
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
        let slack = if format == ImageFormat::Jpeg { 2 } else { 0 };
        for (x, expected) in [(0, [255, 100, 100, 100]), (7, [255, 102, 102, 102])] {
            let channels = decoded.pixel(x, 7).to_be_bytes();
            assert!(
                channels
                    .iter()
                    .zip(expected)
                    .all(|(a, b)| a.abs_diff(b) <= slack),
                "{format:?}: {channels:?}"
            );
        }
    }
}

#[test]
fn a_map_can_be_a_picture() {
    let files = files()
        .with("inner.tmx", tmx("", ""))
        .with("a.tmx", tmx("", &SHEET.replace("sheet.png", "inner.tmx")));
    let options = ReadOptions {
        draw_map: Some(|map| {
            picture::decode(&png(map.export_bounds().w, map.export_bounds().h), None)
        }),
        ..Default::default()
    };
    let map = level::read_with(&files, Path::new("a.tmx"), &options).unwrap();
    assert_eq!(map.tile(Gid(6)).unwrap().picture.pixel(47, 31), 0xff2f_1f07);
}

#[test]
fn groups_add_offsets_and_multiply_the_rest() {
    let map = read_tmx(
        r##"<group offsetx="3" opacity="0.5" tintcolor="#80ff00" parallaxx="2" visible="0" mode="add">
            <layer offsetx="1.5" offsety="2" opacity="0.5" tintcolor="#80ff80ff" parallaxx="0.25"/></group>
            <layer tintcolor="ff0000" mode="multiply"/>"##,
    );
    let [inner, outer] = &map.flat_layers()[..] else {
        panic!("two leaves")
    };
    assert_eq!(
        (inner.offset, inner.opacity, inner.parallax, inner.visible),
        (vec2(4.5, 2.0), 0.25, vec2(0.5, 1.0), false)
    );
    assert_eq!(
        (inner.tint, inner.layer.blend),
        (Color::hex(0x80_8000).with_alpha(0x80), BlendMode::Normal)
    );
    assert_eq!(
        (outer.tint, outer.layer.blend),
        (Color::WHITE, BlendMode::Multiply)
    );
}

#[test]
fn an_image_layer_may_be_empty_and_is_placed_as_tiled_places_it() {
    let map = read_tmx(
        r#"<imagelayer x="4" y="5"><image source=""/></imagelayer><imagelayer offsety="9"/>"#,
    );
    assert_eq!(
        map.flat_layers()
            .iter()
            .map(|flat| flat.offset)
            .collect::<Vec<_>>(),
        [vec2(4.0, 5.0), vec2(0.0, 0.0)]
    );
    let json = read(
        files(),
        "a.tmj",
        tmj(r#""layers": [{"type": "imagelayer", "image": ""}]"#),
    );
    for layer in [&map.layers[0], &json.layers[0]] {
        assert!(
            layer.visible
                && matches!(&layer.content, Content::Image(content) if content.image.is_none())
        );
    }
}

#[test]
fn json_from_before_1_2_has_properties_and_tiles_by_key() {
    let text = tmj(
        r##""version": 1, "layers": [], "properties": {"sky": "#ff102030", "n": "4"}, "propertytypes": {"sky": "color", "n": "int"},
        "tilesets": [{"firstgid": 1, "image": "sheet.png", "tilewidth": 16, "tileheight": 16,
          "tiles": {"2": {"animation": [{"tileid": 5, "duration": 90}]}},
          "tileproperties": {"2": {"hot": true}, "3": {"mass": 2}}, "tilepropertytypes": {"3": {"mass": "float"}}}]"##,
    );
    let map = read(files(), "a.json", text);
    let [third, fourth] = [3, 4].map(|number| map.tile(Gid(number)).unwrap());
    assert_eq!(
        map.properties.get("sky"),
        Some(&Value::Color(Some(Color::hex(0x10_2030))))
    );
    assert_eq!(map.properties.get("n"), Some(&Value::Int(4)));
    assert_eq!(
        third.animation(),
        [AnimationFrame {
            tile: 5,
            millis: 90
        }]
    );
    assert_eq!(
        (
            third.properties().get("hot"),
            fourth.properties().get("mass")
        ),
        (Some(&true.into()), Some(&2.0.into()))
    );
}

#[test]
fn old_tiles_keep_animations_in_properties_and_properties_on_their_shapes() {
    let map = read_tmx(&SHEET.replace(
        "</tileset>",
        r#"<tile id="0"><properties><property name="animation-frame0" value="3"/><property name="animation-delay0" value="12"/></properties>
           <objectgroup><properties><property name="solid" value="1"/></properties><object width="4" height="4"/></objectgroup></tile></tileset>"#,
    ));
    let tile = map.tile(Gid(1)).unwrap();
    assert_eq!(
        tile.animation(),
        [AnimationFrame {
            tile: 3,
            millis: 120
        }]
    );
    assert_eq!(
        (
            tile.properties().bool_or("solid", false),
            tile.shapes().len()
        ),
        (Ok(true), 1)
    );
}

#[test]
fn a_world_is_one_map_with_shared_tilesets() {
    let member = |first: u32, extra: &str| {
        let body = format!(
            "<tileset firstgid='{first}' source='a.tsx'/><layer><data encoding='csv'>{},0,0,0,0,0</data></layer>",
            first + 1
        );
        tmx(extra, &body)
    };
    let files = files()
        .with("a.tsx", SHEET)
        .with("home.tmx", member(1, ""))
        .with("m_2_1.tmx", member(40, "orientation='isometric'"))
        .with("m_2_1.tmx.toml", "");
    let world = r#"{"patterns": [{"regexp": "m_(\\d)_(\\d)", "multiplierX": 50, "multiplierY": 40, "offsetY": 1}],
                    "maps": [{"fileName": "home.tmx", "x": -8, "y": 0, "width": 999, "height": 999}]}"#;
    let map = read(files, "all.world", world);
    let layers: Vec<_> = map
        .flat_layers()
        .iter()
        .map(|flat| (flat.offset, flat.layer.cells().unwrap().get(ivec2(0, 0))))
        .collect();
    assert_eq!(
        layers,
        [(vec2(-8.0, 0.0), Gid(2)), (vec2(100.0, 41.0), Gid(2))]
    );
    assert_eq!(
        (map.tilesets.len(), map.export_bounds()),
        (1, PixelRect::new(-8, 0, 148, 81))
    );
}

#[test]
fn only_levels_are_listed() {
    let levels = [
        "maps/a2.TMX",
        "maps/a10.json",
        "maps/b.csv",
        "maps/c.csv",
        "maps/cave",
        "maps/maze.txt",
        "maps/odd/x.csv",
        "maps/odd/y.csv",
    ];
    let files = [
        ("maps/a2.TMX", tmx("", "")),
        ("maps/a10.json", tmj(r#""layers": []"#)),
        ("maps/set.json", r#"{"tilewidth": 8}"#.into()),
        ("maps/a.tsx", SHEET.into()),
        ("maps/a2.TMX.keys", String::new()),
        ("maps/readme.txt", "# About these maps".into()),
        ("maps/maze.txt", "#@.#".into()),
        ("maps/other.map", "version 3 of something else".into()),
        ("maps/b.csv", "0,0".into()),
        ("maps/c.csv", "0,0".into()),
        ("maps/cave/x.csv", "0,0".into()),
        ("maps/cave/y.csv", "1,1".into()),
        ("maps/odd/x.csv", "0,0".into()),
        ("maps/odd/y.csv", "1".into()),
    ];
    let files = files
        .into_iter()
        .fold(super::no_files(), |files, (path, text)| {
            files.with(path, text)
        });
    assert_eq!(
        level::list(&files, Path::new("maps")),
        levels.map(Path::new)
    );
}
