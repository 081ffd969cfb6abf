//! Lines a chart's audio up with its notes in the way that the chart's own game would.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::audio::{ChartAudio, find_all_audio, load_audio};
use crate::base::{Diagnostic, Micros};
use crate::content::formats::{Files, chart};
use crate::content::model::chart::{Chart, Song, SourceGame};
use crate::content::model::sound::Track;

/// How much of the silence at the start of an MP3 `game` plays. We play none of it.
pub(crate) fn decoder_delay(track: &Track, game: SourceGame) -> Micros {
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
pub(crate) fn audio_start(files: &dyn Files, chart: &Chart, track: &Track) -> Micros {
    let delay = decoder_delay(track, chart.source_game);
    if chart.source_game != SourceGame::StepMania {
        return delay;
    }
    // A mistake in `Pack.ini` is reported by `check`.
    let pack_offset = chart::pack_sync_offset(files, &chart.file).unwrap_or_default();
    delay - pack_offset
}

/// The [`audio_start`] of each of `charts` with its `audio`. It is 0 if the audio is missing or cannot be read.
pub(crate) fn audio_starts(
    files: &dyn Files,
    charts: &[Chart],
    audio: &[Option<ChartAudio>],
) -> Vec<Micros> {
    // Most charts of a song share their audio, which is slow to read.
    let mut cache = FxHashMap::default();
    let mut starts = Vec::new();
    for (chart, audio) in charts.iter().zip(audio) {
        let start = match audio {
            Some(audio) if chart.source_game != SourceGame::Tilebeat => *cache
                .entry((&audio.path, chart.source_game))
                .or_insert_with(|| read_audio_start(files, chart, &audio.path)),
            _ => Micros::ZERO,
        };
        starts.push(start);
    }
    starts
}

fn read_audio_start(files: &dyn Files, chart: &Chart, audio: &Path) -> Micros {
    match load_audio(files, audio) {
        Ok(track) => audio_start(files, chart, &track),
        Err(_) => Micros::ZERO,
    }
}

/// Moves the notes of `song`, which has a chart, so that they stay on the music when it is written to `out`.
pub(crate) fn retime(files: &dyn Files, song: &mut Song, out: &Path) {
    let audio = find_all_audio(files, &song.charts);
    let starts = audio_starts(files, &song.charts, &audio);
    // What the new file's chart will be, as far as the start of its audio depends on it.
    let written = Chart {
        file: out.to_owned(),
        source_game: chart::game_of_format(out),
        ..Chart::default()
    };
    let new_starts = audio_starts(files, &vec![written.clone(); audio.len()], &audio);
    if let Some(preview) = &mut song.preview {
        *preview += new_starts[0] - starts[0];
    }
    for (index, chart) in song.charts.iter_mut().enumerate() {
        chart.source_game = written.source_game;
        let shift = new_starts[index] - starts[index];
        if shift == Micros::ZERO {
            continue;
        }
        chart.shift(shift);
        let message = format!(
            "the notes move by {:+.1} ms, to stay on the music as its game plays it",
            shift.millis()
        );
        let diagnostic = Diagnostic::note(message).in_file(&chart.file);
        if !song.diagnostics.contains(&diagnostic) {
            song.diagnostics.push(diagnostic);
        }
    }
}
