//! Reads `Pack.ini`, in which a StepMania pack says how its charts were synced.

use std::path::Path;

use super::archive::read_through_archives;
use super::values::{excerpt, numbered_lines};
use crate::base::{Diagnostic, Micros, Result};
use crate::content::formats::{Files, beside, text};

/// Charts made for In The Groove's cabinets have their notes this much before the music.
const ITG_OFFSET: Micros = Micros::from_millis(9);

/// How early the notes in `chart_file` are on purpose, according to the `Pack.ini` in its folder or the one above.
/// An unknown value gives a warning as the error.
pub(crate) fn pack_sync_offset(files: &dyn Files, chart_file: &Path) -> Result<Micros> {
    for name in ["Pack.ini", "../Pack.ini"] {
        let path = beside(chart_file, name);
        if let Ok(bytes) = read_through_archives(files, &path) {
            return sync_offset(&text::unicode(&bytes)).map_err(|warning| warning.in_file(path));
        }
    }
    Ok(Micros::ZERO)
}

fn sync_offset(text: &str) -> Result<Micros> {
    for (number, line) in numbered_lines(text) {
        let Some((key, value)) = line.split_once('=') else {
            continue;
        };
        if !key.trim().eq_ignore_ascii_case("SyncOffset") {
            continue;
        }
        return match value.trim().to_ascii_uppercase().as_str() {
            "ITG" => Ok(ITG_OFFSET),
            "NULL" | "" => Ok(Micros::ZERO),
            _ => {
                let value = excerpt(value);
                let message = format!("SyncOffset is ITG or NULL, not '{value}'; it is skipped");
                Err(Diagnostic::warning(message).at_line(number))
            }
        };
    }
    Ok(Micros::ZERO)
}
