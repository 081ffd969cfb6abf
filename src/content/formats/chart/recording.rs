//! Reads an audio file as a song, by charting it.

use std::path::{Path, PathBuf};

use super::archive::through_archives;
use super::values::stem;
use crate::base::{Diagnostic, Result};
use crate::content::charting::{self, ListeningProgress, MadeCharts, SoundFeatures};
use crate::content::formats::{Files, extension, sound};
use crate::content::model::chart::{BeatCorrection, Song};
use crate::content::model::sound::Track;

/// Whether a file has the extension of recorded sound. A score is no recording.
pub(crate) fn is_recording(path: &Path) -> bool {
    let extension = extension(path);
    extension != "score" && sound::EXTENSIONS.contains(&extension.as_str())
}

/// A recording that has been listened to. Charting it again, on another beat, is quick.
pub(crate) struct HeardRecording {
    path: PathBuf,
    pub track: Track,
    features: SoundFeatures,
}

/// The song that was made of a recording.
pub(crate) struct ChartedRecording {
    pub song: Song,
    /// The one tempo, or the main one if it drifts.
    pub bpm: f64,
}

impl HeardRecording {
    /// Listens to the audio file at `path`, which may be in an archive.
    pub(crate) fn read(
        files: &dyn Files,
        path: &Path,
        progress: &mut ListeningProgress,
    ) -> Result<Self> {
        let track = through_archives(files, path, &|files| sound::read(files, path))?;
        let Track::Recording(recording) = &track else {
            return Err(Diagnostic::error("a score cannot be charted").in_file(path));
        };
        let features = charting::listen(&**recording, progress);
        Ok(Self {
            path: path.to_owned(),
            features: features.map_err(|error| error.in_file(path))?,
            track,
        })
    }

    /// What the player's settings for it are saved under.
    pub(crate) fn saved_name(&self) -> String {
        self.track.saved_name(&self.path)
    }

    /// Its charts. If the beat is unsure, the song has a warning that says so.
    pub(crate) fn chart(&self, correction: BeatCorrection) -> Result<ChartedRecording> {
        let path = &self.path;
        let made = charting::make_charts(&self.features, correction);
        let made = made.map_err(|error| error.in_file(path))?;
        let mut song = Song {
            title: stem(path),
            guesses: vec![describe_tempo(&made)],
            charts: made.charts,
            ..Song::default()
        };
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        for chart in &mut song.charts {
            chart.file = path.clone();
            chart.audio = Some(file_name.to_string());
        }
        if let Some(doubt) = made.doubt {
            let warning = Diagnostic::warning(doubt.message());
            song.diagnostics.push(warning.in_file(path));
        }
        let bpm = made.bpm;
        Ok(ChartedRecording { song, bpm })
    }
}

fn describe_tempo(made: &MadeCharts) -> String {
    let sections = made.charts[0].tempo.sections();
    let bpm = made.bpm;
    let tempo = if sections.len() == 1 {
        format!("a steady {bpm} bpm")
    } else {
        format!("a tempo that drifts around {bpm:.0} bpm")
    };
    let beats = sections[0].beats_per_bar;
    format!("the charts are made from the recording, at {tempo}, in bars of {beats} beats")
}
