//! Reads a zip file in place, as if it were a folder. Nothing is extracted, so no entry can land outside it.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fmt::Display;
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use path_clean::PathClean;
use rustc_hash::FxHashMap;
use zip::ZipArchive;

use super::limits::{self, ARCHIVE_DEPTH, ARCHIVE_ENTRIES};
use crate::base::limits::{FILE_BYTES, Limit};
use crate::base::{Diagnostic, Result};
use crate::content::formats::text::{self, Legacy};
use crate::content::formats::{Files, FolderEntry, ReadSeek, extension};

/// Whether a file has the extension of a zip archive.
pub(crate) fn is_archive(path: &Path) -> bool {
    ["osz", "olz", "smzip", "zip"].contains(&extension(path).as_str())
}

/// Opens the archives that a path such as `pack.zip/song/song.sm` goes through, and runs `work` on the innermost.
/// For a path that goes through none, `work` runs on `files`.
pub(crate) fn through_archives<T>(
    files: &dyn Files,
    path: &Path,
    work: &dyn Fn(&dyn Files) -> Result<T>,
) -> Result<T> {
    let parents: Vec<&Path> = path.ancestors().skip(1).collect();
    for parent in parents.into_iter().rev() {
        if is_archive(parent) && files.is_file(parent) {
            let archive = Archive::open(files, parent)?;
            return through_archives(&archive, path, work);
        }
    }
    work(files)
}

/// The bytes of a file that may be in an archive.
pub(crate) fn read_through_archives(files: &dyn Files, path: &Path) -> Result<Vec<u8>> {
    through_archives(files, path, &|files| files.read(path).map(Cow::into_owned))
}

/// The files in an archive. Their paths start with the archive's own: `pack.zip/song/song.sm`.
pub(crate) struct Archive<'a> {
    zip: Mutex<ZipArchive<Box<dyn ReadSeek + 'a>>>,
    paths: Vec<PathBuf>,
    /// Each entry's index in the zip file, by its [`lookup_key`].
    indices: FxHashMap<String, usize>,
    stamp: Option<u64>,
    /// 1 for an archive that is not inside another.
    depth: u64,
    unpack_limit: Limit,
    /// Shared with the archives inside this one.
    unpacked_bytes: Arc<AtomicU64>,
}

impl<'a> Archive<'a> {
    /// Reads the list of what the archive at `path` holds.
    pub(crate) fn open(files: &'a dyn Files, path: &Path) -> Result<Self> {
        let zip = ZipArchive::new(files.open(path)?).map_err(|error| {
            Diagnostic::error(format!("cannot be read as a zip archive: {error}")).in_file(path)
        })?;
        ARCHIVE_ENTRIES
            .check(zip.len() as u64)
            .map_err(|error| error.in_file(path))?;

        let mut paths = Vec::new();
        let mut indices = FxHashMap::default();
        for (index, name) in entry_names(&zip).iter().enumerate() {
            let Some(inner_path) = safe_path(name) else {
                continue;
            };
            let full_path = path.join(inner_path);
            if let Some(alias) = code_page_437_alias(&zip, index, name) {
                let alias_key = lookup_key(&full_path.with_file_name(alias));
                indices.entry(alias_key).or_insert(index);
            }
            indices.insert(lookup_key(&full_path), index);
            paths.push(full_path);
        }
        Ok(Self {
            unpack_limit: limits::unpacked_bytes(zip.central_directory_start()),
            unpacked_bytes: Arc::default(),
            zip: Mutex::new(zip),
            paths,
            indices,
            stamp: files.stamp(path),
            depth: 1,
        })
    }

    /// Opens an archive inside this one. What is unpacked from it counts towards this one's limit.
    pub(crate) fn open_inner(&self, path: &Path) -> Result<Archive<'_>> {
        let depth = self.depth + 1;
        ARCHIVE_DEPTH
            .check(depth)
            .map_err(|error| error.in_file(path))?;
        let mut inner = Archive::open(self, path)?;
        inner.depth = depth;
        inner.unpack_limit = self.unpack_limit;
        inner.unpacked_bytes = Arc::clone(&self.unpacked_bytes);
        Ok(inner)
    }

    /// Its files, in the archive's order.
    pub(crate) fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    fn unpack(&self, path: &Path) -> Result<Vec<u8>> {
        let Some(&index) = self.indices.get(&lookup_key(path)) else {
            return Err(Diagnostic::error("there is no such file"));
        };
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = zip.by_index(index).map_err(cannot_unpack)?;
        let size = entry.size();
        FILE_BYTES.check(size)?;
        // An entry that is refused is not counted, so the others can still be read.
        let unpacked_before = self.unpacked_bytes.load(Ordering::Relaxed);
        self.unpack_limit.check(unpacked_before + size)?;
        self.unpacked_bytes.fetch_add(size, Ordering::Relaxed);

        // Reading one byte more shows whether the stated size was too small.
        let mut bytes = Vec::with_capacity(size as usize);
        entry
            .take(size + 1)
            .read_to_end(&mut bytes)
            .map_err(cannot_unpack)?;
        if bytes.len() as u64 != size {
            return Err(cannot_unpack(
                "it is not of the size that the archive states",
            ));
        }
        Ok(bytes)
    }
}

