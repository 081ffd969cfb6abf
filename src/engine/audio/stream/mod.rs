//! Turns a track into one stream of frames at the mixer's sample rate, from any place and at any speed.

mod cue;
mod repeat;
mod resample;
mod sampled;
mod stretch;

pub use cue::{Cue, Repeat};
pub(crate) use sampled::sampled_track;
