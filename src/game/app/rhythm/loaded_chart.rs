//! A chart with its audio and everything else that is needed to play it.

use std::ops::Range;
use std::path::Path;
use std::slice;
use std::sync::Arc;

use super::tips::Tips;
use crate::base::{Diagnostic, Micros, Result};
use crate::content::formats::{Files, level};
use crate::content::library::songs;
use crate::content::model::chart::{Chart, Fingerprint, MAX_LANES, NoteKind, Preferences, Section};
use crate::content::model::sound::{SoundSample, Track};
use crate::engine::audio::stream::sampled_track;
use crate::game::course::{Course, KIT, Landscape, moves_of};
use crate::game::rhythm::SongStyle;
use crate::game::ui::rhythm::backdrop::Backdrop;
use crate::game::ui::rhythm::drum;
use crate::game::ui::rhythm::field::{NoteField, PlayView};
use crate::game::ui::rhythm::hud::{self, PlayInfo};
use crate::game::ui::rhythm::run::RunScreen;
use crate::game::ui::toolkit::Ui;

/// What a chart is shown as.
pub(crate) enum ChartPicture {
    Notes(NoteField),
    Run(Box<RunScreen>),
}

pub(crate) struct LoadedChart {
    pub title: String,
    /// The chart as its file has it.
    pub written: Arc<Chart>,
    /// The chart as it is played. In a run, this has the moves.
    pub chart: Arc<Chart>,
    /// What its scores are filed under. Mirroring does not change it.
    pub fingerprint: Fingerprint,
    is_mirrored: bool,
    /// From the song's start to the end of its last note.
    pub span: Range<Micros>,
    pub track: Track,
    /// The sound of each file of the chart's keysounds.
    pub samples: Arc<[SoundSample]>,
    /// What the song's own offset is saved under. It stays the same wherever the audio is moved.
    pub audio_name: String,
    /// The time on the chart at which the track starts.
    audio_start: Micros,
    pub picture: ChartPicture,
    pub backdrop: Backdrop,
    pub tips: Tips,
    /// Why it plays to a click although it names or has audio, or why keysounds are silent.
    pub audio_warning: Option<Diagnostic>,
}

impl LoadedChart {
    pub(crate) fn load(
        files: &dyn Files,
        title: &str,
        mut chart: Chart,
        style: SongStyle,
    ) -> Result<Self> {
        let written = Arc::new(chart.clone());
        let mut tips = Tips::new(&chart);
        let mut run = None;
        if style == SongStyle::Run {
            let moves = moves_of(&chart);
            let course = Course::new(&moves, &chart, title)?;
            let landscape = Landscape::new(&course, level::read(files, Path::new(KIT))?)?;
            run = Some(ChartPicture::Run(Box::new(RunScreen::new(
                course, landscape,
            ))));
            chart = moves;
            tips = Tips::default();
        }
        if chart.lanes > MAX_LANES {
            let lanes = chart.lanes;
            let message =
                format!("the chart has {lanes} lanes, and at most {MAX_LANES} can be played");
            return Err(Diagnostic::error(message).in_file(&chart.file));
        }
        let audio = songs::find_all_audio(files, slice::from_ref(&chart)).remove(0);
        let audio_path = audio.map(|audio| audio.path);

        let mut audio_start = Micros::ZERO;
        let mut audio_warning = None;
        let track = match load_track(files, &chart, audio_path.as_deref()) {
            Ok(Some(track)) => {
                audio_start = songs::audio_start(files, &chart, &track);
                track
            }
            Ok(None) => click_track(&chart),
            Err(error) => {
                let message = format!("{}, so the chart plays to a click", error.message);
                audio_warning = Some(
                    Diagnostic::warning(message)
                        .at(error.place)
                        .in_file(error.file),
                );
                click_track(&chart)
            }
        };
        // A chart with no tempo gets its beat lines from its music, if that is a score.
        if audio_path.is_some()
            && chart.tempo.sections().is_empty()
            && let Some(score) = track.score()
        {
            let section = Section::without_bars(Micros::ZERO, score.tempo);
            Arc::make_mut(&mut chart.tempo).push(section);
        }

        let named_after = audio_path.as_ref().unwrap_or(&chart.file);
        let audio_name = track.saved_name(named_after);
        let keysounds = songs::load_keysounds(files, &chart)?;
        let samples: Arc<[SoundSample]> = keysounds.samples.into();
        let track = with_background(track, &chart, &samples, audio_start);
        Ok(Self {
            title: title.to_owned(),
            written,
            tips,
            fingerprint: chart.fingerprint(),
            is_mirrored: false,
            span: chart.song_start()..chart.end(),
            audio_name,
            samples,
            picture: run.unwrap_or_else(|| ChartPicture::Notes(NoteField::new(&chart))),
            backdrop: Backdrop::new(songs::backdrop(files, &chart.file, title))
                .with_picture(songs::background(files, &chart)),
            chart: Arc::new(chart),
            track,
            audio_start,
            audio_warning: audio_warning.or(keysounds.warning),
        })
    }

