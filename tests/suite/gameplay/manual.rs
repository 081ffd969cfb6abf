//! The manual's table of classes is made from the code's.

use std::fs;
use std::path::Path;

use tilebeat::game::classes::{self, Class, Property, PropertyValue};

const HEADER: &str =
    "| class | what it does | properties, defaults and ranges |\n| --- | --- | --- |\n";

fn describe(property: &Property) -> String {
    let Property {
        name, default, doc, ..
    } = property;
    let (min, max) = property.range;
    match default {
        PropertyValue::Number(_) | PropertyValue::Whole(_) => {
            format!("`{name}` = {default} ({min} to {max}): {doc}")
        }
        PropertyValue::Text("") | PropertyValue::File(_) => format!("`{name}`: {doc}"),
        _ => format!("`{name}` = {default}: {doc}"),
    }
}

fn row(class: &Class) -> String {
    let mut doc = class.doc.to_owned();
    if classes::traits(class.name).can_be_spawned {
        doc += " A spawner can make it.";
    }
    let properties: Vec<String> = class.properties.iter().map(describe).collect();
    format!(
        "| `{}` | {doc} | {} |\n",
        class.name,
        properties.join("<br>")
    )
}

#[test]
fn the_manual_lists_every_class() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/objects.md");
    let page = fs::read_to_string(&path).unwrap().replace('\r', "");
    let (before, rest) = page.split_once(HEADER).expect("a table of classes");
    let (_, after) = rest.split_once("\n\n").expect("text after the table");
    let rows: String = classes::all().map(row).collect();
    let wanted = format!("{before}{HEADER}{rows}\n{after}");

    if std::env::var_os("TILEBEAT_BLESS").is_some() {
        fs::write(&path, wanted).unwrap();
        return;
    }
    assert!(
        page == wanted,
        "docs/objects.md is out of date; run: TILEBEAT_BLESS=1 cargo test lists_every_class"
    );
}
