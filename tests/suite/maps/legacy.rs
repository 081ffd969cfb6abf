//! mkstg stages, Quoyle maps and ASCII maps.

use std::path::Path;

use tilebeat::base::{Rect, Result, ivec2};
use tilebeat::formats::level;
use tilebeat::model::map::Map;

use super::{SHEET, files, numbers, png, read, tmj, tmx, try_read};

pub fn stage(header: [i32; 4], cells: &[u8], events: &[[i16; 8]]) -> Vec<u8> {
    let mut bytes = header.map(i32::to_le_bytes).concat();
    bytes.extend(cells);
    bytes.resize(8208, 0);
    bytes.extend(
        events
            .as_flattened()
            .iter()
            .flat_map(|field| field.to_le_bytes()),
    );
    bytes.resize(24_592, 0);
    bytes
}

fn written(map: &Map, out: &str) -> Result<Vec<u8>> {
    Ok(level::write(map, &files(), Path::new(out), &|path| {
        Some(path.to_owned()).filter(|path| path.ends_with("sheet.png"))
    })?
    .files
    .pop()
    .unwrap()
    .1)
}

fn slot_map(attributes: &str, body: &str) -> Map {
    read(
        files(),
        "a.tmx",
        tmx(
            attributes,
            &(SHEET.replace("\"sheet\"", "\"GSLOT7x\"") + body),
        ),
    )
}

fn cells(list: &str) -> String {
    format!("<layer name='floor'><data encoding='csv'>{list}</data></layer>")
}

#[test]
fn a_stage_is_read_and_written_byte_for_byte() {
    let bytes = stage(
        [3, 2, 12, 2],
        &[0, 1, 255, 4, 5, 6],
        &[
            [-8, 40, 1, 0, 0, 0, 0, 0],
            [1, 2, 3, 300, -1, 32767, -32768, 258],
        ],
    );
    let files = files()
        .with("GSLOT012.png", png(32, 32))
        .with("a.stg.toml", "events = { 1 = 'player' }");
    let map = read(files, "a.stg", bytes.clone());
    assert_eq!(numbers(&map, 0), [0, 1, 255, 4, 5, 6]);
    assert_eq!(
        map.object_of_class("player").unwrap().rect(),
        Rect::new(-8.0, 40.0, 0.0, 0.0)
    );
    assert_eq!(written(&map, "b.stg").unwrap(), bytes);
}

#[test]
fn events_come_from_old_modern_and_text_properties_alike() {
    let listed = r#"{"x": 40.75, "y": 8.5, "width": 15.5, "height": 7.5, "type": "9", "properties": {"type": 2}},
        {"x": -8.9, "properties": [{"name": "cnum", "type": "int", "value": 5}, {"name": "arg4", "value": "300"}]}"#;
    let text = tmj(&format!(
        r#""tilesets": [{{"firstgid": 1, "name": "GSLOT"}}], "layers": [{{"type": "objectgroup", "objects": [{listed}]}}]"#
    ));
    let expected = stage(
        [3, 2, 0, 2],
        &[],
        &[[47, 15, 2, 0, 0, 0, 0, 0], [-8, 0, 0, 5, 0, 0, 0, 300]],
    );
    assert_eq!(
        written(&read(files(), "a.json", text), "a.stg").unwrap(),
        expected
    );
}

