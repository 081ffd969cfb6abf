//! The synthesiser. Each distinct note is rendered once into a [`SampleBank`]; playing a score only adds them up.

mod bank;
mod instruments;
mod layer;
mod performance;
mod room;
mod sustain;

pub use bank::SampleBank;
pub(super) use instruments::patch;
pub(super) use layer::{Layer, Strike, render};
pub(super) use performance::Performance;
pub(super) use room::Room;

/// The sample rate, for the arithmetic of sound.
const RATE: f32 = super::SAMPLE_RATE as f32;
/// No partial is made above this, which is what keeps every sound free of aliasing.
const HIGHEST_HERTZ: f32 = 16_000.0;

fn frames_in(seconds: f32) -> usize {
    (seconds * RATE) as usize
}
