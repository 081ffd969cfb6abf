//! Chooses the files that go into a packed game.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::runtime::is_program;
use crate::base::{Diagnostic, Result};
use crate::content::formats::{Files, MemoryFiles, extension, text};
use crate::content::library::pack::PACK_BYTES;
use crate::content::library::{GameFiles, is_foreign_folder, real_path};
use crate::tools::cli::output::short_path;

/// Tiled's own files hold paths on the designer's computer, so they are not packed.
const PROJECT_EXTENSION: &str = "tiled-project";
const SESSION_EXTENSION: &str = "tiled-session";
/// Levels take the defaults of their classes from the project, so those are packed under this name.
const CLASS_DEFAULTS_FILE: &str = "class-defaults.tiled-project";

/// What goes into the pack.
pub(super) struct PackContents {
    /// The files, by their paths from the game's folder.
    pub files: MemoryFiles,
    /// An error for each file that the game needs from outside its folder.
    pub errors: Vec<Diagnostic>,
}

/// Reads the files in the game's folder. Hidden files, backups, programs and links that lead out of the folder are
/// left out, unless they are among the `used_files` that checking the game has needed.
pub(super) fn collect(files: &GameFiles, used_files: &BTreeSet<PathBuf>) -> Result<PackContents> {
    let top = files.game_folder().unwrap_or(Path::new(""));
    let mut contents = PackContents {
        files: MemoryFiles::default(),
        errors: Vec::new(),
    };
    let mut paths = list_all(files, top);
    for path in used_files {
        if extension(path) == PROJECT_EXTENSION {
            let folder = path.parent().unwrap_or(top);
            let inside = folder.strip_prefix(top).unwrap_or(Path::new(""));
            let defaults = class_defaults(&files.read(path)?);
            contents
                .files
                .insert(inside.join(CLASS_DEFAULTS_FILE), defaults);
        } else if path.starts_with(top) && real_path(path).starts_with(top) {
            paths.insert(path.clone());
        } else {
            contents.errors.push(outside_error(path, top));
        }
    }

    let mut total_bytes = 0;
    for path in paths {
        let bytes = files.read(&path)?.into_owned();
        total_bytes += bytes.len() as u64;
        PACK_BYTES
            .check(total_bytes)
            .map_err(|error| error.in_file(top))?;
        contents
            .files
            .insert(path.strip_prefix(top).unwrap_or(&path), bytes);
    }
    Ok(contents)
}

fn list_all(files: &GameFiles, top: &Path) -> BTreeSet<PathBuf> {
    let mut paths = BTreeSet::new();
    let mut folders = vec![top.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in files.list(&folder) {
            // The built-in assets are listed too, and the program has those already.
            if !entry.path.exists() || !real_path(&entry.path).starts_with(top) {
                continue;
            }
            if entry.is_folder && !is_foreign_folder(files, &entry.path) {
                folders.push(entry.path);
            } else if entry.path.is_file() && is_for_players(files, &entry.path) {
                paths.insert(entry.path);
            }
        }
    }
    paths
}

/// Tiled's own files are not, and neither is a program, such as this game as it was packed before.
fn is_for_players(files: &GameFiles, path: &Path) -> bool {
    if [PROJECT_EXTENSION, SESSION_EXTENSION].contains(&extension(path).as_str()) {
        return false;
    }
    let mut signature = [0; 4];
    let has_signature = files
        .open(path)
        .is_ok_and(|mut file| file.read_exact(&mut signature).is_ok());
    !(has_signature && is_program(&signature))
}

/// A Tiled project with nothing but its classes.
fn class_defaults(project: &[u8]) -> Vec<u8> {
    let project: serde_json::Value =
        serde_json::from_str(&text::unicode(project)).unwrap_or_default();
    let classes = project["propertyTypes"]
        .as_array()
        .cloned()
        .unwrap_or_default();
    let defaults = serde_json::json!({ "propertyTypes": classes });
    defaults.to_string().into_bytes()
}

fn outside_error(path: &Path, top: &Path) -> Diagnostic {
    let message = if path.starts_with(top) {
        "the game needs this file, but a link leads to it from outside the game's folder; put the file itself there"
    } else {
        "the game needs this file, but it is outside the game's folder; move it there"
    };
    Diagnostic::error(message).in_file(short_path(path))
}
