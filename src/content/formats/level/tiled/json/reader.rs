//! The serde visitors that hand a JSON object's members to a [`JsonObject`].
//!
//! `#[derive(Deserialize)]` would not do: reading needs the [`FileContext`] for limits, warnings and the place of an
//! error, and files that repeat a key must be read too.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::attribute::AttributeVisitor;
use super::errors::{from_serde, to_serde};
use super::source::JsonSource;
use crate::base::limits::{self, Limit};
use crate::base::{Diagnostic, Result};
use crate::content::formats::level::tiled::document::context::{FileContext, SetAttribute};
use crate::content::model::map::Name;

const KEYED_VALUES: Limit = Limit {
    what: "objects or other entries in one list",
    ..limits::OBJECTS
};

/// One kind of JSON object. It starts as its default, is given its members one by one, and is then finished.
pub(crate) trait JsonObject<'a>: Default {
    /// What it makes of them.
    type Output;

    /// Called for an item that is no object, in a list of this kind of object.
    fn other_item(_: &mut FileContext<'_, '_>) -> Result<()> {
        Err(not_an_object())
    }

    /// Reads one member, by calling one of its methods.
    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()>;

    /// Called at the closing brace.
    fn finish(self, file: &mut FileContext<'_, '_>) -> Result<Self::Output>;
}

/// A JSON object whose members are all attributes of a `T`.
#[derive(Default)]
pub(crate) struct JsonAttributes<T>(T);

impl<'a, T: SetAttribute + Default> JsonObject<'a> for JsonAttributes<T> {
    type Output = T;

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        member.set_on(&mut self.0, file)
    }

    fn finish(self, _: &mut FileContext<'_, '_>) -> Result<T> {
        Ok(self.0)
    }
}

/// A JSON object that is used as a dictionary: its keys are names or ids. Values that are `null` are left out.
#[derive(Default)]
pub(crate) struct KeyedValues<'a>(pub Vec<(Name, RawJson<'a>)>);

impl<'a> JsonObject<'a> for KeyedValues<'a> {
    type Output = Self;

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        _: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        let key = member.key;
        if let Some(value) = member.raw()? {
            self.0.push((key.into(), value));
        }
        KEYED_VALUES.check(self.0.len() as u64)
    }

    fn finish(self, _: &mut FileContext<'_, '_>) -> Result<Self> {
        Ok(self)
    }
}

/// What a value turned out to be, where a list or an object was wanted.
pub(crate) enum ValueShape<'a> {
    /// What was wanted. It has been read.
    Wanted,
    Null,
    /// An object where a list was wanted. Tiled before 1.2 wrote some of its lists so.
    Keyed(KeyedValues<'a>),
    /// Anything else.
    Other,
}

/// Takes each object as soon as it is read.
pub(crate) type TakeObject<'t, T> = &'t mut dyn FnMut(T, &mut FileContext<'_, '_>) -> Result<()>;

/// A key whose value is the next thing in the file.
pub(crate) struct JsonMember<'m, 'a, A> {
    /// The key.
    pub key: &'m str,
    access: &'m mut A,
    source: &'a JsonSource<'a>,
}

impl<'a, A: MapAccess<'a>> JsonMember<'_, 'a, A> {
    /// Passes the value.
    pub(crate) fn skip(self) -> Result<()> {
        self.access.next_value::<IgnoredAny>().map_err(from_serde)?;
        Ok(())
    }

    /// The value, unparsed; none if it is `null`.
    #[inline]
    pub(crate) fn raw(self) -> Result<Option<RawJson<'a>>> {
        let value: &RawValue = self.access.next_value().map_err(from_serde)?;
        let mut text = value.get();
        if text == "null" {
            return Ok(None);
        }
        if self.key == "data" {
            text = self.source.restore(text);
        }
        Ok(Some(RawJson::new(text, self.source)))
    }

    /// A single value as text; none if it is `null`. A list or object is noted as unknown, and is none too.
    #[inline]
    pub(crate) fn text(self, file: &mut FileContext<'_, '_>) -> Result<Option<Cow<'a, str>>> {
        let key = self.key;
        let Some(value) = self.raw()? else {
            return Ok(None);
        };
        if value.is_list() || value.is_object() {
            file.note_unknown(key);
            return Ok(None);
        }
        value.text().map(Some)
    }

    /// Hands the member to `target` as an attribute.
    #[inline]
    pub(crate) fn set_on(
        self,
        target: &mut impl SetAttribute,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        let key = self.key;
        self.set_as(key, target, file)
    }

    /// Like [`Self::set_on`], for an attribute that has another name in XML.
    #[inline]
    pub(crate) fn set_as(
        self,
        key: &str,
        target: &mut impl SetAttribute,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        let visitor = AttributeVisitor { key, target, file };
        self.access.next_value_seed(visitor).map_err(from_serde)
    }

    /// Reads an object. Any other value but `null` is noted as unknown.
    pub(crate) fn object<T: JsonObject<'a>>(
        self,
        file: &mut FileContext<'_, '_>,
    ) -> Result<Option<T::Output>> {
        let key = self.key;
        let mut object = None;
        let shape = self.visit::<T>(WantedShape::Object, file, &mut |read, _| {
            object = Some(read);
            Ok(())
        })?;
        if matches!(shape, ValueShape::Other) {
            file.note_unknown(key);
        }
        Ok(object)
    }

    /// Reads a list of objects. Any other value but `null` is noted as unknown.
    pub(crate) fn list<T: JsonObject<'a>>(
        self,
        file: &mut FileContext<'_, '_>,
        take: TakeObject<'_, T::Output>,
    ) -> Result<()> {
        let key = self.key;
        let shape = self.visit::<T>(WantedShape::List, file, take)?;
        if matches!(shape, ValueShape::Keyed(_) | ValueShape::Other) {
            file.note_unknown(key);
        }
        Ok(())
    }

    /// Reads a value of the `wanted` shape, and leaves it to the caller what another shape means.
    pub(crate) fn visit<T: JsonObject<'a>>(
        self,
        wanted: WantedShape,
        file: &mut FileContext<'_, '_>,
        take: TakeObject<'_, T::Output>,
    ) -> Result<ValueShape<'a>> {
        let visitor = ValueVisitor::<T> {
            wanted,
            take,
            file,
            source: self.source,
        };
        self.access.next_value_seed(visitor).map_err(from_serde)
    }
}

