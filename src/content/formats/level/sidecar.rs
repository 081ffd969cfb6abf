//! Settings in TOML files beside a level, so that another game's map is never edited.

use std::path::{Path, PathBuf};

use path_clean::PathClean;

use super::loader::Loader;
use super::output::{Output, absolute};
use crate::base::{Diagnostic, Result, limits};
use crate::content::formats::level::budget::PROPERTIES;
use crate::content::formats::{beside, text};
use crate::content::model::map::{Map, NamedValue, Properties, Sidecar, Value};

/// The sidecar that covers a folder and the folders in it.
const FOLDER_SIDECAR: &str = "tilebeat.toml";
/// Keys whose effect is part of the map once it is read.
const READER_KEYS: [&str; 6] = [
    "tileset",
    "tile_size",
    "layers",
    "backdrops",
    "events",
    "legend",
];
const SIDECAR_BYTES: limits::Limit = limits::Limit {
    max: 1 << 20,
    what: "bytes in a sidecar",
};

/// The level's own sidecar: its name with `.toml` added.
pub fn path_for(level: &Path) -> PathBuf {
    let mut name = named(level).into_os_string();
    name.push(".toml");
    name.into()
}

/// The sidecars of a level, nearest first. One that cannot be read is a problem.
pub fn read_all(loader: &mut Loader<'_>, level: &Path) -> Vec<Sidecar> {
    let inside = loader.files.is_folder(level).then(|| level.to_owned());
    let shared = inside
        .into_iter()
        .chain(folders_above(level))
        .map(|folder| folder.join(FOLDER_SIDECAR));
    let mut sidecars = Vec::new();
    for (rank, path) in [path_for(level)].into_iter().chain(shared).enumerate() {
        // The nearest two are watched even if absent, so that making one reloads the level.
        if rank < 2 {
            loader.depends_on(&path);
        }
        if loader.files.is_file(&path) {
            match read(loader, &path) {
                Ok(properties) => sidecars.push(Sidecar { path, properties }),
                Err(error) => loader.diagnostic(error.in_file(&path)),
            }
        }
    }
    sidecars
}

/// The folders around a file, nearest first, up to the root.
pub fn folders_above(file: &Path) -> Vec<PathBuf> {
    let file = named(file);
    let stated = file
        .ancestors()
        .skip(1)
        .take_while(|folder| !folder.ends_with(".."))
        .map(Path::to_owned);
    let mut folders: Vec<_> = stated.collect();
    let whole = absolute(&file);
    if folders.is_empty() || file.starts_with("..") {
        folders.extend(
            file.ancestors()
                .find(|folder| folder.ends_with(".."))
                .map(Path::to_owned),
        );
    }
    folders.extend(
        whole
            .ancestors()
            .skip(1 + folders.len())
            .map(Path::to_owned),
    );
    folders
}

/// The same path, ending in a name and not in `.` or `..`.
pub fn named(path: &Path) -> PathBuf {
    let path = path.clean();
    if path.file_name().is_some() {
        path
    } else {
        absolute(&path)
    }
}

fn read(loader: &mut Loader<'_>, path: &Path) -> Result<Properties> {
    let bytes = loader.read(path)?;
    SIDECAR_BYTES.check(bytes.len() as u64)?;
    properties(text::toml(&bytes, path)?)
}

fn properties(table: toml::Table) -> Result<Properties> {
    PROPERTIES.check(table.len() as u64)?;
    let property = |(name, value): (String, _)| {
        let value = convert(value).map_err(|error| error.at_part(format_args!("key '{name}'")))?;
        Ok(NamedValue {
            name: name.into(),
            value,
        })
    };
    table.into_iter().map(property).collect()
}

fn convert(value: toml::Value) -> Result<Value> {
    Ok(match value {
        toml::Value::String(text) => text.into(),
        toml::Value::Integer(number) => number.into(),
        toml::Value::Float(number) if number.is_finite() => number.into(),
        toml::Value::Float(number) => {
            return Err(Diagnostic::error(format!(
                "{number} is not a finite number"
            )));
        }
        toml::Value::Boolean(yes) => yes.into(),
        toml::Value::Datetime(moment) => moment.to_string().into(),
        toml::Value::Array(items) => {
            Value::List(items.into_iter().map(convert).collect::<Result<_>>()?)
        }
        toml::Value::Table(table) => Value::Class(Box::new(properties(table)?)),
    })
}

/// Copies the settings of `map` to the output's sidecar, unless they are part of the map now or cover the output too.
pub fn carry_over(map: &Map, output: &mut Output<'_>) {
    let target = absolute(output.path);
    let covers_target = |sidecar: &Sidecar| {
        sidecar.path.ends_with(FOLDER_SIDECAR)
            && absolute(&sidecar.path)
                .parent()
                .is_some_and(|folder| target.starts_with(folder))
    };
    for sidecar in map
        .sidecars
        .iter()
        .rev()
        .filter(|sidecar| !covers_target(sidecar))
    {
        for (key, value) in sidecar
            .properties
            .iter()
            .filter(|(key, _)| !READER_KEYS.contains(key))
        {
            let value = match (key, value) {
                ("music", Value::Text(file)) => {
                    output.reference(&beside(&sidecar.path, file)).into()
                }
                _ => toml::Value::try_from(value).unwrap_or_else(|_| value.to_string().into()),
            };
            output.set(key, value);
        }
    }
}
