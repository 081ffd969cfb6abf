//! The disk, with the built-in files behind it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::{self, BufReader, Cursor};
use std::path::{self, Path, PathBuf};
use std::sync::LazyLock;

use path_clean::PathClean;
use rustc_hash::FxBuildHasher;
use unicode_normalization::UnicodeNormalization;

use crate::base::{Diagnostic, Result, limits};
use crate::content::formats::{Files, FolderEntry, MemoryFiles, ReadSeek};

const SHELVES: [&str; 3] = ["assets", "maps", "charts"];

/// The files that ship inside the binary, by paths such as `maps/starter.tmx`.
pub fn built_in() -> &'static MemoryFiles {
    static FILES: LazyLock<MemoryFiles> = LazyLock::new(|| {
        let shipped: &[(&str, &'static [u8])] = &include!(concat!(env!("OUT_DIR"), "/built_in.rs"));
        let mut files = MemoryFiles::default();
        shipped
            .iter()
            .for_each(|&(path, bytes)| files.insert(path, bytes));
        files
    });
    &FILES
}

/// Reads the disk as people fill it: a name may differ in letter case from the one asked for.
///
/// `assets`, `maps` and `charts` are *shelves*. Each is one folder to the game, merged from its copy in
/// every root and from the built-in files, so a user's map can name a built-in tileset.
#[derive(Clone, Debug, Default)]
pub struct GameFiles {
    roots: Vec<PathBuf>,
}

enum Found {
    Disk(PathBuf),
    BuiltIn(PathBuf),
}

impl GameFiles {
    /// Files whose shelves are looked up in `roots`, first to last, and then among the built-in files.
    pub fn new(roots: impl IntoIterator<Item = PathBuf>) -> Self {
        let mut roots: Vec<_> = roots.into_iter().map(|root| absolute(&root)).collect();
        roots.dedup();
        Self { roots }
    }

    /// The folders that shelves are looked up in.
    pub fn roots(&self) -> &[PathBuf] {
        &self.roots
    }

    /// Where `path` really is; none if it is built in or missing.
    pub fn on_disk(&self, path: &Path) -> Option<PathBuf> {
        match self.find(path)? {
            Found::Disk(real) => Some(real),
            Found::BuiltIn(_) => None,
        }
    }

    /// Whether reading the two paths would read one file, through whatever links and spellings.
    pub fn is_same_file(&self, first: &Path, second: &Path) -> bool {
        match (self.find(first), self.find(second)) {
            (Some(Found::Disk(first)), Some(Found::Disk(second))) => {
                // Comparing opens both, and opening a pipe would wait for ever.
                first.is_file()
                    && second.is_file()
                    && same_file::is_same_file(first, second).unwrap_or(false)
            }
            (Some(Found::BuiltIn(first)), Some(Found::BuiltIn(second))) => first == second,
            _ => false,
        }
    }

    /// `path` from its shelf on, such as `maps/cave.tmx`, if it is on one.
    pub fn content_path(&self, path: &Path) -> Option<PathBuf> {
        let whole = absolute(path);
        let in_roots = self
            .roots
            .iter()
            .filter_map(|root| whole.strip_prefix(root).ok());
        let plain = path.clean();
        let mut candidates = in_roots.chain([plain.as_path()]);
        candidates
            .find(|inside| SHELVES.iter().any(|shelf| inside.starts_with(shelf)))
            .map(Path::to_owned)
    }

    /// Every place on disk where a file would be found as `path`, whether or not one is there now.
    pub fn places(&self, path: &Path) -> Vec<PathBuf> {
        let shelved = self.content_path(path);
        let in_roots = shelved
            .iter()
            .flat_map(|shelved| self.roots.iter().map(move |root| root.join(shelved)));
        let mut places = vec![absolute(
            &in_any_case(path).unwrap_or_else(|| path.to_owned()),
        )];
        for place in in_roots {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        places
    }

    fn find(&self, path: &Path) -> Option<Found> {
        if let Some(real) = in_any_case(path) {
            return Some(Found::Disk(real));
        }
        let shelved = self.content_path(path)?;
        let in_root = self
            .roots
            .iter()
            .find_map(|root| in_any_case(&root.join(&shelved)));
        let is_built_in = || built_in().is_file(&shelved) || built_in().is_folder(&shelved);
        in_root
            .map(Found::Disk)
            .or_else(|| is_built_in().then(|| Found::BuiltIn(shelved.clone())))
    }
}

impl Files for GameFiles {
    fn read(&self, path: &Path) -> Result<Cow<'_, [u8]>> {
        match self.find(path) {
            Some(Found::Disk(real)) => read_plain_file(&real).map(Cow::Owned),
            Some(Found::BuiltIn(shelved)) => built_in().read(&shelved),
            None => Err(Diagnostic::error("there is no such file")),
        }
        .map_err(|error| error.in_file(path))
    }

    fn open(&self, path: &Path) -> Result<Box<dyn ReadSeek + '_>> {
        match self
            .on_disk(path)
            .filter(|real| plain_file_size(real).is_ok_and(|size| size > 0))
        {
            Some(real) => Ok(Box::new(BufReader::new(
                File::open(real).map_err(|error| unreadable(error).in_file(path))?,
            ))),
            None => Ok(Box::new(Cursor::new(self.read(path)?))),
        }
    }

    fn stamp(&self, path: &Path) -> Option<u64> {
        let facts = fs::metadata(path)
            .ok()
            .or_else(|| fs::metadata(self.on_disk(path)?).ok())?;
        Some(FxBuildHasher.hash_one((facts.len(), facts.modified().ok()?)))
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let mut names = BTreeMap::new();
        for entry in self
            .content_path(folder)
            .iter()
            .flat_map(|shelved| built_in().list(shelved))
        {
            names.extend(
                entry
                    .path
                    .file_name()
                    .map(|name| (name.to_owned(), entry.is_folder)),
            );
        }
        for entry in self
            .places(folder)
            .iter()
            .rev()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten()
        {
            let Ok(kind) = entry.file_type() else {
                continue;
            };
            let is_linked_folder = kind.is_symlink() && entry.path().is_dir();
            if !(is_linked_folder && leads_back(&entry.path())) {
                names.insert(entry.file_name(), kind.is_dir() || is_linked_folder);
            }
        }
        let wanted = names.into_iter().filter(|(name, _)| !is_litter(name));
        wanted
            .map(|(name, is_folder)| FolderEntry {
                path: folder.join(name),
                is_folder,
            })
            .collect()
    }

    fn is_file(&self, path: &Path) -> bool {
        self.find(path).is_some_and(|found| match found {
            Found::Disk(real) => !real.is_dir(),
            Found::BuiltIn(shelved) => built_in().is_file(&shelved),
        })
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.find(path).is_some() && !self.is_file(path)
    }
}

