//! Charts in every format that we read, and the two that we write.

mod archive;
mod csv;
mod osu;
mod pack;
mod reading;
mod stepmania;
mod tja;
mod together;
mod unread;
mod walk;

use std::path::Path;

use crate::base::{Diagnostic, Result};
use crate::content::formats::text::Legacy::{self, Japanese, Western};
use crate::content::formats::{Files, extension, text};
use crate::content::model::chart::{Chart, Song};
pub use archive::{ARCHIVE_ENTRIES, is_archive, within};
pub use pack::pack_bias;
use reading::Reading;
pub use reading::{CHART_BYTES, CHARTS, LANES, LINES, TIMING_CHANGES, stem};
pub use unread::is_unread_archive;
pub use walk::{Folder, Visit, walk};

type Writer = fn(&Song, &[Chart], &Path) -> Result<WrittenChart>;

struct Format {
    extension: &'static str,
    /// The encoding that most of its files have, if they are not Unicode.
    legacy: Legacy,
    read: fn(&str, &mut Reading) -> Result<()>,
    write: Option<Writer>,
    /// For an extension that other kinds of file share: whether this text is a chart.
    recognise: Option<fn(&str) -> bool>,
}

const FORMATS: &[Format] = &[
    Format {
        extension: "csv",
        legacy: Western,
        read: csv::read,
        write: Some(csv::write),
        recognise: Some(csv::recognise),
    },
    Format {
        extension: "tja",
        legacy: Japanese,
        read: tja::read,
        write: Some(tja::write),
        recognise: None,
    },
    Format {
        extension: "txt",
        legacy: Japanese,
        read: tja::read,
        write: None,
        recognise: Some(tja::recognise),
    },
    Format {
        extension: "sm",
        legacy: Western,
        read: stepmania::read_sm,
        write: None,
        recognise: None,
    },
    Format {
        extension: "ssc",
        legacy: Western,
        read: stepmania::read_ssc,
        write: None,
        recognise: None,
    },
    Format {
        extension: "osu",
        legacy: Western,
        read: osu::read,
        write: None,
        recognise: None,
    },
];

fn format_of(path: &Path) -> Option<&'static Format> {
    let extension = extension(path);
    FORMATS.iter().find(|format| format.extension == extension)
}

/// Whether a file is a chart by its extension and, where levels share that extension, by its text.
pub fn recognise(files: &dyn Files, path: &Path) -> bool {
    let by_text = |test: fn(&str) -> bool| {
        files
            .read(path)
            .is_ok_and(|bytes| test(&text::unicode(&bytes)))
    };
    match format_of(path) {
        Some(format) => format.recognise.is_none_or(by_text),
        None => is_archive(path) || unread::game_of(path).is_some(),
    }
}

/// Whether a file among songs is meant as a chart. Any `.csv` is; a `.txt` may be a readme.
pub fn is_listed(files: &dyn Files, path: &Path) -> bool {
    extension(path) == "csv" || is_unread_archive(path) || recognise(files, path)
}

/// The song in a chart file, an archive or a song folder. It has at least one chart.
pub fn read(files: &dyn Files, path: &Path) -> Result<Song> {
    let song = within(
        files,
        path,
        &mut |files| match is_archive(path) || files.is_folder(path) {
            true => together::read(files, path),
            false => read_file(files, path),
        },
    )?;
    match song.charts.is_empty() {
        true => Err(why_empty(&song).in_file(path)),
        false => Ok(song),
    }
}

/// The song in one chart file. It has no charts if all are for other games; [`why_empty`] then says so.
pub fn read_file(files: &dyn Files, path: &Path) -> Result<Song> {
    if let Some(cause) = unread::cause(path).filter(|_| files.is_file(path)) {
        return Ok(Song {
            diagnostics: vec![Diagnostic::warning(cause).in_file(path)],
            ..Song::default()
        });
    }
    let bytes = files.read(path)?;
    let parse = || {
        let known = || extensions(|_| true) + ", .osz, .zip";
        let format = format_of(path).ok_or_else(|| {
            Diagnostic::error(format!("a chart's name ends in one of {}", known()))
        })?;
        CHART_BYTES.check(bytes.len() as u64)?;
        let text = text::unicode_or_legacy(&bytes, format.legacy);
        let mut reading = Reading::start(path, &text)?;
        (format.read)(&text, &mut reading)?;
        reading.finish()
    };
    parse().map_err(|error: Diagnostic| error.in_file(path))
}

/// The error that a song with no charts amounts to.
pub fn why_empty(song: &Song) -> Diagnostic {
    let first_error = song
        .diagnostics
        .iter()
        .find(|diagnostic| diagnostic.is_error());
    match first_error.or(song.diagnostics.first()) {
        Some(cause) => Diagnostic::error(&cause.message)
            .at(cause.place.clone())
            .in_file(&cause.file),
        None => Diagnostic::error("there is no chart in it"),
    }
}

/// A chart file's text, and what it had no place for.
#[derive(Clone, Debug, Default)]
pub struct WrittenChart {
    /// The whole file.
    pub text: String,
    /// What was left out.
    pub warnings: Vec<Diagnostic>,
}

/// The song, or `only` one of its charts, in the format that the extension of `out` names.
/// Notes that the format cannot hold are refused.
pub fn write(song: &Song, out: &Path, only: Option<usize>) -> Result<WrittenChart> {
    let charts = match only {
        Some(index) => {
            std::slice::from_ref(nth_chart(song, index).map_err(|error| error.in_file(out))?)
        }
        None => song.charts.as_slice(),
    };
    let Some(write) = format_of(out).and_then(|format| format.write) else {
        let writable = extensions(|format| format.write.is_some());
        return Err(
            Diagnostic::error(format!("a chart is written as one of {writable}")).in_file(out),
        );
    };
    let written = write(song, charts, out).map_err(|error| error.in_file(out))?;
    let warnings = losses(song, charts).into_iter().chain(written.warnings);
    Ok(WrittenChart {
        text: written.text,
        warnings: warnings.map(|warning| warning.in_file(out)).collect(),
    })
}

/// What any new file with `charts` lacks of the files that `song` was read from.
fn losses(song: &Song, charts: &[Chart]) -> Vec<Diagnostic> {
    let left_out =
        |names: &[String]| Diagnostic::warning(format!("left out: {}", names.join(", ")));
    let mut warnings = song.diagnostics.clone();
    if charts.len() < song.charts.len() {
        let others = song
            .charts
            .iter()
            .filter(|chart| !std::ptr::eq(*chart, &charts[0]));
        let names: Vec<String> = others
            .map(|chart| format!("chart '{}'", chart.name))
            .collect();
        warnings.push(left_out(&names));
    }
    if !song.omitted.names().is_empty() {
        warnings.push(left_out(song.omitted.names()));
    }
    for chart in charts
        .iter()
        .filter(|chart| !chart.omitted.names().is_empty())
    {
        warnings
            .push(left_out(chart.omitted.names()).at_part(format_args!("chart '{}'", chart.name)));
    }
    warnings
}

/// The chart that `--chart` names.
pub fn nth_chart(song: &Song, index: usize) -> Result<&Chart> {
    let last = song.charts.len().saturating_sub(1);
    song.charts.get(index).ok_or_else(|| {
        Diagnostic::error(format!("there is no chart {index}; they are 0 to {last}"))
    })
}

fn extensions(wanted: fn(&Format) -> bool) -> String {
    let names: Vec<_> = FORMATS
        .iter()
        .filter(|format| wanted(format))
        .map(|format| format.extension)
        .collect();
    format!(".{}", names.join(", ."))
}
