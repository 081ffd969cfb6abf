//! A change to a level's settings, as plain data.

use std::path::Path;

use toml::{Table, Value};

use super::Sidecar;
use crate::base::Result;

/// Which maps an edit is saved for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveScope {
    /// The one that it was made in.
    Map,
    /// All in that map's folder.
    Folder,
}

/// One value to set in a sidecar.
#[derive(Clone, Debug)]
pub struct SidecarEdit {
    /// The tables that it is in, outermost first, such as `roles` and `tiles`.
    pub(crate) tables: Vec<String>,
    pub(crate) key: String,
    pub(crate) value: Value,
    /// Whether it names a place or an object of one map, and so means nothing to the others in the folder.
    pub(crate) is_for_one_map: bool,
}

impl SidecarEdit {
    /// An edit that other maps can share.
    pub(crate) fn new(tables: &[&str], key: &str, value: impl Into<Value>) -> Self {
        Self {
            tables: tables.iter().map(ToString::to_string).collect(),
            key: key.to_owned(),
            value: value.into(),
            is_for_one_map: false,
        }
    }

    /// Whether it sets the same key as `other`.
    pub(crate) fn has_key_of(&self, other: &Self) -> bool {
        self.tables == other.tables && self.key == other.key
    }

    /// Whether `sidecar` has a say in what this sets. A table's lines can overlap, as a range of tiles does.
    pub(crate) fn is_contested_by(&self, sidecar: &Sidecar) -> bool {
        let top_key = self.tables.first().unwrap_or(&self.key);
        let mut properties = sidecar.properties.iter();
        properties.any(|(key, _)| key.eq_ignore_ascii_case(top_key))
    }
}

impl Sidecar {
    /// A sidecar beside `level` that holds only `edits`, and is in no file.
    pub(crate) fn from_edits(level: &Path, edits: &[SidecarEdit]) -> Result<Self> {
        let mut top = Table::new();
        for edit in edits {
            set_in(&mut top, &edit.tables, edit);
        }
        Self::new(&level.with_added_extension("toml"), top, "")
    }
}

/// Sets an edit's value in the table that `names` lead to from `table`.
fn set_in(table: &mut Table, names: &[String], edit: &SidecarEdit) {
    let Some((name, inner_names)) = names.split_first() else {
        // Names match in any letter case, so the later edit must replace the earlier.
        table.retain(|key, _| key.to_lowercase() != edit.key.to_lowercase());
        table.insert(edit.key.clone(), edit.value.clone());
        return;
    };
    let empty = Value::Table(Table::new());
    if let Value::Table(inner) = table.entry(name).or_insert(empty) {
        set_in(inner, inner_names, edit);
    }
}
