//! A short recording that has been decoded, so that it can start at once.

use super::track::Stereo;

/// What a level of 1 is stored as. This leaves room for peaks that are twice as high.
const STORED_ONE: f32 = 16_384.0;

/// A frame of sound in half the memory of a [`Stereo`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StoredFrame([i16; 2]);

impl From<Stereo> for StoredFrame {
    fn from(frame: Stereo) -> Self {
        Self(frame.map(|level| (level * STORED_ONE).round() as i16))
    }
}

impl From<StoredFrame> for Stereo {
    #[inline]
    fn from(StoredFrame([left, right]): StoredFrame) -> Self {
        [f32::from(left) / STORED_ONE, f32::from(right) / STORED_ONE]
    }
}

/// A decoded audio file. The default one is silent.
#[derive(Clone, Debug, Default)]
pub struct SoundSample {
    /// Its sound.
    pub frames: Vec<StoredFrame>,
    /// Frames a second.
    pub sample_rate: u32,
}
