//! Custom properties.

use std::borrow::Cow;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::Name;
use crate::base::{Color, Diagnostic, Result};

/// The value of a property.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Text.
    Text(Name),
    /// A whole number.
    Int(i64),
    /// A finite number.
    Float(f64),
    /// Yes or no.
    Bool(bool),
    /// A colour, which may be unset.
    Color(Option<Color>),
    /// A file, already joined to the folder of the file that named it; empty if unset.
    File(Box<PathBuf>),
    /// The id of an object; 0 if unset.
    Object(u32),
    /// The members of a custom class.
    Class(Box<Properties>),
    /// A list.
    List(Box<[Value]>),
    /// A value of a custom enum or class. [`Properties::get`] looks through it.
    Typed(Box<Typed>),
}

/// A value with the name of its custom type.
#[derive(Clone, Debug, PartialEq)]
pub struct Typed {
    /// The type's name in the Tiled project.
    pub type_name: Name,
    /// The value.
    pub value: Value,
}

impl Value {
    /// The value without the name of its custom type.
    pub fn plain(&self) -> &Self {
        match self {
            Self::Typed(typed) => &typed.value,
            plain => plain,
        }
    }

    /// As a number; text that spells a finite one counts.
    pub fn as_float(&self) -> Option<f64> {
        match self.plain() {
            Self::Int(number) => Some(*number as f64),
            Self::Float(number) => Some(*number),
            Self::Object(id) => Some(f64::from(*id)),
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
        .filter(|number: &f64| number.is_finite())
    }

    /// As a whole number; `3.0` and `"3"` count.
    pub fn as_int(&self) -> Option<i64> {
        match self.plain() {
            Self::Int(number) => Some(*number),
            other => other
                .as_float()
                .filter(|number| number.fract() == 0.0 && number.abs() < 9e18)
                .map(|n| n as i64),
        }
    }

    /// As yes or no; `0`, `1` and the usual words count.
    pub fn as_bool(&self) -> Option<bool> {
        let is_any = |text: &str, words: [&str; 3]| {
            words
                .iter()
                .any(|word| word.eq_ignore_ascii_case(text.trim()))
        };
        match self.plain() {
            Self::Bool(yes) => Some(*yes),
            Self::Text(text) if is_any(text, ["true", "yes", "on"]) => Some(true),
            Self::Text(text) if is_any(text, ["false", "no", "off"]) => Some(false),
            other => other.as_float().map(|number| number != 0.0),
        }
    }

    /// The text, if that is what it is.
    pub fn as_str(&self) -> Option<&str> {
        match self.plain() {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// A list's items; any other value is a list of one.
    pub fn items(&self) -> &[Self] {
        match self.plain() {
            Self::List(items) => items,
            single => std::slice::from_ref(single),
        }
    }

    /// Any value as text.
    pub fn to_text(&self) -> Cow<'_, str> {
        self.as_str()
            .map_or_else(|| self.to_string().into(), Cow::Borrowed)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Int(number) => write!(f, "{number}"),
            Self::Float(number) => write!(f, "{number}"),
            Self::Bool(yes) => write!(f, "{yes}"),
            Self::Color(color) => color.map_or(Ok(()), |color| {
                write!(
                    f,
                    "#{:02x}{:02x}{:02x}{:02x}",
                    color.a, color.r, color.g, color.b
                )
            }),
            Self::File(path) => write!(f, "{}", path.display()),
            Self::Object(id) => write!(f, "{id}"),
            Self::Class(_) | Self::List(_) => {
                f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
            }
            Self::Typed(typed) => typed.value.fmt(f),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.plain() {
            Self::Text(text) => serializer.serialize_str(text),
            Self::Int(number) => number.serialize(serializer),
            Self::Float(number) => number.serialize(serializer),
            Self::Bool(yes) => yes.serialize(serializer),
            Self::Object(id) => id.serialize(serializer),
            Self::Class(members) => members.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            other => serializer.collect_str(other),
        }
    }
}

macro_rules! value_from {
    ($($from:ty => $variant:ident),*) => {
        $(impl From<$from> for Value {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        })*
    };
}
value_from!(&str => Text, String => Text, i32 => Int, i64 => Int, f32 => Float, f64 => Float, bool => Bool, PathBuf => File);

/// A named value.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedValue {
    /// Its name.
    pub name: Name,
    /// Its value.
    pub value: Value,
}

/// The properties set on something, and behind them those it inherits from its template, tile and class.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties {
    own: Arc<[NamedValue]>,
    inherited: Option<Arc<Properties>>,
}

