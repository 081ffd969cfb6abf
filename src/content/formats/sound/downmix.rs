//! Mixes any number of channels down to stereo.

use std::f32::consts::FRAC_1_SQRT_2;

use symphonia::core::audio::{Channels, Position};

use crate::content::model::sound::Stereo;

/// A file of floats can hold any value, so samples are clamped to this. It is far past full scale.
const MAX_SAMPLE: f32 = 4.0;

/// Adds each channel in `planes` to its side or sides of `frames`.
pub(super) fn mix_down(planes: &[Vec<f32>], channels: &Channels, frames: &mut [Stereo]) {
    for (index, plane) in planes.iter().enumerate() {
        let [left, right] = channel_gains(index, planes.len(), channels);
        for (frame, &sample) in frames.iter_mut().zip(plane) {
            let sample = if sample.is_nan() {
                0.0
            } else {
                sample.clamp(-MAX_SAMPLE, MAX_SAMPLE)
            };
            frame[0] += sample * left;
            frame[1] += sample * right;
        }
    }
}

/// How much of channel `index` goes to each side.
fn channel_gains(index: usize, count: usize, channels: &Channels) -> Stereo {
    if count == 1 {
        return [1.0, 1.0];
    }
    match index {
        0 => [1.0, 0.0],
        1 => [0.0, 1.0],
        _ => match speaker_position(index, channels) {
            Some(Position::REAR_LEFT | Position::SIDE_LEFT) => [FRAC_1_SQRT_2, 0.0],
            Some(Position::REAR_RIGHT | Position::SIDE_RIGHT) => [0.0, FRAC_1_SQRT_2],
            _ => [FRAC_1_SQRT_2, FRAC_1_SQRT_2],
        },
    }
}

fn speaker_position(index: usize, channels: &Channels) -> Option<Position> {
    match channels {
        Channels::Positioned(positions) => positions.iter().nth(index),
        _ => None,
    }
}
