//! A line of `[roles.cells]`, which gives a role to a place and not to a kind of tile or object.

use super::kind::Kind;
use crate::base::PixelRect;
use crate::engine::physics::Surface;

/// What a line does to its cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CellEffect {
    /// Adds this surface to what is there.
    Terrain(Surface),
    /// Puts one actor over them.
    Actor,
    /// Takes the roles from the tiles in them.
    OnlyArt,
}

impl CellEffect {
    /// The roles that cells can have, besides the map's own classes.
    pub(crate) const ROLES: [(&str, Self); 6] = [
        ("solid", Self::Terrain(Surface::SOLID)),
        ("one_way", Self::Terrain(Surface::ONE_WAY)),
        ("hazard", Self::Terrain(Surface::HAZARD)),
        ("ladder", Self::Terrain(Surface::LADDER)),
        ("water", Self::Terrain(Surface::WATER)),
        ("ignore", Self::OnlyArt),
    ];

    /// The effect of the built-in role with this word, if cells can have it.
    pub(crate) fn from_role(word: &str) -> Option<Self> {
        let (_, effect) = Self::ROLES.into_iter().find(|(own, _)| *own == word)?;
        Some(effect)
    }
}

/// One line, such as `"3,4-8,9" = "solid"`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CellArea {
    /// The line's key.
    pub kind: Kind,
    /// They are counted as the `start` setting counts them.
    pub cells: PixelRect,
    /// The word of its role, or the name of one of the map's own classes.
    pub role: &'static str,
    pub effect: CellEffect,
}
