//! The custom types of a Tiled project, which fill the editor's lists of classes and roles.

use std::path::Path;

use serde_json::{Value, json};

use super::role::Role;
use crate::content::model::map;
use crate::game::classes::{ClassProperty, LevelClasses, ObjectClass, PropertyValue};
use crate::game::plan::{Ambience, ClassDefinition};

/// The classes take these in turn.
const COLORS: [&str; 6] = [
    "#ff4ce07a",
    "#ffffd23c",
    "#ff5a9cff",
    "#ffff6a6a",
    "#ffc08cff",
    "#ffff9f43",
];
/// These are lists of tables, which only a TOML file can hold.
const TOML_ONLY_PROPERTIES: [&str; 1] = ["phases"];

/// The types for a project in `folder` whose game defines `own_classes`. They have no ids yet.
pub(crate) fn tiled_types(own_classes: &[ClassDefinition], folder: &Path) -> Vec<Value> {
    let mut roles: Vec<&str> = Role::words().collect();
    for class in own_classes {
        if !roles.contains(&class.name) {
            roles.push(class.name);
        }
    }
    let mut types = vec![
        enum_type("ambience", &Ambience::ALL.map(Ambience::name)),
        enum_type("role", &roles),
        enum_type("view", &["side", "top"]),
    ];
    let classes = LevelClasses::new(own_classes, &[]);
    for (class, color) in classes.all().zip(COLORS.into_iter().cycle()) {
        types.push(class_type(class, color, folder));
    }
    types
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

fn class_type(class: &ObjectClass, color: &str, folder: &Path) -> Value {
    let mut properties = class.properties();
    properties.retain(|own| !TOML_ONLY_PROPERTIES.contains(&own.property.name));
    if !class.traits.marks_start {
        for property in ObjectClass::COMMON_PROPERTIES {
            let value = class.prototype.properties.get(property.name);
            properties.push(ClassProperty { property, value });
        }
    }
    let members: Vec<Value> = properties.iter().map(|own| member(own, folder)).collect();
    json!({
        "name": class.name,
        "type": "class",
        "color": color,
        "drawFill": true,
        "useAs": ["object", "tile"],
        "members": members,
    })
}

fn member(own: &ClassProperty<'_>, folder: &Path) -> Value {
    let (kind, default) = match own.property.default {
        PropertyValue::Number(number) => ("float", json!(number)),
        PropertyValue::Whole(number) => ("int", json!(number)),
        PropertyValue::Flag(yes) => ("bool", json!(yes)),
        PropertyValue::Text(text) => ("string", json!(text)),
        PropertyValue::File(file) => ("file", json!(file)),
        PropertyValue::Object => ("object", json!(0)),
    };
    let (kind, value) = match own.value {
        None => (kind, default),
        Some(map::Value::File(path)) => {
            let relative = pathdiff::diff_paths(&**path, folder).unwrap_or(path.to_path_buf());
            ("file", json!(relative.to_string_lossy().replace('\\', "/")))
        }
        Some(value) if kind == "string" => (kind, json!(value.to_text())),
        Some(value) => (kind, json!(value)),
    };
    json!({"name": own.property.name, "type": kind, "value": value})
}
