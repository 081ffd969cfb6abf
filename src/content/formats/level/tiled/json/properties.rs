//! Custom properties in JSON.

use rustc_hash::FxHashMap;
use serde::de::MapAccess;

use super::reader::{JsonMember, JsonObject, KeyedValues, RawJson, ValueShape, WantedShape};
use crate::base::{Diagnostic, Result};
use crate::content::formats::level::tiled::document::context::FileContext;
use crate::content::formats::level::tiled::document::property::{
    PropertyDocument, PropertyList, PropertyType,
};
use crate::content::model::map::{Name, NamedValue, Properties, Value};

/// The `properties` of one thing. They are a list, or before Tiled 1.2 two objects of values and types by name.
#[derive(Default)]
pub(crate) struct JsonProperties<'a> {
    list: PropertyList,
    keyed_values: KeyedValues<'a>,
    keyed_types: Option<RawJson<'a>>,
}

impl<'a> JsonProperties<'a> {
    /// Reads `properties` or `propertytypes`, or a class's `members` in a project.
    pub(crate) fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        if member.key == "propertytypes" {
            self.keyed_types = member.raw()?;
            return Ok(());
        }
        let shape =
            member.visit::<JsonProperty<'a>>(WantedShape::List, file, &mut |property, file| {
                self.list.push(property, file)
            })?;
        self.keep_keyed_values(shape)
    }

    /// The properties in values that were kept unparsed.
    pub(crate) fn from_raw(
        values: RawJson<'a>,
        types: Option<RawJson<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<Properties> {
        let mut properties = Self {
            keyed_types: types,
            ..Self::default()
        };
        let shape =
            values.visit::<JsonProperty<'a>>(WantedShape::List, file, &mut |property, file| {
                properties.list.push(property, file)
            })?;
        properties.keep_keyed_values(shape)?;
        let mut stored = Properties::default();
        properties.store(&mut stored, file)?;
        Ok(stored)
    }

    fn keep_keyed_values(&mut self, shape: ValueShape<'a>) -> Result<()> {
        match shape {
            ValueShape::Wanted | ValueShape::Null => {}
            ValueShape::Keyed(values) => self.keyed_values = values,
            ValueShape::Other => {
                return Err(Diagnostic::error(
                    "'properties' must be a list in square brackets",
                ));
            }
        }
        Ok(())
    }

    /// Puts all that were read in `properties`.
    #[inline]
    pub(crate) fn store(
        mut self,
        properties: &mut Properties,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        if !self.keyed_values.0.is_empty() {
            self.add_keyed_values(file)?;
        }
        self.list.store(properties, file);
        Ok(())
    }

    fn add_keyed_values(&mut self, file: &mut FileContext<'_, '_>) -> Result<()> {
        let types = values_by_key(self.keyed_types, file)?;
        for (name, value) in self.keyed_values.0.drain(..) {
            let stated_type = match types.get(&name) {
                Some(type_name) => Some(PropertyType::from_name(&type_name.text()?, file)),
                None => None,
            };
            let value = parse_value(value, stated_type, file)?;
            self.list.push(NamedValue { name, value }, file)?;
        }
        Ok(())
    }
}

/// The members of `object`, to look up. It is empty if that is not an object.
pub(crate) fn values_by_key<'a>(
    object: Option<RawJson<'a>>,
    file: &mut FileContext<'_, '_>,
) -> Result<FxHashMap<Name, RawJson<'a>>> {
    match object {
        Some(object) if object.is_object() => {
            let values = object.object::<KeyedValues<'a>>(file)?;
            Ok(values.0.into_iter().collect())
        }
        _ => Ok(FxHashMap::default()),
    }
}

/// A property in a list of them, or an item of a property that is a list.
#[derive(Default)]
struct JsonProperty<'a> {
    document: PropertyDocument,
    value: Option<RawJson<'a>>,
}

impl<'a> JsonObject<'a> for JsonProperty<'a> {
    type Output = NamedValue;

    fn other_item(file: &mut FileContext<'_, '_>) -> Result<()> {
        file.note_unsupported("a property that is not an object in braces");
        Ok(())
    }

    #[inline]
    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        match member.key {
            "name" | "type" | "propertytype" => member.set_on(&mut self.document, file)?,
            // Projects write it with a capital letter.
            "propertyType" => member.set_as("propertytype", &mut self.document, file)?,
            "value" => self.value = member.raw()?,
            _ => member.skip()?,
        }
        Ok(())
    }

    #[inline]
    fn finish(self, file: &mut FileContext<'_, '_>) -> Result<NamedValue> {
        let document = self.document;
        let value = match self.value {
            Some(value) => parse_value(value, document.property_type, file)?,
            None => document
                .property_type
                .unwrap_or_default()
                .parse("", file.path),
        };
        Ok(document.finish(value, file))
    }
}

#[inline]
fn parse_value(
    value: RawJson<'_>,
    stated_type: Option<PropertyType>,
    file: &mut FileContext<'_, '_>,
) -> Result<Value> {
    if value.is_object() {
        let members = file.nested(|file| JsonProperties::from_raw(value, None, file))?;
        return Ok(Value::Class(Box::new(members)));
    }
    if value.is_list() {
        return file.nested(|file| parse_list(value, file));
    }
    let property_type = stated_type.unwrap_or_else(|| infer_type(value));
    Ok(property_type.parse(&value.text()?, file.path))
}

/// The type that a single value looks like. The members of a class have no other.
fn infer_type(value: RawJson<'_>) -> PropertyType {
    match value.as_written() {
        "true" | "false" => PropertyType::Bool,
        "null" => PropertyType::String,
        text if text.starts_with('"') => PropertyType::String,
        number if number.parse::<i64>().is_ok() => PropertyType::Int,
        _ => PropertyType::Float,
    }
}

fn parse_list(list: RawJson<'_>, file: &mut FileContext<'_, '_>) -> Result<Value> {
    let mut items = Vec::new();
    list.items(&mut |item| {
        file.count_details(1)?;
        items.push(parse_list_item(item, file)?);
        Ok(())
    })?;
    Ok(Value::List(items.into()))
}

/// Tiled writes an item like a property with no name. Other programs write the value alone.
fn parse_list_item(item: RawJson<'_>, file: &mut FileContext<'_, '_>) -> Result<Value> {
    if values_by_key(Some(item), file)?.contains_key("value") {
        return Ok(item.object::<JsonProperty<'_>>(file)?.value);
    }
    parse_value(item, None, file)
}
