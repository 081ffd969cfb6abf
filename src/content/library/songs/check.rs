//! Finds mistakes in charts.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::audio::{Audio, AudioFiles, is_audio, missing};
use crate::base::{Diagnostic, Micros, Severity};
use crate::content::formats::chart::{self, Folder};
use crate::content::formats::{Files, sound};
use crate::content::model::chart::{Chart, MAX_LANES, Note, Song, SourceGame};

/// After this many overlaps in a chart, the rest are only counted.
const OVERLAPS_NAMED: usize = 10;

/// All that is wrong with a chart or audio file, or with every chart in a folder or an archive.
pub fn check(files: &dyn Files, path: &Path) -> Vec<Diagnostic> {
    if is_audio(path) && !files.is_folder(path) {
        return Vec::from_iter(sound::read(files, path).err());
    }
    let mut found = Vec::new();
    let mut charts = 0;
    if chart::is_archive(path) || files.is_folder(path) {
        chart::walk(files, path, &mut |folder| {
            match folder {
                Ok(folder) => charts += check_files(&folder, &folder.charts(), &mut found),
                Err(error) => found.push(error),
            }
            true
        });
    } else {
        let folder = path.parent().unwrap_or(Path::new(""));
        let paths: Vec<_> = files
            .list(folder)
            .into_iter()
            .map(|entry| entry.path)
            .collect();
        charts = check_files(
            &Folder {
                files,
                path: folder,
                paths: &paths,
            },
            &[path],
            &mut found,
        );
    }
    // In a folder, a file for another game is only a warning. One that is asked for by name cannot be played.
    if charts == 0 && !files.is_folder(path) {
        match found.first_mut() {
            Some(cause) => cause.severity = Severity::Error,
            None => found.push(chart::why_empty(&Song::default()).in_file(path)),
        }
    }
    found
}

/// Checks the chart files at `paths`, and says how many charts they hold.
fn check_files(folder: &Folder, paths: &[&Path], found: &mut Vec<Diagnostic>) -> usize {
    let mut charts = 0;
    let audio_files = AudioFiles::among(folder.path, folder.paths);
    let mut lengths = FxHashMap::<PathBuf, Option<Micros>>::default();
    for &path in paths {
        let Ok(song) = chart::read_file(folder.files, path).map_err(|error| found.push(error))
        else {
            continue;
        };
        charts += song.charts.len();
        if song
            .charts
            .iter()
            .any(|chart| chart.source_game == SourceGame::StepMania)
            && let Err(warning) = chart::pack_bias(folder.files, path)
            && !found.contains(&warning)
        {
            found.push(warning);
        }
        let mut diagnostics = song.diagnostics;
        for (index, chart) in song.charts.iter().enumerate() {
            let audio = audio_files.find(folder.files, path, chart.audio.as_deref());
            if index == 0 || song.charts[index - 1].audio != chart.audio {
                diagnostics.extend(missing_audio(chart, audio.as_ref()));
            }
            let length = audio.and_then(|Audio { path, .. }| {
                let read = |path: &PathBuf| {
                    sound::read(folder.files, path)
                        .map_err(|error| diagnostics.push(error))
                        .ok()
                };
                *lengths
                    .entry(path)
                    .or_insert_with_key(|path| Some({ read }(path)?.length()))
            });
            let in_chart = |diagnostic: Diagnostic| {
                diagnostic.at_part(format_args!("chart {index} '{}'", chart.name))
            };
            diagnostics.extend(check_notes(chart, length).into_iter().map(in_chart));
        }
        found.extend(
            diagnostics
                .into_iter()
                .map(|diagnostic| diagnostic.in_file(path)),
        );
    }
    charts
}

fn missing_audio(chart: &Chart, audio: Option<&Audio>) -> Option<Diagnostic> {
    match (&chart.audio, audio) {
        (Some(named), None) => Some(missing(named)),
        (None, None) => Some(Diagnostic::warning(
            "there is no audio with the chart's name, so it plays to a click",
        )),
        (
            Some(named),
            Some(Audio {
                guess: Some(guess), ..
            }),
        ) => Some(Diagnostic::warning(format!(
            "the audio '{named}' is missing, so {guess}"
        ))),
        (_, Some(_)) => None,
    }
}

fn check_notes(chart: &Chart, audio_length: Option<Micros>) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    let mut longest: Vec<Option<&Note>> = vec![None; chart.lanes];
    let mut overlaps = 0;
    for note in &chart.notes {
        let before = &mut longest[usize::from(note.lane)];
        if let Some(other) = before.filter(|other| note.time < other.end || note.time == other.time)
        {
            overlaps += 1;
            if overlaps <= OVERLAPS_NAMED {
                let name = |note: &Note| {
                    format!("the {} at {:.3} s", note.kind.name(), note.time.seconds())
                };
                found.push(Diagnostic::error(format!(
                    "{} overlaps {} in lane {}",
                    name(note),
                    name(other),
                    note.lane
                )));
            }
        }
        *before = before.filter(|other| other.end > note.end).or(Some(note));
    }
    if overlaps > OVERLAPS_NAMED {
        found.push(Diagnostic::error(format!(
            "{} more notes overlap",
            overlaps - OVERLAPS_NAMED
        )));
    }
    if chart.notes.is_empty() {
        found.push(Diagnostic::warning("there are no notes"));
    }
    if chart.lanes > MAX_LANES {
        found.push(Diagnostic::warning(format!(
            "it has {} lanes, and at most {MAX_LANES} can be played",
            chart.lanes
        )));
    }
    if let Some((last, length)) = chart
        .notes
        .last()
        .zip(audio_length)
        .filter(|(last, length)| last.time > *length)
    {
        let (last, length) = (last.time.seconds(), length.seconds());
        found.push(Diagnostic::warning(format!(
            "the last note is at {last:.3} s, but the audio ends at {length:.3} s"
        )));
    }
    found
}
