//! Custom properties and their values. A value can hold more properties, so both types are here.

use std::borrow::Cow;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::Name;
use crate::base::{Color, Diagnostic, Result, is_one_of};

/// Floats from here on may not fit an `i64`.
const MAX_WHOLE_FLOAT: f64 = 9e18;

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
    /// A value of a custom enum or class. [`Properties::get`] gives the value inside.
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
        let number = match self.plain() {
            Self::Int(number) => *number as f64,
            Self::Float(number) => *number,
            Self::Object(id) => f64::from(*id),
            Self::Text(text) => text.trim().parse().ok()?,
            _ => return None,
        };
        number.is_finite().then_some(number)
    }

    /// As a whole number; `3.0` and `"3"` count.
    pub fn as_int(&self) -> Option<i64> {
        if let Self::Int(number) = self.plain() {
            return Some(*number);
        }
        let number = self.as_float()?;
        let is_whole = number.fract() == 0.0 && number.abs() < MAX_WHOLE_FLOAT;
        is_whole.then_some(number as i64)
    }

    /// As yes or no; numbers count, and so do the words `true`, `yes`, `on`, `false`, `no` and `off`.
    pub fn as_bool(&self) -> Option<bool> {
        match self.plain() {
            Self::Bool(flag) => Some(*flag),
            Self::Text(text) if is_one_of(text.trim(), &["true", "yes", "on"]) => Some(true),
            Self::Text(text) if is_one_of(text.trim(), &["false", "no", "off"]) => Some(false),
            other => Some(other.as_float()? != 0.0),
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
        match self.as_str() {
            Some(text) => Cow::Borrowed(text),
            None => Cow::Owned(self.to_string()),
        }
    }
}

/// [`Map::fingerprint`](super::Map::fingerprint) hashes this text, so it must never change.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Int(number) => write!(f, "{number}"),
            Self::Float(number) => write!(f, "{number}"),
            Self::Bool(flag) => write!(f, "{flag}"),
            Self::Color(Some(Color { r, g, b, a })) => write!(f, "#{a:02x}{r:02x}{g:02x}{b:02x}"),
            Self::Color(None) => Ok(()),
            Self::File(path) => write!(f, "{}", path.display()),
            Self::Object(id) => write!(f, "{id}"),
            Self::Class(_) | Self::List(_) => {
                let json = serde_json::to_string(self).map_err(|_| fmt::Error)?;
                f.write_str(&json)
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
            Self::Bool(flag) => flag.serialize(serializer),
            Self::Object(id) => id.serialize(serializer),
            Self::Class(members) => members.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            other => serializer.collect_str(other),
        }
    }
}

/// Implements `From` for each type, by putting it in the variant beside it.
macro_rules! value_from {
    ($($from:ty => $variant:ident,)*) => {
        $(impl From<$from> for Value {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        })*
    };
}

value_from! {
    &str => Text,
    String => Text,
    i32 => Int,
    i64 => Int,
    f32 => Float,
    f64 => Float,
    bool => Bool,
    PathBuf => File,
}

/// One property.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedValue {
    /// Its name.
    pub name: Name,
    /// Its value.
    pub value: Value,
}

/// The properties that are set on something, and those that it inherits from its template, tile and class.
///
/// Many objects share the same ones, so cloning them copies nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties {
    own: Arc<[NamedValue]>,
    inherited: Option<Arc<Properties>>,
}

impl Properties {
    /// The value of a property, set here or inherited. Names match exactly.
    pub fn get(&self, name: &str) -> Option<&Value> {
        Some(self.find(name)?.value.plain())
    }

    /// Every name with the value that [`Self::get`] gives, own ones first.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        let ancestors = self.self_and_ancestors().skip(1);
        let inherited = ancestors
            .flat_map(Self::own)
            .filter(|property| !self.overrides(property));
        let all = self.own.iter().chain(inherited);
        all.map(|property| (property.name.as_str(), property.value.plain()))
    }

    /// Whether there are none, even inherited.
    pub fn is_empty(&self) -> bool {
        self.self_and_ancestors().all(|set| set.own.is_empty())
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

    /// Inherits from `defaults`: a name that is not set here is looked up there.
    pub fn inherit(&mut self, defaults: Option<Arc<Properties>>) {
        self.inherited = defaults;
    }

    /// The properties that it inherits from.
    pub fn inherited(&self) -> Option<&Properties> {
        self.inherited.as_deref()
    }

    /// A number, or `default` if there is no such property.
    pub fn float_or(&self, name: &str, default: f32) -> Result<f32> {
        self.convert_or(name, default, "a number", |value| {
            let number = value.as_float()? as f32;
            number.is_finite().then_some(number)
        })
    }

    /// A whole number, or `default` if there is no such property.
    pub fn int_or(&self, name: &str, default: i32) -> Result<i32> {
        self.convert_or(name, default, "a whole number", |value| {
            i32::try_from(value.as_int()?).ok()
        })
    }

    /// Yes or no, or `default` if there is no such property.
    pub fn bool_or(&self, name: &str, default: bool) -> Result<bool> {
        self.convert_or(name, default, "true or false", Value::as_bool)
    }

    /// Any single value as text, or `default` if there is no such property.
    pub fn text_or<'a>(&'a self, name: &str, default: &'a str) -> Result<Cow<'a, str>> {
        self.convert_or(name, default.into(), "text", |value| match value {
            Value::Class(_) | Value::List(_) => None,
            single => Some(single.to_text()),
        })
    }

    /// What `convert` makes of a property. If it makes nothing, the error says that the value must be `expected`.
    fn convert_or<'a, T>(
        &'a self,
        name: &str,
        default: T,
        expected: &str,
        convert: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<T> {
        let Some(value) = self.get(name) else {
            return Ok(default);
        };
        match convert(value) {
            Some(converted) => Ok(converted),
            None => Err(Diagnostic::error(format!(
                "property '{name}' must be {expected}, not '{value}'"
            ))),
        }
    }

    fn find(&self, name: &str) -> Option<&NamedValue> {
        let mut all = self.self_and_ancestors().flat_map(Self::own);
        all.find(|property| property.name == name)
    }

    /// Whether a nearer property has the same name as the `inherited` one.
    fn overrides(&self, inherited: &NamedValue) -> bool {
        let nearest = self.find(&inherited.name);
        nearest.is_some_and(|nearest| !std::ptr::eq(nearest, inherited))
    }

    fn self_and_ancestors(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |set| set.inherited())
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