fn absolute(path: &Path) -> PathBuf {
    path::absolute(path)
        .unwrap_or_else(|_| path.to_owned())
        .clean()
}

/// Whether a link leads to a folder that holds the way to it, so that a walk would never end.
fn leads_back(link: &Path) -> bool {
    let Ok(target) = link.canonicalize() else {
        return true;
    };
    link.ancestors()
        .skip(1)
        .filter_map(|folder| folder.canonicalize().ok())
        .any(|folder| folder.starts_with(&target))
}

/// What editors, archivers and file managers leave behind.
pub(super) fn is_litter(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    name.starts_with('.')
        || name.starts_with("~$")
        || name == "__macosx"
        || [
            "~",
            ".bak",
            ".old",
            ".orig",
            ".swp",
            ".tmp",
            ".part",
            ".crdownload",
        ]
        .iter()
        .any(|end| name.ends_with(end))
}

/// The path that exists and differs from `path` at most in letter case and in how accents are composed.
fn in_any_case(path: &Path) -> Option<PathBuf> {
    if path.as_os_str().is_empty() {
        return Some(PathBuf::from("."));
    }
    if path.exists() {
        return Some(path.to_owned());
    }
    let folded = |name: &OsStr| {
        name.to_string_lossy()
            .to_lowercase()
            .nfc()
            .collect::<String>()
    };
    let wanted = folded(path.file_name()?);
    let entries = fs::read_dir(in_any_case(path.parent()?)?).ok()?.flatten();
    entries
        .filter(|entry| folded(&entry.file_name()) == wanted)
        .map(|entry| entry.path())
        .min()
}

fn read_plain_file(path: &Path) -> Result<Vec<u8>> {
    let size = plain_file_size(path)?;
    limits::FILE_BYTES.check(size)?;
    // Kernel files claim to be empty, and some of them never end.
    if size == 0 {
        Ok(Vec::new())
    } else {
        fs::read(path).map_err(unreadable)
    }
}

fn plain_file_size(path: &Path) -> Result<u64> {
    match fs::metadata(path).map_err(unreadable)? {
        facts if facts.is_file() => Ok(facts.len()),
        facts if facts.is_dir() => Err(Diagnostic::error("this is a folder, not a file")),
        _ => Err(Diagnostic::error("this is a device or a pipe, not a file")),
    }
}

fn unreadable(error: io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot be read: {error}"))
}
