//! A TOML file of settings, as properties.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use toml::de::{DeTable, DeValue};

use super::{NamedValue, Properties, Value};
use crate::base::limits::Limit;
use crate::base::{Diagnostic, Result};

const KEYS: Limit = Limit {
    max: 4096,
    what: "properties on one thing",
};
/// The keys in a table with a longer name get no line, since each would hold a copy of that name.
const MAX_LOCATED_KEY_BYTES: usize = 200;

/// A TOML file of settings beside a level.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sidecar {
    /// The file.
    pub path: PathBuf,
    /// Its keys. An array is a [`Value::List`] and a table a [`Value::Class`].
    pub properties: Properties,
    /// Where each key is, by its full name, such as `classes.slime.speed`. A list's items count from 0.
    pub lines: BTreeMap<String, usize>,
}

impl Sidecar {
    /// The name of the file that makes a folder a game.
    pub(crate) const GAME_FILE: &str = "game.toml";

    /// The sidecar at `path`, whose `text` holds `table`.
    pub(crate) fn new(path: &Path, table: toml::Table, text: &str) -> Result<Self> {
        Ok(Self {
            path: path.to_owned(),
            properties: to_properties(table)?,
            lines: lines_of_keys(text),
        })
    }

    /// Whether it stands for a game's own file.
    pub(crate) fn is_game_file(&self) -> bool {
        self.path.ends_with(Self::GAME_FILE)
    }

    /// Adds this file, and the line of the key with this full name, to a diagnostic.
    pub(crate) fn locate(&self, key: &str, diagnostic: Diagnostic) -> Diagnostic {
        match self.lines.get(key) {
            Some(&line) => diagnostic.at_line(line).in_file(&self.path),
            None => diagnostic.in_file(&self.path),
        }
    }
}

/// See [`Sidecar::lines`].
fn lines_of_keys(text: &str) -> BTreeMap<String, usize> {
    let mut offsets = BTreeMap::new();
    if let Ok(table) = DeTable::parse(text) {
        add_key_offsets("", &DeValue::Table(table.into_inner()), &mut offsets);
    }
    let line_breaks: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    let line_at = |offset: usize| line_breaks.partition_point(|&at| at < offset) + 1;
    offsets
        .into_iter()
        .map(|(key, offset)| (key, line_at(offset)))
        .collect()
}

fn add_key_offsets(prefix: &str, value: &DeValue<'_>, offsets: &mut BTreeMap<String, usize>) {
    if prefix.len() > MAX_LOCATED_KEY_BYTES {
        return;
    }
    match value {
        DeValue::Table(table) => {
            for (key, inner) in table {
                let name = format!("{prefix}{}", key.get_ref());
                add_key_offsets(&format!("{name}."), inner.get_ref(), offsets);
                offsets.insert(name, key.span().start);
            }
        }
        DeValue::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                add_key_offsets(&format!("{prefix}{index}."), item.get_ref(), offsets);
            }
        }
        _ => {}
    }
}

fn to_properties(table: toml::Table) -> Result<Properties> {
    KEYS.check(table.len() as u64)?;
    let mut properties = Vec::new();
    for (key, value) in table {
        let value = to_value(value).map_err(|error| error.at_part(format_args!("key '{key}'")))?;
        properties.push(NamedValue {
            name: key.into(),
            value,
        });
    }
    Ok(Properties::from_iter(properties))
}

fn to_value(value: toml::Value) -> Result<Value> {
    match value {
        toml::Value::String(text) => Ok(text.into()),
        toml::Value::Integer(number) => Ok(number.into()),
        toml::Value::Float(number) if number.is_finite() => Ok(number.into()),
        toml::Value::Float(number) => Err(Diagnostic::error(format!(
            "{number} is not a finite number"
        ))),
        toml::Value::Boolean(flag) => Ok(flag.into()),
        toml::Value::Datetime(date) => Ok(date.to_string().into()),
        toml::Value::Array(items) => {
            let items = items.into_iter().map(to_value).collect::<Result<_>>()?;
            Ok(Value::List(items))
        }
        toml::Value::Table(table) => Ok(Value::Class(Box::new(to_properties(table)?))),
    }
}
