//! The manual's table of classes is the code's.

use std::fmt::Write;

use tilebeat::game::classes::{self, Property, PropertyValue};

fn describe(property: &Property) -> String {
    let Property {
        name,
        default,
        range: (least, most),
        doc,
    } = property;
    match default {
        PropertyValue::Number(_) | PropertyValue::Whole(_) => {
            format!("`{name}` = {default} ({least} to {most}): {doc}")
        }
        PropertyValue::Text("") | PropertyValue::File(_) => format!("`{name}`: {doc}"),
        _ => format!("`{name}` = {default}: {doc}"),
    }
}

#[test]
fn the_table_of_classes_is_current() {
    let mut table = String::from(
        "| class | what it does | properties, defaults and ranges |\n| --- | --- | --- |\n",
    );
    for class in classes::ALL {
        let properties: Vec<_> = class.properties.iter().map(describe).collect();
        writeln!(
            table,
            "| `{}` | {} | {} |",
            class.name,
            class.doc,
            properties.join("<br>")
        )
        .unwrap();
    }
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/objects.md"))
        .unwrap_or_default();
    assert!(
        page.replace('\r', "").contains(&format!("{table}\n")),
        "docs/objects.md should hold this table:\n\n{table}"
    );
}
