//! mkstg stages, Quoyle maps and ASCII maps.

use std::path::Path;

use tilebeat::base::{Rect, Result, ivec2};
use tilebeat::formats::level;
use tilebeat::model::map::{Gid, Map};

use super::{SHEET, files, numbers, png, read, read_tmx, tmj, tmx, try_read};
use crate::suite::support::assert_contains;

/// The bytes of a stage. The header is its width, height, graphics slot and number of events.
pub fn stage(header: [i32; 4], cells: &[u8], events: &[[i16; 8]]) -> Vec<u8> {
    const EVENTS_START: usize = 8208;
    const STAGE_BYTES: usize = 24_592;
    let mut bytes = header.map(i32::to_le_bytes).concat();
    bytes.extend(cells);
    bytes.resize(EVENTS_START, 0);
    for field in events.as_flattened() {
        bytes.extend(field.to_le_bytes());
    }
    bytes.resize(STAGE_BYTES, 0);
    bytes
}

/// The bytes of the level itself, when `map` is converted to `out`.
fn written(map: &Map, out: &str) -> Result<Vec<u8>> {
    let on_disk = |path: &Path| path.ends_with("sheet.png").then(|| path.to_owned());
    let mut converted = level::write(map, &files(), Path::new(out), &on_disk)?;
    let (_, bytes) = converted.files.pop().unwrap();
    Ok(bytes)
}

#[track_caller]
fn assert_refused(map: &Map, out: &str, cause: &str) {
    let error = written(map, out).unwrap_err();
    assert_contains(&error.to_string(), cause);
}

