//! A chart with all that it takes to play it.

use std::sync::Arc;

use crate::base::{Diagnostic, Micros, Result};
use crate::content::formats::Files;
use crate::content::library::songs;
use crate::content::model::chart::{Chart, MAX_LANES, NoteKind, Preferences, Section};
use crate::content::model::sound::Track;
use crate::game::ui::rhythm::backdrop::Backdrop;
use crate::game::ui::rhythm::field::NoteField;

pub struct Piece {
    pub title: String,
    /// What the song's own offset is saved under: it belongs to the audio, wherever that is moved.
    pub audio_name: String,
    pub chart: Arc<Chart>,
    /// When the song starts, or its first note if that is earlier, and when its last note ends.
    pub span: (Micros, Micros),
    pub track: Track,
    /// The time on the chart at which the track starts, in the game that the chart was made for.
    audio_start: Micros,
    pub field: NoteField,
    pub stage: Backdrop,
    /// Why it plays to a click although it has audio, or names some.
    pub diagnostic: Option<Diagnostic>,
}

impl Piece {
    pub fn load(files: &dyn Files, title: &str, mut chart: Chart) -> Result<Self> {
        if chart.lanes > MAX_LANES {
            let cause = format!(
                "the chart has {} lanes, and at most {MAX_LANES} can be played",
                chart.lanes
            );
            return Err(Diagnostic::error(cause).in_file(&chart.file));
        }
        let audio = songs::find_all_audio(files, std::slice::from_ref(&chart))
            .pop()
            .flatten();
        let track = match (&audio, &chart.audio) {
            (Some(audio), _) => songs::load_audio(files, &audio.path).map_err(Some),
            (None, named) => Err(named
                .as_ref()
                .map(|name| songs::missing(name).in_file(&chart.file))),
        };
        let audio_start = track.as_ref().map_or(Micros::ZERO, |track| {
            songs::audio_start(files, &chart, track)
        });
        let (track, diagnostic) = track.map_or_else(
            |diagnostic| (clicks(&chart), diagnostic),
            |track| (track, None),
        );
        let diagnostic = diagnostic.map(|diagnostic| {
            Diagnostic::warning(diagnostic.message + ", so the chart plays to a click")
                .at(diagnostic.place)
                .in_file(diagnostic.file)
        });
        if let Some(score) = track
            .score()
            .filter(|_| audio.is_some() && chart.tempo.sections().is_empty())
        {
            Arc::make_mut(&mut chart.tempo).push(Section::without_bars(Micros::ZERO, score.tempo));
        }
        let file_name = audio
            .as_ref()
            .map_or(&chart.file, |audio| &audio.path)
            .file_name()
            .unwrap_or_default();
        Ok(Self {
            audio_name: format!("{}, {:.3} s", file_name.display(), track.length().seconds()),
            title: title.to_owned(),
            span: (chart.start().min(Micros::ZERO), chart.end()),
            field: NoteField::new(&chart),
            stage: Backdrop(songs::backdrop(files, &chart.file, title)),
            chart: Arc::new(chart),
            track,
            audio_start,
            diagnostic,
        })
    }

    /// How far the track's time is ahead of the chart's, with the player's own offset for this song.
    pub fn offset(&self, preferences: &Preferences) -> Micros {
        preferences.song_offset(&self.audio_name) - self.audio_start
    }
}

/// A click on each beat, or on each note where the chart has no tempo.
fn clicks(chart: &Chart) -> Track {
    let mut beats = chart
        .tempo
        .beat_lines(chart.start().min(Micros::ZERO), chart.end() + Micros(1))
        .peekable();
    match beats.peek() {
        Some(_) => Track::clicks(beats.map(|beat| beat.time)),
        None => Track::clicks(
            chart
                .notes
                .iter()
                .filter(|note| note.kind != NoteKind::Mine)
                .map(|note| note.time),
        ),
    }
}