#[test]
fn what_does_not_fit_is_refused_by_name() {
    let event = |inside: &str| {
        format!("<objectgroup name='things'><object id='3' {inside}</object></objectgroup>")
    };
    let property = |value: &str| {
        event(&format!(
            "><properties><property name='arg1' value='{value}'/></properties>"
        ))
    };
    let full = cells("1,1,1,1,1,1");
    let other_tileset = SHEET.replace("firstgid=\"1\"", "firstgid=\"20\"");
    let cases = [
        (
            "b.stg",
            slot_map("", &cells("0,0,0,0,256,0")),
            "layer 'floor', cell 1,1: tile 256 is past 255",
        ),
        (
            "b.stg",
            slot_map("", &cells("2147483649,0,0,0,0,0")),
            "cell 0,0: tile 1 is flipped",
        ),
        (
            "b.stg",
            slot_map("width='91' height='91'", ""),
            "8281 cells",
        ),
        (
            "b.stg",
            slot_map("", &full.repeat(2)),
            "layer 'floor': a stage holds one tile layer",
        ),
        (
            "b.stg",
            slot_map("", "<imagelayer name='sky'/>"),
            "layer 'sky'",
        ),
        (
            "b.stg",
            slot_map(
                "",
                &format!("<objectgroup>{}</objectgroup>", "<object/>".repeat(1025)),
            ),
            "1025 objects",
        ),
        (
            "b.stg",
            slot_map("", &property("32768")),
            "layer 'things', object 3: arg1 is 32768",
        ),
        (
            "b.stg",
            slot_map("", &property("1.5")),
            "not a whole number",
        ),
        (
            "b.stg",
            slot_map("", &event("x='32760' width='16'>")),
            "x is 32768",
        ),
        ("b.stg", super::read_tmx(SHEET), "such as GSLOT012"),
        (
            "b.map",
            slot_map("", &cells("1,1,0,1,1,1")),
            "cell 2,0: it is empty",
        ),
        (
            "b.map",
            slot_map("", &full.repeat(2)),
            "tile 0 would mean empty",
        ),
        (
            "b.map",
            slot_map("", &cells("65537,1,1,1,1,1")),
            "tile 65536 is past 65535",
        ),
        (
            "b.map",
            slot_map("", &cells("1073741825,1,1,1,1,1")),
            "flipped",
        ),
        ("b.map", slot_map("", ""), "0 tile layers"),
        ("b.csv", slot_map("", &full.repeat(2)), "convert to 'b/'"),
        (
            "b.csv",
            slot_map("", &(other_tileset + &cells("1,20,1,1,1,1"))),
            "cell 1,0: tile 20 is not from tileset",
        ),
        (
            "b.tmx",
            read(files(), "a.tmj", tmj(r#""layers": [], "class": "\u0007""#)),
            "control code",
        ),
        ("b.txt", slot_map("", ""), "written as one of"),
    ];
    for (out, map, expected) in cases {
        let message = written(&map, out).unwrap_err().to_string();
        assert!(message.contains(expected), "{message:?} lacks {expected:?}");
    }
}

#[test]
fn a_quoyle_header_counts_only_if_it_explains_the_length() {
    let cells = [0x59, 1, 0, 0, 0, 0, 9, 0];
    let file = |inferred: [u8; 6]| [&[2, 0, 1, 0], &inferred[..], &[0; 6], &cells].concat();
    let trusted = read(files(), "a.map", file([24, 0, 8, 0, 2, 1]));
    assert_eq!(
        (
            trusted.grid.tile_size,
            numbers(&trusted, 0),
            numbers(&trusted, 1)
        ),
        (ivec2(24, 8), vec![346, 1], vec![0, 10])
    );
    assert_eq!(
        written(&trusted, "b.map").unwrap(),
        file([24, 0, 8, 0, 2, 1])
    );
    for inferred in [[0; 6], [24, 0, 8, 0, 3, 1]] {
        assert_eq!(
            read(files(), "a.map", file(inferred)).layers,
            trusted.layers
        );
    }
    let narrow = read(files(), "a.map", file([8, 0, 8, 0, 4, 0]));
    assert_eq!(
        (narrow.layers.len(), numbers(&narrow, 0)),
        (4, vec![0x5a, 2])
    );
}

#[test]
fn an_ascii_map_is_padded_and_warns_of_strange_characters() {
    let map = try_read(files(), "a.txt", "\u{feff}####  \r\n#@é.\r\n#\r\n \r\n").unwrap();
    assert_eq!(
        (map.grid.size, map.layers[0].cells().unwrap().count()),
        (ivec2(4, 3), 6)
    );
    assert_eq!(
        map.object_of_class("coin").unwrap().rect(),
        Rect::new(48.0, 16.0, 16.0, 16.0)
    );
    assert_eq!(map.properties.text_or("view", "").unwrap(), "top");
    let warnings: Vec<_> = map.diagnostics.iter().map(ToString::to_string).collect();
    assert_eq!(
        warnings,
        ["a.txt: line 2, column 3: 'é' is not in the legend, so its cell is empty"]
    );
}

#[test]
fn a_sidecar_adds_classes_and_tiles_to_the_legend() {
    let map = read(
        files().with("a.txt.toml", "view = 'side'\n[legend]\nG = 'goal'\nH = 2"),
        "a.txt",
        "#HG\n## ",
    );
    assert_eq!(
        (numbers(&map, 0), numbers(&map, 1)),
        (vec![33, 0, 0, 1, 33, 0], vec![0, 3, 0, 0, 0, 0])
    );
    assert_eq!(map.object_of_class("goal").unwrap().rect().x, 32.0);
}
