//! One attempt at a chart. It connects the song's clock and the player's keys to the judge.
//!
//! There are three clocks. Keys are stamped on the monotonic clock. The sound system converts that to the track's
//! time. Taking off the offsets gives the chart's time, which is all that the judge knows.

use std::sync::Arc;

use super::hit_sounds;
use super::loaded_chart::LoadedChart;
use crate::base::Micros;
use crate::content::model::chart::{LaneEvent, MAX_LANES, Preferences, Rate};
use crate::content::model::input::KeyEvent;
use crate::content::model::sound::Effect;
use crate::engine::audio::SCHEDULE_AHEAD;
use crate::engine::audio::stream::Cue;
use crate::game::app::Services;
use crate::game::rhythm::Judge;
use crate::game::ui::rhythm::field::PlayView;

/// The shortest time from the start to the first note, and the length of the count-in after a pause.
const LEAD_IN: Micros = Micros::from_millis(2100);
/// An intro cannot be skipped when that would save less time than this.
const MIN_SKIP: Micros = Micros::from_millis(2000);
/// The number that a count-in starts at.
const COUNT_IN_FROM: usize = 3;
/// A press this near the end of a count-in is meant for the note after it.
const COUNT_IN_GRACE: Micros = Micros::from_millis(100);
/// The judge stays this far behind the last frame, since a press from before that frame may still be on its way.
const MAX_INPUT_DELAY: Micros = Micros::from_millis(50);

/// The events that are played in place of the player's.
struct EventScript {
    events: Arc<[LaneEvent]>,
    /// How many have been given to the judge.
    judged: usize,
    /// How many have had their hit sound scheduled. This runs ahead of `judged`.
    sounded: usize,
}

pub(crate) struct SongAttempt {
    pub judge: Judge,
    /// The events that counted, for the replay.
    pub events: Vec<LaneEvent>,
    /// The chart's time in the last frame, as the player hears it.
    pub time: Micros,
    /// The chart's time stops here for good.
    pub time_limit: Micros,
    /// Which lanes' keys are down. This is kept up to date during a pause too.
    pub keys_down: [bool; MAX_LANES],
    /// How fast the song is heard. It is the rate of the rules, except in a playback that is slowed or sped up.
    speed: f64,
    script: Option<EventScript>,
    /// Where the count-in ends and the play goes on.
    count_in_end: Option<Micros>,
    is_running: bool,
    mines_sounded: u32,
    pops_sounded: u32,
}

impl SongAttempt {
    /// An attempt for the player. It starts at the song's start, or with a count-in to `from`.
    pub(crate) fn live(judge: Judge, from: Option<Micros>) -> Self {
        Self {
            count_in_end: from,
            ..Self::new(judge, from)
        }
    }

    /// An attempt that plays `events` at `speed`. It starts at the song's start, or at `from`.
    pub(crate) fn scripted(
        judge: Judge,
        events: Arc<[LaneEvent]>,
        speed: Rate,
        from: Option<Micros>,
    ) -> Self {
        let script = EventScript {
            events,
            judged: 0,
            sounded: 0,
        };
        Self {
            speed: speed.factor(),
            script: Some(script),
            ..Self::new(judge, from)
        }
    }

    fn new(judge: Judge, from: Option<Micros>) -> Self {
        let lead_in_start = judge.chart().start() - judge.rules().to_song_time(LEAD_IN);
        Self {
            events: Vec::with_capacity(event_capacity(&judge)),
            speed: judge.rules().rate,
            judge,
            time: from.unwrap_or(lead_in_start.min(Micros::ZERO)),
            time_limit: Micros(i64::MAX),
            keys_down: [false; MAX_LANES],
            script: None,
            count_in_end: None,
            is_running: false,
            mines_sounded: 0,
            pops_sounded: 0,
        }
    }

    /// Whether it has been started, and not paused since.
    pub(crate) fn is_running(&self) -> bool {
        self.is_running
    }

    /// Where it is in the song. During a count-in, that is the count-in's end.
    pub(crate) fn position(&self) -> Micros {
        match self.count_in_end {
            Some(end) => end.max(self.time),
            None => self.time,
        }
    }