/// A Tiled map whose tileset is named after a graphics slot, as a stage needs.
fn map_with(attributes: &str, body: &str) -> Map {
    let tileset = SHEET.replace(r#""sheet""#, r#""GSLOT7x""#);
    let text = tmx(attributes, &format!("{tileset}{body}"));
    read(files(), "a.tmx", text)
}

/// A tile layer of 3x2 cells.
fn floor(rows: [[u32; 3]; 2]) -> String {
    let numbers: Vec<String> = rows.as_flattened().iter().map(u32::to_string).collect();
    let data = numbers.join(",");
    format!("<layer name='floor'><data encoding='csv'>{data}</data></layer>")
}

fn map_with_floor(rows: [[u32; 3]; 2]) -> Map {
    map_with("", &floor(rows))
}

fn map_with_two_floors() -> Map {
    map_with("", &floor([[1, 1, 1], [1, 1, 1]]).repeat(2))
}

fn map_with_objects(objects: &str) -> Map {
    let layer = format!("<objectgroup name='things'>{objects}</objectgroup>");
    map_with("", &layer)
}

fn map_with_arg1(value: &str) -> Map {
    let properties = format!("<properties><property name='arg1' value='{value}'/></properties>");
    map_with_objects(&format!("<object id='3'>{properties}</object>"))
}

#[test]
fn a_stage_is_read_and_written_byte_for_byte() {
    let cells = [0, 1, 255, 4, 5, 6];
    let events = [
        [-8, 40, 1, 0, 0, 0, 0, 0],
        [1, 2, 3, 300, -1, 32767, -32768, 258],
    ];
    let bytes = stage([3, 2, 12, 2], &cells, &events);
    let files = files()
        .with("GSLOT012.png", png(32, 32))
        .with("a.stg.toml", "events = { 1 = 'player' }");
    let map = read(files, "a.stg", bytes.clone());
    assert_eq!(numbers(&map, 0), [0, 1, 255, 4, 5, 6]);
    let player = map.object_of_class("player").unwrap();
    assert_eq!(player.rect(), Rect::new(-8.0, 40.0, 0.0, 0.0));
    assert_eq!(written(&map, "b.stg").unwrap(), bytes);
}

#[test]
fn events_come_from_old_modern_and_text_properties_alike() {
    let members = r#"
        "tilesets": [{"firstgid": 1, "name": "GSLOT"}],
        "layers": [{"type": "objectgroup", "objects": [
            {"x": 40.75, "y": 8.5, "width": 15.5, "height": 7.5, "type": "9", "properties": {"type": 2}},
            {"x": -8.9, "properties": [{"name": "cnum", "type": "int", "value": 5}, {"name": "arg4", "value": "300"}]}
        ]}]"#;
    let map = read(files(), "a.json", tmj(members));
    let events = [[47, 15, 2, 0, 0, 0, 0, 0], [-8, 0, 0, 5, 0, 0, 0, 300]];
    let expected = stage([3, 2, 0, 2], &[], &events);
    assert_eq!(written(&map, "a.stg").unwrap(), expected);
}

#[test]
fn a_stage_refuses_cells_that_do_not_fit() {
    let high = map_with_floor([[0, 0, 0], [0, 256, 0]]);
    let cause = "layer 'floor', cell 1,1: tile 256 is past 255";
    assert_refused(&high, "b.stg", cause);
    let flipped = map_with_floor([[Gid::FLIP_X | 1, 0, 0], [0, 0, 0]]);
    assert_refused(&flipped, "b.stg", "cell 0,0: tile 1 is flipped");
    let large = map_with("width='91' height='91'", "");
    assert_refused(&large, "b.stg", "8281 cells");
}

#[test]
fn a_stage_refuses_layers_that_do_not_fit() {
    let cause = "layer 'floor': a stage holds one tile layer";
    assert_refused(&map_with_two_floors(), "b.stg", cause);
    let with_sky = map_with("", "<imagelayer name='sky'/>");
    assert_refused(&with_sky, "b.stg", "layer 'sky'");
}

#[test]
fn a_stage_refuses_objects_that_do_not_fit() {
    let crowded = map_with_objects(&"<object/>".repeat(1025));
    assert_refused(&crowded, "b.stg", "1025 objects");
    let cause = "layer 'things', object 3: arg1 is 32768";
    assert_refused(&map_with_arg1("32768"), "b.stg", cause);
    assert_refused(&map_with_arg1("1.5"), "b.stg", "not a whole number");
    let far_right = map_with_objects("<object id='3' x='32760' width='16'/>");
    assert_refused(&far_right, "b.stg", "x is 32768");
}

#[test]
fn a_stage_refuses_a_tiled_map_with_no_graphics_slot() {
    assert_refused(&read_tmx(SHEET), "b.stg", "such as GSLOT012");
}

#[test]
fn a_quoyle_map_refuses_what_does_not_fit() {
    let with_hole = map_with_floor([[1, 1, 0], [1, 1, 1]]);
    assert_refused(&with_hole, "b.map", "cell 2,0: it is empty");
    assert_refused(&map_with_two_floors(), "b.map", "tile 0 would mean empty");
    let high = map_with_floor([[65537, 1, 1], [1, 1, 1]]);
    assert_refused(&high, "b.map", "tile 65536 is past 65535");
    let flipped = map_with_floor([[Gid::FLIP_Y | 1, 1, 1], [1, 1, 1]]);
    assert_refused(&flipped, "b.map", "flipped");
    assert_refused(&map_with("", ""), "b.map", "0 tile layers");
}

#[test]
fn a_csv_file_refuses_a_second_layer_or_tileset() {
    assert_refused(&map_with_two_floors(), "b.csv", "convert to 'b/'");
    let second_tileset = SHEET.replace(r#"firstgid="1""#, r#"firstgid="20""#);
    let layer = floor([[1, 20, 1], [1, 1, 1]]);
    let mixed = map_with("", &format!("{second_tileset}{layer}"));
    assert_refused(&mixed, "b.csv", "cell 1,0: tile 20 is not from tileset");
}

#[test]
fn xml_refuses_control_codes() {
    let map = read(files(), "a.tmj", tmj(r#""layers": [], "class": "\u0007""#));
    assert_refused(&map, "b.tmx", "control code");
}

#[test]
fn a_format_with_no_writer_is_refused() {
    assert_refused(&map_with("", ""), "b.txt", "written as one of");
}

/// A Quoyle map of 2x1 cells with eight bytes of them. `inferred` is its tile size, layer count and cell size.
fn quoyle(inferred: [u8; 6]) -> Vec<u8> {
    let size = [2, 0, 1, 0];
    let unused = [0; 6];
    let cells = [0x59, 1, 0, 0, 0, 0, 9, 0];
    [&size[..], &inferred, &unused, &cells].concat()
}

const TWO_LAYERS_OF_24X8: [u8; 6] = [24, 0, 8, 0, 2, 1];

#[test]
fn a_quoyle_map_is_read_and_written_byte_for_byte() {
    let bytes = quoyle(TWO_LAYERS_OF_24X8);
    let map = read(files(), "a.map", bytes.clone());
    assert_eq!(map.grid.tile_size, ivec2(24, 8));
    assert_eq!(numbers(&map, 0), [346, 1]);
    assert_eq!(numbers(&map, 1), [0, 10]);
    assert_eq!(written(&map, "b.map").unwrap(), bytes);
}

#[test]
fn a_quoyle_header_that_does_not_explain_the_length_is_ignored() {
    let trusted = read(files(), "a.map", quoyle(TWO_LAYERS_OF_24X8));
    let three_layers = [24, 0, 8, 0, 3, 1];
    for inferred in [[0; 6], three_layers] {
        let map = read(files(), "a.map", quoyle(inferred));
        assert_eq!(map.layers, trusted.layers);
    }
}

#[test]
fn a_quoyle_map_may_have_one_byte_a_cell() {
    let map = read(files(), "a.map", quoyle([8, 0, 8, 0, 4, 0]));
    assert_eq!(map.layers.len(), 4);
    assert_eq!(numbers(&map, 0), [0x5a, 2]);
}

#[test]
fn an_ascii_map_is_padded_and_warns_of_strange_characters() {
    let rows = [
        "\u{feff}####  \r\n", // a byte order mark, and spaces that do not count
        "#@é.\r\n",
        "#\r\n",
        " \r\n",
    ];
    let map = try_read(files(), "a.txt", rows.concat()).unwrap();
    assert_eq!(map.grid.size, ivec2(4, 3));
    assert_eq!(map.layers[0].cells().unwrap().count(), 6);
    let coin = map.object_of_class("coin").unwrap();
    assert_eq!(coin.rect(), Rect::new(48.0, 16.0, 16.0, 16.0));
    assert_eq!(map.properties.text_or("view", "").unwrap(), "top");
    let warnings: Vec<_> = map.diagnostics.iter().map(ToString::to_string).collect();
    let expected = "a.txt: line 2, column 3: 'é' is not in the legend, so its cell is empty";
    assert_eq!(warnings, [expected]);
}

#[test]
fn a_sidecar_adds_classes_and_tiles_to_the_legend() {
    let sidecar = "
        view = 'side'
        legend = { G = 'goal', H = 2 }
    ";
    let rows = "\
#HG
##
";
    let map = read(files().with("a.txt.toml", sidecar), "a.txt", rows);
    // 33 is ground with grass, and 1 is ground.
    assert_eq!(numbers(&map, 0), [[33, 0, 0], [1, 33, 0]].concat());
    assert_eq!(numbers(&map, 1), [[0, 3, 0], [0, 0, 0]].concat());
    assert_eq!(map.object_of_class("goal").unwrap().rect().x, 32.0);
}
