//! What is particular to Tiled's JSON: key order, loose types, old forms, and the places of errors.

use serde_json::json;
use tilebeat::base::{Color, ivec2};
use tilebeat::model::map::{AnimationFrame, Gid, Map, Value};

use super::encodings::base64;
use super::{SHEET, files, numbers, read, tmj, tmx, try_read};

/// A map that uses most keys. Its layers name a template, which needs the tilesets that come after them.
fn full_map() -> serde_json::Value {
    json!({
        "type": "map", "width": 3, "height": 2, "tilewidth": 16, "tileheight": 16,
        "layers": [
            {"type": "tilelayer", "name": "list", "width": 3, "height": 2, "data": [1, 2, 3, 4, 5, 6]},
            {"type": "group", "name": "group", "offsetx": 1.5, "layers": [
                {"type": "tilelayer", "name": "chunks", "encoding": "base64", "chunks": [
                    {"x": -1, "y": 0, "width": 1, "height": 1, "data": base64(&[7, 0, 0, 0])},
                ]},
                {"type": "imagelayer", "image": "sheet.png", "repeatx": true},
            ]},
            {"type": "objectgroup", "draworder": "index", "objects": [
                {"id": 1, "template": "pot.tj", "x": 4, "y": 5.5},
                {"id": 2, "type": "old", "class": "new", "polygon": [{"x": 1, "y": 2}], "properties": [
                    {"name": "mass", "type": "float", "value": 2},
                ]},
            ]},
        ],
        "tilesets": [{
            "firstgid": 1, "name": "own", "tilewidth": 8, "tileheight": 8, "image": "sheet.png",
            "tiles": [{"id": 2, "type": "lava", "animation": [{"tileid": 1, "duration": 50}]}],
        }],
    })
}

fn read_with_template(map: impl Into<Vec<u8>>) -> Map {
    let template =
        json!({"object": {"name": "pot", "gid": 2}, "tileset": {"firstgid": 1, "source": "a.tsx"}});
    let files = files()
        .with("a.tsx", SHEET)
        .with("pot.tj", template.to_string());
    read(files, "a.tmj", map)
}

/// Calls `change` on a value and on everything in it, innermost first.
fn change_all(value: &mut serde_json::Value, change: fn(&mut serde_json::Value)) {
    match value {
        serde_json::Value::Array(items) => {
            for item in items {
                change_all(item, change);
            }
        }
        serde_json::Value::Object(members) => {
            for member in members.values_mut() {
                change_all(member, change);
            }
        }
        _ => {}
    }
    change(value);
}

fn assert_changes_nothing(change: fn(&mut serde_json::Value)) {
    let mut changed = full_map();
    change_all(&mut changed, change);
    let expected = read_with_template(full_map().to_string());
    assert_eq!(read_with_template(changed.to_string()), expected);
}

fn error_of(text: impl Into<Vec<u8>>) -> String {
    try_read(files(), "a.tmj", text).unwrap_err().to_string()
}

#[test]
fn a_templates_tileset_comes_after_those_that_the_map_lists_later() {
    let map = read_with_template(full_map().to_string());
    let tile = map.tile(map.object_named("pot").unwrap().gid).unwrap();
    assert_eq!(tile.tileset.name, "sheet");
    assert_eq!(tile.tileset.first_gid, 49);
    assert_eq!(tile.id, 1);
}

#[test]
fn keys_may_come_in_any_order() {
    assert_changes_nothing(serde_json::Value::sort_all_objects);
    assert_changes_nothing(|value| {
        if let Some(members) = value.as_object_mut() {
            *members = members.clone().into_iter().rev().collect();
        }
    });
}

#[test]
fn numbers_and_flags_may_be_text() {
    assert_changes_nothing(|value| {
        let Some(members) = value.as_object_mut() else {
            return;
        };
        for member in members.values_mut() {
            if member.is_number() || member.is_boolean() {
                *member = member.to_string().into();
            }
        }
    });
}

#[test]
fn null_is_the_same_as_no_value() {
    assert_changes_nothing(|value| {
        let Some(members) = value.as_object_mut() else {
            return;
        };
        for key in [
            "name",
            "properties",
            "data",
            "objects",
            "tiles",
            "text",
            "polygon",
            "zork",
        ] {
            members.entry(key).or_insert(serde_json::Value::Null);
        }
    });
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let pretty = serde_json::to_string_pretty(&full_map()).unwrap();
    let marked = format!("\u{feff}{pretty}");
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\r\n{}", pretty.replace('\n', "\r\n").replace("  ", "\t"));
    let expected = read_with_template(full_map().to_string());
    for form in [utf16, marked.into_bytes(), windows.into_bytes()] {
        assert_eq!(read_with_template(form), expected);
    }
}

#[test]
fn unknown_keys_are_named_for_convert() {
    let text = tmj(
        r#""sounds": [1], "layers": [{"type": "objectgroup", "light": {"a": 1},
                      "properties": ["tag"], "objects": [{"mood": "calm"}]}]"#,
    );
    let map = read(files(), "a.tmj", text);
    let expected = ["'sounds'", "'light'", "a property", "'mood' of an object"];
    assert_eq!(map.conversion_warnings.len(), expected.len());
    for (warning, start) in map.conversion_warnings.iter().zip(expected) {
        assert!(warning.message.starts_with(start), "{warning}");
    }
}

