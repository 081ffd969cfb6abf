//! Formats that turn up in song packs and that we do not read. They are named, so that no song goes missing in silence.

use std::path::Path;

use crate::content::formats::extension;

/// Extensions, and the game or kind of chart that they belong to.
const CHARTS: [(&[&str], &str); 13] = [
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

/// The game of the chart at `path`, if it is named as one of those that we do not read.
pub fn game_of(path: &Path) -> Option<&'static str> {
    let extension = extension(path);
    CHARTS
        .iter()
        .find(|(extensions, _)| extensions.contains(&extension.as_str()))
        .map(|(_, game)| *game)
}

/// Whether `path` is named as an archive that we cannot open.
pub fn is_unread_archive(path: &Path) -> bool {
    ARCHIVES.contains(&extension(path).as_str())
}

/// Why the file at `path` is not read, if it is in one of these formats.
pub fn cause(path: &Path) -> Option<String> {
    if is_unread_archive(path) {
        return Some(format!(
            ".{} archives are not read; unpack it, or pack it again as a .zip",
            extension(path)
        ));
    }
    let game = game_of(path)?;
    Some(format!(
        "{game} charts (.{}) are not read; convert it to .sm, .ssc, .osu or .tja",
        extension(path)
    ))
}