    /// The number that the count-in has reached: 3, 2 or 1.
    pub(crate) fn count_in_number(&self) -> Option<usize> {
        let time_left = self.count_in_end? - self.time;
        if !self.is_running || time_left <= Micros::ZERO {
            return None;
        }
        let fraction_left = time_left.seconds() / self.to_song_time(LEAD_IN).seconds();
        let number = (fraction_left * COUNT_IN_FROM as f64).ceil() as usize;
        Some(number.min(COUNT_IN_FROM))
    }

    /// What the note field should show.
    pub(crate) fn view<'a>(&'a self, preferences: &'a Preferences) -> PlayView<'a> {
        let held = if self.script.is_some() {
            let lanes = self.judge.chart().lanes;
            std::array::from_fn(|lane| lane < lanes && self.judge.is_down(lane))
        } else {
            self.keys_down
        };
        PlayView {
            judge: &self.judge,
            time: self.time + self.to_song_time(preferences.visual_offset),
            held,
            preferences,
        }
    }

    /// Starts the song, with a count-in if it has been paused.
    pub(crate) fn start(&mut self, loaded: &LoadedChart, services: &mut Services) {
        if let Some(end) = self.count_in_end {
            self.time = end - self.to_song_time(LEAD_IN);
        }
        let mut track_time = self.time + self.total_offset(loaded, &services.rhythm.preferences);
        // At the song's start, no offset may cut off the beginning of the track.
        if self.time <= Micros::ZERO {
            track_time = track_time.min(Micros::ZERO);
        }
        let cue = Cue {
            start: track_time,
            rate: self.speed,
            keeps_pitch: services.rhythm.preferences.keep_pitch,
            // Keysounds are played beside the track, and must keep their balance with it.
            matches_loudness: loaded.samples.is_empty(),
            ..Cue::new(&loaded.track)
        };
        services.sound.play_cue(cue, services.now);
        if let Some(script) = &mut self.script {
            script.sounded = script
                .events
                .partition_point(|event| event.time < self.time);
        }
        self.is_running = true;
    }

    /// Whether the first note is still so far off that [`Self::skip_intro`] does something.
    pub(crate) fn can_skip_intro(&self) -> bool {
        self.is_running && self.intro_end() - self.position() > self.to_song_time(MIN_SKIP)
    }

    /// Jumps to just before the first note, if that is far off.
    pub(crate) fn skip_intro(&mut self, loaded: &LoadedChart, services: &mut Services) {
        if self.can_skip_intro() {
            self.end_count_in();
            self.time = self.intro_end();
            self.start(loaded, services);
        }
    }

    fn intro_end(&self) -> Micros {
        self.judge.chart().start() - self.to_song_time(LEAD_IN)
    }

    /// Stops the song where the player last saw it. After a stall, that is some way back.
    pub(crate) fn pause(&mut self, services: &mut Services) {
        services.sound.stop_song();
        self.time = self.position().max(self.judge.time());
        if self.script.is_none() {
            self.count_in_end = Some(self.time);
        }
        self.is_running = false;
    }

    /// Handles an event of the key that plays `lane`. Returns it on the chart's time, if it is a part of the play.
    pub(crate) fn handle_key(
        &mut self,
        lane: usize,
        event: KeyEvent,
        loaded: &LoadedChart,
        services: &mut Services,
    ) -> Option<LaneEvent> {
        let down = event.down;
        let is_repeat = self.keys_down[lane] == down;
        self.keys_down[lane] = down;
        if is_repeat || self.script.is_some() || !self.is_running {
            return None;
        }
        let preferences = &services.rhythm.preferences;
        let mut time =
            services.sound.song_time(event.time) - self.total_offset(loaded, preferences);
        let lane = lane as u8;
        if down {
            hit_sounds::play(
                LaneEvent::press(time, lane),
                None,
                &self.judge,
                loaded,
                services,
            );
        }
        if let Some(end) = self.count_in_end {
            if time < end - self.to_song_time(COUNT_IN_GRACE) {
                return None;
            }
            self.end_count_in();
            time = time.max(end);
            if down {
                // The judge may still have this key down from before the pause.
                self.judge_event(LaneEvent::release(time, lane));
            }
        }
        let event = LaneEvent { time, lane, down };
        self.judge_event(event);
        Some(event)
    }

