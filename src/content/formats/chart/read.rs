//! Reads a song from one chart file, or from all the chart files in a folder or an archive.

use std::ops::ControlFlow;
use std::path::Path;

use super::archive::{is_archive, through_archives};
use super::builder::SongBuilder;
use super::format::ChartFormat;
use super::limits::{CHART_BYTES, LINES};
use super::recording::{HeardRecording, is_recording};
use super::unsupported;
use super::values::stem;
use super::walk::{SongFolder, walk};
use crate::base::limits::NOTES;
use crate::base::{Diagnostic, Result, Severity};
use crate::content::formats::{Files, text};
use crate::content::model::chart::{BeatCorrection, Song};

/// The song in a chart file, a recording, an archive or a song folder. It has at least one chart.
pub fn read(files: &dyn Files, path: &Path) -> Result<Song> {
    read_corrected(files, path, &|_| BeatCorrection::default())
}

/// Like [`read`], but a recording is charted on the beat as `correction_for` it says.
pub(crate) fn read_corrected(
    files: &dyn Files,
    path: &Path,
    correction_for: &dyn Fn(&HeardRecording) -> BeatCorrection,
) -> Result<Song> {
    let song = through_archives(files, path, &|files| {
        if is_archive(path) || files.is_folder(path) {
            read_all_files(files, path)
        } else if is_recording(path) {
            let heard = HeardRecording::read(files, path, &mut |_| ControlFlow::Continue(()))?;
            Ok(heard.chart(correction_for(&heard))?.song)
        } else {
            read_file(files, path)
        }
    })?;
    if song.charts.is_empty() {
        return Err(why_empty(&song).in_file(path));
    }
    Ok(song)
}

/// The song in one chart file. It has no charts if all of them are for other games; [`why_empty`] then says so.
pub(crate) fn read_file(files: &dyn Files, path: &Path) -> Result<Song> {
    if let Some(warning) = unsupported::warning(path)
        && files.is_file(path)
    {
        return Ok(Song {
            diagnostics: vec![warning],
            ..Song::default()
        });
    }
    let bytes = files.read(path)?;
    parse(&bytes, path).map_err(|error| error.in_file(path))
}

/// The error to give for a song that has no charts.
pub(crate) fn why_empty(song: &Song) -> Diagnostic {
    let first_error = song.diagnostics.iter().find(|found| found.is_error());
    match first_error.or(song.diagnostics.first()) {
        Some(cause) => Diagnostic {
            severity: Severity::Error,
            ..cause.clone()
        },
        None => Diagnostic::error("there is no chart in it"),
    }
}

fn parse(bytes: &[u8], path: &Path) -> Result<Song> {
    let Some(format) = ChartFormat::from_path(path) else {
        let known = ChartFormat::list_extensions(|_| true);
        let message =
            format!("a chart's name ends in one of {known}, .osz, .zip, or it is a recording");
        return Err(Diagnostic::error(message));
    };
    CHART_BYTES.check(bytes.len() as u64)?;
    let text = text::unicode_or_legacy(bytes, format.legacy_encoding);
    for line_end in [b'\n', b'\r'] {
        let lines = memchr::memchr_iter(line_end, text.as_bytes()).count();
        LINES.check(lines as u64)?;
    }
    let mut builder = SongBuilder::new(path);
    (format.read)(&text, &mut builder)?;
    builder.finish()
}

/// Reads the files in a folder, or those at any depth in an archive, as one song.
fn read_all_files(files: &dyn Files, path: &Path) -> Result<Song> {
    let mut song = Song {
        title: stem(path),
        ..Song::default()
    };
    let mut size = 0;
    let _ = walk(files, path, &mut |folder| {
        match folder {
            Ok(folder) => add_files(&folder, &mut song, &mut size)?,
            Err(error) => {
                song.diagnostics.push(error);
                return ControlFlow::Continue(());
            }
        }
        if is_archive(path) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    NOTES.check(size).map_err(|error| error.in_file(path))?;

    // A file that cannot be read is only a warning if another one can.
    if !song.charts.is_empty() {
        for diagnostic in &mut song.diagnostics {
            if diagnostic.is_error() {
                diagnostic.severity = Severity::Warning;
                diagnostic.message.push_str("; the file is skipped");
            }
        }
    }
    Ok(song)
}

/// Adds a folder's charts to `song`, and their notes and tempo sections to `size`. It stops if that passes the limit.
fn add_files(folder: &SongFolder, song: &mut Song, size: &mut u64) -> ControlFlow<()> {
    for path in folder.chart_paths() {
        match read_file(folder.files, path) {
            Ok(part) => {
                for chart in &part.charts {
                    *size += (chart.notes.len() + chart.tempo.sections().len()) as u64;
                }
                song.merge(part);
            }
            Err(error) => song.diagnostics.push(error),
        }
        if NOTES.check(*size).is_err() {
            return ControlFlow::Break(());
        }
    }
    ControlFlow::Continue(())
}
