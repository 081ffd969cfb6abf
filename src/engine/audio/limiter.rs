//! A limiter with a soft knee, which keeps the mix from clipping.

use super::frames::apply_gain;
use crate::content::model::sound::Stereo;

/// Sound below this level passes unchanged.
const THRESHOLD: f32 = 0.85;
/// Louder sound approaches this level and never passes it.
const CEILING: f32 = 0.99;
/// The envelope's fall per frame: to a third in about 100 ms.
const RELEASE: f32 = 0.9998;

/// Turns the gain down at once for a peak, and back up slowly. It does not look ahead, so it adds no delay.
#[derive(Default)]
pub(super) struct Limiter {
    envelope: f32,
}

impl Limiter {
    pub(super) fn apply(&mut self, frames: &mut [Stereo]) {
        for frame in frames {
            let peak = frame[0].abs().max(frame[1].abs());
            self.envelope = (self.envelope * RELEASE).max(peak).max(THRESHOLD);
            let excess = self.envelope - THRESHOLD;
            if excess > 0.0 {
                let compressed = (CEILING - THRESHOLD) * excess / (excess + CEILING - THRESHOLD);
                apply_gain(frame, (THRESHOLD + compressed) / self.envelope);
            }
        }
    }
}
