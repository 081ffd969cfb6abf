//! How loud the music and the effects are.

/// How loud things are, from 0 to 1, in steps that sound even.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    /// Songs and music.
    pub music: f32,
    /// Effects and hit sounds.
    pub effects: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self {
            music: 0.9,
            effects: 0.9,
        }
    }
}

impl Volumes {
    pub(super) fn gains(self) -> Gains {
        Gains {
            music: gain(self.music),
            effects: gain(self.effects),
        }
    }
}

/// What the mixer multiplies samples by.
#[derive(Clone, Copy)]
pub(super) struct Gains {
    pub music: f32,
    pub effects: f32,
}

/// The square of the volume, because loudness is not heard on a linear scale.
fn gain(volume: f32) -> f32 {
    if volume > 0.0 {
        volume.min(1.0).powi(2)
    } else {
        0.0
    }
}