    pub(crate) fn style(&self) -> SongStyle {
        match self.picture {
            ChartPicture::Notes(_) => SongStyle::Notes,
            ChartPicture::Run(_) => SongStyle::Run,
        }
    }

    /// Draws a moment of a play. Returns the time that was clicked on the progress bar.
    pub(crate) fn draw(&self, ui: &mut Ui, view: &PlayView, info: &PlayInfo) -> Option<Micros> {
        match &self.picture {
            ChartPicture::Notes(field) => match view.judge.drum() {
                Some(drum) => drum::show(ui, &self.backdrop, view, drum, info),
                None => hud::show(ui, &self.backdrop, field, view, info),
            },
            ChartPicture::Run(screen) => screen.show(ui, view, info),
        }
    }

    /// Only lanes can be mirrored. The moves of a run and the notes of a drum have no left and right.
    pub(crate) fn can_mirror(&self) -> bool {
        matches!(self.picture, ChartPicture::Notes(_)) && self.chart.drum.is_none()
    }

    /// Mirrors the chart, or turns it back to how it was written.
    pub(crate) fn set_mirror(&mut self, mirror: bool) {
        if mirror == self.is_mirrored {
            return;
        }
        self.is_mirrored = mirror;
        Arc::make_mut(&mut self.chart).mirror();
        self.picture = ChartPicture::Notes(NoteField::new(&self.chart));
    }

    /// How far the track's time is ahead of the chart's, including the player's own offset for this song.
    pub(crate) fn track_offset(&self, preferences: &Preferences) -> Micros {
        preferences.song_offset(&self.audio_name) - self.audio_start
    }
}

/// The audio that was found at `path`. `None` if there is none, and the chart names none.
fn load_track(files: &dyn Files, chart: &Chart, path: Option<&Path>) -> Result<Option<Track>> {
    match (path, &chart.audio) {
        (Some(path), _) => songs::load_audio(files, path).map(Some),
        (None, Some(name)) => Err(songs::missing_audio(name).in_file(&chart.file)),
        (None, None) => Ok(None),
    }
}

/// `track` with the keysounds that play by themselves. A chart whose only sound is keysounds needs no click.
fn with_background(
    track: Track,
    chart: &Chart,
    samples: &Arc<[SoundSample]>,
    audio_start: Micros,
) -> Track {
    let Some(keysounds) = &chart.keysounds else {
        return track;
    };
    let has_music = chart.audio.is_some();
    let are_all_silent = samples.iter().all(|sample| sample.frames.is_empty());
    if are_all_silent || (has_music && keysounds.background.is_empty()) {
        return track;
    }
    let background = keysounds.background.iter();
    let on_track = background.map(|(time, keysound)| (*time - audio_start, *keysound));
    sampled_track(has_music.then_some(track), samples, on_track)
}

/// A click on each beat, or on each note if the chart has no tempo.
fn click_track(chart: &Chart) -> Track {
    let just_after_end = chart.end() + Micros(1);
    let mut beats = chart
        .tempo
        .beat_lines(chart.song_start(), just_after_end)
        .peekable();
    if beats.peek().is_some() {
        return Track::clicks(beats.map(|beat| beat.time));
    }
    let notes = chart
        .notes
        .iter()
        .filter(|note| note.kind != NoteKind::Mine);
    Track::clicks(notes.map(|note| note.time))
}
