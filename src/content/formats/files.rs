//! How a reader gets at the files that its own file names.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read, Seek};
use std::path::{self, Path, PathBuf};

use path_clean::PathClean;

use crate::base::{Diagnostic, Result};

/// One thing in a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FolderEntry {
    /// The folder's path joined with its name.
    pub path: PathBuf,
    /// Whether it is a folder itself.
    pub is_folder: bool,
}

/// An open file.
pub trait ReadSeek: Read + Seek + Send {}

impl<T: Read + Seek + Send> ReadSeek for T {}

/// A source of files: the disk with the built-in files behind it, or memory.
pub trait Files: Send + Sync {
    /// The whole file. The error names it.
    fn read(&self, path: &Path) -> Result<Cow<'_, [u8]>>;

    /// Opens the file to read parts of it, since a song pack may be far larger than memory.
    fn open(&self, path: &Path) -> Result<Box<dyn ReadSeek + '_>> {
        let bytes = self.read(path)?;
        Ok(Box::new(Cursor::new(bytes)))
    }

    /// A number that changes when the file does, if that can be known without reading it.
    fn stamp(&self, _path: &Path) -> Option<u64> {
        None
    }

    /// What is in a folder, sorted by name; nothing if there is no such folder.
    fn list(&self, folder: &Path) -> Vec<FolderEntry>;

    /// The files that [`Self::list`] gives, without the folders.
    fn list_files(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = self.list(folder).into_iter();
        let files = entries.filter(|entry| !entry.is_folder);
        files.map(|entry| entry.path).collect()
    }

    /// Whether there is such a file.
    fn is_file(&self, path: &Path) -> bool;

    /// Whether there is such a folder.
    fn is_folder(&self, path: &Path) -> bool;
}

/// The path that `file` means by `reference`, which may use either kind of slash.
pub(crate) fn beside(file: &Path, reference: &str) -> PathBuf {
    let folder = file.parent().unwrap_or(Path::new(""));
    folder.join(reference.replace('\\', "/")).clean()
}

/// The path from the root, with no `.` or `..` in it. Links are not followed.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    match path::absolute(path) {
        Ok(absolute) => absolute.clean(),
        Err(_) => path.clean(),
    }
}

/// The extension in lower case; empty if there is none.
pub(crate) fn extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

/// Files held in memory, for programs that make their own levels and for tests.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles(BTreeMap<PathBuf, Cow<'static, [u8]>>);

impl MemoryFiles {
    /// Adds a file.
    pub fn with(mut self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) -> Self {
        self.insert(path, bytes.into());
        self
    }

    /// Adds or replaces a file.
    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: impl Into<Cow<'static, [u8]>>) {
        self.0.insert(path.as_ref().clean(), bytes.into());
    }

    /// Every file's path.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.keys().map(PathBuf::as_path)
    }
}

impl Files for MemoryFiles {
    fn read(&self, path: &Path) -> Result<Cow<'_, [u8]>> {
        match self.0.get(&path.clean()) {
            Some(bytes) => Ok(Cow::Borrowed(bytes)),
            None => Err(Diagnostic::error("there is no such file").in_file(path)),
        }
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let mut prefix = folder.clean();
        if prefix == Path::new(".") {
            prefix.clear();
        }
        // Folders are not stored: one exists if some file's path goes through it.
        let mut entries = BTreeSet::new();
        for path in self.paths() {
            let Ok(inside) = path.strip_prefix(&prefix) else {
                continue;
            };
            let mut parts = inside.components();
            if let Some(name) = parts.next() {
                entries.insert(FolderEntry {
                    path: folder.join(name),
                    is_folder: parts.next().is_some(),
                });
            }
        }
        entries.into_iter().collect()
    }

    fn is_file(&self, path: &Path) -> bool {
        self.0.contains_key(&path.clean())
    }

    fn is_folder(&self, path: &Path) -> bool {
        !self.list(path).is_empty()
    }
}
