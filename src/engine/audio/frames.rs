//! The sample rate, and arithmetic on frames of sound.

use crate::base::Micros;
use crate::content::model::sound::Stereo;

/// Frames a second, in everything that the mixer handles.
pub const SAMPLE_RATE: u32 = 48_000;

/// The nearest frame to `time`.
pub(super) fn frame_at(time: Micros) -> i64 {
    (time.seconds() * f64::from(SAMPLE_RATE)).round() as i64
}

/// The time at which `frame` starts.
pub(super) fn time_of(frame: i64) -> Micros {
    Micros::from_seconds(frame as f64 / f64::from(SAMPLE_RATE))
}

/// Adds `frame`, multiplied by `gain`, to `sum`.
#[inline(always)]
pub(super) fn mix_into(sum: &mut Stereo, frame: Stereo, gain: f32) {
    sum[0] += frame[0] * gain;
    sum[1] += frame[1] * gain;
}

/// Multiplies both samples of `frame` by `gain`.
#[inline(always)]
pub(super) fn apply_gain(frame: &mut Stereo, gain: f32) {
    frame[0] *= gain;
    frame[1] *= gain;
}
