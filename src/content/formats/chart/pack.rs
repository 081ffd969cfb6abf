//! `Pack.ini`, in which a StepMania pack says how its charts were timed.

use std::path::Path;

use super::reading::{excerpt, lines};
use super::within;
use crate::base::{Diagnostic, Micros, Result};
use crate::content::formats::{Files, beside, text};

/// Charts made for In The Groove's cabinets have their notes this much before the music.
const ITG_BIAS: Micros = Micros::from_millis(9);

/// How early the notes of the chart in `file` are on purpose, by the `Pack.ini` in its folder or the one above.
pub fn pack_bias(files: &dyn Files, file: &Path) -> Result<Micros> {
    for name in ["Pack.ini", "../Pack.ini"] {
        let path = beside(file, name);
        let text = within(files, &path, &mut |files| {
            Ok(text::unicode(&files.read(&path)?).into_owned())
        });
        if let Ok(text) = text {
            return stated_bias(&text).map_err(|warning| warning.in_file(path));
        }
    }
    Ok(Micros::ZERO)
}

fn stated_bias(text: &str) -> Result<Micros> {
    for (number, line) in lines(text) {
        let Some((key, value)) = line.split_once('=') else {
            continue;
        };
        if !key.trim().eq_ignore_ascii_case("SyncOffset") {
            continue;
        }
        return match value.trim().to_ascii_uppercase().as_str() {
            "ITG" => Ok(ITG_BIAS),
            "NULL" | "" => Ok(Micros::ZERO),
            _ => {
                let cause = format!(
                    "SyncOffset is ITG or NULL, not '{}'; it is skipped",
                    excerpt(value)
                );
                Err(Diagnostic::warning(cause).at_line(number))
            }
        };
    }
    Ok(Micros::ZERO)
}
