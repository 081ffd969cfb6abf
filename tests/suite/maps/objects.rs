//! Objects, properties, templates and classes.

use std::path::PathBuf;

use tilebeat::base::{Color, Rect, vec2};
use tilebeat::model::map::{Gid, Map, Shape, Value, dvec2};

use super::{SHEET, files, png, read, read_tmx, tmj, tmx, try_read};

fn objects(body: &str) -> Map {
    read_tmx(&format!("{SHEET}<objectgroup>{body}</objectgroup>"))
}

#[test]
fn class_wins_over_type_in_both_syntaxes() {
    let xml =
        objects(r#"<object type="a"/><object class="b" type="x"/><object class="" type="c"/>"#);
    let listed = r#"{"type": "a"}, {"type": "x", "class": "b"}, {"class": "", "type": "c"}"#;
    let json = read(
        files(),
        "a.tmj",
        tmj(&format!(
            r#""layers": [{{"type": "objectgroup", "objects": [{listed}]}}]"#
        )),
    );
    for map in [xml, json] {
        assert_eq!(
            map.objects()
                .map(|object| object.class.as_str())
                .collect::<Vec<_>>(),
            ["a", "b", "c"]
        );
    }
}

#[test]
fn every_type_of_property_is_read() {
    let map = objects(
        r##"<object><properties>
            <property name="twice" value="old"/><property name="lines">a &amp; b
 <![CDATA[<c>]]></property><property name="twice" value="&#10;new"/>
            <property name="n" type="int" value="-3"/><property name="x" type="float" value="1e-3"/>
            <property name="on" type="bool" value="true"/><property name="who" type="object" value="7"/>
            <property name="tint" type="color" value="#80010203"/><property name="unset" type="color" value=""/>
            <property name="song" type="file" value="x/../a.ogg"/><property name="side" propertytype="Side" value="left"/>
            <property name="bag" type="list"><item type="int" value="1"/><item type="class" propertytype="Gem">
              <properties><property name="cut" value="oval"/></properties></item></property>
            </properties></object>"##,
    );
    let properties = &map.objects().next().unwrap().properties;
    let expected = serde_json::json!({
        "lines": "a & b\n <c>", "twice": "\nnew", "n": -3, "x": 0.001, "on": true, "who": 7, "tint": "#80010203",
        "unset": "", "song": "a.ogg", "side": "left", "bag": [1, {"cut": "oval"}],
    });
    assert_eq!(serde_json::to_value(properties).unwrap(), expected);
    assert_eq!(properties.get("song"), Some(&PathBuf::from("a.ogg").into()));
}

#[test]
fn lookups_and_bad_values_say_what_is_wrong() {
    let map = objects(
        r#"<object id="4" name="gate"><properties><property name="speed" type="float" value="NaN"/>
           <property name="keys" value=" 2 "/></properties></object><object id="5" name="gate"/>"#,
    );
    let gate = map.object_named("gate").unwrap();
    assert_eq!(
        (
            gate.int_or("keys", 0),
            gate.int_or("absent", 9),
            map.objects_named("gate").count()
        ),
        (Ok(2), Ok(9), 2)
    );
    let message = gate.float_or("speed", 1.0).unwrap_err().to_string();
    assert_eq!(
        message,
        "object 4 'gate': property 'speed' must be a number, not 'NaN'"
    );
    assert_eq!(
        map.object_named("Gate").unwrap_err().to_string(),
        "a.tmx: no object is named 'Gate'"
    );
}

#[test]
fn a_tile_object_takes_its_tiles_size_and_turns_about_its_anchor() {
    let map = objects(
        r#"<object gid="1" x="40" y="40" width="8"/><object gid="1" x="40" y="40" width="8" rotation="90"/>"#,
    );
    let boxes: Vec<_> = map
        .objects()
        .map(|object| map.object_box(object, &map.grid))
        .collect();
    assert_eq!(
        boxes,
        [
            Rect::new(40.0, 24.0, 8.0, 16.0),
            Rect::new(40.0, 40.0, 16.0, 8.0)
        ]
    );
    let mut moved = map.objects().next().unwrap().clone();
    moved.move_to(vec2(1.0, 20.0));
    moved.move_by(vec2(2.0, 0.0));
    assert_eq!(
        map.object_box(&moved, &map.grid),
        Rect::new(3.0, 4.0, 8.0, 16.0)
    );
}

#[test]
fn shapes_are_read_from_json() {
    let listed = r##"{"ellipse": true}, {"point": false}, {"capsule": true}, {"polyline": [{"x": 1.5, "y": -2}]},
                    {"text": {"text": "hi", "color": "#ff0000", "wrap": true}}"##;
    let map = read(
        files(),
        "a.tmj",
        tmj(&format!(
            r#""layers": [{{"type": "objectgroup", "objects": [{listed}]}}]"#
        )),
    );
    let shapes: Vec<_> = map.objects().map(|object| object.shape.clone()).collect();
    assert_eq!(
        shapes[..4],
        [
            Shape::Ellipse,
            Shape::Rectangle,
            Shape::Capsule,
            Shape::Polyline([dvec2(1.5, -2.0)].into())
        ]
    );
    assert!(
        matches!(&shapes[4], Shape::Text(text) if text.text == "hi" && text.wrap && text.color == Color::hex(0xff_0000))
    );
}

#[test]
fn a_templates_tile_belongs_to_its_own_tileset() {
    let template = r#"<template><tileset firstgid="5" source="../other.tsx"/>
        <object name="pot" gid="2147483654" width="30" height="20" rotation="90" visible="0"/></template>"#;
    let files = files()
        .with("t/pot.tx", template)
        .with("other.tsx", SHEET.replace("sheet", "other"))
        .with("other.png", png(32, 16));
    let instances = r#"<object template="t/pot.tx" x="3" width="9"/><object template="t/pot.tx" gid="2" name="urn" rotation="0" visible="1"/>"#;
    let map = read(
        files,
        "a.tmx",
        tmx(
            "",
            &format!("{SHEET}<objectgroup>{instances}</objectgroup>"),
        ),
    );
    let summary = |object: &tilebeat::model::map::MapObject| {
        let tile = map.tile(object.gid).unwrap();
        let flipped = object.gid.has(Gid::FLIP_X);
        format!(
            "{} {}:{} {flipped} {} {} {}",
            object.name, tile.tileset.name, tile.id, object.size, object.rotation, object.visible
        )
    };
    assert_eq!(
        map.objects().map(summary).collect::<Vec<_>>(),
        [
            "pot other:1 true [30, 20] 90 false",
            "urn sheet:1 false [30, 20] 0 true"
        ]
    );
}

#[test]
fn a_missing_template_is_only_a_warning() {
    let map = try_read(
        files(),
        "a.tmx",
        tmx(
            "",
            "<objectgroup><object template='gone.tx' x='3'/></objectgroup>",
        ),
    )
    .unwrap();
    assert_eq!(
        (
            map.diagnostics.len(),
            map.first_error(),
            map.objects().count()
        ),
        (1, None, 1)
    );
}

#[test]
fn a_property_is_sought_on_object_template_tile_and_class() {
    let set = |names: &str, value: &str| -> String {
        let properties: String = names
            .chars()
            .map(|name| format!("<property name='{name}' value='{value}'/>"))
            .collect();
        format!("<properties>{properties}</properties>")
    };
    let members = "abcd"
        .chars()
        .map(|name| format!(r#"{{"name": "{name}", "type": "string", "value": "class"}}"#));
    let project = format!(
        r#"{{"propertyTypes": [{{"type": "class", "name": "Pot", "members": [{}]}}]}}"#,
        members.collect::<Vec<_>>().join(",")
    );
    let files = files()
        .with("game.tiled-project", project)
        .with(
            "a.tsx",
            SHEET.replace("</tileset>", &format!("<tile id='0' type='Pot'>{}</tile></tileset>", set("abc", "tile"))),
        )
        .with(
            "pot.tx",
            format!(
                "<template><tileset firstgid='1' source='a.tsx'/><object gid='1'>{}</object></template>",
                set("ab", "template")
            ),
        );
    let body = format!(
        "<objectgroup><object template='../pot.tx'>{}</object></objectgroup>",
        set("a", "object")
    );
    let map = read(files, "levels/a.tmx", tmx("", &body));
    let found: Vec<_> = map
        .object_of_class("Pot")
        .unwrap()
        .properties
        .iter()
        .map(|(name, value)| format!("{name}={value}"))
        .collect();
    assert_eq!(found, ["a=object", "b=template", "c=tile", "d=class"]);
}

#[test]
fn the_project_gives_json_class_members_their_types_and_defaults() {
    let project = r##"{"propertyTypes": [{"type": "class", "name": "Lamp", "members": [
        {"name": "glow", "type": "color", "value": ""}, {"name": "reach", "type": "float", "value": 2}]}]}"##;
    let property = r##"{"name": "lamp", "type": "class", "propertytype": "Lamp", "value": {"glow": "#ff0000ff"}}"##;
    let map = read(
        files().with("a.tiled-project", project),
        "a.tmj",
        tmj(&format!(r#""layers": [], "properties": [{property}]"#)),
    );
    let Some(Value::Class(lamp)) = map.properties.get("lamp") else {
        panic!("a class")
    };
    assert_eq!(
        (lamp.get("glow"), lamp.get("reach")),
        (
            Some(&Value::Color(Some(Color::hex(0xff)))),
            Some(&2.0.into())
        )
    );
}
