//! Mixes the effects that are playing, and holds those that are scheduled for later.

use std::sync::Arc;

use super::samples::sample;
use crate::content::model::sound::{Effect, SoundSample, Stereo, StoredFrame};
use crate::engine::audio::frames::SAMPLE_RATE;
use crate::engine::audio::interpolate::mix_interpolated;

const MAX_WAITING: usize = 512;
/// An effect that has missed its start by more frames than this is dropped, not played late.
const MAX_FRAMES_LATE: i64 = SAMPLE_RATE as i64 / 10;

/// What the volume is multiplied by in each frame of a fade, which then takes about 30 ms.
const FADE_DECAY: f32 = 0.995;
const INAUDIBLE: f32 = 0.001;

/// Where an effect's frames are.
#[derive(Clone)]
pub(crate) enum EffectSource {
    Synthesised(Effect),
    /// One of a song's samples. The game's thread keeps them too, so that the mixer never frees them.
    Sample(Arc<[SoundSample]>, usize),
}

impl EffectSource {
    fn frames(&self) -> &[StoredFrame] {
        match self {
            Self::Synthesised(effect) => sample(*effect),
            Self::Sample(samples, index) => &samples[*index].frames,
        }
    }
}

impl PartialEq for EffectSource {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.frames(), other.frames())
    }
}

/// An effect to play.
#[derive(Clone, PartialEq)]
pub(crate) struct EffectRequest {
    pub source: EffectSource,
    /// What its frames are multiplied by.
    pub volume: f32,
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
    source: EffectSource,
    volume: f32,
    /// What the volume is multiplied by in each frame.
    decay: f32,
    speed: f32,
    /// How many frames of the next chunk come before its start.
    delay: usize,
    frames_played: i64,
    has_ended: bool,
}

impl PlayingEffect {
    fn mix(&mut self, out: &mut [Stereo], gain: f32) {
        let frames = self.source.frames();
        let out = &mut out[self.delay..];
        self.delay = 0;
        for sum in out {
            let position = self.frames_played as f64 * f64::from(self.speed);
            let has_sounded = mix_interpolated(sum, frames, position, gain * self.volume);
            if !has_sounded || self.volume < INAUDIBLE {
                self.has_ended = true;
                return;
            }
            self.volume *= self.decay;
            self.frames_played += 1;
        }
    }
}

/// All effects inside the mixer. Its lists never grow past their capacity, so it does not allocate.
pub(crate) struct EffectMixer {
    waiting: Vec<EffectRequest>,
    /// Oldest first.
    playing: Vec<PlayingEffect>,
    max_playing: usize,
}

impl EffectMixer {
    /// A mixer for this many effects at once. One more ends the oldest.
    pub(crate) fn new(max_playing: usize) -> Self {
        Self {
            waiting: Vec::with_capacity(MAX_WAITING),
            playing: Vec::with_capacity(max_playing),
            max_playing,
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

    /// Fades out the effects that are playing, and drops the others.
    pub(crate) fn fade_out(&mut self) {
        self.waiting.clear();
        for effect in &mut self.playing {
            effect.decay = FADE_DECAY;
        }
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
            if self.playing.len() == self.max_playing {
                self.playing.remove(0);
            }
            self.playing.push(PlayingEffect {
                source: request.source,
                volume: request.volume,
                decay: 1.0,
                speed: request.speed,
                delay: delay.max(0) as usize,
                frames_played: 0,
                has_ended: false,
            });
        }
    }
}
