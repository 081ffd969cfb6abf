//! The disk, with the built-in files behind it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::{self, BufReader, Cursor};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use path_clean::PathClean;
use rustc_hash::FxBuildHasher;
use unicode_normalization::UnicodeNormalization;

use crate::base::{Diagnostic, Result, limits};
use crate::content::formats::{Files, FolderEntry, MemoryFiles, ReadSeek, absolute};

const CONTENT_FOLDERS: [&str; 3] = ["assets", "maps", "charts"];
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

/// Each shipped file's path and content. `build.rs` writes the list from `assets/shipped.txt`.
static SHIPPED: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// The files that ship inside the binary, by paths such as `maps/starter.tmx`.
pub fn built_in() -> &'static MemoryFiles {
    static FILES: LazyLock<MemoryFiles> = LazyLock::new(|| {
        let mut files = MemoryFiles::default();
        for &(path, bytes) in SHIPPED {
            files.insert(path, bytes);
        }
        files
    });
    &FILES
}

/// The game's virtual file system. A name on disk may differ in letter case from the one asked for.
///
/// `assets`, `maps` and `charts` are the *content folders*. Each is one folder to the game, merged from its copy in
/// every root and from the built-in files, so a user's map can name a built-in tileset.
#[derive(Clone, Debug, Default)]
pub struct GameFiles {
    roots: Vec<PathBuf>,
}

/// Where a file or folder was found.
enum FileLocation {
    Disk(PathBuf),
    BuiltIn(PathBuf),
}

impl GameFiles {
    /// Files whose content folders are looked up in `roots`, first to last, and then among the built-in files.
    pub fn new(roots: impl IntoIterator<Item = PathBuf>) -> Self {
        let mut roots: Vec<PathBuf> = roots.into_iter().map(|root| absolute(&root)).collect();
        roots.dedup();
        Self { roots }
    }

    /// Where `path` really is; none if it is built in or missing.
    pub fn on_disk(&self, path: &Path) -> Option<PathBuf> {
        match self.find(path)? {
            FileLocation::Disk(real) => Some(real),
            FileLocation::BuiltIn(_) => None,
        }
    }

    /// Whether reading the two paths would read one file, through whatever links and spellings.
    pub fn is_same_file(&self, first: &Path, second: &Path) -> bool {
        match (self.find(first), self.find(second)) {
            (Some(FileLocation::Disk(first)), Some(FileLocation::Disk(second))) => {
                // Comparing opens both, and opening a pipe would wait for ever.
                first.is_file()
                    && second.is_file()
                    && same_file::is_same_file(first, second).unwrap_or(false)
            }
            (Some(FileLocation::BuiltIn(first)), Some(FileLocation::BuiltIn(second))) => {
                first == second
            }
            _ => false,
        }
    }

    /// `path` from its content folder on, such as `maps/cave.tmx`; none if it is in no content folder.
    pub fn content_path(&self, path: &Path) -> Option<PathBuf> {
        let absolute = absolute(path);
        for root in &self.roots {
            if let Ok(in_root) = absolute.strip_prefix(root)
                && starts_with_content_folder(in_root)
            {
                return Some(in_root.to_owned());
            }
        }
        let as_given = path.clean();
        starts_with_content_folder(&as_given).then_some(as_given)
    }

    /// Every place on disk where a file would be found as `path`, whether or not one is there now.
    pub fn places(&self, path: &Path) -> Vec<PathBuf> {
        let true_spelling = find_ignoring_case(path);
        let mut places = vec![absolute(true_spelling.as_deref().unwrap_or(path))];
        let Some(content_path) = self.content_path(path) else {
            return places;
        };
        for root in &self.roots {
            let place = root.join(&content_path);
            if !places.contains(&place) {
                places.push(place);
            }
        }
        places
    }

    fn find(&self, path: &Path) -> Option<FileLocation> {
        if let Some(real) = find_ignoring_case(path) {
            return Some(FileLocation::Disk(real));
        }
        let content_path = self.content_path(path)?;
        for root in &self.roots {
            if let Some(real) = find_ignoring_case(&root.join(&content_path)) {
                return Some(FileLocation::Disk(real));
            }
        }
        if built_in().is_file(&content_path) || built_in().is_folder(&content_path) {
            return Some(FileLocation::BuiltIn(content_path));
        }
        None
    }
}

