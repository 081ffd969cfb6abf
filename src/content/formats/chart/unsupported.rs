//! Formats that turn up in song packs but are not supported. Each gets a warning, so no song goes missing silently.

use std::path::Path;

use crate::base::Diagnostic;
use crate::content::formats::extension;

/// Extensions, and the game or kind of chart that they belong to.
const GAMES: [(&[&str], &str); 13] = [
    (&["dwi"], "Dance With Intensity"),
    (&["sma"], "StepMania AMX"),
    (&["ksf"], "Kick It Up"),
    (&["ucs", "nx"], "Pump It Up"),
    (&["bms", "bme", "bml", "pms", "bmson"], "BMS"),
    (&["qua", "qp"], "Quaver"),
    (&["mc", "mcz"], "Malody"),
    (&["ojn"], "O2Jam"),
    (&["dtx", "gda"], "DTXMania"),
    (&["ksh", "kson"], "K-Shoot MANIA"),
    (&["chart", "sng"], "Clone Hero"),
    (&["tjf"], "Taiko-san Tarou"),
    (&["tjc"], "TJA course"),
];
const ARCHIVES: [&str; 2] = ["rar", "7z"];

/// The game that a file is for, if it has the extension of an unsupported chart format.
pub(crate) fn game_of(path: &Path) -> Option<&'static str> {
    let extension = extension(path);
    for (extensions, game) in GAMES {
        if extensions.contains(&extension.as_str()) {
            return Some(game);
        }
    }
    None
}

/// Whether a file has the extension of an archive that cannot be opened.
pub(crate) fn is_unsupported_archive(path: &Path) -> bool {
    ARCHIVES.contains(&extension(path).as_str())
}

/// The warning for a file in one of these formats.
pub(crate) fn warning(path: &Path) -> Option<Diagnostic> {
    let extension = extension(path);
    let message = if is_unsupported_archive(path) {
        format!(".{extension} archives are not read; unpack it, or pack it again as a .zip")
    } else {
        let game = game_of(path)?;
        format!("{game} charts (.{extension}) are not read; convert it to .sm, .ssc, .osu or .tja")
    };
    Some(Diagnostic::warning(message).in_file(path))
}
