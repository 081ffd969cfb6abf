//! The disk, with the built-in files behind it.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::{BufReader, Cursor};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use path_clean::PathClean;
use rustc_hash::FxBuildHasher;

use super::disk::{
    NameSearch, add_disk_entries, is_junk, plain_file_size, read_plain_file, unreadable,
};
use super::pack::Pack;
use super::real_path;
use crate::base::{Diagnostic, Result};
use crate::content::formats::{Files, FolderEntry, MemoryFiles, ReadSeek, absolute};

const CONTENT_FOLDERS: [&str; 3] = ["assets", "maps", "charts"];
/// The built-in files that every game may use. The others are the built-in game's own.
const SHARED_FOLDER: &str = "assets";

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
    scope: FileScope,
    name_search: NameSearch,
    /// Where to note the files on disk that are used, if anyone asks.
    used_files: Option<Arc<Mutex<BTreeSet<PathBuf>>>>,
}

/// Whose files they are.
#[derive(Clone, Debug, Default)]
enum FileScope {
    /// The built-in game's, and the user's loose ones.
    #[default]
    BuiltInGame,
    /// Those of the game in this folder, which is the only root.
    Folder(PathBuf),
    /// Those of a packed game. There are no roots, and the disk is never touched.
    Packed(Arc<Pack>),
}

/// Where a file or folder was found.
enum FileLocation<'a> {
    Disk(PathBuf),
    /// Among the built-in files, or those of a pack.
    BuiltIn(&'a MemoryFiles, PathBuf),
}

impl GameFiles {
    /// Files whose content folders are looked up in `roots`, first to last, and then among the built-in files.
    pub fn new(roots: impl IntoIterator<Item = PathBuf>) -> Self {
        let mut roots: Vec<PathBuf> = roots.into_iter().map(|root| absolute(&root)).collect();
        roots.dedup();
        Self {
            roots,
            ..Self::default()
        }
    }

    /// The files of the game in `folder`, with the built-in `assets/` behind them.
    pub(crate) fn in_folder(folder: &Path) -> Self {
        let folder = real_path(folder);
        Self {
            roots: vec![folder.clone()],
            scope: FileScope::Folder(folder),
            ..Self::default()
        }
    }

    /// The files of a packed game, with the built-in `assets/` behind them.
    pub(crate) fn in_pack(pack: Arc<Pack>) -> Self {
        Self {
            scope: FileScope::Packed(pack),
            ..Self::default()
        }
    }

    /// The same files, for one pass over very many of them. Each file that is missing, or named in another letter
    /// case, costs a listing of its folder. These list each folder once, and so miss such files that are added later.
    /// A pass that is under way goes on.
    pub fn for_one_pass(&self) -> Self {
        Self {
            name_search: self.name_search.remembering(),
            ..self.clone()
        }
    }

    /// The same files, which remember the listings of folders together with `other`, if that does.
    pub(super) fn in_pass_of(self, other: &Self) -> Self {
        Self {
            name_search: other.name_search.clone(),
            ..self
        }
    }

    /// Whether they are those of a packed game.
    pub(crate) fn is_packed(&self) -> bool {
        matches!(self.scope, FileScope::Packed(_))
    }

    /// The path that the game's own files start with. None for the built-in game, whose files are in many places.
    pub(crate) fn game_folder(&self) -> Option<&Path> {
        match &self.scope {
            FileScope::BuiltInGame => None,
            FileScope::Folder(folder) => Some(folder),
            FileScope::Packed(_) => Some(Path::new("")),
        }
    }

    /// The folders on disk that hold content folders, in the order in which they are searched.
    pub(crate) fn roots(&self) -> &[PathBuf] {
        &self.roots
    }

    /// Runs `work` on these files. Also returns every file on disk that it has read or looked for and found.
    pub(crate) fn track_use<T>(&self, work: impl FnOnce(&Self) -> T) -> (T, BTreeSet<PathBuf>) {
        let used_files = Arc::new(Mutex::default());
        let tracked = Self {
            used_files: Some(Arc::clone(&used_files)),
            ..self.clone()
        };
        let result = work(&tracked);
        let used_files = used_files.lock().unwrap_or_else(PoisonError::into_inner);
        (result, used_files.clone())
    }

    /// Where `path` really is; none if it is built in or missing.
    pub fn on_disk(&self, path: &Path) -> Option<PathBuf> {
        match self.find(path)? {
            FileLocation::Disk(real) => Some(real),
            FileLocation::BuiltIn(..) => None,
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
            (Some(FileLocation::BuiltIn(_, first)), Some(FileLocation::BuiltIn(_, second))) => {
                first == second
            }
            _ => false,
        }
    }

    /// `path` from its content folder on, such as `maps/cave.tmx`; none if it is in no content folder.
    ///
    /// For a game in a folder or a pack, it is the path from the game's top, for any of its files.
    pub fn content_path(&self, path: &Path) -> Option<PathBuf> {
        match &self.scope {
            FileScope::BuiltInGame => self.path_in_content_folder(path),
            FileScope::Folder(folder) => {
                let path = absolute(&self.anchored(path));
                let true_spelling = self.name_search.find(&path).unwrap_or(path);
                Some(true_spelling.strip_prefix(folder).ok()?.to_owned())
            }
            FileScope::Packed(pack) => Some(pack.find(path).unwrap_or_else(|| path.clean())),
        }
    }