    /// Moves on to `services.now`.
    pub(crate) fn update(&mut self, loaded: &LoadedChart, services: &mut Services) {
        if !self.is_running {
            return;
        }
        let previous_time = self.time;
        let track_time = services.sound.song_time(services.now);
        let offset = self.total_offset(loaded, &services.rhythm.preferences);
        self.time = (track_time - offset).min(self.time_limit);
        if self.count_in_end.is_some_and(|end| previous_time > end) {
            self.end_count_in();
        }

        while let Some(event) = self.take_due_script_event() {
            self.judge_event(event);
        }
        self.schedule_script_sounds(track_time, loaded, services);

        let more_keys_may_come = self.script.is_none() && self.time < self.time_limit;
        if more_keys_may_come {
            self.judge
                .advance(previous_time - self.to_song_time(MAX_INPUT_DELAY));
        } else {
            self.judge.advance(self.time);
        }

        let mines_hit = self.judge.score_sheet().mines_hit;
        if mines_hit > self.mines_sounded {
            self.mines_sounded = mines_hit;
            services.sound.play(Effect::Mine);
        }
        let pops = self.judge.drum().map_or(0, |drum| drum.balloons_popped);
        if pops > self.pops_sounded {
            self.pops_sounded = pops;
            services.sound.play(Effect::Pop);
        }
    }

    fn to_song_time(&self, span: Micros) -> Micros {
        span.scaled(self.speed)
    }

    /// How far the track's time is ahead of the chart's time as the player hears it.
    fn total_offset(&self, loaded: &LoadedChart, preferences: &Preferences) -> Micros {
        self.to_song_time(preferences.audio_offset) + loaded.track_offset(preferences)
    }

    /// Keys that went up during the pause are released now. A hold whose key is down again goes on.
    fn end_count_in(&mut self) {
        let Some(end) = self.count_in_end.take() else {
            return;
        };
        for lane in 0..self.judge.chart().lanes {
            if !self.keys_down[lane] {
                self.judge_event(LaneEvent::release(end, lane as u8));
            }
        }
    }

    /// The event is recorded with the time that the judge gave it, so that a replay cannot differ from the play.
    fn judge_event(&mut self, event: LaneEvent) {
        if event.time > self.time_limit {
            return;
        }
        let has_counted = self.judge.handle(event);
        if has_counted {
            let time = self.judge.time();
            self.events.push(LaneEvent { time, ..event });
        }
    }

    fn take_due_script_event(&mut self) -> Option<LaneEvent> {
        let script = self.script.as_mut()?;
        let event = *script.events.get(script.judged)?;
        if event.time > self.time {
            return None;
        }
        script.judged += 1;
        Some(event)
    }

    /// A script's hit sounds are scheduled a little ahead, so that they fall exactly on the music.
    fn schedule_script_sounds(
        &mut self,
        track_time: Micros,
        loaded: &LoadedChart,
        services: &mut Services,
    ) {
        let preferences = &services.rhythm.preferences;
        let track_offset = loaded.track_offset(preferences);
        let horizon = track_time + self.to_song_time(SCHEDULE_AHEAD) - track_offset;
        let Some(script) = &mut self.script else {
            return;
        };
        for event in &script.events[script.sounded..] {
            if event.time > horizon.min(self.time_limit) {
                break;
            }
            if event.down {
                let track_time = Some(event.time + track_offset);
                hit_sounds::play(*event, track_time, &self.judge, loaded, services);
            }
            script.sounded += 1;
        }
    }
}

/// Room for the events of a player who hits every note and mashes all the time, so that play allocates nothing.
fn event_capacity(judge: &Judge) -> usize {
    const MASHED_PER_SECOND: f64 = 100.0;
    const SPARE: usize = 1024;
    let chart = judge.chart();
    let seconds = (chart.end() - chart.start()).seconds();
    2 * chart.notes.len() + (seconds * MASHED_PER_SECOND) as usize + SPARE
}
