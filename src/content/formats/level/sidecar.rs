//! Sidecars: TOML files of settings beside a level, so that another game's map never has to be edited.

use std::path::{Path, PathBuf};

use super::budget::PROPERTIES;
use super::paths::{ending_in_name, folders_above};
use crate::base::limits::Limit;
use crate::base::{Diagnostic, Result};
use crate::content::formats::{Files, absolute, text};
use crate::content::model::map::{NamedValue, Properties, Sidecar, Value};

/// The keys that say how a level's files are read. Their effect is part of the map once it is read, so play ignores
/// them and a conversion does not copy them.
pub(crate) const READER_KEYS: [&str; 6] = [
    "tileset",
    "tile_size",
    "layers",
    "backdrops",
    "events",
    "legend",
];

/// The name of the sidecar that covers a folder and the folders in it.
const FOLDER_SIDECAR: &str = "tilebeat.toml";

const SIDECAR_BYTES: Limit = Limit {
    max: 1 << 20,
    what: "bytes in a sidecar",
};

/// The level's own sidecar: its name with `.toml` added.
pub(crate) fn path_for(level: &Path) -> PathBuf {
    let mut name = ending_in_name(level).into_os_string();
    name.push(".toml");
    name.into()
}

/// Every place where a level can have a sidecar, nearest first.
pub(crate) fn possible_paths(files: &dyn Files, level: &Path) -> Vec<PathBuf> {
    let mut paths = vec![path_for(level)];
    if files.is_folder(level) {
        paths.push(level.join(FOLDER_SIDECAR));
    }
    for folder in folders_above(level) {
        paths.push(folder.join(FOLDER_SIDECAR));
    }
    paths
}

/// Whether `sidecar` is that of a folder which holds `level`.
pub(crate) fn covers_by_folder(sidecar: &Path, level: &Path) -> bool {
    let folder = absolute(sidecar).with_file_name("");
    sidecar.ends_with(FOLDER_SIDECAR) && absolute(level).starts_with(folder)
}

/// Parses the `bytes` of the sidecar at `path`.
pub(crate) fn parse(bytes: &[u8], path: &Path) -> Result<Sidecar> {
    SIDECAR_BYTES.check(bytes.len() as u64)?;
    let table = text::toml(bytes, path)?;
    Ok(Sidecar {
        path: path.to_owned(),
        properties: to_properties(table)?,
    })
}

fn to_properties(table: toml::Table) -> Result<Properties> {
    PROPERTIES.check(table.len() as u64)?;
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
