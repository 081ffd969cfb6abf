//! The manual's tables of classes and components are made from the code's.

use std::fs;
use std::path::Path;

use tilebeat::game::classes::{self, ClassProperty, ObjectClass, Property, PropertyValue};

const CLASS_HEADER: &str =
    "| class | what it does | properties, defaults and ranges |\n| --- | --- | --- |\n";
const COMPONENT_HEADER: &str =
    "| component | what it does | properties, defaults and ranges |\n| --- | --- | --- |\n";
/// The text around the tables explains these once.
const EXPLAINED_ONCE: [&str; 3] = ["sprite", "sets", "opens"];

fn describe(own: &ClassProperty<'_>) -> String {
    let Property {
        name, default, doc, ..
    } = own.property;
    let (min, max) = own.property.range;
    let value = own.value.map_or(default.to_string(), ToString::to_string);
    // A class that names its usual sheets says more than the text does.
    let has_own_doc = name == "sprite" && doc.starts_with('`');
    let doc = if EXPLAINED_ONCE.contains(&name) && !has_own_doc {
        String::new()
    } else {
        format!(": {doc}")
    };
    match default {
        PropertyValue::Number(_) | PropertyValue::Whole(_) => {
            format!("`{name}` = {value} ({min} to {max}){doc}")
        }
        _ if value.is_empty() => format!("`{name}`{doc}"),
        _ => format!("`{name}` = {value}{doc}"),
    }
}

fn row(class: &ObjectClass) -> String {
    let mut doc = class.doc.clone();
    if class.traits.can_be_spawned && classes::find(class.name).is_some() {
        doc += " A spawner can make it.";
    }
    let properties: Vec<String> = class.properties().iter().map(describe).collect();
    format!(
        "| `{}` | {doc} | {} |\n",
        class.name,
        properties.join("<br>")
    )
}

fn assert_lists(page: &str, header: &str, rows: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(page);
    let text = fs::read_to_string(&path).unwrap().replace('\r', "");
    let (before, rest) = text.split_once(header).expect("a table");
    let (_, after) = rest.split_once("\n\n").expect("text after the table");
    let wanted = format!("{before}{header}{rows}\n{after}");

    if std::env::var_os("TILEBEAT_BLESS").is_some() {
        fs::write(&path, wanted).unwrap();
        return;
    }
    assert!(
        text == wanted,
        "{page} is out of date; run: TILEBEAT_BLESS=1 cargo test lists_every_class"
    );
}

#[test]
fn the_manual_lists_every_class() {
    let rows: String = classes::all().map(row).collect();
    assert_lists("docs/objects.md", CLASS_HEADER, &rows);
    let rows: String = classes::all_components().iter().map(row).collect();
    assert_lists("docs/classes.md", COMPONENT_HEADER, &rows);
}