impl Properties {
    /// The value of a property, set here or inherited. Names match exactly.
    pub fn get(&self, name: &str) -> Option<&Value> {
        let found = self
            .chain()
            .find_map(|level| level.own.iter().find(|property| property.name == name));
        found.map(|property| property.value.plain())
    }

    /// Every name with the value that [`Self::get`] gives, own ones first.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        let inherited = self.chain().skip(1).flat_map(|level| level.own.iter());
        let shown = inherited.filter(|property| {
            self.get(&property.name)
                .is_some_and(|value| std::ptr::eq(value, property.value.plain()))
        });
        self.own
            .iter()
            .chain(shown)
            .map(|property| (property.name.as_str(), property.value.plain()))
    }

    /// Whether there are none, even inherited.
    pub fn is_empty(&self) -> bool {
        self.chain().all(|level| level.own.is_empty())
    }

    /// Those that are set here, in file order.
    pub fn own(&self) -> &[NamedValue] {
        &self.own
    }

    /// Those that are set here, to change.
    pub fn own_mut(&mut self) -> &mut [NamedValue] {
        Arc::make_mut(&mut self.own)
    }

    /// Sets a property.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        let mut own = self.own.to_vec();
        match own.iter_mut().find(|property| property.name == name) {
            Some(property) => property.value = value.into(),
            None => own.push(NamedValue {
                name: name.into(),
                value: value.into(),
            }),
        }
        self.own = own.into();
    }

    /// Makes `defaults` answer for every name that is not set here.
    pub fn inherit(&mut self, defaults: Option<Arc<Properties>>) {
        self.inherited = defaults;
    }

    /// What answers for the names that are not set here.
    pub fn inherited(&self) -> Option<&Properties> {
        self.inherited.as_deref()
    }

    /// A number, or `default` if there is no such property.
    pub fn float_or(&self, name: &str, default: f32) -> Result<f32> {
        self.read(name, "a number", |value| {
            value.as_float().map(|n| n as f32).filter(|n| n.is_finite())
        })
        .unwrap_or(Ok(default))
    }

    /// A whole number, or `default` if there is no such property.
    pub fn int_or(&self, name: &str, default: i32) -> Result<i32> {
        self.read(name, "a whole number", |value| {
            value.as_int()?.try_into().ok()
        })
        .unwrap_or(Ok(default))
    }

    /// Yes or no, or `default` if there is no such property.
    pub fn bool_or(&self, name: &str, default: bool) -> Result<bool> {
        self.read(name, "true or false", Value::as_bool)
            .unwrap_or(Ok(default))
    }

    /// Any single value as text, or `default` if there is no such property.
    pub fn text_or<'a>(&'a self, name: &str, default: &'a str) -> Result<Cow<'a, str>> {
        let text = |value: &'a Value| {
            (!matches!(value, Value::Class(_) | Value::List(_))).then(|| value.to_text())
        };
        self.read(name, "text", text).unwrap_or(Ok(default.into()))
    }

    fn read<'a, T>(
        &'a self,
        name: &str,
        wanted: &str,
        convert: impl Fn(&'a Value) -> Option<T>,
    ) -> Option<Result<T>> {
        let value = self.get(name)?;
        Some(convert(value).ok_or_else(|| {
            Diagnostic::error(format!("property '{name}' must be {wanted}, not '{value}'"))
        }))
    }

    fn chain(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |level| level.inherited.as_deref())
    }
}

impl FromIterator<NamedValue> for Properties {
    fn from_iter<I: IntoIterator<Item = NamedValue>>(own: I) -> Self {
        Self {
            own: own.into_iter().collect(),
            inherited: None,
        }
    }
}

impl Serialize for Properties {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
