//! A zip file read in place, as a folder. Nothing is ever extracted, so no entry can land outside it.

use std::borrow::Cow;
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use path_clean::PathClean;
use rustc_hash::FxHashMap;
use zip::ZipArchive;

use crate::base::limits::{self, Limit};
use crate::base::{Diagnostic, Result};
use crate::content::formats::text::{self, Legacy};
use crate::content::formats::{Files, FolderEntry, ReadSeek, extension};

/// Files in one archive.
pub const ARCHIVE_ENTRIES: Limit = Limit {
    max: 200_000,
    what: "files in one archive",
};
/// A pack may be an archive of `.osz` files, but those hold no more archives.
const ARCHIVE_DEPTH: Limit = Limit {
    max: 2,
    what: "archives inside one another",
};
/// All that is read from an archive may come to this, plus `MAX_GROWTH` times the archive's size.
const FREE_BYTES: u64 = 64 << 20;
const MAX_GROWTH: u64 = 20;

/// Whether `path` is named as an archive is.
pub fn is_archive(path: &Path) -> bool {
    ["osz", "olz", "smzip", "zip"].contains(&extension(path).as_str())
}

/// Runs `work` on the files that hold `path`: `files` themselves, or the archive that `path` goes through.
pub fn within<T>(
    files: &dyn Files,
    path: &Path,
    work: &mut dyn FnMut(&dyn Files) -> Result<T>,
) -> Result<T> {
    let mut archives: Vec<_> = path
        .ancestors()
        .skip(1)
        .filter(|folder| is_archive(folder))
        .collect();
    archives.reverse();
    match archives.into_iter().find(|archive| files.is_file(archive)) {
        Some(archive) => within(&Archive::open(files, archive)?, path, work),
        None => work(files),
    }
}

/// The files in an archive, by paths that go through its own: `pack.zip/song/song.sm`.
pub struct Archive<'a> {
    zip: Mutex<ZipArchive<Box<dyn ReadSeek + 'a>>>,
    paths: Vec<PathBuf>,
    /// By path in lower case.
    indices: FxHashMap<String, usize>,
    stamp: Option<u64>,
    depth: u64,
    allowance: Limit,
    unpacked: Arc<AtomicU64>,
}

impl<'a> Archive<'a> {
    /// Reads the list of what the archive at `path` holds.
    pub fn open(files: &'a dyn Files, path: &Path) -> Result<Self> {
        let unreadable = |error| {
            Diagnostic::error(format!("cannot be read as a zip archive: {error}")).in_file(path)
        };
        let zip = ZipArchive::new(files.open(path)?).map_err(unreadable)?;
        ARCHIVE_ENTRIES
            .check(zip.len() as u64)
            .map_err(|error| error.in_file(path))?;
        let mut paths = Vec::new();
        let mut indices = FxHashMap::default();
        for (index, name) in entry_names(&zip).iter().enumerate() {
            let Some(inside) = inner_path(name) else {
                continue;
            };
            let whole = path.join(inside);
            // Windows packs Western names in code page 437, which the detector does not know and the zip library
            // assumes. A chart can ask for the file by that reading of its name too.
            let standard = zip
                .name_for_index(index)
                .and_then(Result::ok)
                .filter(|standard| standard != name);
            let standard = standard.and_then(|standard| inner_path(&standard));
            if let Some(standard) = standard.as_deref().and_then(Path::file_name) {
                indices
                    .entry(folded(&whole.with_file_name(standard)))
                    .or_insert(index);
            }
            indices.insert(folded(&whole), index);
            paths.push(whole);
        }
        let most = FREE_BYTES + MAX_GROWTH * zip.central_directory_start();
        let allowance = Limit {
            max: most,
            what: "bytes unpacked from an archive of this size",
        };
        let (stamp, unpacked) = (files.stamp(path), Arc::default());
        Ok(Self {
            zip: Mutex::new(zip),
            paths,
            indices,
            stamp,
            depth: 1,
            allowance,
            unpacked,
        })
    }