    /// The name that saves know a level by. It is the [`Self::content_path`] if there is one, such as
    /// `maps/meadow-1.tmx`, so that a record outlives a move of the game.
    pub(crate) fn progress_key(&self, level: &Path) -> String {
        let path = match self.content_path(level) {
            Some(path) => path,
            None => self.places(level).first().cloned().unwrap_or_default(),
        };
        path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
    }

    fn path_in_content_folder(&self, path: &Path) -> Option<PathBuf> {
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
        if self.is_packed() {
            return Vec::new();
        }
        let path = &*self.anchored(path);
        let true_spelling = self.name_search.find(path);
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

    /// In a game's folder, a path such as `assets/font.png` starts there, and not in the current folder.
    fn anchored<'a>(&self, path: &'a Path) -> Cow<'a, Path> {
        match &self.scope {
            FileScope::Folder(folder) if starts_with_content_folder(&path.clean()) => {
                Cow::Owned(folder.join(path))
            }
            _ => Cow::Borrowed(path),
        }
    }

    fn find(&self, path: &Path) -> Option<FileLocation<'_>> {
        if let FileScope::Packed(pack) = &self.scope {
            return match pack.find(path) {
                Some(exact) => Some(FileLocation::BuiltIn(pack.files(), exact)),
                None => self.find_built_in(path.clean()),
            };
        }
        if let Some(real) = self.name_search.find(&self.anchored(path)) {
            return Some(FileLocation::Disk(real));
        }
        let content_path = self.content_path(path)?;
        for root in &self.roots {
            if let Some(real) = self.name_search.find(&root.join(&content_path)) {
                return Some(FileLocation::Disk(real));
            }
        }
        self.find_built_in(content_path)
    }

    fn find_built_in(&self, content_path: PathBuf) -> Option<FileLocation<'_>> {
        if !self.may_be_built_in(&content_path) {
            return None;
        }
        let exists = built_in().is_file(&content_path) || built_in().is_folder(&content_path);
        exists.then(|| FileLocation::BuiltIn(built_in(), content_path))
    }

    fn may_be_built_in(&self, content_path: &Path) -> bool {
        matches!(self.scope, FileScope::BuiltInGame) || content_path.starts_with(SHARED_FOLDER)
    }

    fn list_built_in(&self, content_path: &Path) -> Vec<FolderEntry> {
        let mut entries = Vec::new();
        if self.may_be_built_in(content_path) {
            entries.extend(built_in().list(content_path));
        }
        if let FileScope::Packed(pack) = &self.scope {
            entries.extend(pack.files().list(content_path));
        }
        entries
    }

    fn note_use(&self, file: &Path) {
        if let Some(used_files) = &self.used_files {
            let mut used_files = used_files.lock().unwrap_or_else(PoisonError::into_inner);
            used_files.insert(absolute(file));
        }
    }
}

impl Files for GameFiles {
    fn read(&self, path: &Path) -> Result<Cow<'_, [u8]>> {
        let result = match self.find(path) {
            Some(FileLocation::Disk(real)) => {
                self.note_use(&real);
                read_plain_file(&real).map(Cow::Owned)
            }
            Some(FileLocation::BuiltIn(files, path)) => files.read(&path),
            None => Err(Diagnostic::error("there is no such file")),
        };
        result.map_err(|error| error.in_file(path))
    }

    fn open(&self, path: &Path) -> Result<Box<dyn ReadSeek + '_>> {
        if let Some(real) = self.on_disk(path)
            && plain_file_size(&real).is_ok_and(|size| size > 0)
        {
            self.note_use(&real);
            let file = File::open(real).map_err(|error| unreadable(error).in_file(path))?;
            return Ok(Box::new(BufReader::new(file)));
        }
        // It is built in or empty, or else `read` says what is wrong with it.
        let bytes = self.read(path)?;
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn stamp(&self, path: &Path) -> Option<u64> {
        if self.is_packed() {
            return None;
        }
        // Most paths come from a listing and are exact, which saves the search.
        let metadata = match fs::metadata(self.anchored(path)) {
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
            for entry in self.list_built_in(&content_path) {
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
            Some(FileLocation::Disk(real)) if real.is_dir() => false,
            Some(FileLocation::Disk(real)) => {
                self.note_use(&real);
                true
            }
            Some(FileLocation::BuiltIn(files, path)) => files.is_file(&path),
            None => false,
        }
    }

    fn is_folder(&self, path: &Path) -> bool {
        match self.find(path) {
            Some(FileLocation::Disk(real)) => real.is_dir(),
            Some(FileLocation::BuiltIn(files, path)) => !files.is_file(&path),
            None => false,
        }
    }
}

/// Whether a path from a root starts with `assets`, `maps` or `charts`.
pub(crate) fn starts_with_content_folder(path: &Path) -> bool {
    CONTENT_FOLDERS.iter().any(|name| path.starts_with(name))
}
