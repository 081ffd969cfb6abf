//! What Tiled's elements and attributes mean.

mod cell_text;
mod cells;
mod classes;
mod digits;
mod layers;
mod map;
mod objects;
mod properties;
mod tilesets;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::classes::Classes;
pub use self::map::{append_tileset, read_map};
pub use self::tilesets::read_tileset;
use super::json_words::FLAGS;
use super::source::{self, Attribute, Source};
use crate::base::Result;
use crate::content::formats::level::loader::Loader;
use crate::content::model::map::{
    Extra, Extras, Keyword, Map, Name, NamedValue, Template, Tileset,
};

/// Files that many maps or objects may name, each read once.
#[derive(Default)]
struct TiledCache {
    classes: Option<Arc<Classes>>,
    tilesets: FxHashMap<PathBuf, Arc<Tileset>>,
    templates: FxHashMap<PathBuf, objects::TemplateFile>,
}

/// The reading of one file. Each method starts inside an element and leaves it.
struct Reader<'r, 'f> {
    loader: &'r mut Loader<'f>,
    source: &'r mut dyn Source,
    path: &'r Path,
    /// The grid and tilesets so far.
    map: Map,
    /// By the reference as this file spells it.
    templates: FxHashMap<Name, Arc<Template>>,
    packed: cells::PackedLayers,
    /// The properties being gathered, those of nested classes on top.
    gathered: Vec<NamedValue>,
}

fn read_file<T>(
    loader: &mut Loader<'_>,
    path: &Path,
    root: &'static str,
    read: impl FnOnce(Reader<'_, '_>) -> Result<T>,
) -> Result<T> {
    source::read_file(loader, path, root, |loader, source| {
        let (map, templates, packed, gathered) = Default::default();
        read(Reader {
            loader,
            source,
            path,
            map,
            templates,
            packed,
            gathered,
        })
    })
}

impl Reader<'_, '_> {
    /// Runs `read` one level deeper.
    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.loader.budget.depth.spend(1)?;
        let outcome = read(self);
        self.loader.budget.depth.refund(1);
        outcome
    }

    fn skip_unknown(&mut self) -> Result<()> {
        self.loader.note_unsupported(
            self.path,
            format_args!("'{:.40}'", self.source.tag().name()),
        );
        self.source.skip()
    }

    /// Notes each attribute of the current element that says something and is not `known`.
    fn note_other_attributes(&mut self, known: &[&str]) {
        let tag = self.source.tag();
        for Attribute { key, value } in tag.attributes() {
            if !value.is_empty() && !known.contains(&key) {
                self.loader
                    .note_unsupported(self.path, format_args!("'{key:.40}' of <{}>", tag.name()));
            }
        }
    }

    /// Keeps an element that only the editor uses.
    fn extra(&mut self) -> Result<Extra> {
        let tag = self.source.tag();
        let mut extra = Extra {
            name: tag.name().into(),
            ..Extra::default()
        };
        self.loader.budget.details.spend(2)?;
        tag.attributes()
            .try_for_each(|attribute| keep(self.loader, self.path, &mut extra.inside, attribute))?;
        while self.source.next_child()? {
            match self.source.tag().name() {
                "properties" => self.properties(&mut extra.properties)?,
                name if is_xml_name(name) => extra.inside.children.push(self.nested(Self::extra)?),
                _ => self.skip_unknown()?,
            }
        }
        Ok(extra)
    }
}

/// Keeps an attribute that only the editor uses.
fn keep(
    loader: &mut Loader<'_>,
    path: &Path,
    extras: &mut Extras,
    Attribute { key, value }: Attribute<'_>,
) -> Result<()> {
    loader.budget.details.spend(1)?;
    if is_xml_name(key)
        && extras.attributes.len() < 64
        && extras.attributes.iter().all(|kept| kept.0 != key)
    {
        let value = match (
            FLAGS.contains(&key),
            Attribute { key, value }.flag_or(false),
        ) {
            (true, Ok(true)) => "1",
            (true, Ok(false)) => "0",
            _ => value,
        };
        extras.attributes.push((key.into(), value.into()));
    } else if !key.starts_with("xmlns") && !key.starts_with("xsi:") {
        loader.note_unsupported(path, format_args!("'{key:.40}'"));
    }
    Ok(())
}

/// A keyword; one from a later Tiled is the default, and is noted.
fn keyword<K: Keyword>(loader: &mut Loader<'_>, path: &Path, attribute: Attribute<'_>) -> K {
    attribute.keyword().unwrap_or_else(|mut error| {
        error.severity = crate::base::Severity::Warning;
        error.message += &format!("; '{}' is used", K::default().word());
        loader.report(error.in_file(path));
        K::default()
    })
}

fn is_xml_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && !name.starts_with("xml")
        && name
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte))
}
