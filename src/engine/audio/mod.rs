//! The synthesiser, the mixer and the song clock. It fills sample buffers and knows no device.
//!
//! The game holds a [`Sound`] and the device's callback holds a [`Mixer`]. Each song has a worker thread that decodes
//! or synthesises it ahead of time. The three talk through wait-free rings, and agree on one timeline: the count of
//! frames that the device has taken.

mod clock;
mod deck;
mod effects;
mod limiter;
mod link;
mod mixer;
mod player;
mod sound;
mod stream;
mod synth;
mod worker;

pub use mixer::Mixer;
pub use sound::{RATES, SCHEDULE_AHEAD, Sound, Volumes};
pub use stream::{Cue, Repeat};
pub use synth::SampleBank;

use crate::base::Micros;

/// Frames a second, in everything that the mixer handles.
pub const SAMPLE_RATE: u32 = 48_000;

/// The game's handle, and the mixer that obeys it.
pub fn channel() -> (Sound, Mixer) {
    effects::prepare();
    let (game_end, mixer_end) = link::link();
    (Sound::new(Some(game_end)), Mixer::new(mixer_end))
}

/// The nearest frame to `time`.
fn frame_at(time: Micros) -> i64 {
    (time.seconds() * f64::from(SAMPLE_RATE)).round() as i64
}

/// The time at which `frame` starts.
fn time_of(frame: i64) -> Micros {
    Micros::from_seconds(frame as f64 / f64::from(SAMPLE_RATE))
}

/// Adds `frame` to `sum` at a gain.
#[inline(always)]
fn add(
    sum: &mut crate::content::model::sound::Stereo,
    frame: crate::content::model::sound::Stereo,
    gain: f32,
) {
    sum[0] += frame[0] * gain;
    sum[1] += frame[1] * gain;
}
