//! The Tiled project that ships is made from the table of classes.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tilebeat::import::tiled_types;

fn property_types() -> Vec<Value> {
    let mut types = tiled_types(&[], Path::new("maps"));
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
