//! Lines a chart's audio up as the game that the chart was timed in would.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::audio::{Audio, find_all_audio, load_audio};
use crate::base::{Diagnostic, Micros, Result};
use crate::content::formats::{Files, chart};
use crate::content::model::chart::{Chart, Song, SourceGame};
use crate::content::model::sound::Track;

/// How much later than we do a game reaches each sound in `track`.
pub fn decoder_delay(track: &Track, game: SourceGame) -> Micros {
    let Track::Recording(recording) = track else {
        return Micros::ZERO;
    };
    let Some(start) = recording.mp3_start() else {
        return Micros::ZERO;
    };
    match game {
        SourceGame::StepMania => start.info_frame + start.delay,
        SourceGame::Osu if !start.is_tagged => start.delay,
        SourceGame::Osu | SourceGame::Tilebeat => Micros::ZERO,
    }
}

/// The time on `chart` at which the first sample of `track` is played.
pub fn audio_start(files: &dyn Files, chart: &Chart, track: &Track) -> Micros {
    let delay = decoder_delay(track, chart.source_game);
    if chart.source_game != SourceGame::StepMania {
        return delay;
    }
    // `check` reports a `Pack.ini` that cannot be read.
    delay - chart::pack_bias(files, &chart.file).unwrap_or_default()
}

/// [`audio_start`] for each of `charts` with its `audio`; 0 where that is missing or cannot be read.
pub fn audio_starts(files: &dyn Files, charts: &[Chart], audio: &[Option<Audio>]) -> Vec<Micros> {
    let mut known = FxHashMap::<(&PathBuf, SourceGame), Micros>::default();
    let mut starts = Vec::new();
    for (chart, audio) in charts.iter().zip(audio) {
        let start = match audio {
            Some(Audio { path, .. }) if chart.source_game != SourceGame::Tilebeat => {
                let measure = || {
                    load_audio(files, path)
                        .map_or(Micros::ZERO, |track| audio_start(files, chart, &track))
                };
                *known
                    .entry((path, chart.source_game))
                    .or_insert_with(measure)
            }
            _ => Micros::ZERO,
        };
        starts.push(start);
    }
    starts
}

/// The song at `path` with every chart timed as ours are, so that it stays on the music in a format of ours.
pub fn read_retimed(files: &dyn Files, path: &Path) -> Result<Song> {
    let mut song = chart::read(files, path)?;
    let starts = audio_starts(files, &song.charts, &find_all_audio(files, &song.charts));
    song.preview = song.preview.map(|preview| preview - starts[0]);
    for (chart, start) in song.charts.iter_mut().zip(starts) {
        chart.source_game = SourceGame::Tilebeat;
        if start == Micros::ZERO {
            continue;
        }
        chart.shift(-start);
        let cause = format!(
            "the notes move by {:+.1} ms, to stay on the music as its game plays it",
            -start.millis()
        );
        let note = Diagnostic::note(cause).in_file(&chart.file);
        if !song.diagnostics.contains(&note) {
            song.diagnostics.push(note);
        }
    }
    Ok(song)
}
