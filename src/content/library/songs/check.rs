//! Finds mistakes in charts, for the `check` command.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::audio::{AudioFiles, ChartAudio, is_audio, missing_audio};
use super::keysounds::check_keysounds;
use crate::base::{Diagnostic, Micros, Severity};
use crate::content::formats::chart;
use crate::content::formats::{Files, sound};
use crate::content::model::chart::{Chart, MAX_LANES, Note, Song, SourceGame};

/// After this many overlaps in a chart, the rest are only counted.
const MAX_LISTED_OVERLAPS: usize = 10;

/// The audio in the folders of the chart files that have been checked one by one. Each folder is listed only once.
#[derive(Default)]
pub(crate) struct AudioFolders(Mutex<FxHashMap<PathBuf, Arc<AudioFiles>>>);

impl AudioFolders {
    fn get(&self, files: &dyn Files, folder: &Path) -> Arc<AudioFiles> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let audio_files = known.entry(folder.to_owned()).or_insert_with(|| {
            let entries = files.list(folder).into_iter();
            let paths: Vec<PathBuf> = entries.map(|entry| entry.path).collect();
            Arc::new(AudioFiles::new(folder, &paths))
        });
        Arc::clone(audio_files)
    }
}

/// Everything that is wrong with a chart or audio file, or with every chart in a folder or an archive.
pub fn check(files: &dyn Files, path: &Path) -> Vec<Diagnostic> {
    check_among(files, path, &AudioFolders::default())
}

/// [`check`] for one of many paths, which share their `folders`.
pub(crate) fn check_among(
    files: &dyn Files,
    path: &Path,
    folders: &AudioFolders,
) -> Vec<Diagnostic> {
    let is_folder = files.is_folder(path);
    if is_audio(path) && !is_folder {
        return match sound::read(files, path) {
            Ok(_) => Vec::new(),
            Err(error) => vec![error],
        };
    }
    let mut checker = SongChecker::default();
    if is_folder || chart::is_archive(path) {
        checker.check_tree(files, path);
    } else {
        let parent = path.parent().unwrap_or(Path::new(""));
        checker.check_files(files, &[path], &folders.get(files, parent));
    }

    // In a folder, a file for another game is only a warning. One that is checked by name is an error.
    let mut diagnostics = checker.diagnostics;
    if checker.chart_count == 0 && !is_folder {
        match diagnostics.first_mut() {
            Some(cause) => cause.severity = Severity::Error,
            None => diagnostics.push(chart::why_empty(&Song::default()).in_file(path)),
        }
    }
    diagnostics
}

#[derive(Default)]
struct SongChecker {
    diagnostics: Vec<Diagnostic>,
    chart_count: usize,
    /// The length of each audio file that has been read in the current folder. `None` if it cannot be read.
    audio_lengths: FxHashMap<PathBuf, Option<Micros>>,
}

impl SongChecker {
    fn check_tree(&mut self, files: &dyn Files, path: &Path) {
        let _ = chart::walk(files, path, &mut |folder| {
            match folder {
                Ok(folder) => {
                    let audio_files = AudioFiles::new(folder.path, &folder.paths);
                    self.check_files(folder.files, &folder.chart_paths(), &audio_files);
                }
                Err(error) => self.diagnostics.push(error),
            }
            ControlFlow::Continue(())
        });
    }

    fn check_files(&mut self, files: &dyn Files, chart_paths: &[&Path], audio_files: &AudioFiles) {
        self.audio_lengths.clear();
        for path in chart_paths {
            match chart::read_file(files, path) {
                Ok(song) => self.check_song(song, path, files, audio_files),
                Err(error) => self.diagnostics.push(error),
            }
        }
    }

