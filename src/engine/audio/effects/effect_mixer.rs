//! Mixes the effects that are playing, and holds those that are scheduled for later.

use super::samples::sample;
use crate::content::model::sound::{Effect, Stereo};
use crate::engine::audio::frames::{SAMPLE_RATE, mix_into};

/// The most effects that play at once. One more ends the oldest.
const MAX_PLAYING: usize = 24;
const MAX_WAITING: usize = 512;
/// An effect that has missed its start by more frames than this is dropped, not played late.
const MAX_FRAMES_LATE: i64 = SAMPLE_RATE as i64 / 10;

/// An effect to play.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct EffectRequest {
    pub effect: Effect,
    /// Frames of the effect for each frame of the mix. A higher speed is a higher pitch.
    pub speed: f32,
    /// The device frame to start on, or `None` for at once.
    pub start_frame: Option<i64>,
}

impl EffectRequest {
    /// How many frames after the device frame `now` it starts. This is negative if it is late.
    fn delay(&self, now: i64) -> i64 {
        self.start_frame
            .map_or(0, |frame| frame.saturating_sub(now))
    }
}

struct PlayingEffect {
    effect: Effect,
    speed: f32,
    /// How many frames of the next chunk come before its start.
    delay: usize,
    frames_played: i64,
    has_ended: bool,
}

impl PlayingEffect {
    fn mix(&mut self, out: &mut [Stereo], gain: f32) {
        let frames = sample(self.effect);
        let out = &mut out[self.delay..];
        self.delay = 0;
        for sum in out {
            let position = self.frames_played as f64 * f64::from(self.speed);
            let index = position as usize;
            let Some(&[from, to, after]) = frames.get(index..index + 3) else {
                self.has_ended = true;
                return;
            };
            let before = frames[index.saturating_sub(1)];
            // Catmull-Rom interpolation through four frames.
            let t = (position - index as f64) as f32;
            mix_into(sum, before, gain * t * (t * (1.0 - 0.5 * t) - 0.5));
            mix_into(sum, from, gain * (1.0 + t * t * (1.5 * t - 2.5)));
            mix_into(sum, to, gain * t * (0.5 + t * (2.0 - 1.5 * t)));
            mix_into(sum, after, gain * 0.5 * t * t * (t - 1.0));
            self.frames_played += 1;
        }
    }
}

/// All effects inside the mixer. Its lists never grow past their capacity, so it does not allocate.
pub(crate) struct EffectMixer {
    waiting: Vec<EffectRequest>,
    /// Oldest first.
    playing: Vec<PlayingEffect>,
}

impl EffectMixer {
    pub(crate) fn new() -> Self {
        Self {
            waiting: Vec::with_capacity(MAX_WAITING),
            playing: Vec::with_capacity(MAX_PLAYING),
        }
    }

    /// The same effect twice on one frame, as for a chord, is played once.
    pub(crate) fn add(&mut self, request: EffectRequest) {
        if self.waiting.len() < MAX_WAITING && !self.waiting.contains(&request) {
            self.waiting.push(request);
        }
    }

    /// Drops the effects that wait for a particular frame.
    pub(crate) fn cancel_scheduled(&mut self) {
        self.waiting.retain(|request| request.start_frame.is_none());
    }

    pub(crate) fn clear(&mut self) {
        self.waiting.clear();
        self.playing.clear();
    }

    /// Adds the effects' sound for the device frames from `start` on.
    pub(crate) fn mix(&mut self, start: i64, out: &mut [Stereo], gain: f32) {
        self.start_due_effects(start, out.len() as i64);
        for effect in &mut self.playing {
            effect.mix(out, gain);
        }
        self.playing.retain(|effect| !effect.has_ended);
    }

    fn start_due_effects(&mut self, start: i64, frames: i64) {
        let is_due = |request: &mut EffectRequest| request.delay(start) < frames;
        for request in self.waiting.extract_if(.., is_due) {
            let delay = request.delay(start);
            if delay < -MAX_FRAMES_LATE {
                continue;
            }
            if self.playing.len() == MAX_PLAYING {
                self.playing.remove(0);
            }
            self.playing.push(PlayingEffect {
                effect: request.effect,
                speed: request.speed,
                delay: delay.max(0) as usize,
                frames_played: 0,
                has_ended: false,
            });
        }
    }
}
