//! How a reader gets at the files that its own file names.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};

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

    /// The file, to read parts of: a song pack may be far larger than memory.
    fn open(&self, path: &Path) -> Result<Box<dyn ReadSeek + '_>> {
        Ok(Box::new(Cursor::new(self.read(path)?)))
    }

    /// A number that changes when the file does, if that can be known without reading it.
    fn stamp(&self, _path: &Path) -> Option<u64> {
        None
    }

    /// What is in a folder, sorted by name; nothing if there is no such folder.
    fn list(&self, folder: &Path) -> Vec<FolderEntry>;

    /// Whether there is such a file.
    fn is_file(&self, path: &Path) -> bool;

    /// Whether there is such a folder.
    fn is_folder(&self, path: &Path) -> bool;
}

/// The path that `file` means by `reference`, which may use either kind of slash.
pub fn beside(file: &Path, reference: &str) -> PathBuf {
    file.parent()
        .unwrap_or(Path::new(""))
        .join(reference.replace('\\', "/"))
        .clean()
}

/// The extension in lower case; empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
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
        let bytes = self
            .0
            .get(&path.clean())
            .map(|bytes| Cow::Borrowed(bytes.as_ref()));
        bytes.ok_or_else(|| Diagnostic::error("there is no such file").in_file(path))
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let cleaned = folder.clean();
        let prefix = if cleaned == Path::new(".") {
            Path::new("")
        } else {
            &cleaned
        };
        let entries = self.paths().filter_map(|path| {
            let mut inside = path.strip_prefix(prefix).ok()?.components();
            Some(FolderEntry {
                path: folder.join(inside.next()?),
                is_folder: inside.next().is_some(),
            })
        });
        entries.collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn is_file(&self, path: &Path) -> bool {
        self.0.contains_key(&path.clean())
    }

    fn is_folder(&self, path: &Path) -> bool {
        !self.list(path).is_empty()
    }
}
