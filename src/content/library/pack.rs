//! A packed game: a copy of the program, then a zip archive of the game's files, then a trailer.
//!
//! The trailer is the archive's length in eight bytes, little-endian, and [`TRAILER_MAGIC`]. The copy of the program also
//! has its [`PACKED_MARK`] set, so it knows that it should have a trailer even if the end of the file is lost.

use std::fmt::{self, Display};
use std::fs::File;
use std::hint::black_box;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use memchr::memmem;
use path_clean::PathClean;
use rustc_hash::FxHashMap;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::disk::normalised;
use crate::base::limits::{FILE_BYTES, Limit};
use crate::base::{Diagnostic, Result};
use crate::content::formats::{Files, MemoryFiles, extension};

const TRAILER_MAGIC: &[u8; 8] = b"tilepak1";
const TRAILER_BYTES: u64 = 16;
/// [`mark_as_packed`] finds this text in a program's file, and changes its last byte to [`IS_PACKED`].
static PACKED_MARK: [u8; 32] = *b"Games packed into this program:0";
const IS_PACKED: u8 = b'1';
/// Files that are compressed already.
const STORED_EXTENSIONS: [&str; 9] = [
    "png", "jpg", "jpeg", "ogg", "oga", "mp3", "flac", "zip", "osz",
];
/// A packed game holds all its files in memory.
pub(crate) const PACK_BYTES: Limit = Limit {
    max: 1 << 30,
    what: "bytes in a packed game",
};

/// The files of a packed game. As on disk, a name is found in any letter case.
pub(crate) struct Pack {
    files: MemoryFiles,
    /// The path of each file and folder, by its [`normalised`] form.
    spellings: FxHashMap<String, PathBuf>,
}

impl Pack {
    /// A pack of `files`, whose paths start at the game's folder.
    pub(crate) fn new(files: MemoryFiles) -> Self {
        let mut spellings = FxHashMap::default();
        for path in files.paths().flat_map(Path::ancestors) {
            let key = normalised(path.clean().as_os_str());
            spellings.entry(key).or_insert_with(|| path.to_owned());
        }
        Self { files, spellings }
    }

    /// The pack of the running program, whose file is `program`, if it is a packed game.
    pub(crate) fn read_own(program: &Path) -> Result<Option<Self>> {
        let pack = Self::read_from(program)?;
        let (_, last_byte) = own_mark();
        if pack.is_none() && last_byte == IS_PACKED {
            let cause = "the end of the file is missing or cannot be read";
            return Err(damaged(cause).in_file(program));
        }
        Ok(pack)
    }

    /// The pack at the end of the `program` file, if it has one.
    pub(crate) fn read_from(program: &Path) -> Result<Option<Self>> {
        let Ok(mut file) = File::open(program) else {
            return Ok(None);
        };
        let Some(archive) = find_archive(&mut file) else {
            return Ok(None);
        };
        let files = unpack(&mut file, archive).map_err(|error| error.in_file(program))?;
        Ok(Some(Self::new(files)))
    }

    /// Its files, by their exact paths.
    pub(crate) fn files(&self) -> &MemoryFiles {
        &self.files
    }

    /// The exact path of the file or folder that `path` means.
    pub(super) fn find(&self, path: &Path) -> Option<PathBuf> {
        let path = path.clean();
        if self.files.is_file(&path) {
            return Some(path);
        }
        self.spellings.get(&normalised(path.as_os_str())).cloned()
    }

    /// What to put after a program to make it this game.
    pub(crate) fn to_bytes(&self) -> Result<Vec<u8>> {
        let cannot_pack =
            |error: &dyn Display| Diagnostic::error(format!("cannot be packed: {error}"));
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for path in self.files.paths() {
            let bytes = self.files.read(path)?;
            add_entry(&mut zip, path, &bytes).map_err(|error| cannot_pack(&error).in_file(path))?;
        }
        let archive = zip.finish().map_err(|error| cannot_pack(&error))?;
        let mut bytes = archive.into_inner();
        let length = bytes.len() as u64;
        bytes.extend(length.to_le_bytes());
        bytes.extend(TRAILER_MAGIC);
        Ok(bytes)
    }
}

impl fmt::Debug for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.files.paths()).finish()
    }
}

/// The text of the running program's [`PACKED_MARK`], and its last byte.
fn own_mark() -> (&'static [u8], u8) {
    // Without `black_box`, the compiler would use the bytes as they were when it compiled them.
    let [text @ .., last_byte] = black_box(&PACKED_MARK);
    (text, *last_byte)
}

/// Makes `program` give an error, and not run as plain tilebeat, if it finds no pack at its end.
pub(crate) fn mark_as_packed(program: &mut [u8]) {
    let (text, _) = own_mark();
    let starts: Vec<usize> = memmem::find_iter(program, text).collect();
    for start in starts {
        if let Some(last_byte) = program.get_mut(start + text.len()) {
            *last_byte = IS_PACKED;
        }
    }
}

/// Where the archive lies in a packed game.
pub(crate) struct ArchiveSpan {
    /// Its offset, which is also the length of the program before it.
    pub start: u64,
    length: u64,
}

/// Reads the trailer. None if `program` is not a packed game.
pub(crate) fn find_archive(program: &mut (impl Read + Seek + ?Sized)) -> Option<ArchiveSpan> {
    let end = program.seek(SeekFrom::End(-(TRAILER_BYTES as i64))).ok()?;
    let mut length = [0; 8];
    let mut magic = [0; 8];
    program.read_exact(&mut length).ok()?;
    program.read_exact(&mut magic).ok()?;
    if magic != *TRAILER_MAGIC {
        return None;
    }
    let length = u64::from_le_bytes(length);
    let start = end.checked_sub(length)?;
    Some(ArchiveSpan { start, length })
}

fn add_entry(zip: &mut ZipWriter<Cursor<Vec<u8>>>, path: &Path, bytes: &[u8]) -> io::Result<()> {
    let method = if STORED_EXTENSIONS.contains(&extension(path).as_str()) {
        CompressionMethod::Stored
    } else {
        CompressionMethod::Deflated
    };
    let name = path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
    zip.start_file(
        name,
        SimpleFileOptions::default().compression_method(method),
    )?;
    zip.write_all(bytes)
}

fn unpack(program: &mut File, span: ArchiveSpan) -> Result<MemoryFiles> {
    program.seek(SeekFrom::Start(span.start)).map_err(damaged)?;
    let archive = read_at_most(program, span.length)?;
    let mut zip = ZipArchive::new(Cursor::new(archive)).map_err(damaged)?;
    let mut files = MemoryFiles::default();
    let mut total_bytes = 0;
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index).map_err(damaged)?;
        let Some(path) = entry.enclosed_name() else {
            return Err(damaged("a file's name leads out of it"));
        };
        let bytes = read_at_most(&mut entry, FILE_BYTES.max + 1)?;
        FILE_BYTES.check(bytes.len() as u64)?;
        total_bytes += bytes.len() as u64;
        PACK_BYTES.check(total_bytes)?;
        files.insert(path, bytes);
    }
    Ok(files)
}

fn read_at_most(reader: &mut impl Read, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader
        .take(limit)
        .read_to_end(&mut bytes)
        .map_err(damaged)?;
    Ok(bytes)
}

fn damaged(cause: impl Display) -> Diagnostic {
    Diagnostic::error(format!(
        "the game in this program is damaged ({cause}); get a new copy of it"
    ))
}
