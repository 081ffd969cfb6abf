//! Reading the disk as people use it: names in any letter case, links, and the files that editors leave behind.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::retry::retry_while_held;
use crate::base::{Diagnostic, Result, limits};

/// How the names of hidden files and of office programs' lock files start.
const JUNK_PREFIXES: [&str; 2] = [".", "~$"];
/// How the names of backups and unfinished downloads end.
const JUNK_SUFFIXES: [&str; 8] = [
    "~",
    ".bak",
    ".old",
    ".orig",
    ".swp",
    ".tmp",
    ".part",
    ".crdownload",
];

/// Whether a name is of the kind that editors, archivers and file managers leave behind.
pub(super) fn is_junk(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    name == "__macosx"
        || JUNK_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || JUNK_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
}

pub(super) fn add_disk_entries(folder: &Path, is_folder_by_name: &mut BTreeMap<OsString, bool>) {
    let Ok(entries) = fs::read_dir(folder) else {
        return;
    };
    for entry in entries.flatten() {
        let Ok(kind) = entry.file_type() else {
            continue;
        };
        let is_linked_folder = kind.is_symlink() && entry.path().is_dir();
        if is_linked_folder && is_link_cycle(&entry.path()) {
            continue;
        }
        is_folder_by_name.insert(entry.file_name(), kind.is_dir() || is_linked_folder);
    }
}

/// Whether a link leads to a folder on the way to it, or above one, so that a walk would never end.
fn is_link_cycle(link: &Path) -> bool {
    let Ok(target) = dunce::canonicalize(link) else {
        return true;
    };
    for folder in link.ancestors().skip(1) {
        if dunce::canonicalize(folder).is_ok_and(|real| real.starts_with(&target)) {
            return true;
        }
    }
    false
}

/// The paths in a folder, by their [`normalised`] names.
type FolderNames = FxHashMap<String, PathBuf>;
type ListedFolders = FxHashMap<PathBuf, Arc<FolderNames>>;

/// Finds files whose names are spelt a little differently. That takes a listing of their folder.
#[derive(Clone, Debug, Default)]
pub(super) struct NameSearch {
    /// The folders that have been listed, if they are to be remembered.
    remembered: Option<Arc<Mutex<ListedFolders>>>,
}

impl NameSearch {
    /// A search that lists each folder only once. It shares what this one remembers.
    pub(super) fn remembering(&self) -> Self {
        Self {
            remembered: Some(self.remembered.clone().unwrap_or_default()),
        }
    }

    /// The path that exists and differs from `path` at most in letter case and in how accents are composed.
    pub(super) fn find(&self, path: &Path) -> Option<PathBuf> {
        if path.as_os_str().is_empty() {
            return Some(PathBuf::from("."));
        }
        if path.exists() {
            return Some(as_on_disk(path));
        }
        let wanted = normalised(path.file_name()?);
        let folder = self.find(path.parent()?)?;
        self.names_in(folder).get(&wanted).cloned()
    }

    fn names_in(&self, folder: PathBuf) -> Arc<FolderNames> {
        let Some(remembered) = &self.remembered else {
            return list_names(&folder);
        };
        let mut remembered = remembered.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = remembered.entry(folder);
        Arc::clone(entry.or_insert_with_key(|folder| list_names(folder)))
    }
}

/// A path that exists, in the letter case that it has on disk. Windows and macOS find it in any.
fn as_on_disk(path: &Path) -> PathBuf {
    if cfg!(any(windows, target_os = "macos"))
        && let Ok(real) = dunce::canonicalize(path)
    {
        return spelt_like(path, &real);
    }
    path.to_owned()
}

/// `path`, with its last names spelt as in `model` for as long as they are the same names. So links stay as they are.
fn spelt_like(path: &Path, model: &Path) -> PathBuf {
    if let (Some(name), Some(folder)) = (path.file_name(), path.parent())
        && let (Some(true_name), Some(model_folder)) = (model.file_name(), model.parent())
        && normalised(name) == normalised(true_name)
    {
        return spelt_like(folder, model_folder).join(true_name);
    }
    path.to_owned()
}

fn list_names(folder: &Path) -> Arc<FolderNames> {
    let mut names = FolderNames::default();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        let name = normalised(&entry.file_name());
        // The system lists a folder in no fixed order, so of two names that are alike the lower one is kept.
        if names.get(&name).is_none_or(|earlier| path < *earlier) {
            names.insert(name, path);
        }
    }
    Arc::new(names)
}

pub(super) fn normalised(name: &OsStr) -> String {
    name.to_string_lossy().to_lowercase().nfc().collect()
}

pub(super) fn read_plain_file(path: &Path) -> Result<Vec<u8>> {
    let size = plain_file_size(path)?;
    limits::FILE_BYTES.check(size)?;
    // Kernel files claim to be empty, and some of them never end.
    if size == 0 {
        return Ok(Vec::new());
    }
    retry_while_held(|| fs::read(path)).map_err(unreadable)
}

pub(super) fn plain_file_size(path: &Path) -> Result<u64> {
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if metadata.is_file() {
        Ok(metadata.len())
    } else if metadata.is_dir() {
        Err(Diagnostic::error("this is a folder, not a file"))
    } else {
        Err(Diagnostic::error("this is a device or a pipe, not a file"))
    }
}

pub(super) fn unreadable(error: io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot be read: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_takes_the_spelling_on_disk_but_keeps_its_links() {
        let spelt = spelt_like(Path::new("Link/MAPS/a.TMX"), Path::new("/game/maps/A.tmx"));
        assert_eq!(spelt, Path::new("Link/maps/A.tmx"));
    }
}
