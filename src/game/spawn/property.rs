//! How a class describes its properties, for spawning, for the Tiled project and for the docs.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::base::{Diagnostic, Result};
use crate::content::model::map::{Map, MapObject, Value};

/// A property's type and default.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PropertyValue {
    /// A number.
    Number(f32),
    /// A whole number.
    Whole(i64),
    /// Yes or no.
    Flag(bool),
    /// Text.
    Text(&'static str),
    /// A file.
    File(&'static str),
    /// Another object, picked in the editor. By default none is.
    Object,
}

impl fmt::Display for PropertyValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Whole(number) => number.fmt(f),
            Self::Flag(yes) => yes.fmt(f),
            Self::Text(text) | Self::File(text) => text.fmt(f),
            Self::Object => Ok(()),
        }
    }
}

/// One property of a class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Property {
    /// Its name in Tiled.
    pub name: &'static str,
    /// Its type, and its value where an object sets none.
    pub default: PropertyValue,
    /// The minimum and the maximum of a number.
    pub range: (f32, f32),
    /// What it does.
    pub doc: &'static str,
}

impl Property {
    /// A number within `range`.
    pub const fn number(
        name: &'static str,
        default: f32,
        range: (f32, f32),
        doc: &'static str,
    ) -> Self {
        Self {
            name,
            default: PropertyValue::Number(default),
            range,
            doc,
        }
    }

    /// A whole number within `range`.
    pub const fn whole(
        name: &'static str,
        default: i64,
        range: (f32, f32),
        doc: &'static str,
    ) -> Self {
        Self {
            name,
            default: PropertyValue::Whole(default),
            range,
            doc,
        }
    }

    /// Yes or no.
    pub const fn flag(name: &'static str, default: bool, doc: &'static str) -> Self {
        Self {
            name,
            default: PropertyValue::Flag(default),
            range: (0.0, 1.0),
            doc,
        }
    }

    /// Text.
    pub const fn text(name: &'static str, default: &'static str, doc: &'static str) -> Self {
        Self {
            name,
            default: PropertyValue::Text(default),
            range: (0.0, 0.0),
            doc,
        }
    }

    /// A file, relative to the map.
    pub const fn file(name: &'static str, doc: &'static str) -> Self {
        Self {
            default: PropertyValue::File(""),
            ..Self::text(name, "", doc)
        }
    }

    /// Another object of the map.
    pub const fn object(name: &'static str, doc: &'static str) -> Self {
        Self {
            default: PropertyValue::Object,
            ..Self::text(name, "", doc)
        }
    }

    /// The same property with another default number.
    pub const fn defaulting_to(self, default: f32) -> Self {
        Self {
            default: PropertyValue::Number(default),
            ..self
        }
    }

    /// The same property with another description.
    pub const fn described_as(self, doc: &'static str) -> Self {
        Self { doc, ..self }
    }

    /// The file that `object` names, if it names one. Text is read as a path from the map's folder.
    pub(crate) fn read_file(self, map: &Map, object: &MapObject) -> Option<PathBuf> {
        let value = object.properties.get(self.name)?;
        if let Value::File(path) = value {
            let is_set = !path.as_os_str().is_empty();
            return is_set.then(|| path.to_path_buf());
        }
        let relative = value.to_text().trim().replace('\\', "/");
        if relative.is_empty() {
            return None;
        }
        let folder = map.path.parent().unwrap_or(Path::new(""));
        Some(path_clean::clean(folder.join(relative)))
    }

    pub(in crate::game) fn read_text(self, object: &MapObject) -> Result<String> {
        let default = self.default.to_string();
        let text = object.text_or(self.name, &default)?;
        Ok(text.into_owned())
    }

    pub(in crate::game) fn read_flag(self, object: &MapObject) -> Result<bool> {
        object.bool_or(self.name, self.default_flag())
    }

    pub(in crate::game) fn read_number(self, object: &MapObject) -> Result<f32> {
        let name = self.name;
        let value = match self.default {
            PropertyValue::Whole(default) => object.int_or(name, default as i32)? as f32,
            _ => object.float_or(name, self.default_number())?,
        };
        let (min, max) = self.range;
        if !(min..=max).contains(&value) {
            let message = format!("property '{name}' must be from {min} to {max}, not {value}");
            return Err(Diagnostic::error(message));
        }
        Ok(value)
    }

    pub(super) fn default_flag(self) -> bool {
        self.default == PropertyValue::Flag(true)
    }

    pub(super) fn default_number(self) -> f32 {
        match self.default {
            PropertyValue::Number(default) => default,
            PropertyValue::Whole(default) => default as f32,
            _ => self.range.0,
        }
    }
}
