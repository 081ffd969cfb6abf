//! Objects, properties, templates and classes.

use std::path::PathBuf;

use serde_json::json;
use tilebeat::base::{Color, Rect, vec2};
use tilebeat::model::map::{Gid, Map, MapObject, Shape, Value, dvec2};

use super::{SHEET, files, png, read, read_tmx, tmj, tmx, try_read};

/// More objects than a layer needs for the rest of it to be read on a second thread.
const MANY: usize = 3000;

fn tmx_with_objects(objects: &str) -> String {
    tmx("", &format!("{SHEET}<objectgroup>{objects}</objectgroup>"))
}

fn read_xml_objects(objects: &str) -> Map {
    read(files(), "a.tmx", tmx_with_objects(objects))
}

fn read_json_objects(objects: &str) -> Map {
    let layer = format!(r#"{{"type": "objectgroup", "objects": [{objects}]}}"#);
    read(files(), "a.tmj", tmj(&format!(r#""layers": [{layer}]"#)))
}

#[test]
fn class_wins_over_type_in_both_syntaxes() {
    let xml = read_xml_objects(
        r#"<object type="a"/><object class="b" type="x"/><object class="" type="c"/>"#,
    );
    let json = read_json_objects(
        r#"{"type": "a"}, {"type": "x", "class": "b"}, {"class": "", "type": "c"}"#,
    );
    for map in [xml, json] {
        let classes: Vec<&str> = map.objects().map(|object| object.class.as_str()).collect();
        assert_eq!(classes, ["a", "b", "c"]);
    }
}

const EVERY_TYPE_OF_PROPERTY: &str = r##"
<object><properties>
 <property name="twice" value="old"/>
 <property name="lines">a &amp; b
 <![CDATA[<c>]]></property>
 <property name="twice" value="&#10;new"/>
 <property name="n" type="int" value="-3"/>
 <property name="x" type="float" value="1e-3"/>
 <property name="on" type="bool" value="true"/>
 <property name="who" type="object" value="7"/>
 <property name="tint" type="color" value="#80010203"/>
 <property name="unset" type="color" value=""/>
 <property name="song" type="file" value="x/../a.ogg"/>
 <property name="side" propertytype="Side" value="left"/>
 <property name="bag" type="list">
  <item type="int" value="1"/>
  <item type="class" propertytype="Gem"><properties><property name="cut" value="oval"/></properties></item>
 </property>
</properties></object>"##;

#[test]
fn every_type_of_property_is_read() {
    let map = read_xml_objects(EVERY_TYPE_OF_PROPERTY);
    let properties = &map.objects().next().unwrap().properties;
    let expected = json!({
        "lines": "a & b\n <c>", "twice": "\nnew", "n": -3, "x": 0.001, "on": true, "who": 7, "tint": "#80010203",
        "unset": "", "song": "a.ogg", "side": "left", "bag": [1, {"cut": "oval"}],
    });
    assert_eq!(serde_json::to_value(properties).unwrap(), expected);
    assert_eq!(properties.get("song"), Some(&PathBuf::from("a.ogg").into()));
}

#[test]
fn the_end_of_a_large_layer_is_read_like_its_start() {
    let pair =
        format!("{EVERY_TYPE_OF_PROPERTY}<object><text> a <b>c</b> <!-- d --> e </text></object>");
    let filler = "<object/>".repeat(MANY);
    let map = read_tmx(&format!(
        "<group><objectgroup>{pair}{filler}{pair}</objectgroup><layer name='inner'/></group>
         <layer name='outer'/>"
    ));
    let objects: Vec<&MapObject> = map.objects().collect();
    assert_eq!(objects[..2], objects[2 + MANY..]);
    let names: Vec<&str> = map.all_layers().map(|layer| layer.name.as_str()).collect();
    assert_eq!(names, ["", "", "inner", "outer"]);
    assert_eq!(map.layers.len(), 2);
}

#[test]
fn an_error_in_a_large_layer_has_its_line() {
    let filler = "<object/>\n".repeat(MANY);
    for (wrong, cause) in [
        (
            "<object x='a'/>",
            "layer '': 'x' must be a finite number, not 'a'",
        ),
        (
            "</layer>",
            "the XML is broken: </layer> does not close <objectgroup>",
        ),
    ] {
        let text = tmx_with_objects(&format!("{filler}{wrong}{}", filler.repeat(4)));
        let error = try_read(files(), "a.tmx", text).unwrap_err();
        let line = 3 + MANY;
        assert_eq!(
            error.to_string(),
            format!("a.tmx: line {line}, column 1: {cause}")
        );
    }
}

fn two_gates() -> Map {
    read_xml_objects(
        r#"<object id="4" name="gate"><properties>
            <property name="speed" type="float" value="NaN"/>
            <property name="keys" value=" 2 "/>
           </properties></object>
           <object id="5" name="gate"/>"#,
    )
}

#[test]
fn objects_and_properties_are_looked_up_by_name() {
    let map = two_gates();
    let gate = map.object_named("gate").unwrap();
    assert_eq!(gate.int_or("keys", 0), Ok(2));
    assert_eq!(gate.int_or("absent", 9), Ok(9));
    assert_eq!(map.objects_named("gate").count(), 2);
}

#[test]
fn a_failed_lookup_says_what_is_wrong() {
    let map = two_gates();
    let gate = map.object_named("gate").unwrap();
    assert_eq!(
        gate.float_or("speed", 1.0).unwrap_err().to_string(),
        "object 4 'gate': property 'speed' must be a number, not 'NaN'"
    );
    assert_eq!(
        map.object_named("Gate").unwrap_err().to_string(),
        "a.tmx: no object is named 'Gate'"
    );
}

#[test]
fn a_tile_object_takes_its_tiles_size_and_turns_about_its_anchor() {
    let map = read_xml_objects(
        r#"<object gid="1" x="40" y="40" width="8"/>
           <object gid="1" x="40" y="40" width="8" rotation="90"/>"#,
    );
    let boxes: Vec<Rect> = map
        .objects()
        .map(|object| map.object_box(object, &map.grid))
        .collect();
    let upright = Rect::new(40.0, 24.0, 8.0, 16.0);
    let turned = Rect::new(40.0, 40.0, 16.0, 8.0);
    assert_eq!(boxes, [upright, turned]);
}

#[test]
fn a_tile_object_is_moved_by_its_anchor() {
    let map = read_xml_objects(r#"<object gid="1" x="40" y="40" width="8"/>"#);
    let mut object = map.objects().next().unwrap().clone();
    object.move_to(vec2(1.0, 20.0));
    object.move_by(vec2(2.0, 0.0));
    assert_eq!(
        map.object_box(&object, &map.grid),
        Rect::new(3.0, 4.0, 8.0, 16.0)
    );
}

#[test]
fn shapes_are_read_from_json() {
    let map = read_json_objects(
        r##"{"ellipse": true},
            {"point": false},
            {"capsule": true},
            {"polyline": [{"x": 1.5, "y": -2}]},
            {"text": {"text": "hi", "color": "#ff0000", "wrap": true}}"##,
    );
    let shapes: Vec<&Shape> = map.objects().map(|object| &object.shape).collect();
    assert_eq!(shapes[0], &Shape::Ellipse);
    assert_eq!(shapes[1], &Shape::Rectangle);
    assert_eq!(shapes[2], &Shape::Capsule);
    assert_eq!(shapes[3], &Shape::Polyline([dvec2(1.5, -2.0)].into()));
    let Shape::Text(text) = shapes[4] else {
        panic!("the last shape should be text");
    };
    assert_eq!(text.text, "hi");
    assert_eq!(text.color, Color::hex(0xff_0000));
    assert!(text.wrap);
}

fn describe_tile_object(object: &MapObject, map: &Map) -> String {
    let MapObject {
        name,
        size,
        rotation,
        visible,
        ..
    } = object;
    let tile = map.tile(object.gid).unwrap();
    let tile = format!("{}:{}", tile.tileset.name, tile.id);
    let flipped = object.gid.has(Gid::FLIP_X);
    format!("{name} {tile} {size} flipped={flipped} rotation={rotation} visible={visible}")
}

#[test]
fn a_templates_tile_belongs_to_its_own_tileset() {
    let template = r#"<template>
        <tileset firstgid="5" source="../other.tsx"/>
        <object name="pot" gid="2147483654" width="30" height="20" rotation="90" visible="0"/>
        </template>"#;
    let instances = r#"
        <object template="t/pot.tx" x="3" width="9"/>
        <object template="t/pot.tx" gid="2" name="urn" rotation="0" visible="1"/>"#;
    let files = files()
        .with("t/pot.tx", template)
        .with("other.tsx", SHEET.replace("sheet", "other"))
        .with("other.png", png(32, 16));
    let map = read(files, "a.tmx", tmx_with_objects(instances));
    let described: Vec<String> = map
        .objects()
        .map(|object| describe_tile_object(object, &map))
        .collect();
    assert_eq!(
        described,
        [
            "pot other:1 [30, 20] flipped=true rotation=90 visible=false",
            "urn sheet:1 [30, 20] flipped=false rotation=0 visible=true",
        ]
    );
}

#[test]
fn a_missing_template_is_only_a_warning() {
    let text = tmx_with_objects("<object template='gone.tx' x='3'/>");
    let map = try_read(files(), "a.tmx", text).unwrap();
    assert_eq!(map.diagnostics.len(), 1);
    assert_eq!(map.first_error(), None);
    assert_eq!(map.objects().count(), 1);
}

/// A `<properties>` in which each of `names` has `value`.
fn properties(names: &[&str], value: &str) -> String {
    let mut text = String::new();
    for name in names {
        text += &format!("<property name='{name}' value='{value}'/>");
    }
    format!("<properties>{text}</properties>")
}

#[test]
fn a_property_is_sought_on_object_template_tile_and_class() {
    let on_object = properties(&["a"], "object");
    let on_template = properties(&["a", "b"], "template");
    let on_tile = properties(&["a", "b", "c"], "tile");
    let on_class =
        ["a", "b", "c", "d"].map(|name| json!({"name": name, "type": "string", "value": "class"}));

    let project = json!({"propertyTypes": [{"type": "class", "name": "Pot", "members": on_class}]});
    let tile = format!("<tile id='0' type='Pot'>{on_tile}</tile></tileset>");
    let template = format!(
        "<template><tileset firstgid='1' source='a.tsx'/><object gid='1'>{on_template}</object></template>"
    );
    let layer =
        format!("<objectgroup><object template='../pot.tx'>{on_object}</object></objectgroup>");
    let files = files()
        .with("game.tiled-project", project.to_string())
        .with("a.tsx", SHEET.replace("</tileset>", &tile))
        .with("pot.tx", template);

    let map = read(files, "levels/a.tmx", tmx("", &layer));
    let found = map.object_of_class("Pot").unwrap().properties.iter();
    let found: Vec<String> = found
        .map(|(name, value)| format!("{name}={value}"))
        .collect();
    assert_eq!(found, ["a=object", "b=template", "c=tile", "d=class"]);
}

#[test]
fn the_project_gives_json_class_members_their_types_and_defaults() {
    let project = r#"{"propertyTypes": [{"type": "class", "name": "Lamp", "members": [
        {"name": "glow", "type": "color", "value": ""},
        {"name": "reach", "type": "float", "value": 2}]}]}"#;
    let text = tmj(r##""layers": [], "properties": [
        {"name": "lamp", "type": "class", "propertytype": "Lamp", "value": {"glow": "#ff0000ff"}}]"##);
    let map = read(files().with("a.tiled-project", project), "a.tmj", text);
    let Some(Value::Class(lamp)) = map.properties.get("lamp") else {
        panic!("the lamp should be of a class");
    };
    let blue = Value::Color(Some(Color::hex(0xff)));
    assert_eq!(lamp.get("glow"), Some(&blue));
    assert_eq!(lamp.get("reach"), Some(&Value::Float(2.0)));
}

#[test]
fn a_class_value_gets_its_defaults_wherever_it_stands() {
    let project = r#"{"propertyTypes": [{"type": "class", "name": "Lamp", "members": [
        {"name": "reach", "type": "int", "value": 2}]}]}"#;
    let lamps = "<properties><property name='lamps' type='list'>
        <item type='class' propertytype='Lamp'/></property></properties>";
    let object = format!("<objectgroup>{lamps}<object>{lamps}</object></objectgroup>");
    let shape = format!("<objectgroup><object>{lamps}</object></objectgroup>");
    let body = format!("<tileset>{lamps}<tile id='0'>{lamps}{shape}</tile></tileset>{object}");
    let map = read(
        files().with("a.tiled-project", project),
        "a.tmx",
        tmx("", &body),
    );
    let tile = &map.tilesets[0].tiles[&0];
    for properties in [
        &map.tilesets[0].properties,
        &tile.properties,
        &tile.shapes[0].properties,
        &map.layers[0].properties,
        &map.objects().next().unwrap().properties,
    ] {
        let found = serde_json::to_value(properties).unwrap();
        assert_eq!(found, json!({"lamps": [{"reach": 2}]}));
    }
}
