//! Any number of channels as stereo.

use std::f32::consts::FRAC_1_SQRT_2;

use symphonia::core::audio::{Channels, Position};

use crate::content::model::sound::Stereo;

/// A file of floats can hold anything; this is far past full scale.
const LOUDEST: f32 = 4.0;

/// Adds each channel in `planes` to its side or sides of `frames`.
pub(super) fn mix_down(planes: &[Vec<f32>], channels: &Channels, frames: &mut [Stereo]) {
    for (index, plane) in planes.iter().enumerate() {
        let [left, right] = shares(index, planes.len(), channels);
        for (frame, &sample) in frames.iter_mut().zip(plane) {
            let sample = if sample.is_nan() {
                0.0
            } else {
                sample.clamp(-LOUDEST, LOUDEST)
            };
            *frame = [frame[0] + sample * left, frame[1] + sample * right];
        }
    }
}

/// How much of channel `index` goes to each side.
fn shares(index: usize, count: usize, channels: &Channels) -> Stereo {
    let position = match channels {
        Channels::Positioned(positions) => positions.iter().nth(index),
        _ => None,
    };
    let is = |places: Position| position.is_some_and(|position| places.contains(position));
    match (count, index) {
        (1, _) => [1.0, 1.0],
        (_, 0) => [1.0, 0.0],
        (_, 1) => [0.0, 1.0],
        _ if is(Position::REAR_LEFT | Position::SIDE_LEFT) => [FRAC_1_SQRT_2, 0.0],
        _ if is(Position::REAR_RIGHT | Position::SIDE_RIGHT) => [0.0, FRAC_1_SQRT_2],
        _ => [FRAC_1_SQRT_2, FRAC_1_SQRT_2],
    }
}
