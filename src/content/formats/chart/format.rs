//! The table of chart formats. A new format needs a reader and a row here.

use std::path::Path;

use super::archive::is_archive;
use super::builder::SongBuilder;
use super::written::WrittenChart;
use super::{csv, osu, osu_write, stepmania, tja, unsupported};
use crate::base::Result;
use crate::content::formats::text::{self, Legacy};
use crate::content::formats::{Files, extension};
use crate::content::model::chart::{Chart, Song, SourceGame};

/// Writes some of a song's charts as the text of the file at a path.
type WriteCharts = fn(&Song, &[Chart], &Path) -> Result<WrittenChart>;

pub(crate) struct ChartFormat {
    pub extension: &'static str,
    /// The encoding that most of its files have, if they are not Unicode.
    pub legacy_encoding: Legacy,
    pub read: fn(&str, &mut SongBuilder) -> Result<()>,
    pub write: Option<WriteCharts>,
    /// For an extension that other kinds of file share: says whether a text is a chart.
    recognise: Option<fn(&str) -> bool>,
}

const FORMATS: &[ChartFormat] = &[
    ChartFormat {
        extension: "csv",
        legacy_encoding: Legacy::Western,
        read: csv::read,
        write: Some(csv::write),
        recognise: Some(csv::recognise),
    },
    ChartFormat {
        extension: "tja",
        legacy_encoding: Legacy::Japanese,
        read: tja::read,
        write: Some(tja::write),
        recognise: None,
    },
    ChartFormat {
        extension: "txt",
        legacy_encoding: Legacy::Japanese,
        read: tja::read,
        write: None,
        recognise: Some(tja::recognise),
    },
    ChartFormat {
        extension: "sm",
        legacy_encoding: Legacy::Western,
        read: stepmania::read_sm,
        write: Some(stepmania::write_sm),
        recognise: None,
    },
    ChartFormat {
        extension: "ssc",
        legacy_encoding: Legacy::Western,
        read: stepmania::read_ssc,
        write: None,
        recognise: None,
    },
    ChartFormat {
        extension: "osu",
        legacy_encoding: Legacy::Western,
        read: osu::read,
        write: Some(osu_write::write),
        recognise: None,
    },
];

impl ChartFormat {
    /// The format that a file's extension names.
    pub(crate) fn from_path(path: &Path) -> Option<&'static Self> {
        let extension = extension(path);
        FORMATS.iter().find(|format| format.extension == extension)
    }

    /// The extensions of the formats that are `wanted`, for a message: `.csv, .tja`.
    pub(crate) fn list_extensions(wanted: fn(&Self) -> bool) -> String {
        let mut extensions = Vec::new();
        for format in FORMATS {
            if wanted(format) {
                extensions.push(format!(".{}", format.extension));
            }
        }
        extensions.join(", ")
    }
}

/// The game whose way of starting the audio applies to a chart file of this name.
pub(crate) fn game_of_format(path: &Path) -> SourceGame {
    match extension(path).as_str() {
        "sm" | "ssc" => SourceGame::StepMania,
        "osu" => SourceGame::Osu,
        _ => SourceGame::Tilebeat,
    }
}

/// Whether a file is a chart. The extension decides, unless levels share it: then the text does.
pub(crate) fn recognise(files: &dyn Files, path: &Path) -> bool {
    let Some(format) = ChartFormat::from_path(path) else {
        return is_archive(path) || unsupported::game_of(path).is_some();
    };
    let Some(is_chart) = format.recognise else {
        return true;
    };
    let bytes = files.read(path);
    bytes.is_ok_and(|bytes| is_chart(&text::unicode(&bytes)))
}

/// Whether a file that lies among songs is meant as a chart. Any `.csv` is, but a `.txt` may be a readme.
pub(crate) fn is_listed(files: &dyn Files, path: &Path) -> bool {
    extension(path) == "csv" || unsupported::is_unsupported_archive(path) || recognise(files, path)
}
