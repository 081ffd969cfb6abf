//! Sound effects. Each is synthesised once, in C major, and then played faster or slower to match the song's key.

mod effect_mixer;
mod pitch;
// A table, with one generator or note on each line.
#[rustfmt::skip]
mod recipes;
mod samples;

pub(super) use effect_mixer::{EffectMixer, EffectRequest, EffectSource};
pub(super) use pitch::PitchChooser;
pub(super) use samples::{are_all_rendered, render_in_background};