/// The text of one valid JSON value.
#[derive(Clone, Copy)]
pub(crate) struct RawJson<'a> {
    text: &'a str,
    source: &'a JsonSource<'a>,
}

impl<'a> RawJson<'a> {
    fn new(text: &'a str, source: &'a JsonSource<'a>) -> Self {
        Self { text, source }
    }

    /// A whole file. Its syntax is checked only as it is read.
    pub(crate) fn from_file(source: &'a JsonSource<'a>) -> Self {
        Self::new(source.text(), source)
    }

    /// The value as it is written.
    pub(crate) fn as_written(self) -> &'a str {
        self.text
    }

    /// Whether it is in braces.
    pub(crate) fn is_object(self) -> bool {
        self.text.starts_with('{')
    }

    /// Whether it is in square brackets.
    pub(crate) fn is_list(self) -> bool {
        self.text.starts_with('[')
    }

    /// Whether it is in quotes.
    pub(crate) fn is_string(self) -> bool {
        self.text.starts_with('"')
    }

    /// A string's content, or any other value as it is written.
    #[inline]
    pub(crate) fn text(self) -> Result<Cow<'a, str>> {
        let Some(quoted) = self.text.strip_prefix('"') else {
            return Ok(self.text.into());
        };
        if quoted.contains('\\') {
            let unescaped: String = serde_json::from_str(self.text).map_err(from_serde)?;
            return Ok(unescaped.into());
        }
        Ok(quoted[..quoted.len() - 1].into())
    }

    /// Parses it as an object.
    pub(crate) fn object<T: JsonObject<'a>>(
        self,
        file: &mut FileContext<'_, '_>,
    ) -> Result<T::Output> {
        let mut object = None;
        self.visit::<T>(WantedShape::Object, file, &mut |read, _| {
            object = Some(read);
            Ok(())
        })?;
        object.ok_or_else(not_an_object)
    }

    /// Like [`JsonMember::visit`].
    pub(crate) fn visit<T: JsonObject<'a>>(
        self,
        wanted: WantedShape,
        file: &mut FileContext<'_, '_>,
        take: TakeObject<'_, T::Output>,
    ) -> Result<ValueShape<'a>> {
        let visitor = ValueVisitor::<T> {
            wanted,
            take,
            file,
            source: self.source,
        };
        let mut parser = serde_json::Deserializer::from_str(self.text);
        let shape = parser.deserialize_any(visitor).map_err(from_serde)?;
        parser.end().map_err(from_serde)?;
        Ok(shape)
    }

    /// Parses it as a list of any values, and calls `take` with each.
    pub(crate) fn items(self, take: &mut dyn FnMut(Self) -> Result<()>) -> Result<()> {
        let visitor = RawItemsVisitor {
            take,
            source: self.source,
        };
        let mut parser = serde_json::Deserializer::from_str(self.text);
        parser.deserialize_seq(visitor).map_err(from_serde)
    }
}

/// What a value should be.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum WantedShape {
    Object,
    /// A list of objects.
    List,
    /// A list of objects that count as one level deeper than their owner.
    NestedList,
}

/// Reads a value that should be an object of the kind `T`, or a list of them.
struct ValueVisitor<'v, 'l, 'f, 'a, T: JsonObject<'a>> {
    wanted: WantedShape,
    take: TakeObject<'v, T::Output>,
    file: &'v mut FileContext<'l, 'f>,
    source: &'a JsonSource<'a>,
}

