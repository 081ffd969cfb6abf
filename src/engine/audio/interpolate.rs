//! Mixes frames that are in memory at any speed.

use super::frames::mix_into;
use crate::content::model::sound::{Stereo, StoredFrame};

/// Adds the sound at `position` in `frames` to `sum`. Returns false, and adds nothing, if that is past their end.
#[inline]
pub(super) fn mix_interpolated(
    sum: &mut Stereo,
    frames: &[StoredFrame],
    position: f64,
    gain: f32,
) -> bool {
    let index = position as usize;
    let Some(&[from, to, after]) = frames.get(index..index + 3) else {
        return false;
    };
    let before = frames[index.saturating_sub(1)];
    // Catmull-Rom interpolation through four frames.
    let t = (position - index as f64) as f32;
    mix_into(sum, before.into(), gain * t * (t * (1.0 - 0.5 * t) - 0.5));
    mix_into(sum, from.into(), gain * (1.0 + t * t * (1.5 * t - 2.5)));
    mix_into(sum, to.into(), gain * t * (0.5 + t * (2.0 - 1.5 * t)));
    mix_into(sum, after.into(), gain * 0.5 * t * t * (t - 1.0));
    true
}