impl Files for GameFiles {
    fn read(&self, path: &Path) -> Result<Cow<'_, [u8]>> {
        let result = match self.find(path) {
            Some(FileLocation::Disk(real)) => read_plain_file(&real).map(Cow::Owned),
            Some(FileLocation::BuiltIn(content_path)) => built_in().read(&content_path),
            None => Err(Diagnostic::error("there is no such file")),
        };
        result.map_err(|error| error.in_file(path))
    }

    fn open(&self, path: &Path) -> Result<Box<dyn ReadSeek + '_>> {
        if let Some(real) = self.on_disk(path)
            && plain_file_size(&real).is_ok_and(|size| size > 0)
        {
            let file = File::open(real).map_err(|error| unreadable(error).in_file(path))?;
            return Ok(Box::new(BufReader::new(file)));
        }
        // It is built in or empty, or else `read` says what is wrong with it.
        let bytes = self.read(path)?;
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn stamp(&self, path: &Path) -> Option<u64> {
        // Most paths come from a listing and are exact, which saves the search.
        let metadata = match fs::metadata(path) {
            Ok(metadata) => metadata,
            Err(_) => fs::metadata(self.on_disk(path)?).ok()?,
        };
        let modified = metadata.modified().ok()?;
        Some(FxBuildHasher.hash_one((metadata.len(), modified)))
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        // The place that is searched first is added last, so that it wins.
        let mut is_folder_by_name = BTreeMap::new();
        if let Some(content_path) = self.content_path(folder) {
            for entry in built_in().list(&content_path) {
                let name = entry.path.file_name().unwrap_or_default();
                is_folder_by_name.insert(name.to_owned(), entry.is_folder);
            }
        }
        for place in self.places(folder).iter().rev() {
            add_disk_entries(place, &mut is_folder_by_name);
        }
        let mut entries = Vec::new();
        for (name, is_folder) in is_folder_by_name {
            if !is_junk(&name) {
                let path = folder.join(name);
                entries.push(FolderEntry { path, is_folder });
            }
        }
        entries
    }

    fn is_file(&self, path: &Path) -> bool {
        match self.find(path) {
            Some(FileLocation::Disk(real)) => !real.is_dir(),
            Some(FileLocation::BuiltIn(content_path)) => built_in().is_file(&content_path),
            None => false,
        }
    }

    fn is_folder(&self, path: &Path) -> bool {
        match self.find(path) {
            Some(FileLocation::Disk(real)) => real.is_dir(),
            Some(FileLocation::BuiltIn(content_path)) => !built_in().is_file(&content_path),
            None => false,
        }
    }
}

/// Whether a name is of the kind that editors, archivers and file managers leave behind.
pub(super) fn is_junk(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    name == "__macosx"
        || JUNK_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || JUNK_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
}

fn starts_with_content_folder(path: &Path) -> bool {
    CONTENT_FOLDERS.iter().any(|name| path.starts_with(name))
}

fn add_disk_entries(folder: &Path, is_folder_by_name: &mut BTreeMap<OsString, bool>) {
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
    let Ok(target) = link.canonicalize() else {
        return true;
    };
    for folder in link.ancestors().skip(1) {
        if folder
            .canonicalize()
            .is_ok_and(|real| real.starts_with(&target))
        {
            return true;
        }
    }
    false
}

/// The path that exists and differs from `path` at most in letter case and in how accents are composed.
fn find_ignoring_case(path: &Path) -> Option<PathBuf> {
    if path.as_os_str().is_empty() {
        return Some(PathBuf::from("."));
    }
    if path.exists() {
        return Some(path.to_owned());
    }
    let wanted = normalised(path.file_name()?);
    let folder = find_ignoring_case(path.parent()?)?;
    let entries = fs::read_dir(folder).ok()?.flatten();
    let matches = entries.filter(|entry| normalised(&entry.file_name()) == wanted);
    // The system lists a folder in no fixed order.
    matches.map(|entry| entry.path()).min()
}

fn normalised(name: &OsStr) -> String {
    name.to_string_lossy().to_lowercase().nfc().collect()
}

fn read_plain_file(path: &Path) -> Result<Vec<u8>> {
    let size = plain_file_size(path)?;
    limits::FILE_BYTES.check(size)?;
    // Kernel files claim to be empty, and some of them never end.
    if size == 0 {
        return Ok(Vec::new());
    }
    fs::read(path).map_err(unreadable)
}

fn plain_file_size(path: &Path) -> Result<u64> {
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if metadata.is_file() {
        Ok(metadata.len())
    } else if metadata.is_dir() {
        Err(Diagnostic::error("this is a folder, not a file"))
    } else {
        Err(Diagnostic::error("this is a device or a pipe, not a file"))
    }
}

fn unreadable(error: io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot be read: {error}"))
}
