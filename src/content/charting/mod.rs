//! Makes charts from a recording. It opens no file, and the same sound always gives the same charts.
//!
//! [`listen`] decodes the sound once and keeps only its features. [`make_charts`] then finds the beats (`grid`), the
//! sounds that start on them (`onsets`), those that get notes (`rows`), and their `lanes`.

mod envelope;
mod features;
mod grid;
mod lanes;
mod listener;
mod metre;
mod onsets;
mod rows;
mod spectrum;
mod tempo;
mod tracker;

use std::ops::ControlFlow;
use std::sync::Arc;

use crate::base::{Diagnostic, Result};
use crate::content::model::chart::{BeatCorrection, Chart};
use crate::content::model::sound::{Recording, SILENCE};
pub(crate) use features::SoundFeatures;
use grid::{BeatDoubt, BeatGrid};
use listener::SoundListener;
use onsets::OnsetGrid;

/// A shorter recording has too few beats to find a tempo in.
const MIN_SECONDS: f64 = 5.0;
/// A longer one is no song, and would keep the player waiting.
const MAX_MINUTES: f64 = 30.0;
/// A recording that never gets louder than this amplitude, 66 dB below full scale, is silent.
const SILENT_LEVEL: f32 = 0.0005;
/// A recording needs this many sounds to put notes on.
const MIN_ONSETS: usize = 4;
/// How many frames are decoded at a time.
const BLOCK_FRAMES: usize = 8192;

/// Is told the share of a recording that has been heard, from 0 to 1. It can end the listening.
pub(crate) type ListeningProgress<'a> = dyn FnMut(f32) -> ControlFlow<()> + 'a;

/// The charts of a recording, and what was found out on the way.
pub(crate) struct MadeCharts {
    /// From the easiest. They name no file and no audio.
    pub charts: Vec<Chart>,
    /// The one tempo, or the main one if it drifts.
    pub bpm: f64,
    /// Why the beats may be wrong.
    pub doubt: Option<BeatDoubt>,
}

/// Decodes `recording` a block at a time, and returns its features.
pub(crate) fn listen(
    recording: &dyn Recording,
    progress: &mut ListeningProgress,
) -> Result<SoundFeatures> {
    check_length(recording.frames() as f64 / f64::from(recording.sample_rate()))?;
    let mut source = recording.decode_from(0)?;
    let mut listener = SoundListener::new(recording.sample_rate());
    let mut block = vec![SILENCE; BLOCK_FRAMES];
    let mut heard = 0;
    while heard < recording.frames() {
        let count = source.read(&mut block)?;
        if count == 0 {
            break;
        }
        let mono = block[..count]
            .iter()
            .map(|[left, right]| (left + right) / 2.0);
        listener.hear(mono);
        heard += count as u64;
        if progress((heard as f32 / recording.frames() as f32).min(1.0)).is_break() {
            return Err(Diagnostic::error("the charting was cancelled"));
        }
    }
    // A file that was cut short holds less than its header says.
    check_length(heard as f64 / f64::from(recording.sample_rate()))?;
    Ok(listener.finish())
}

fn check_length(seconds: f64) -> Result<()> {
    let minutes = seconds / 60.0;
    if seconds < MIN_SECONDS {
        Err(Diagnostic::error(format!(
            "the recording lasts {seconds:.1} s, and it takes {MIN_SECONDS} s to find a beat"
        )))
    } else if minutes > MAX_MINUTES {
        let minutes = minutes.ceil();
        Err(Diagnostic::error(format!(
            "the recording lasts {minutes} minutes, and at most {MAX_MINUTES} can be charted; cut it into songs"
        )))
    } else {
        Ok(())
    }
}

/// A chart for each difficulty, on the beat that was heard or that the player has corrected.
pub(crate) fn make_charts(
    features: &SoundFeatures,
    correction: BeatCorrection,
) -> Result<MadeCharts> {
    if features.level.iter().all(|level| *level < SILENT_LEVEL) {
        let message = "the recording is silent, so there is nothing to chart";
        return Err(Diagnostic::error(message));
    }
    let grid = BeatGrid::find(features, correction);
    let onsets = OnsetGrid::find(features, &grid);
    let tempo = Arc::new(grid.tempo);
    let mut charts: Vec<Chart> = Vec::new();
    for rules in &rows::DIFFICULTIES {
        let rows = rows::choose_rows(&onsets, rules);
        if rows.len() < MIN_ONSETS {
            continue;
        }
        let rows_per_second = rows.len() as f64 / onsets.sounding_seconds;
        let level_before = charts.last().and_then(|easier| easier.level);
        charts.push(Chart {
            name: rules.name.to_owned(),
            level: Some(level(rows_per_second).max(level_before.unwrap_or(1))),
            lanes: lanes::LANES,
            notes: lanes::assign_lanes(&rows, rules),
            tempo: Arc::clone(&tempo),
            ..Chart::default()
        });
    }
    if charts.is_empty() {
        let message = "too few sounds start in the recording to put notes on";
        return Err(Diagnostic::error(message));
    }
    Ok(MadeCharts {
        charts,
        bpm: grid.bpm,
        doubt: grid.doubt,
    })
}

/// A difficulty number on roughly StepMania's scale.
fn level(rows_per_second: f64) -> u32 {
    const LEVELS_PER_ROW: f64 = 1.6;
    (rows_per_second * LEVELS_PER_ROW).round() as u32
}