impl<'a, T: JsonObject<'a>> ValueVisitor<'_, '_, '_, 'a, T> {
    fn read_object(self, access: impl MapAccess<'a>) -> Result<ValueShape<'a>> {
        if self.wanted != WantedShape::Object {
            let values = read_members::<KeyedValues<'a>>(access, self.source, self.file)?;
            return Ok(ValueShape::Keyed(values));
        }
        let object = read_members::<T>(access, self.source, self.file)?;
        (self.take)(object, self.file)?;
        Ok(ValueShape::Wanted)
    }

    fn read_list(self, mut access: impl SeqAccess<'a>) -> Result<ValueShape<'a>> {
        if self.wanted == WantedShape::Object {
            IgnoredAny.visit_seq(access).map_err(from_serde)?;
            return Ok(ValueShape::Other);
        }
        loop {
            let item = ListItem {
                is_nested: self.wanted == WantedShape::NestedList,
                visitor: ValueVisitor::<T> {
                    wanted: WantedShape::Object,
                    take: self.take,
                    file: self.file,
                    source: self.source,
                },
            };
            match access.next_element_seed(item).map_err(from_serde)? {
                Some(ValueShape::Wanted) => {}
                Some(_) => T::other_item(self.file)?,
                None => return Ok(ValueShape::Wanted),
            }
        }
    }
}

impl<'a, T: JsonObject<'a>> DeserializeSeed<'a> for ValueVisitor<'_, '_, '_, 'a, T> {
    type Value = ValueShape<'a>;

    fn deserialize<D: Deserializer<'a>>(self, parser: D) -> Result<Self::Value, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'a, T: JsonObject<'a>> Visitor<'a> for ValueVisitor<'_, '_, '_, 'a, T> {
    type Value = ValueShape<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_map<A: MapAccess<'a>>(self, access: A) -> Result<Self::Value, A::Error> {
        self.read_object(access).map_err(to_serde)
    }

    fn visit_seq<A: SeqAccess<'a>>(self, access: A) -> Result<Self::Value, A::Error> {
        self.read_list(access).map_err(to_serde)
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(ValueShape::Null)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Self::Value, E> {
        Ok(ValueShape::Other)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Self::Value, E> {
        Ok(ValueShape::Other)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Self::Value, E> {
        Ok(ValueShape::Other)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Self::Value, E> {
        Ok(ValueShape::Other)
    }

    fn visit_str<E>(self, _: &str) -> Result<Self::Value, E> {
        Ok(ValueShape::Other)
    }
}

/// Reads one item of a list. Only here is it known that the list has another, and so goes one level deeper.
struct ListItem<'v, 'l, 'f, 'a, T: JsonObject<'a>> {
    is_nested: bool,
    visitor: ValueVisitor<'v, 'l, 'f, 'a, T>,
}

impl<'a, T: JsonObject<'a>> DeserializeSeed<'a> for ListItem<'_, '_, '_, 'a, T> {
    type Value = ValueShape<'a>;

    fn deserialize<D: Deserializer<'a>>(self, parser: D) -> Result<Self::Value, D::Error> {
        if !self.is_nested {
            return parser.deserialize_any(self.visitor);
        }
        let ValueVisitor {
            wanted,
            take,
            file,
            source,
        } = self.visitor;
        let shape = file.nested(|file| {
            let visitor = ValueVisitor::<T> {
                wanted,
                take,
                file,
                source,
            };
            parser.deserialize_any(visitor).map_err(from_serde)
        });
        shape.map_err(to_serde)
    }
}

struct RawItemsVisitor<'v, 'a> {
    take: &'v mut dyn FnMut(RawJson<'a>) -> Result<()>,
    source: &'a JsonSource<'a>,
}

impl<'a> Visitor<'a> for RawItemsVisitor<'_, 'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list in square brackets")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut access: A) -> Result<(), A::Error> {
        while let Some(item) = access.next_element::<&RawValue>()? {
            (self.take)(RawJson::new(item.get(), self.source)).map_err(to_serde)?;
        }
        Ok(())
    }
}

/// A key. It is borrowed from the file unless it has an escape in it.
#[derive(Deserialize)]
struct JsonKey<'a>(#[serde(borrow)] Cow<'a, str>);

/// Gives a `T` all members of an object. An error is placed at the key being read, or else at the object's first.
fn read_members<'a, T: JsonObject<'a>>(
    mut access: impl MapAccess<'a>,
    source: &'a JsonSource<'a>,
    file: &mut FileContext<'_, '_>,
) -> Result<T::Output> {
    let mut object = T::default();
    let mut first_key_offset = None;
    while let Some(JsonKey(key)) = access.next_key().map_err(from_serde)? {
        if let Cow::Borrowed(key) = key {
            let after_quote = source.file_offset(key);
            file.offset = after_quote - 1;
        }
        first_key_offset.get_or_insert(file.offset);
        let member = JsonMember {
            key: &key,
            access: &mut access,
            source,
        };
        object.read_member(member, file)?;
    }
    file.offset = first_key_offset.unwrap_or(file.offset);
    object.finish(file)
}

fn not_an_object() -> Diagnostic {
    Diagnostic::error("expected an object in braces")
}
