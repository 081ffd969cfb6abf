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
    #[value(alias = "etterna4")]
    Etterna,
    /// Etterna's at judge 5.
    Etterna5,
    /// Etterna's at judge 6.
    Etterna6,
    /// Etterna's at judge 7.
    Etterna7,
    /// Etterna's at judge 8.
    Etterna8,
    /// Etterna's at judge 9.
    Etterna9,
    /// osu!mania's.
    Osu,
}

impl Preset {
    /// All of them.
    pub const ALL: [Self; 9] = [
        Self::Tilebeat,
        Self::Itg,
        Self::Etterna,
        Self::Etterna5,
        Self::Etterna6,
        Self::Etterna7,
        Self::Etterna8,
        Self::Etterna9,
        Self::Osu,
    ];

    /// Its name on screen.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tilebeat => "Tilebeat",
            Self::Itg => "ITG",
            Self::Etterna => "Etterna J4",
            Self::Etterna5 => "Etterna J5",
            Self::Etterna6 => "Etterna J6",
            Self::Etterna7 => "Etterna J7",
            Self::Etterna8 => "Etterna J8",
            Self::Etterna9 => "Etterna J9",
            Self::Osu => "osu!mania",
        }
    }
}
