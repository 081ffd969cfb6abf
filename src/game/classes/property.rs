//! How a class describes its properties, for spawning, for the Tiled project and for the docs.

use std::fmt;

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
}

impl fmt::Display for PropertyValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Whole(number) => number.fmt(f),
            Self::Flag(yes) => yes.fmt(f),
            Self::Text(text) | Self::File(text) => text.fmt(f),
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
    /// The least and the most that a number may be.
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

    /// The same property with another default number.
    pub const fn defaulting_to(self, default: f32) -> Self {
        Self {
            default: PropertyValue::Number(default),
            ..self
        }
    }
}
