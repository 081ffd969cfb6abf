//! Paths that name one level of an LDtk project, such as `world.ldtk#Cave`.
//!
//! Such a path goes wherever a level's path does, so portals, saves and commands need to know nothing of projects.

use std::path::{Path, PathBuf};

use crate::content::formats::extension;

/// A level's path, taken apart.
pub(crate) struct LevelAddress {
    /// The file or folder.
    pub file: PathBuf,
    /// What follows the `#`, if the file is a project.
    pub level: Option<String>,
}

impl LevelAddress {
    /// A `#` is part of the file's name unless it follows `.ldtk`.
    pub(crate) fn parse(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some((file_name, level)) = name.rsplit_once('#')
            && has_named_levels(Path::new(file_name))
        {
            return Self {
                file: path.with_file_name(file_name),
                level: Some(level.to_owned()),
            };
        }
        Self {
            file: path.to_owned(),
            level: None,
        }
    }
}

/// Whether a file is of a format that holds several levels.
pub(crate) fn has_named_levels(file: &Path) -> bool {
    extension(file) == "ldtk"
}

/// The path of the level called `name` in `file`.
pub(crate) fn level_in(file: &Path, name: &str) -> PathBuf {
    let mut path = file.as_os_str().to_owned();
    path.push("#");
    path.push(name);
    path.into()
}
