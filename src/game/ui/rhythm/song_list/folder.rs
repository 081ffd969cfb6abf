//! The folders that songs are sorted into: their order, and their names.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use crate::base::Micros;
use crate::content::model::chart::{KeyMode, Rating};
use crate::game::rhythm::Rank;
use crate::game::ui::format::MinutesSeconds;

/// How wide a folder of ratings is.
const RATING_STEP: u32 = Rating::STAR / 2;
/// How many beats per minute a folder of tempos spans.
const TEMPO_STEP: u32 = 20;
/// How many seconds a folder of lengths spans.
const LENGTH_STEP: u32 = 30;

/// What the songs of one folder have in common. Folders are listed in the order of the variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FolderKey<'a> {
    Favourites,
    BuiltIn,
    /// Songs that are in no pack.
    Loose,
    Pack(PackName<'a>),
    Digit,
    Letter(char),
    /// Most people play four keys, so those come before the other modes.
    FourKeys,
    Mode(KeyMode),
    /// This and the next two hold the lowest value in the folder.
    Rating(u32),
    Tempo(u32),
    Length(u32),
    /// With the number of ranks above it.
    Passed(usize),
    Failed,
    NotPlayed,
    /// Songs that lack what the list is sorted by.
    Other,
}

impl FolderKey<'_> {
    /// The folder of a name that is in lower case.
    pub(super) fn from_initial(name: &str) -> Self {
        match name.chars().next() {
            Some('0'..='9') => Self::Digit,
            Some(letter @ 'a'..='z') => Self::Letter(letter.to_ascii_uppercase()),
            _ => Self::Other,
        }
    }

    pub(super) fn from_mode(mode: KeyMode) -> Self {
        if mode == KeyMode::FOUR_KEYS {
            Self::FourKeys
        } else {
            Self::Mode(mode)
        }
    }

    pub(super) fn from_rating(rating: Rating) -> Self {
        Self::Rating(rating.0 - rating.0 % RATING_STEP)
    }

    pub(super) fn from_bpm(bpm: u32) -> Self {
        Self::Tempo(bpm - bpm % TEMPO_STEP)
    }

    pub(super) fn from_seconds(seconds: u32) -> Self {
        Self::Length(seconds - seconds % LENGTH_STEP)
    }
}

impl Display for FolderKey<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Favourites => write!(f, "Favourites"),
            Self::BuiltIn => write!(f, "Built-in songs"),
            Self::Loose => write!(f, "Songs in no pack"),
            Self::Pack(PackName(name)) => write!(f, "{name}"),
            Self::Digit => write!(f, "0 to 9"),
            Self::Letter(letter) => write!(f, "{letter}"),
            Self::FourKeys => write!(f, "{}", KeyMode::FOUR_KEYS),
            Self::Mode(mode) => write!(f, "{mode}"),
            Self::Rating(lowest) => {
                let highest = Rating(lowest.saturating_add(RATING_STEP - 1));
                write!(f, "★ {} to {highest}", Rating(lowest))
            }
            Self::Tempo(lowest) => {
                let highest = lowest.saturating_add(TEMPO_STEP - 1);
                write!(f, "{lowest} to {highest} bpm")
            }
            Self::Length(lowest) => {
                let time = |seconds: u32| MinutesSeconds(Micros::from_seconds(seconds.into()));
                write!(f, "{} to {}", time(lowest), time(lowest + LENGTH_STEP - 1))
            }
            Self::Passed(rank) => write!(f, "Grade {}", Rank::from_index(rank).letter()),
            Self::Failed => write!(f, "Failed"),
            Self::NotPlayed => write!(f, "Not played"),
            Self::Other => write!(f, "Other"),
        }
    }
}

/// A pack's name. `Mix 2` is sorted before `Mix 10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PackName<'a>(pub &'a str);

impl Ord for PackName<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other {
            return Ordering::Equal;
        }
        natord::compare_ignore_case(self.0, other.0).then_with(|| self.0.cmp(other.0))
    }
}

impl PartialOrd for PackName<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
