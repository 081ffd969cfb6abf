//! The copy of tilebeat that a packed game is built on.

use std::hint::black_box;
use std::io::{Cursor, Read};
use std::path::Path;

use memchr::memmem;

use crate::base::{Diagnostic, Result};
use crate::content::formats::{Files, absolute};
use crate::content::library::GameFiles;
use crate::content::library::pack::{PACK_BYTES, find_archive, mark_as_packed};

/// Every tilebeat that can read a pack has this text in it, because it searches for it here.
const READS_PACKS_MARK: &[u8] = b"This tilebeat reads packs of format 1.";
/// Every tilebeat has this one, however old it is.
const TILEBEAT_MARK: &[u8] = b"TILEBEAT_HOME";

const WINDOWS_SIGNATURE: &[u8] = b"MZ";
const LINUX_SIGNATURE: &[u8] = b"\x7fELF";
/// How programs start: on Linux, on Windows, and on macOS for one processor or several.
const PROGRAM_SIGNATURES: [&[u8]; 4] = [
    LINUX_SIGNATURE,
    WINDOWS_SIGNATURE,
    b"\xcf\xfa\xed\xfe",
    b"\xca\xfe\xba\xbe",
];

/// A tilebeat for any system, ready for a game to be put after it.
pub(super) struct Runtime {
    /// Its bytes.
    pub program: Vec<u8>,
}

impl Runtime {
    /// Reads the program at `path`. If that is a packed game, the game is left behind.
    pub(super) fn read(path: &Path) -> Result<Self> {
        let mut program = read_large_file(path).map_err(|error| error.in_file(path))?;
        if let Some(archive) = find_archive(&mut Cursor::new(&program)) {
            program.truncate(archive.start as usize);
        }
        // Without `black_box`, the compiler could break the mark up into instructions.
        let contains = |mark| memmem::find(&program, black_box(mark)).is_some();
        let refusal = if !is_program(&program) || !contains(TILEBEAT_MARK) {
            "this is not a tilebeat program"
        } else if !contains(READS_PACKS_MARK) {
            "this tilebeat is too old to read a packed game; use one of the same version as this"
        } else {
            return Ok(Self::marked(program));
        };
        Err(Diagnostic::error(refusal).in_file(path))
    }

    fn marked(mut program: Vec<u8>) -> Self {
        // On macOS, a changed byte would break the program's code signature.
        if program.starts_with(LINUX_SIGNATURE) || program.starts_with(WINDOWS_SIGNATURE) {
            mark_as_packed(&mut program);
        }
        Self { program }
    }

    pub(super) fn is_for_windows(&self) -> bool {
        self.program.starts_with(WINDOWS_SIGNATURE)
    }
}

/// Whether a file that starts with these bytes is a program, or a library for one.
pub(super) fn is_program(bytes: &[u8]) -> bool {
    let mut signatures = PROGRAM_SIGNATURES.iter();
    signatures.any(|signature| bytes.starts_with(signature))
}

/// A packed game may be larger than any one of a game's files.
fn read_large_file(path: &Path) -> Result<Vec<u8>> {
    let files = GameFiles::default();
    let file = files.open(&absolute(path))?;
    let mut bytes = Vec::new();
    let mut limited = file.take(2 * PACK_BYTES.max);
    match limited.read_to_end(&mut bytes) {
        Ok(_) => Ok(bytes),
        Err(error) => Err(Diagnostic::error(format!("cannot be read: {error}"))),
    }
}