#[test]
fn empty_braces_may_stand_for_an_empty_list() {
    let text = tmj(r#""tilesets": {}, "properties": {}, "layers": [
        {"type": "tilelayer", "data": {}}, {"type": "objectgroup", "objects": {}}]"#);
    let map = read(files(), "a.tmj", text);
    assert_eq!(numbers(&map, 0), [0; 6]);
    assert_eq!(map.objects().count(), 0);
}

#[test]
fn values_that_look_like_tile_data_are_read_as_what_they_are() {
    let list: Vec<u32> = (0..100).collect();
    let text = "a/b \\/ \"data\": [1] ".repeat(9);
    let expected = json!({
        "first": {"data": list, "x\"data": list},
        "second": {"data": text},
    });
    let members = expected.to_string().replace('/', r"\/");
    let map = read(
        files(),
        "a.tmj",
        tmj(&format!(r#""layers": [], "properties": {members}"#)),
    );
    assert_eq!(serde_json::to_value(&map.properties).unwrap(), expected);
}

#[test]
fn an_error_after_tile_data_has_its_own_line_and_column() {
    let rows = "1,1,1,1,1,1,1,1,1,1,\n".repeat(9) + "1,1,1,1,1,1,1,1,1,1";
    let layer = format!(r#"{{"type": "tilelayer", "width": 10, "height": 10, "data": [{rows}]}}"#);
    let followed_by = |rest: &str| error_of(tmj(&format!("\"layers\": [{layer},\n{rest}]")));
    assert_eq!(
        followed_by(r#"{"name": "sky", "opacity": "much", "type": "group"}"#),
        "a.tmj: line 11, column 17: layer 'sky': 'opacity' must be a finite number, not 'much'"
    );
    assert_eq!(
        followed_by(r#"{"data": [1], "name": "short", "type": "tilelayer"}"#),
        "a.tmj: line 11, column 2: layer 'short': 3x2 cells need 6 tiles, but its data has 1"
    );
    assert_eq!(
        followed_by("{} {}"),
        "a.tmj: line 11, column 4: the JSON is broken: expected `,` or `]`"
    );
}

#[test]
fn an_error_in_a_long_indented_file_has_its_own_line_and_column() {
    let indent = " ".repeat(25);
    let objects = format!("\n{indent}{{\"x\": 1}},").repeat(10_000);
    let followed_by = |last: &str| {
        let layer = format!(r#"{{"type": "objectgroup", "objects": [{objects}"#);
        error_of(tmj(&format!("\"layers\": [{layer}\n{indent}{last}]}}]")))
    };
    assert_eq!(
        followed_by(r#"{"x": 16777217}"#),
        "a.tmj: line 10002, column 27: 'x' must be from -16777216 to 16777216, not '16777217'"
    );
    assert_eq!(
        followed_by("{} {}"),
        "a.tmj: line 10002, column 29: the JSON is broken: expected `,` or `]`"
    );
}

#[test]
fn another_programs_file_is_not_blamed_for_its_values() {
    let error = error_of(r#"{"orientation": "portrait", "name": "an app"}"#);
    assert_eq!(error, "a.tmj: line 1, column 1: this is not a Tiled map");
}

#[test]
fn groups_nest_as_deep_as_in_xml() {
    for (depth, is_read) in [(32, true), (33, false)] {
        let groups = r#"{"type": "group", "layers": ["#.repeat(depth) + &"]}".repeat(depth);
        let json = tmj(&format!(r#""layers": [{groups}]"#));
        let xml = tmx("", &("<group>".repeat(depth) + &"</group>".repeat(depth)));
        assert_eq!(try_read(files(), "a.tmj", json).is_ok(), is_read);
        assert_eq!(try_read(files(), "a.tmx", xml).is_ok(), is_read);
    }
}

#[test]
fn before_1_2_properties_are_keyed_by_name() {
    let text = tmj(r##""version": 1, "layers": [],
        "properties": {"sky": "#ff102030", "n": "4"},
        "propertytypes": {"sky": "color", "n": "int"}"##);
    let map = read(files(), "a.json", text);
    let sky = Value::Color(Some(Color::hex(0x10_2030)));
    assert_eq!(map.properties.get("sky"), Some(&sky));
    assert_eq!(map.properties.get("n"), Some(&Value::Int(4)));
}

#[test]
fn before_1_2_tiles_are_keyed_by_id() {
    let text = tmj(r#""version": 1, "layers": [], "tilesets": [{
        "firstgid": 1, "image": "sheet.png",
        "tiles": {"2": {"animation": [{"tileid": 5, "duration": 90}]}},
        "tileproperties": {"2": {"hot": true}, "3": {"mass": 2}},
        "tilepropertytypes": {"3": {"mass": "float"}}}]"#);
    let map = read(files(), "a.json", text);
    let third = map.tile(Gid(3)).unwrap();
    let fourth = map.tile(Gid(4)).unwrap();
    let frame = AnimationFrame {
        tile: 5,
        millis: 90,
    };
    assert_eq!(third.size, ivec2(16, 16));
    assert_eq!(third.animation(), [frame]);
    assert_eq!(third.properties().get("hot"), Some(&Value::Bool(true)));
    assert_eq!(fourth.properties().get("mass"), Some(&Value::Float(2.0)));
}
