//! What a layer, tile or object can be for, and how sure we are of it.

use std::fmt;

use crate::engine::physics::Surface;
use crate::game::classes::{self, ClassTraits};

/// What a layer, tile or object is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Blocks from every side.
    Solid,
    /// Can be stood on and jumped through.
    OneWay,
    /// Can be climbed.
    Ladder,
    /// Hurts.
    Hazard,
    /// Can be swum in.
    Water,
    /// Scenery in front of the actors.
    Foreground,
    /// Scenery behind them.
    Background,
    /// Drawn, and nothing more.
    Ignore,
    /// Where the hero starts.
    Start,
    /// An actor of this class.
    Actor(&'static str),
}

const WORDS: [(&str, Role); 9] = [
    ("solid", Role::Solid),
    ("one_way", Role::OneWay),
    ("ladder", Role::Ladder),
    ("hazard", Role::Hazard),
    ("water", Role::Water),
    ("foreground", Role::Foreground),
    ("background", Role::Background),
    ("ignore", Role::Ignore),
    ("player", Role::Start),
];
const ALIASES: [(&str, Role); 3] = [
    ("exit", Role::Actor("goal")),
    ("start", Role::Start),
    ("oneway", Role::OneWay),
];

impl Role {
    /// Every word that a `role` property may hold.
    pub fn words() -> impl Iterator<Item = &'static str> + Clone {
        let is_new = |name: &&str| WORDS.iter().all(|(word, _)| word != name);
        WORDS
            .iter()
            .map(|(word, _)| *word)
            .chain(classes::ALL.iter().map(|class| class.name).filter(is_new))
    }

    /// The role that a word states, in any letter case and with any separator.
    pub fn named(word: &str) -> Option<Self> {
        let word = word.trim().to_lowercase().replace([' ', '-'], "_");
        let fixed = WORDS
            .iter()
            .chain(&ALIASES)
            .find(|(known, _)| *known == word)
            .map(|(_, role)| *role);
        fixed.or_else(|| Self::of_class(&word))
    }

    /// The role of one of our own classes.
    pub(super) fn of_class(name: &str) -> Option<Self> {
        let class = classes::find(name)?.name;
        Some(if classes::traits(class).marks_start {
            Self::Start
        } else {
            Self::Actor(class)
        })
    }

    /// The traits of an actor's class; the default ones for any other role.
    pub(super) fn traits(self) -> &'static ClassTraits {
        match self {
            Self::Actor(class) => classes::traits(class),
            _ => &ClassTraits::DEFAULT,
        }
    }

    /// What it adds to the terrain.
    pub(super) fn surface(self) -> Surface {
        match self {
            Self::Solid => Surface::SOLID,
            Self::OneWay => Surface::ONE_WAY,
            Self::Ladder => Surface::LADDER,
            Self::Hazard => Surface::HAZARD,
            Self::Water => Surface::WATER,
            _ => Surface::empty(),
        }
    }

    pub(super) fn is_footing(self) -> bool {
        matches!(self, Self::Solid | Self::OneWay)
    }

    pub(super) fn is_scenery(self) -> bool {
        matches!(self, Self::Foreground | Self::Background)
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Actor(class) => f.write_str(class),
            fixed => f.write_str(
                WORDS
                    .iter()
                    .find(|(_, role)| role == fixed)
                    .map_or("", |(word, _)| word),
            ),
        }
    }
}

/// How much a reason counts, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Trust {
    /// The map's shape alone.
    LastResort,
    /// A word such as `ground`, which is only art where the map has real collision.
    Weak,
    /// A word such as `ladder` or `obstacle`.
    Plain,
    /// A word such as `collision`, after which no weak word is needed.
    Strong,
    /// A `role` property, or one of our own classes.
    Stated,
    /// A list in a sidecar or a map property.
    Listed,
}
