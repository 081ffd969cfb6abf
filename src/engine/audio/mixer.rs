//! The audio callback's work. It neither locks, allocates nor frees.

use std::sync::atomic::Ordering::Relaxed;

use super::clock::{ABSENCE, Report};
use super::deck::{CHUNK_FRAMES, MusicChannel};
use super::effects::{self, Shots};
use super::limiter::Limiter;
use super::link::{Command, MixerEnd};
use super::{Volumes, frame_at, time_of};
use crate::base::Micros;
use crate::content::model::sound::Stereo;

/// One song, and those that are still fading out.
const DECKS: usize = 4;
/// A change of volume takes 20 ms at most, so that it does not click.
const GAIN_STEP: f32 = 1.0 / 960.0;

/// Fills a device's buffers with what a [`Sound`](super::Sound) asks for.
pub struct Mixer {
    link: MixerEnd,
    decks: Vec<MusicChannel>,
    shots: Shots,
    limiter: Limiter,
    song_gain: f32,
    wanted_song_gain: f32,
    effect_gain: f32,
    /// The device frame that is mixed next.
    frame: i64,
    last_fill: Option<Micros>,
    /// The game has yet to hear that the timeline was joined afresh.
    fresh: bool,
}

impl Mixer {
    pub(super) fn new(link: MixerEnd) -> Self {
        let (song_gain, effect_gain) = Volumes::default().gains();
        Self {
            link,
            decks: Vec::with_capacity(DECKS),
            shots: Shots::new(),
            limiter: Limiter::default(),
            song_gain,
            wanted_song_gain: song_gain,
            effect_gain,
            frame: 0,
            last_fill: None,
            fresh: true,
        }
    }

    /// Fills the buffer that the device asks for at the monotonic time `now`.
    pub fn fill(&mut self, out: &mut [Stereo], now: Micros) {
        self.obey();
        self.keep_time(out.len() as i64, now);
        for chunk in out.chunks_mut(CHUNK_FRAMES) {
            chunk.fill([0.0; 2]);
            self.decks
                .iter_mut()
                .for_each(|deck| deck.mix(self.frame, chunk));
            for frame in chunk.iter_mut() {
                self.song_gain +=
                    (self.wanted_song_gain - self.song_gain).clamp(-GAIN_STEP, GAIN_STEP);
                *frame = [frame[0] * self.song_gain, frame[1] * self.song_gain];
            }
            self.shots.mix(self.frame, chunk, self.effect_gain);
            self.limiter.apply(chunk);
            self.frame += chunk.len() as i64;
        }
        self.give_back(MusicChannel::is_spent);
    }

    /// Keeps up with the game while there is no device. The next [`Self::fill`] joins the song where it then is.
    pub fn idle(&mut self) {
        self.obey();
        self.give_back(MusicChannel::is_stopped);
        self.shots.clear();
        self.last_fill = None;
    }

    /// Whether the next `frames` frames are prepared. A caller that runs faster than real time waits for this.
    pub fn is_ready(&mut self, frames: usize) -> bool {
        self.obey();
        let start = self.frame;
        effects::are_prepared()
            && self
                .decks
                .iter_mut()
                .all(|deck| deck.reaches(start, start + frames as i64))
    }

    /// Reports to the clock. The device is taken to have one buffer left to play when it asks for the next.
    fn keep_time(&mut self, buffer_frames: i64, now: Micros) {
        if self
            .last_fill
            .replace(now)
            .is_none_or(|last| now - last > ABSENCE)
        {
            self.frame = frame_at(now + Micros(self.link.offset.load(Relaxed))) + buffer_frames;
            self.fresh = true;
        }
        let report = Report {
            at: now,
            played: time_of(self.frame - buffer_frames),
            fresh: self.fresh,
        };
        self.fresh &= self.link.reports.push(report).is_err();
    }

    fn obey(&mut self) {
        while let Ok(command) = self.link.commands.pop() {
            match command {
                Command::Stop => {
                    self.decks.iter_mut().for_each(MusicChannel::stop);
                    self.give_back(MusicChannel::is_spent);
                    self.shots.drop_scheduled();
                }
                Command::Play(deck) => {
                    if self.decks.len() == DECKS {
                        _ = self.link.spent.push(self.decks.remove(0));
                    }
                    self.decks.push(deck);
                }
                Command::Nudge(frames) => self
                    .decks
                    .last_mut()
                    .into_iter()
                    .for_each(|deck| deck.nudge(frames)),
                Command::Effect(shot) => self.shots.add(shot),
                Command::Gains(songs, effects) => {
                    (self.wanted_song_gain, self.effect_gain) = (songs, effects)
                }
            }
        }
    }

    fn give_back(&mut self, is_done: fn(&MusicChannel) -> bool) {
        while let Some(index) = self.decks.iter().position(is_done) {
            _ = self.link.spent.push(self.decks.remove(index));
        }
    }
}
