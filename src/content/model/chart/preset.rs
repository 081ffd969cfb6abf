//! The names of the judging presets. Their rules are in `game::rhythm`.

use serde::{Deserialize, Serialize};

/// Whose rules a play is judged by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    /// Our own, which are the widest.
    #[default]
    Tilebeat,
    /// In The Groove's.
    Itg,
    /// Etterna's at judge 4.
    Etterna,
    /// osu!mania's.
    Osu,
}

impl Preset {
    /// All of them.
    pub const ALL: [Self; 4] = [Self::Tilebeat, Self::Itg, Self::Etterna, Self::Osu];

    /// Its name on screen.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tilebeat => "Tilebeat",
            Self::Itg => "ITG",
            Self::Etterna => "Etterna",
            Self::Osu => "osu!mania",
        }
    }
}
