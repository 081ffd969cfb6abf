//! The effects that are sounding or waiting inside the mixer.

use super::sound;
use crate::content::model::sound::{Effect, Stereo};
use crate::engine::audio::{SAMPLE_RATE, add};

const MAX_SOUNDING: usize = 24;
const MAX_WAITING: usize = 512;
/// An effect that has missed its frame by more than this is dropped, not played late.
const TOO_LATE: i64 = SAMPLE_RATE as i64 / 10;

/// One playing of an effect.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::engine::audio) struct Shot {
    effect: Effect,
    /// Frames of the effect for each frame of the mix.
    pitch: f32,
    /// The device frame to start on; none for at once.
    frame: Option<i64>,
    /// How far it has got. It is negative while the start lies ahead in the chunk.
    played: i64,
}

impl Shot {
    pub(in crate::engine::audio) fn new(effect: Effect, pitch: f32, frame: Option<i64>) -> Self {
        Self {
            effect,
            pitch,
            frame,
            played: 0,
        }
    }

    /// Says whether any of it is left.
    fn mix(&mut self, out: &mut [Stereo], gain: f32) -> bool {
        let sound = sound(self.effect);
        let waits = (-self.played).max(0) as usize;
        self.played = self.played.max(0);
        for sum in &mut out[waits..] {
            let place = self.played as f64 * f64::from(self.pitch);
            let (index, t) = (place as usize, (place - (place as usize) as f64) as f32);
            let Some(&[from, to, after]) = sound.get(index..index + 3) else {
                return false;
            };
            let before = sound[index.saturating_sub(1)];
            // A Catmull-Rom curve through four frames.
            add(sum, before, gain * t * (t * (1.0 - 0.5 * t) - 0.5));
            add(sum, from, gain * (1.0 + t * t * (1.5 * t - 2.5)));
            add(sum, to, gain * t * (0.5 + t * (2.0 - 1.5 * t)));
            add(sum, after, gain * 0.5 * t * t * (t - 1.0));
            self.played += 1;
        }
        true
    }
}

pub(in crate::engine::audio) struct Shots {
    waiting: Vec<Shot>,
    sounding: Vec<Shot>,
}

impl Shots {
    pub(in crate::engine::audio) fn new() -> Self {
        Self {
            waiting: Vec::with_capacity(MAX_WAITING),
            sounding: Vec::with_capacity(MAX_SOUNDING),
        }
    }

    /// The same effect twice on one frame, as for a chord, sounds once.
    pub(in crate::engine::audio) fn add(&mut self, shot: Shot) {
        if self.waiting.len() < MAX_WAITING && !self.waiting.contains(&shot) {
            self.waiting.push(shot);
        }
    }

    pub(in crate::engine::audio) fn drop_scheduled(&mut self) {
        self.waiting.retain(|shot| shot.frame.is_none());
    }

    pub(in crate::engine::audio) fn clear(&mut self) {
        self.waiting.clear();
        self.sounding.clear();
    }

    /// Adds the effects' sound for the device frames from `start` on.
    pub(in crate::engine::audio) fn mix(&mut self, start: i64, out: &mut [Stereo], gain: f32) {
        self.waiting.retain(|shot| {
            let wait = shot.frame.map_or(0, |frame| frame.saturating_sub(start));
            if (-TOO_LATE..out.len() as i64).contains(&wait) {
                if self.sounding.len() == MAX_SOUNDING {
                    self.sounding.remove(0);
                }
                self.sounding.push(Shot {
                    played: -wait.max(0),
                    ..*shot
                });
            }
            wait >= out.len() as i64
        });
        self.sounding.retain_mut(|shot| shot.mix(out, gain));
    }
}
