//! Custom properties of every type.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::attribute::Attribute;
use super::context::{FileContext, SetAttribute};
use crate::base::Result;
use crate::content::formats::level::budget::PROPERTIES;
use crate::content::formats::level::paths::resolve;
use crate::content::formats::sprites::file_named_by;
use crate::content::model::map::{Name, NamedValue, Properties, Typed, Value};

/// The `type` of a property.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum PropertyType {
    #[default]
    String,
    Int,
    Float,
    Bool,
    Color,
    File,
    Object,
    Class,
    List,
}

impl PropertyType {
    /// The type with this name. An unknown one is noted, and read as text.
    #[inline]
    pub(crate) fn from_name(name: &str, file: &mut FileContext<'_, '_>) -> Self {
        match name {
            "" | "string" => Self::String,
            "int" => Self::Int,
            "float" => Self::Float,
            "bool" => Self::Bool,
            "color" => Self::Color,
            "file" => Self::File,
            "object" => Self::Object,
            "class" => Self::Class,
            "list" => Self::List,
            _ => {
                file.note_unsupported(format_args!("the property type '{name:.40}'"));
                Self::String
            }
        }
    }

    /// The value that `text` spells in the file at `path`.
    ///
    /// If it is not of this type it stays text, so that whoever needs the value can say what is wrong with it.
    #[inline]
    pub(crate) fn parse(self, text: &str, path: &Path) -> Value {
        let attribute = Attribute::new("value", text);
        let value = match self {
            Self::String => None,
            Self::Int => parse_int(attribute).map(Value::Int),
            Self::Float => attribute.number_or(0.0).ok().map(Value::Float),
            Self::Bool => attribute.flag_or(false).ok().map(Value::Bool),
            Self::Object => attribute.unsigned().ok().map(Value::Object),
            Self::Color if text.is_empty() => Some(Value::Color(None)),
            Self::Color => attribute.color().map(|color| Value::Color(Some(color))),
            Self::File if text.is_empty() => Some(PathBuf::new().into()),
            Self::File => Some(resolve(path, text).into()),
            Self::Class => Some(Value::Class(Box::default())),
            Self::List => Some(Value::List(Box::default())),
        };
        value.unwrap_or_else(|| text.into())
    }
}

/// A whole number, which may be written as `3.0`.
fn parse_int(attribute: Attribute<'_>) -> Option<i64> {
    if let Ok(number) = attribute.value.parse() {
        return Some(number);
    }
    let number = attribute.number_or(0.0).ok()?;
    Value::Float(number).as_int()
}

/// The attributes of a property, or of an item of a list.
#[derive(Default)]
pub(crate) struct PropertyDocument {
    /// Its name; an item has none.
    name: Name,
    /// Its type, if that is stated.
    pub property_type: Option<PropertyType>,
    /// The name of its custom enum or class, if any.
    custom_type: Name,
    /// Its value, if that is a single one.
    pub text: Name,
}

impl PropertyDocument {
    /// The property, once the parser has worked out its value.
    #[inline]
    pub(crate) fn finish(self, mut value: Value, file: &mut FileContext<'_, '_>) -> NamedValue {
        // Only here is it known which file such a path starts from.
        if let Some(path) = file_named_by(&self.name, &value, file.path) {
            value = path.into();
        }
        if !self.custom_type.is_empty() {
            file.has_class_values |= matches!(value, Value::Class(_));
            let type_name = self.custom_type;
            value = Value::Typed(Box::new(Typed { type_name, value }));
        }
        let name = self.name;
        NamedValue { name, value }
    }
}

impl SetAttribute for PropertyDocument {
    #[inline]
    fn set(&mut self, attribute: Attribute<'_>, file: &mut FileContext<'_, '_>) -> Result<()> {
        let Attribute { key, value } = attribute;
        match key {
            "name" => self.name = value.into(),
            "type" => self.property_type = Some(PropertyType::from_name(value, file)),
            "propertytype" => self.custom_type = value.into(),
            "value" => self.text = value.into(),
            _ => file.note_unsupported(format_args!("'{key:.40}' of a property")),
        }
        Ok(())
    }
}

/// The properties of one thing, while they are gathered.
#[derive(Default)]
pub(crate) struct PropertyList(Vec<NamedValue>);

impl PropertyList {
    /// Starts with a copy of the properties that a thing already has.
    #[inline]
    pub(crate) fn continuing(earlier: &Properties, file: &mut FileContext<'_, '_>) -> Result<Self> {
        let mut list = Self::default();
        for property in earlier.own() {
            list.push(property.clone(), file)?;
        }
        Ok(list)
    }

    /// Adds a property, unless that passes a limit.
    #[inline]
    pub(crate) fn push(
        &mut self,
        property: NamedValue,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        file.count_details(1)?;
        if self.0.is_empty() {
            self.0 = std::mem::take(&mut file.spare_property_list);
        }
        self.0.push(property);
        PROPERTIES.check(self.0.len() as u64)
    }

    /// Puts them in `properties`, if there are any. Of those that share a name the last one counts, as in Tiled.
    #[inline]
    pub(crate) fn store(mut self, properties: &mut Properties, file: &mut FileContext<'_, '_>) {
        if self.0.is_empty() {
            return;
        }
        if self.may_repeat_a_name() {
            self.keep_last_of_each_name();
        }
        *properties = self.0.drain(..).collect();
        file.spare_property_list = self.0;
    }

    fn keep_last_of_each_name(&mut self) {
        let mut seen = FxHashSet::default();
        self.0.reverse();
        self.0.retain(|property| seen.insert(property.name.clone()));
        self.0.reverse();
    }

    /// Tiled writes properties sorted by name, which proves at little cost that no name is repeated.
    fn may_repeat_a_name(&self) -> bool {
        !self
            .0
            .is_sorted_by(|first, second| first.name < second.name)
    }
}