    fn check_song(&mut self, song: Song, path: &Path, files: &dyn Files, audio_files: &AudioFiles) {
        self.chart_count += song.charts.len();
        let is_stepmania = |chart: &Chart| chart.source_game == SourceGame::StepMania;
        if song.charts.iter().any(is_stepmania) {
            self.check_pack_ini(files, path);
        }
        self.diagnostics.extend(song.diagnostics);

        for (index, chart) in song.charts.iter().enumerate() {
            let audio = audio_files.find_music(files, chart);
            let names_other_audio = index == 0 || song.charts[index - 1].audio != chart.audio;
            if names_other_audio && let Some(diagnostic) = check_audio_name(chart, audio.as_ref()) {
                self.diagnostics.push(diagnostic.in_file(path));
            }
            let audio_length = match audio {
                Some(audio) => self.measure_audio(files, audio.path),
                None => None,
            };
            let part = format!("chart {index} '{}'", chart.name);
            let mut diagnostics = check_notes(chart, audio_length);
            diagnostics.extend(check_keysounds(files, chart, audio_files));
            for diagnostic in diagnostics {
                self.diagnostics
                    .push(diagnostic.at_part(&part).in_file(path));
            }
        }
    }

    fn check_pack_ini(&mut self, files: &dyn Files, chart_file: &Path) {
        // All songs of a pack share the file, and it is reported once.
        if let Err(warning) = chart::pack_sync_offset(files, chart_file)
            && !self.diagnostics.contains(&warning)
        {
            self.diagnostics.push(warning);
        }
    }

    /// The length of an audio file. If it cannot be read, that is reported the first time.
    fn measure_audio(&mut self, files: &dyn Files, path: PathBuf) -> Option<Micros> {
        if let Some(known) = self.audio_lengths.get(&path) {
            return *known;
        }
        let length = match sound::read(files, &path) {
            Ok(track) => Some(track.length()),
            Err(error) => {
                self.diagnostics.push(error.in_file(&path));
                None
            }
        };
        self.audio_lengths.insert(path, length);
        length
    }
}

/// Reports audio that is missing, or that was found under another name than the chart gives.
fn check_audio_name(chart: &Chart, audio: Option<&ChartAudio>) -> Option<Diagnostic> {
    match (&chart.audio, audio) {
        (Some(name), Some(audio)) => {
            let guess = audio.guess.as_ref()?;
            let message = format!("the audio '{name}' is missing, so {guess}");
            Some(Diagnostic::warning(message))
        }
        (Some(name), None) => Some(missing_audio(name)),
        (None, Some(_)) => None,
        (None, None) if chart.keysounds.is_some() => None,
        (None, None) => {
            let message = "there is no audio with the chart's name, so it plays to a click";
            Some(Diagnostic::warning(message))
        }
    }
}

fn check_notes(chart: &Chart, audio_length: Option<Micros>) -> Vec<Diagnostic> {
    let mut diagnostics = check_overlaps(chart);
    if chart.notes.is_empty() {
        diagnostics.push(Diagnostic::warning("there are no notes"));
    }
    if chart.lanes > MAX_LANES {
        let lanes = chart.lanes;
        let message = format!("it has {lanes} lanes, and at most {MAX_LANES} can be played");
        diagnostics.push(Diagnostic::warning(message));
    }
    if let Some(last) = chart.notes.last()
        && let Some(length) = audio_length
        && last.time > length
    {
        diagnostics.push(Diagnostic::warning(format!(
            "the last note is at {:.3} s, but the audio ends at {:.3} s",
            last.time.seconds(),
            length.seconds()
        )));
    }
    diagnostics
}

/// Finds the notes that are on top of another, or inside a hold or roll.
fn check_overlaps(chart: &Chart) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    let mut count = 0;
    let mut last_to_end: Vec<Option<&Note>> = vec![None; chart.lanes];
    for note in &chart.notes {
        let lane = usize::from(note.lane);
        if let Some(earlier) = last_to_end[lane]
            && (note.time < earlier.end || note.time == earlier.time)
        {
            count += 1;
            if count <= MAX_LISTED_OVERLAPS {
                let message = format!(
                    "{} overlaps {} in lane {lane}",
                    describe(note),
                    describe(earlier)
                );
                errors.push(Diagnostic::error(message));
            }
        }
        if last_to_end[lane].is_none_or(|earlier| earlier.end <= note.end) {
            last_to_end[lane] = Some(note);
        }
    }
    if count > MAX_LISTED_OVERLAPS {
        let unlisted = count - MAX_LISTED_OVERLAPS;
        errors.push(Diagnostic::error(format!("{unlisted} more notes overlap")));
    }
    errors
}

fn describe(note: &Note) -> String {
    format!("the {} at {:.3} s", note.kind.name(), note.time.seconds())
}
