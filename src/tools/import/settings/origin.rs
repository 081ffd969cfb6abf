//! Where a setting was made.

use std::fmt::Display;
use std::path::Path;

use crate::base::{Diagnostic, Place};
use crate::content::formats::level::FOLDER_SIDECAR;
use crate::content::model::map::Sidecar;

/// The kinds of file that hold settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SettingsFile {
    /// The level's own sidecar, such as `cave.tmx.toml`.
    Sidecar,
    /// `tilebeat.toml` or `game.toml`. It covers many maps, so it may name what this one lacks.
    FolderSidecar,
    /// The map's own properties. Other games use our keys too, so one that makes no sense may not be meant for us.
    Map,
}

impl SettingsFile {
    pub(crate) fn from_sidecar(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default();
        if name.eq_ignore_ascii_case(FOLDER_SIDECAR) || name == Sidecar::GAME_FILE {
            Self::FolderSidecar
        } else {
            Self::Sidecar
        }
    }
}

/// Where a setting was made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SettingOrigin<'a> {
    pub path: &'a Path,
    pub file: SettingsFile,
    /// The key as it is typed.
    pub key: &'a str,
}

impl SettingOrigin<'_> {
    pub(crate) fn is_map_property(self) -> bool {
        self.file == SettingsFile::Map
    }

    /// Whether everything that the setting names should be in this map.
    pub(crate) fn is_for_this_map(self) -> bool {
        self.file != SettingsFile::FolderSidecar
    }

    pub(crate) fn place(self) -> Place {
        if self.is_map_property() {
            Place::Named(format!("map property '{}'", self.key))
        } else {
            Place::Named(format!("key '{}'", self.key))
        }
    }

    pub(crate) fn warning(self, message: impl Display) -> Diagnostic {
        self.locate(Diagnostic::warning(message))
    }

    pub(crate) fn error(self, message: impl Display) -> Diagnostic {
        self.locate(Diagnostic::error(message))
    }

    fn locate(self, diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.in_file(self.path).at(self.place())
    }
}
