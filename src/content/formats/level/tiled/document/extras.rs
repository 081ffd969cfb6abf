//! Attributes and elements that only the editor uses. They are kept so that `convert` can write them back.

use super::attribute::Attribute;
use super::context::{FileContext, SetAttribute};
use crate::base::Result;
use crate::content::formats::level::tiled::json_names::EDITOR_FLAGS;
use crate::content::model::map::{Extra, Extras};

/// How many attributes are kept on one element.
const MAX_ATTRIBUTES: usize = 64;

impl SetAttribute for Extras {
    fn set(&mut self, attribute: Attribute<'_>, file: &mut FileContext<'_, '_>) -> Result<()> {
        let key = attribute.key;
        file.count_details(1)?;
        if can_keep(self, key) {
            let value = as_in_xml(attribute);
            self.attributes.push((key.into(), value.into()));
        } else if !key.starts_with("xmlns") && !key.starts_with("xsi:") {
            file.note_unknown(key);
        }
        Ok(())
    }
}

/// An element to keep, still empty.
pub(crate) fn new_extra(name: &str, file: &mut FileContext<'_, '_>) -> Result<Extra> {
    // An element takes about as much memory as two properties.
    file.count_details(2)?;
    Ok(Extra {
        name: name.into(),
        ..Extra::default()
    })
}

/// Whether one more attribute, with this key, can be kept.
pub(crate) fn can_keep(extras: &Extras, key: &str) -> bool {
    is_xml_name(key) && extras.attributes.len() < MAX_ATTRIBUTES && extras.attribute(key).is_none()
}

/// Whether a name can be written in XML. A key from JSON may be any text.
pub(crate) fn is_xml_name(name: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte);
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && !name.starts_with("xml")
        && name.bytes().all(is_allowed)
}

/// The value as XML spells it, with 1 and 0 for `true` and `false`.
fn as_in_xml(attribute: Attribute<'_>) -> &str {
    if !EDITOR_FLAGS.contains(&attribute.key) {
        return attribute.value;
    }
    match attribute.flag_or(false) {
        Ok(true) => "1",
        Ok(false) => "0",
        Err(_) => attribute.value,
    }
}
