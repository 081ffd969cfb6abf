//! Keeps the mix inside full scale.

use crate::content::model::sound::Stereo;

/// Sound below this level passes unchanged.
const KNEE: f32 = 0.85;
const CEILING: f32 = 0.99;
/// The envelope's fall per frame: to a third in about 100 ms.
const RELEASE: f32 = 0.9998;

/// Turns the gain down at once for a peak and back up slowly, so it adds no delay.
#[derive(Default)]
pub(super) struct Limiter {
    envelope: f32,
}

impl Limiter {
    pub(super) fn apply(&mut self, frames: &mut [Stereo]) {
        for frame in frames {
            self.envelope = (self.envelope * RELEASE)
                .max(frame[0].abs())
                .max(frame[1].abs())
                .max(KNEE);
            let over = self.envelope - KNEE;
            if over > 0.0 {
                let allowed = KNEE + (CEILING - KNEE) * over / (over + CEILING - KNEE);
                let gain = allowed / self.envelope;
                *frame = [frame[0] * gain, frame[1] * gain];
            }
        }
    }
}
