//! Custom properties of every type.

use std::path::PathBuf;

use rustc_hash::FxHashMap;

use super::{Reader, classes};
use crate::base::Result;
use crate::content::formats::level::budget::PROPERTIES;
use crate::content::formats::level::paths::resolve;
use crate::content::formats::level::tiled::source::Attribute;
use crate::content::model::map::{Name, NamedValue, Properties, Typed, Value};

impl Reader<'_, '_> {
    /// Reads a `properties` element on top of `properties`.
    pub(super) fn properties(&mut self, properties: &mut Properties) -> Result<()> {
        let base = self.gathered.len();
        self.loader
            .budget
            .details
            .spend(properties.own().len() as u64)?;
        self.gathered.extend_from_slice(properties.own());
        while self.source.next_child()? {
            if self.source.tag().name() != "property" {
                self.skip_unknown()?;
                continue;
            }
            let property = self.property()?;
            self.gathered.push(property);
            PROPERTIES.check((self.gathered.len() - base) as u64)?;
        }
        keep_last_of_each_name(&mut self.gathered, base);
        *properties = self.gathered.drain(base..).collect();
        Ok(())
    }

    /// Reads a `property`, or an `item` of a list.
    fn property(&mut self) -> Result<NamedValue> {
        self.loader.budget.details.spend(1)?;
        let (mut name, mut kind, mut custom, mut stated) = (Name::default(), "", None, None);
        for Attribute { key, value } in self.source.tag().attributes() {
            match key {
                "name" => name = value.into(),
                "type" => kind = value,
                "value" => stated = Some(value),
                "propertytype" if !value.is_empty() => custom = Some(Name::from(value)),
                "propertytype" => {}
                _ => self
                    .loader
                    .note_unsupported(self.path, format_args!("'{key:.40}' of a property")),
            }
        }
        if !matches!(
            kind,
            "" | "string"
                | "int"
                | "float"
                | "bool"
                | "color"
                | "file"
                | "object"
                | "class"
                | "list"
        ) {
            self.loader
                .note_unsupported(self.path, format_args!("the property type '{kind:.40}'"));
        }
        let mut value = match (kind, stated) {
            ("class", _) => self.nested(Self::members)?,
            ("list", _) => self.nested(Self::items)?,
            (_, Some(text)) if !text.is_empty() => {
                let value = typed(kind, text, self.path);
                self.source.skip()?;
                value
            }
            // Text of several lines is the element's content.
            _ => typed(&Name::from(kind), &self.source.text()?, self.path),
        };
        if let Some(type_name) = custom {
            if let Value::Class(members) = &mut value {
                classes::of_project(self.loader).complete(&type_name, members, self.path);
            }
            value = Value::Typed(Box::new(Typed { type_name, value }));
        }
        Ok(NamedValue { name, value })
    }

    fn members(&mut self) -> Result<Value> {
        let mut members = Properties::default();
        while self.source.next_child()? {
            match self.source.tag().name() {
                "properties" => self.properties(&mut members)?,
                _ => self.skip_unknown()?,
            }
        }
        Ok(Value::Class(Box::new(members)))
    }

    fn items(&mut self) -> Result<Value> {
        let mut items = Vec::new();
        while self.source.next_child()? {
            match self.source.tag().name() {
                "item" => items.push(self.property()?.value),
                _ => self.skip_unknown()?,
            }
        }
        Ok(Value::List(items.into()))
    }
}

/// The value that `text` spells. If it is not of its stated kind it stays text, so that whoever needs it can say so.
#[inline]
pub(super) fn typed(kind: &str, text: &str, file: &std::path::Path) -> Value {
    let attribute = Attribute {
        key: "value",
        value: text,
    };
    let float = || attribute.number_or(0.0).ok();
    match kind {
        "int" => text
            .parse()
            .ok()
            .or_else(|| Value::Float(float()?).as_int())
            .map(Value::Int),
        "float" => float().map(Value::Float),
        "bool" => attribute.flag_or(false).ok().map(Value::Bool),
        "object" => attribute.unsigned().ok().map(Value::Object),
        "color" => Some(attribute.color())
            .filter(|color| color.is_some() || text.is_empty())
            .map(Value::Color),
        "file" => Some(
            if text.is_empty() {
                PathBuf::new()
            } else {
                resolve(file, text)
            }
            .into(),
        ),
        _ => None,
    }
    .unwrap_or_else(|| text.into())
}

/// Of the properties from `base` on that share a name, the last counts, as in Tiled.
fn keep_last_of_each_name(gathered: &mut Vec<NamedValue>, base: usize) {
    let new = &gathered[base..];
    let is_repeated = |index: usize| {
        new[..index]
            .iter()
            .any(|earlier| earlier.name == new[index].name)
    };
    if new.len() <= 8 && !(1..new.len()).any(is_repeated) {
        return;
    }
    let last: FxHashMap<Name, usize> = new
        .iter()
        .enumerate()
        .map(|(index, found)| (found.name.clone(), index))
        .collect();
    let new = gathered.split_off(base).into_iter().enumerate();
    gathered.extend(
        new.filter(|(index, found)| last[&found.name] == *index)
            .map(|(_, found)| found),
    );
}
