//! One run through a chart: it joins the song's clock and the player's keys to the judge.

use std::sync::Arc;

use super::piece::Piece;
use crate::base::Micros;
use crate::content::model::chart::{MAX_LANES, Preferences, Stroke};
use crate::content::model::sound::Effect;
use crate::engine::audio::SCHEDULE_AHEAD;
use crate::game::app::Services;
use crate::game::rhythm::{Judge, Rules};
use crate::game::ui::rhythm::field::PlayView;

/// The least time from the start to the first note, and the length of a count-in.
const LEAD_IN: Micros = Micros::from_millis(2100);
/// Misses are called this long after the last frame, since a press from before it may still be on its way.
const KEYS_IN_FLIGHT: Micros = Micros::from_millis(50);
/// A press this near the end of a count-in is meant for the note after it.
const COUNT_IN_GRACE: Micros = Micros::from_millis(100);
/// Room for the strokes of a player who hits nothing but never rests.
const STROKES_PER_SECOND: f64 = 100.0;

pub struct Performance {
    pub judge: Judge,
    /// The strokes that counted.
    pub strokes: Vec<Stroke>,
    /// The chart's time in the last frame, as the player hears it.
    pub time: Micros,
    /// The lanes whose keys are down, also while the judge is not listening.
    pub held: [bool; MAX_LANES],
    /// Where the clock stops for good.
    pub limit: Micros,
    /// Strokes to play in place of the player's.
    script: Option<Arc<[Stroke]>>,
    /// How many of them have been judged, and how many have had their sound scheduled.
    cursors: (usize, usize),
    /// Where a count-in ends and play goes on.
    resume_at: Option<Micros>,
    is_running: bool,
    mines_heard: u32,
}

impl Performance {
    /// A performance that has not started. It will play `judge` from the start of the song, or else `from` a time.
    pub fn new(judge: Judge, script: Option<Arc<[Stroke]>>, from: Option<Micros>) -> Self {
        let (chart, rate) = (judge.chart(), judge.rules().rate);
        let room = 2 * chart.notes.len()
            + ((chart.end() - chart.start()).seconds() * STROKES_PER_SECOND) as usize;
        Self {
            strokes: Vec::with_capacity(room + 1024),
            time: from.unwrap_or((chart.start() - LEAD_IN.scaled(rate)).min(Micros::ZERO)),
            held: [false; MAX_LANES],
            limit: Micros(i64::MAX),
            cursors: (0, 0),
            resume_at: from.filter(|_| script.is_none()),
            is_running: false,
            mines_heard: 0,
            judge,
            script,
        }
    }

    /// [`Self::new`] with all of the notes of `piece`.
    pub fn of(
        piece: &Piece,
        rules: Rules,
        script: Option<Arc<[Stroke]>>,
        from: Option<Micros>,
    ) -> Self {
        Self::new(Judge::new(Arc::clone(&piece.chart), rules), script, from)
    }

    /// Where it is, a count-in aside.
    pub fn position(&self) -> Micros {
        self.resume_at.map_or(self.time, |end| end.max(self.time))
    }

    /// The number that the count-in has reached: 3, 2 or 1.
    pub fn count(&self) -> Option<usize> {
        let left = (self.resume_at? - self.time).seconds() / self.in_song(LEAD_IN).seconds();
        (self.is_running && left > 0.0).then(|| ((left * 3.0).ceil() as usize).min(3))
    }

    /// What the field should show.
    pub fn moment<'a>(&'a self, preferences: &'a Preferences) -> PlayView<'a> {
        let scripted = || {
            std::array::from_fn(|lane| lane < self.judge.chart().lanes && self.judge.is_down(lane))
        };
        let held = if self.script.is_some() {
            scripted()
        } else {
            self.held
        };
        PlayView {
            judge: &self.judge,
            time: self.time + self.in_song(preferences.visual_offset),
            held,
            preferences,
        }
    }

    fn in_song(&self, span: Micros) -> Micros {
        span.scaled(self.judge.rules().rate)
    }

    /// How far the song's clock is ahead of the chart.
    fn lag(&self, piece: &Piece, preferences: &Preferences) -> Micros {
        self.in_song(preferences.audio_offset) + piece.offset(preferences)
    }

