//! A short recording that has been decoded, so that it can start at once.

use super::track::Stereo;

/// A decoded audio file. The default one is silent.
#[derive(Clone, Debug, Default)]
pub struct SoundSample {
    /// Its sound.
    pub frames: Vec<Stereo>,
    /// Frames a second.
    pub sample_rate: u32,
}
