//! The Tiled project that ships is the table of classes, in Tiled's words.

use std::path::Path;

use serde_json::{Value, json};
use tilebeat::game::classes::{self, Property, PropertyValue};
use tilebeat::game::plan::Ambience;
use tilebeat::import::Role;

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

fn wanted() -> Value {
    let words = |name: &str, values: Vec<&str>| json!({"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": false});
    let enums = [
        words("ambience", Ambience::ALL.map(Ambience::name).into()),
        words("role", Role::words().collect()),
        words("view", vec!["side", "top"]),
    ];
    let classes = classes::ALL.iter().zip(COLORS.iter().cycle()).map(|(class, color)| {
        let members: Vec<_> = class.properties.iter().map(member).collect();
        json!({"name": class.name, "type": "class", "color": color, "drawFill": true, "useAs": ["object", "tile"], "members": members})
    });
    let mut types: Vec<Value> = enums.into_iter().chain(classes).collect();
    types
        .iter_mut()
        .zip(1..)
        .for_each(|(kind, id)| kind["id"] = json!(id));
    let command = |name: &str, arguments: &str, shortcut: &str| {
        json!({
            "name": name, "command": "tilebeat", "arguments": arguments, "shortcut": shortcut,
            "workingDirectory": "%mappath", "enabled": true, "saveBeforeExecute": true, "showOutput": true,
        })
    };
    let commands = [
        command(
            "Play in tilebeat",
            "play %mapfile --from-object %objectid",
            "F5",
        ),
        command("Check with tilebeat", "check %mapfile", "F6"),
    ];
    json!({"automappingRulesFile": "", "extensionsPath": "extensions", "folders": ["."], "commands": commands, "propertyTypes": types})
}

#[test]
fn the_project_is_in_step_with_the_classes() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("maps/tilebeat.tiled-project");
    if std::env::var_os("TILEBEAT_BLESS").is_some() {
        std::fs::write(&path, format!("{:#}\n", wanted())).unwrap();
    }
    let shipped: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(
        shipped == wanted(),
        "the classes have changed: run this test with TILEBEAT_BLESS=1 to write the project again"
    );
}
