//! Saves a chart that was made in the game as a file of its own.

use std::path::{Path, PathBuf};
use std::slice;

use super::{find_all_audio, retime};
use crate::base::Result;
use crate::content::formats::{Files, chart};
use crate::content::library::{GameFiles, write_atomically};
use crate::content::model::chart::{Chart, Song};

/// File systems limit the length of a name.
const MAX_NAME_LETTERS: usize = 60;

/// A path for a new chart of the song `title`, in a folder of that name inside `pack`. No file is there yet.
pub(crate) fn new_chart_path(pack: &Path, title: &str, lanes: usize) -> PathBuf {
    let is_safe = |letter: &char| letter.is_alphanumeric() || " -".contains(*letter);
    let name: String = title
        .chars()
        .filter(is_safe)
        .take(MAX_NAME_LETTERS)
        .collect();
    let folder = pack.join(name.trim());
    // StepMania has no type of chart for some numbers of lanes.
    let extension = if lanes == 4 { "sm" } else { "osu" };
    let mut paths = (1..).map(|number| folder.join(format!("take {number}.{extension}")));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

/// Writes `chart` at `out`. Until then its `file` is that of the chart whose music it shares.
pub(crate) fn save_new_chart(
    files: &GameFiles,
    title: &str,
    chart: Chart,
    out: &Path,
) -> Result<()> {
    let audio = find_all_audio(files, slice::from_ref(&chart)).remove(0);
    let mut song = Song {
        title: title.to_owned(),
        charts: vec![chart],
        ..Song::default()
    };
    retime(files, &mut song, out);
    if let Some(audio) = audio {
        let place = match files.on_disk(&audio.path) {
            Some(place) => place,
            None => copy_beside(files, &audio.path, out)?,
        };
        let chart = &mut song.charts[0];
        chart.audio = place.file_name().map(|name| name.display().to_string());
        chart.file = place;
    }
    let written = chart::write(&song, out, None)?;
    write_atomically(out, written.text.as_bytes())
}

/// No path leads to audio that is built in or in an archive, so the new chart gets a copy.
fn copy_beside(files: &dyn Files, audio: &Path, chart_file: &Path) -> Result<PathBuf> {
    let copy = chart_file.with_file_name(audio.file_name().unwrap_or_default());
    if !copy.exists() {
        write_atomically(&copy, &chart::read_through_archives(files, audio)?)?;
    }
    Ok(copy)
}
