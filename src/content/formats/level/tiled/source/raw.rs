//! JSON values that are checked but not yet parsed, so that no tree of a large map is ever built.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::base::{Diagnostic, Place, Result, limits};

/// The text of one valid JSON value.
#[derive(Clone, Copy)]
pub struct Raw<'a>(&'a str);

/// An object's keys and values in file order, less those that are `null`.
#[derive(Default)]
pub struct Members<'a>(Vec<(Cow<'a, str>, Raw<'a>)>);

impl<'a> Raw<'a> {
    /// An object's key that spells a tile id, as a number.
    pub fn of_key(key: &Cow<'a, str>) -> Result<Self> {
        match key {
            Cow::Borrowed(digits) if digits.parse::<u32>().is_ok() => Ok(Self(digits)),
            _ => Err(Diagnostic::error(format!("'{key:.40}' is not a tile id"))),
        }
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    /// What is between an array's brackets or a string's quotes.
    pub fn inside(self) -> &'a str {
        &self.0[1..self.0.len() - 1]
    }

    /// A string's content; any other value as it is written.
    pub fn text(self) -> Result<Cow<'a, str>> {
        match self.0.starts_with('"') {
            true if self.0.contains('\\') => serde_json::from_str(self.0)
                .map(Cow::Owned)
                .map_err(refusal),
            true => Ok(self.inside().into()),
            false => Ok(self.0.into()),
        }
    }

    /// The type of property that a bare value looks like.
    pub fn property_type(self) -> &'static str {
        match self.0.as_bytes().first() {
            Some(b't' | b'f') => "bool",
            Some(b'"' | b'n') => "string",
            _ if self.0.parse::<i64>().is_ok() => "int",
            _ => "float",
        }
    }

    pub fn members(self) -> Result<Members<'a>> {
        serde_json::Deserializer::from_str(self.0)
            .deserialize_map(MembersVisitor)
            .map_err(refusal)
    }

    pub fn items(self) -> Result<Vec<Self>> {
        serde_json::Deserializer::from_str(self.0)
            .deserialize_seq(ItemsVisitor)
            .map_err(refusal)
    }

    /// Where in `document` it starts.
    pub fn offset_in(self, document: &str) -> usize {
        self.0
            .as_ptr()
            .addr()
            .saturating_sub(document.as_ptr().addr())
    }
}

impl<'a> Members<'a> {
    /// Checks the syntax of a whole file, and gives its outermost object.
    pub fn of_document(text: &'a str) -> Result<Self> {
        let mut parser = serde_json::Deserializer::from_str(text);
        let members = parser
            .deserialize_map(MembersVisitor)
            .and_then(|members| parser.end().map(|()| members));
        members.map_err(|error| {
            let place = Place::Column(error.line(), error.column().max(1));
            refusal(error).at(place)
        })
    }

    pub fn of<const N: usize>(members: [(&'static str, Raw<'a>); N]) -> Self {
        Self(members.map(|(key, raw)| (key.into(), raw)).into())
    }

    pub fn push(&mut self, key: Cow<'a, str>, raw: Raw<'a>) {
        self.0.push((key, raw));
    }

    pub fn get(&self, key: &str) -> Option<Raw<'a>> {
        self.iter()
            .find(|member| member.0 == key)
            .map(|member| member.1)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Cow<'a, str>, Raw<'a>)> {
        self.0.iter().map(|(key, raw)| (key, *raw))
    }
}

#[derive(serde::Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> Deserialize<'a> for Raw<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(deserializer).map(|raw| Self(raw.get()))
    }
}

struct MembersVisitor;

impl<'a> Visitor<'a> for MembersVisitor {
    type Value = Members<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object in braces")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::with_capacity(12);
        while let Some((Key(key), raw)) = map.next_entry::<_, Raw<'_>>()? {
            check_length(members.len())?;
            if raw.0 != "null" {
                members.push((key, raw));
            }
        }
        Ok(Members(members))
    }
}

struct ItemsVisitor;

impl<'a> Visitor<'a> for ItemsVisitor {
    type Value = Vec<Raw<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list in square brackets")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            check_length(items.len())?;
            items.push(item);
        }
        Ok(items)
    }
}

fn check_length<E: Error>(before: usize) -> Result<(), E> {
    let limit = limits::Limit {
        what: "objects or other entries in one list",
        ..limits::OBJECTS
    };
    limit
        .check(before as u64 + 1)
        .map_err(|error| E::custom(error.message))
}

/// The parser's complaint, without its line and column, which count from the start of the value.
fn refusal(error: serde_json::Error) -> Diagnostic {
    let whole = error.to_string();
    let cause = whole
        .rsplit_once(" at line ")
        .map_or(&*whole, |(cause, _)| cause);
    Diagnostic::error(match error.classify() {
        serde_json::error::Category::Eof => {
            "the file ends too early; it may be cut short".to_owned()
        }
        serde_json::error::Category::Data => format!("{cause:.200}"),
        _ => format!("the JSON is broken: {cause}"),
    })
}
