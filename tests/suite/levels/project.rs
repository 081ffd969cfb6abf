//! The Tiled project that ships is made from the table of classes.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tilebeat::game::classes::{self, Class, Property, PropertyValue};
use tilebeat::game::plan::Ambience;
use tilebeat::import::Role;

/// The classes take these in turn.
const COLORS: [&str; 6] = [
    "#ff4ce07a",
    "#ffffd23c",
    "#ff5a9cff",
    "#ffff6a6a",
    "#ffc08cff",
    "#ffff9f43",
];

fn member(property: &Property) -> Value {
    let (kind, value) = match property.default {
        PropertyValue::Number(number) => ("float", json!(number)),
        PropertyValue::Whole(number) => ("int", json!(number)),
        PropertyValue::Flag(yes) => ("bool", json!(yes)),
        PropertyValue::Text(text) => ("string", json!(text)),
        PropertyValue::File(file) => ("file", json!(file)),
    };
    json!({"name": property.name, "type": kind, "value": value})
}

fn enum_type(name: &str, values: &[&str]) -> Value {
    json!({
        "name": name,
        "type": "enum",
        "storageType": "string",
        "values": values,
        "valuesAsFlags": false,
    })
}

fn class_type(class: &Class, color: &str) -> Value {
    let members: Vec<Value> = class.properties.iter().map(member).collect();
    json!({
        "name": class.name,
        "type": "class",
        "color": color,
        "drawFill": true,
        "useAs": ["object", "tile"],
        "members": members,
    })
}

fn property_types() -> Vec<Value> {
    let roles: Vec<&str> = Role::words().collect();
    let mut types = vec![
        enum_type("ambience", &Ambience::ALL.map(Ambience::name)),
        enum_type("role", &roles),
        enum_type("view", &["side", "top"]),
    ];
    for (index, class) in classes::all().enumerate() {
        types.push(class_type(class, COLORS[index % COLORS.len()]));
    }
    for (index, property_type) in types.iter_mut().enumerate() {
        property_type["id"] = json!(index + 1);
    }
    types
}

fn command(name: &str, arguments: &str, shortcut: &str) -> Value {
    json!({
        "name": name,
        "command": "tilebeat",
        "arguments": arguments,
        "shortcut": shortcut,
        "workingDirectory": "%mappath",
        "enabled": true,
        "saveBeforeExecute": true,
        "showOutput": true,
    })
}

fn project() -> Value {
    json!({
        "automappingRulesFile": "",
        "extensionsPath": "extensions",
        "folders": ["."],
        "commands": [
            command("Play in tilebeat", "play %mapfile --from-object %objectid", "F5"),
            command("Check with tilebeat", "check %mapfile", "F6"),
        ],
        "propertyTypes": property_types(),
    })
}

#[test]
fn the_tiled_project_lists_every_class() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("maps/tilebeat.tiled-project");
    if std::env::var_os("TILEBEAT_BLESS").is_some() {
        fs::write(&path, format!("{:#}\n", project())).unwrap();
    }
    let shipped: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert!(
        shipped == project(),
        "the Tiled project is out of date; run: TILEBEAT_BLESS=1 cargo test lists_every_class"
    );
}