    /// Starts the song, with a count-in if it has been paused.
    pub fn run(&mut self, piece: &Piece, services: &mut Services) {
        self.time = self
            .resume_at
            .map_or(self.time, |end| end - self.in_song(LEAD_IN));
        let mut start = self.time + self.lag(piece, &services.rhythm.preferences);
        if self.time <= Micros::ZERO {
            start = start.min(Micros::ZERO);
        }
        services
            .sound
            .play_song(&piece.track, start, self.judge.rules().rate, services.now);
        self.cursors.1 = self.script.as_ref().map_or(0, |script| {
            script.partition_point(|stroke| stroke.0 < self.time)
        });
        self.is_running = true;
    }

    /// Stops the song where the player last saw it, which after a stall is some way back.
    pub fn pause(&mut self, services: &mut Services) {
        services.sound.stop_song();
        self.time = self.position().max(self.judge.time());
        self.resume_at = self.script.is_none().then_some(self.time);
        self.is_running = false;
    }

    /// Takes a lane's key, which moved at `stamp` on the monotonic clock.
    pub fn key(
        &mut self,
        lane: usize,
        down: bool,
        stamp: Micros,
        piece: &Piece,
        services: &mut Services,
    ) {
        if std::mem::replace(&mut self.held[lane], down) == down
            || self.script.is_some()
            || !self.is_running
        {
            return;
        }
        let preferences = &services.rhythm.preferences;
        let mut time = services.sound.song_time(stamp) - self.lag(piece, preferences);
        if down && preferences.hit_sounds {
            services.sound.play(Effect::Tap);
        }
        if let Some(end) = self.resume_at {
            if time < end - self.in_song(COUNT_IN_GRACE) {
                return;
            }
            self.end_count_in();
            time = time.max(end);
            if down {
                self.stroke(Stroke(time, lane as u8, false));
            }
        }
        self.stroke(Stroke(time, lane as u8, down));
    }

    /// Keys that went up in the pause are released now. A hold whose key is down again goes on.
    fn end_count_in(&mut self) {
        let Some(end) = self.resume_at.take() else {
            return;
        };
        let held = self.held;
        for lane in (0..self.judge.chart().lanes).filter(|lane| !held[*lane]) {
            self.stroke(Stroke(end, lane as u8, false));
        }
    }

    /// Keeps the stroke as the judge took it, so that a replay cannot differ.
    fn stroke(&mut self, stroke: Stroke) {
        if stroke.0 <= self.limit && self.judge.stroke(stroke) {
            self.strokes
                .push(Stroke(self.judge.time(), stroke.1, stroke.2));
        }
    }

    /// Moves on to `services.now`.
    pub fn update(&mut self, piece: &Piece, services: &mut Services) {
        if !self.is_running {
            return;
        }
        let preferences = &services.rhythm.preferences;
        let clock = services.sound.song_time(services.now);
        let time = (clock - self.lag(piece, preferences)).min(self.limit);
        let before = std::mem::replace(&mut self.time, time);
        if self.resume_at.is_some_and(|end| before > end) {
            self.end_count_in();
        }
        if let Some(script) = self.script.clone() {
            while let Some(&stroke) = script.get(self.cursors.0).filter(|stroke| stroke.0 <= time) {
                self.stroke(stroke);
                self.cursors.0 += 1;
            }
            let (shift, mut last) = (piece.offset(preferences), None);
            let horizon = (clock + self.in_song(SCHEDULE_AHEAD) - shift).min(self.limit);
            while let Some(&Stroke(due, _, down)) = script
                .get(self.cursors.1)
                .filter(|stroke| stroke.0 <= horizon)
            {
                // A chord is one sound.
                if down && preferences.hit_sounds && last.replace(due) != Some(due) {
                    services.sound.play_at(Effect::Tap, due + shift);
                }
                self.cursors.1 += 1;
            }
        }
        let is_certain = self.script.is_some() || time == self.limit;
        self.judge.advance(if is_certain {
            time
        } else {
            before - self.in_song(KEYS_IN_FLIGHT)
        });
        if std::mem::replace(&mut self.mines_heard, self.judge.score_sheet().mines_hit)
            < self.mines_heard
        {
            services.sound.play(Effect::Mine);
        }
    }
}
