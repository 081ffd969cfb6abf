//! The JSON objects that only the editor uses.

use serde::de::MapAccess;

use super::properties::JsonProperties;
use super::reader::{JsonMember, JsonObject, RawJson, ValueShape, WantedShape};
use crate::base::Result;
use crate::content::formats::level::tiled::document::attribute::Attribute;
use crate::content::formats::level::tiled::document::context::{FileContext, SetAttribute};
use crate::content::formats::level::tiled::document::extras::{is_xml_name, new_extra};
use crate::content::formats::level::tiled::json_names::{LISTS, ListNames};
use crate::content::model::map::Extra;

/// An object that only the editor uses, such as a Wang set. It is kept in the words of XML, and has no name yet.
#[derive(Default)]
struct JsonExtra<'a> {
    extra: Extra,
    properties: JsonProperties<'a>,
}

impl<'a> JsonObject<'a> for JsonExtra<'a> {
    type Output = Extra;

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        let key = member.key;
        let inside = &mut self.extra.inside;
        if matches!(key, "properties" | "propertytypes") {
            return self.properties.read_member(member, file);
        }
        if LISTS.iter().any(|names| names.key == key) {
            return read_extra_list(member, WantedShape::NestedList, &mut inside.children, file);
        }
        let Some(value) = member.raw()? else {
            return Ok(());
        };
        if value.is_object() && is_xml_name(key) {
            let child = file.nested(|file| value.object::<Self>(file))?;
            inside.children.push(named(child, key, file)?);
            return Ok(());
        }
        set_with_number_lists(key, value, inside, file)
    }

    fn finish(mut self, file: &mut FileContext<'_, '_>) -> Result<Extra> {
        self.properties.store(&mut self.extra.properties, file)?;
        Ok(self.extra)
    }
}

/// Reads an object that only the editor uses, and adds it to `extras`.
pub(crate) fn read_extra<'a>(
    member: JsonMember<'_, 'a, impl MapAccess<'a>>,
    extras: &mut Vec<Extra>,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    let key = member.key;
    if let Some(extra) = member.object::<JsonExtra<'a>>(file)? {
        extras.push(named(extra, key, file)?);
    }
    Ok(())
}

/// Reads one of the [`LISTS`] of objects that only the editor uses, and adds its elements to `extras`.
pub(crate) fn read_extra_list<'a>(
    member: JsonMember<'_, 'a, impl MapAccess<'a>>,
    wanted: WantedShape,
    extras: &mut Vec<Extra>,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    let key = member.key;
    let Some(ListNames { wrapper, item, .. }) = LISTS.iter().find(|names| names.key == key) else {
        return member.skip();
    };
    let mut items = Vec::new();
    let shape = member.visit::<JsonExtra<'a>>(wanted, file, &mut |extra, file| {
        items.push(named(extra, item, file)?);
        Ok(())
    })?;
    match (shape, wrapper) {
        (ValueShape::Wanted, Some(wrapper)) => {
            let mut extra = new_extra(wrapper, file)?;
            extra.inside.children = items;
            extras.push(extra);
        }
        (ValueShape::Wanted, None) => extras.append(&mut items),
        (ValueShape::Null, _) => {}
        _ => file.note_unknown(key),
    }
    Ok(())
}

fn named(unnamed: Extra, name: &str, file: &mut FileContext<'_, '_>) -> Result<Extra> {
    let name = new_extra(name, file)?.name;
    Ok(Extra { name, ..unnamed })
}

/// Sets an attribute. A `terrain` or `wangid` is a list of numbers in JSON, and text such as `0,1,0` in XML.
pub(crate) fn set_with_number_lists(
    key: &str,
    value: RawJson<'_>,
    target: &mut impl SetAttribute,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    if value.is_list() && matches!(key, "terrain" | "wangid") {
        let numbers = value.as_written().trim_matches(['[', ']']);
        let joined: String = numbers.split_whitespace().collect();
        return target.set(Attribute::new(key, &joined), file);
    }
    if value.is_list() || value.is_object() {
        file.note_unknown(key);
        return Ok(());
    }
    target.set(Attribute::new(key, &value.text()?), file)
}
