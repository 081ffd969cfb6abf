//! The parts of a song that can be heard or silent.

use serde::{Deserialize, Serialize};

/// A group of a song's parts that is muted or heard as one; a stem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Voice {
    /// Won in the Meadow.
    Bass,
    /// Won in the Market.
    Drums,
    /// Won in the Cistern.
    Chords,
    /// Won in the Belfry.
    Melody,
    /// The music box and ticking that always play.
    Clock,
}

impl Voice {
    /// Every voice, in the order of `voice as usize`.
    pub const ALL: [Self; 5] = [
        Self::Bass,
        Self::Drums,
        Self::Chords,
        Self::Melody,
        Self::Clock,
    ];
    /// The voices that the story wins back, in that order, which is also the order of the lanes.
    pub const WON: [Self; 4] = [Self::Bass, Self::Drums, Self::Chords, Self::Melody];

    /// Its name in scores and on screen.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bass => "bass",
            Self::Drums => "drums",
            Self::Chords => "chords",
            Self::Melody => "melody",
            Self::Clock => "clock",
        }
    }
}

/// A set of voices, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voices(u8);

impl Voices {
    /// The whole song.
    pub const ALL: Self = Self::won(Voice::WON.len());

    /// The clock and the first `count` of [`Voice::WON`].
    pub const fn won(count: usize) -> Self {
        let count = if count < Voice::WON.len() {
            count
        } else {
            Voice::WON.len()
        };
        let first_voices = Self((1 << count) - 1);
        first_voices.with(Voice::Clock)
    }

    /// One voice alone.
    pub const fn only(voice: Voice) -> Self {
        Self(1 << voice as u8)
    }

    /// These and one more.
    pub const fn with(self, voice: Voice) -> Self {
        Self(self.0 | Self::only(voice).0)
    }

    /// These and a `share`, from 0 to 1, of the voices that they lack, in the order of [`Voice::WON`].
    pub fn with_share_of_rest(self, share: f32) -> Self {
        let lacking = || {
            Voice::WON
                .into_iter()
                .filter(|&voice| !self.contains(voice))
        };
        let count = (lacking().count() as f32 * share) as usize;
        lacking().take(count).fold(self, Self::with)
    }

    /// Whether `voice` is among them.
    pub const fn contains(self, voice: Voice) -> bool {
        self.0 & Self::only(voice).0 != 0
    }
}