impl Files for Archive<'_> {
    fn read(&self, path: &Path) -> Result<Cow<'_, [u8]>> {
        let bytes = self.unpack(path).map_err(|error| error.in_file(path))?;
        Ok(Cow::Owned(bytes))
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let mut entries = Vec::new();
        for path in &self.paths {
            let Ok(inside) = path.strip_prefix(folder) else {
                continue;
            };
            let mut components = inside.components();
            if let Some(name) = components.next() {
                entries.push(FolderEntry {
                    path: folder.join(name),
                    is_folder: components.next().is_some(),
                });
            }
        }
        entries.sort();
        entries.dedup();
        entries
    }

    fn is_file(&self, path: &Path) -> bool {
        self.indices.contains_key(&lookup_key(path))
    }

    fn is_folder(&self, path: &Path) -> bool {
        let is_inside = |file: &PathBuf| file != path && file.starts_with(path);
        self.paths.iter().any(is_inside)
    }

    fn stamp(&self, _: &Path) -> Option<u64> {
        self.stamp
    }
}

fn cannot_unpack(cause: impl Display) -> Diagnostic {
    Diagnostic::error(format!("cannot be unpacked: {cause}"))
}

/// Files in an archive are found in any letter case.
fn lookup_key(path: &Path) -> String {
    path.clean().to_string_lossy().to_lowercase()
}

/// Each entry's name. One archive may have some names in UTF-8 and others in a legacy encoding.
fn entry_names(zip: &ZipArchive<impl ReadSeek>) -> Vec<String> {
    // One short name is too little to guess an encoding from, so the legacy names are decoded as one text.
    let mut legacy_bytes = Vec::new();
    let mut likely_encoding = Legacy::Western;
    for name in zip.file_names_raw() {
        if name.to_ascii_lowercase().ends_with(b".tja") {
            likely_encoding = Legacy::Japanese;
        }
        if str::from_utf8(name).is_err() {
            // Control codes become spaces, which keeps each name on one line.
            legacy_bytes.extend(name.iter().map(|&byte| byte.max(b' ')));
            legacy_bytes.push(b'\n');
        }
    }
    let legacy_text = text::unicode_or_legacy(&legacy_bytes, likely_encoding);

    let mut legacy_names = legacy_text.lines();
    let mut names = Vec::new();
    for raw_name in zip.file_names_raw() {
        let name = match str::from_utf8(raw_name) {
            Ok(name) => name,
            Err(_) => legacy_names.next().unwrap_or_default(),
        };
        names.push(name.to_owned());
    }
    names
}

/// The entry's file name as the zip library reads it, if that differs from our guess, `name`.
///
/// Windows packs Western names in code page 437. The library assumes that encoding, but the detector does not know it.
fn code_page_437_alias(
    zip: &ZipArchive<impl ReadSeek>,
    index: usize,
    name: &str,
) -> Option<PathBuf> {
    let alias = zip.name_for_index(index)?.ok()?;
    if alias == name {
        return None;
    }
    safe_path(&alias)?.file_name().map(PathBuf::from)
}

/// An entry's path inside the archive, without any `..` or leading `/`. `None` for a folder or a hidden file.
fn safe_path(name: &str) -> Option<PathBuf> {
    let name = name.replace('\\', "/");
    let mut path = PathBuf::new();
    for component in Path::new(&name).components() {
        if let Component::Normal(part) = component {
            if is_hidden(part) {
                return None;
            }
            path.push(part);
        }
    }
    let is_folder = name.ends_with('/') || path.file_name().is_none();
    if is_folder { None } else { Some(path) }
}

fn is_hidden(name: &OsStr) -> bool {
    name == "__MACOSX" || name.as_encoded_bytes().starts_with(b".")
}