    /// Opens an archive in this one. What is read from it counts against this one's allowance.
    pub fn open_inner(&self, path: &Path) -> Result<Archive<'_>> {
        ARCHIVE_DEPTH
            .check(self.depth + 1)
            .map_err(|error| error.in_file(path))?;
        let (depth, allowance, unpacked) =
            (self.depth + 1, self.allowance, Arc::clone(&self.unpacked));
        Ok(Archive {
            depth,
            allowance,
            unpacked,
            ..Archive::open(self, path)?
        })
    }

    /// Its files, in the archive's order.
    pub fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    fn unpack(&self, path: &Path) -> Result<Vec<u8>> {
        let unreadable = |error: &dyn std::error::Error| {
            Diagnostic::error(format!("cannot be unpacked: {error}"))
        };
        let index = *self
            .indices
            .get(&folded(path))
            .ok_or_else(|| Diagnostic::error("there is no such file"))?;
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = zip.by_index(index).map_err(|error| unreadable(&error))?;
        let size = entry.size();
        limits::FILE_BYTES.check(size)?;
        // An entry that is refused uses up nothing, so the others can still be read.
        self.allowance
            .check(self.unpacked.load(Ordering::Relaxed) + size)?;
        self.unpacked.fetch_add(size, Ordering::Relaxed);
        let mut bytes = Vec::with_capacity(size as usize);
        entry
            .take(size + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| unreadable(&error))?;
        match bytes.len() as u64 == size {
            true => Ok(bytes),
            false => Err(Diagnostic::error(
                "cannot be unpacked: it is not of the size that the archive states",
            )),
        }
    }
}

/// Each entry's name. An archive may have names in UTF-8 and names in a legacy encoding side by side.
fn entry_names(zip: &ZipArchive<impl ReadSeek>) -> Vec<String> {
    // Legacy names are decoded all at once, since one short name is too little to tell its encoding by.
    let mut legacy = Vec::new();
    for name in zip
        .file_names_raw()
        .filter(|name| str::from_utf8(name).is_err())
    {
        legacy.extend(name.iter().map(|&byte| byte.max(b' ')));
        legacy.push(b'\n');
    }
    let has_tja = zip
        .file_names_raw()
        .any(|name| name.to_ascii_lowercase().ends_with(b".tja"));
    let legacy = text::unicode_or_legacy(
        &legacy,
        if has_tja {
            Legacy::Japanese
        } else {
            Legacy::Western
        },
    );
    let mut legacy = legacy.lines();
    let decode = |name| {
        str::from_utf8(name)
            .unwrap_or_else(|_| legacy.next().unwrap_or_default())
            .to_owned()
    };
    zip.file_names_raw().map(decode).collect()
}

/// An entry's place in the archive, with `..` and a leading `/` dropped; none for a folder or an archiver's litter.
fn inner_path(name: &str) -> Option<PathBuf> {
    let name = name.replace('\\', "/");
    let parts = Path::new(&name)
        .components()
        .filter(|part| matches!(part, Component::Normal(_)));
    let path: PathBuf = parts.collect();
    let is_litter =
        |part: &std::ffi::OsStr| part == "__MACOSX" || part.as_encoded_bytes().starts_with(b".");
    (!name.ends_with('/') && path.file_name().is_some() && !path.iter().any(is_litter))
        .then_some(path)
}

fn folded(path: &Path) -> String {
    path.clean().to_string_lossy().to_lowercase()
}

impl Files for Archive<'_> {
    fn read(&self, path: &Path) -> Result<Cow<'_, [u8]>> {
        self.unpack(path)
            .map(Cow::Owned)
            .map_err(|error| error.in_file(path))
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let entry = |path: &PathBuf| {
            let mut inside = path.strip_prefix(folder).ok()?.components();
            Some(FolderEntry {
                path: folder.join(inside.next()?),
                is_folder: inside.next().is_some(),
            })
        };
        let mut entries: Vec<_> = self.paths.iter().filter_map(entry).collect();
        entries.sort();
        entries.dedup();
        entries
    }

    fn is_file(&self, path: &Path) -> bool {
        self.indices.contains_key(&folded(path))
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.paths
            .iter()
            .any(|inside| inside != path && inside.starts_with(path))
    }

    fn stamp(&self, _: &Path) -> Option<u64> {
        self.stamp
    }
}
