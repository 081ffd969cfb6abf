//! The `<properties>` element, and the elements that only the editor uses.

use super::cursor::XmlCursor;
use crate::base::Result;
use crate::content::formats::level::tiled::document::context::FileContext;
use crate::content::formats::level::tiled::document::extras::{is_xml_name, new_extra};
use crate::content::formats::level::tiled::document::property::{
    PropertyDocument, PropertyList, PropertyType,
};
use crate::content::model::map::{Extra, NamedValue, Properties, Value};

/// Reads a `<properties>`, and adds them to `properties`.
pub(crate) fn read_properties(
    properties: &mut Properties,
    xml: &mut XmlCursor<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    let mut list = PropertyList::continuing(properties, file)?;
    while xml.next_child(file)? {
        if xml.name() == "property" {
            let property = read_property(xml, file)?;
            list.push(property, file)?;
        } else {
            xml.skip_unknown(file)?;
        }
    }
    list.store(properties, file);
    Ok(())
}

/// Reads a `<property>`, or an `<item>` of a list.
fn read_property(xml: &mut XmlCursor<'_>, file: &mut FileContext<'_, '_>) -> Result<NamedValue> {
    let mut document = PropertyDocument::default();
    xml.read_attributes(&mut document, file)?;
    let value = match document.property_type.unwrap_or_default() {
        PropertyType::Class => file.nested(|file| read_class_members(xml, file))?,
        PropertyType::List => file.nested(|file| read_list_items(xml, file))?,
        // Text of several lines is the element's content.
        single if document.text.is_empty() => single.parse(&xml.text(file)?, file.path),
        single => {
            xml.skip(file)?;
            single.parse(&document.text, file.path)
        }
    };
    Ok(document.finish(value, file))
}

fn read_class_members(xml: &mut XmlCursor<'_>, file: &mut FileContext<'_, '_>) -> Result<Value> {
    let mut members = Properties::default();
    while xml.next_child(file)? {
        if xml.name() == "properties" {
            read_properties(&mut members, xml, file)?;
        } else {
            xml.skip_unknown(file)?;
        }
    }
    Ok(Value::Class(Box::new(members)))
}

fn read_list_items(xml: &mut XmlCursor<'_>, file: &mut FileContext<'_, '_>) -> Result<Value> {
    let mut items = Vec::new();
    while xml.next_child(file)? {
        if xml.name() == "item" {
            file.count_details(1)?;
            items.push(read_property(xml, file)?.value);
        } else {
            xml.skip_unknown(file)?;
        }
    }
    Ok(Value::List(items.into()))
}

/// Reads an element that only the editor uses, with all that is in it.
pub(crate) fn read_extra(xml: &mut XmlCursor<'_>, file: &mut FileContext<'_, '_>) -> Result<Extra> {
    let mut extra = new_extra(xml.name(), file)?;
    xml.read_attributes(&mut extra.inside, file)?;
    while xml.next_child(file)? {
        if xml.name() == "properties" {
            read_properties(&mut extra.properties, xml, file)?;
        } else if is_xml_name(xml.name()) {
            let child = file.nested(|file| read_extra(xml, file))?;
            extra.inside.children.push(child);
        } else {
            xml.skip_unknown(file)?;
        }
    }
    Ok(extra)
}
