//! The serde visitor that hands a single value to a document as an attribute.

use std::fmt;

use compact_str::ToCompactString;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::errors::to_serde;
use crate::content::formats::level::tiled::document::attribute::Attribute;
use crate::content::formats::level::tiled::document::context::{FileContext, SetAttribute};

/// Sets `key` on `target`. Any value can be handed over as text, so a number in quotes is as good as one without.
///
/// `null` is the same as no value. A list or object is noted as unknown.
pub(crate) struct AttributeVisitor<'v, 'l, 'f, T> {
    /// The attribute's name.
    pub key: &'v str,
    /// What it is an attribute of.
    pub target: &'v mut T,
    /// The file that it is in.
    pub file: &'v mut FileContext<'l, 'f>,
}

impl<'a, T: SetAttribute> DeserializeSeed<'a> for AttributeVisitor<'_, '_, '_, T> {
    type Value = ();

    #[inline]
    fn deserialize<D: Deserializer<'a>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'a, T: SetAttribute> Visitor<'a> for AttributeVisitor<'_, '_, '_, T> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        let attribute = Attribute::new(self.key, text);
        self.target.set(attribute, self.file).map_err(to_serde)
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<(), E> {
        self.visit_str(if flag { "true" } else { "false" })
    }

    #[inline]
    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        if self.target.try_set_number(self.key, number as f64) {
            return Ok(());
        }
        self.visit_str(&number.to_compact_string())
    }

    #[inline]
    fn visit_i64<E: de::Error>(self, number: i64) -> Result<(), E> {
        if self.target.try_set_number(self.key, number as f64) {
            return Ok(());
        }
        self.visit_str(&number.to_compact_string())
    }

    #[inline]
    fn visit_f64<E: de::Error>(self, number: f64) -> Result<(), E> {
        if self.target.try_set_number(self.key, number) {
            return Ok(());
        }
        self.visit_str(&number.to_compact_string())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'a>>(self, access: A) -> Result<(), A::Error> {
        self.file.note_unknown(self.key);
        IgnoredAny.visit_seq(access)?;
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, access: A) -> Result<(), A::Error> {
        self.file.note_unknown(self.key);
        IgnoredAny.visit_map(access)?;
        Ok(())
    }
}
