//! The lines of `[roles.cells]`, which give a role to a place and not to a kind of tile or object.

use rustc_hash::FxHashSet;

use super::kind::{Kind, KindTable, ROLES_KEY};
use super::typed_list::parse_cell;
use crate::base::{IVec2, PixelRect};
use crate::content::model::map::{Map, Properties, Sidecar, Value};
use crate::engine::physics::Surface;

/// The roles that cells can have, besides the map's own classes.
const CELL_ROLES: [(&str, CellEffect); 6] = [
    ("solid", CellEffect::Terrain(Surface::SOLID)),
    ("one_way", CellEffect::Terrain(Surface::ONE_WAY)),
    ("hazard", CellEffect::Terrain(Surface::HAZARD)),
    ("ladder", CellEffect::Terrain(Surface::LADDER)),
    ("water", CellEffect::Terrain(Surface::WATER)),
    ("ignore", CellEffect::OnlyArt),
];
/// No cell is further from the origin than this, so that sizes cannot overflow.
const MAX_COORDINATE: i32 = 1 << 29;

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

impl CellArea {
    /// None for a line that is turned off by a blank role. The error says what is wrong with the line.
    pub(crate) fn parse(
        key: &str,
        word: &str,
        own_classes: &[&'static str],
    ) -> Result<Option<Self>, String> {
        let Some(cells) = parse_corners(key) else {
            return Err(format!(
                "'{key}' must be a cell such as \"3,4\" or two corners such as \"3,4-8,9\""
            ));
        };
        if word.trim().is_empty() {
            return Ok(None);
        }
        let own_class = own_classes
            .iter()
            .find(|class| class.eq_ignore_ascii_case(word.trim()));
        let as_class = own_class.map(|&class| (class, CellEffect::Actor));
        let Some((role, effect)) = cell_role(word).or(as_class) else {
            let words = CELL_ROLES.map(|(word, _)| word).join(", ");
            return Err(format!(
                "cells can be one of {words} or a class of your own, not '{word}'"
            ));
        };
        Ok(Some(Self {
            kind: Kind::new(KindTable::Cells, key),
            cells,
            role,
            effect,
        }))
    }

    /// The areas of a map. Of lines with the same key, the nearest file's is used.
    pub(crate) fn all_in(map: &Map, own_classes: &[&'static str]) -> Vec<Self> {
        let mut keys = FxHashSet::default();
        let mut areas = Vec::new();
        for lines in map.sidecars.iter().filter_map(cell_lines) {
            for (key, value) in lines.iter() {
                if let Ok(area) = Self::parse(key, &value.to_text(), own_classes)
                    && keys.insert(key.trim())
                {
                    areas.extend(area);
                }
            }
        }
        areas
    }

    /// Whether cells can have the built-in role with this word.
    pub(crate) fn can_have(word: &str) -> bool {
        cell_role(word).is_some()
    }
}

fn cell_lines(sidecar: &Sidecar) -> Option<&Properties> {
    let Value::Class(tables) = sidecar.properties.get(ROLES_KEY)? else {
        return None;
    };
    match tables.get(KindTable::Cells.key())? {
        Value::Class(lines) => Some(lines),
        _ => None,
    }
}

fn cell_role(typed: &str) -> Option<(&'static str, CellEffect)> {
    let letters = |word: &str| word.replace([' ', '-', '_'], "").to_lowercase();
    let mut roles = CELL_ROLES.into_iter();
    roles.find(|(word, _)| letters(word) == letters(typed))
}

/// The cells in `3,4` or `3,4-8,9`, with the corners in any order.
fn parse_corners(text: &str) -> Option<PixelRect> {
    // A hyphen may be a minus sign too, so each is tried.
    let corners_at = |(index, _): (usize, &str)| {
        let first = parse_cell(&text[..index])?;
        let last = parse_cell(&text[index + 1..])?;
        Some((first, last))
    };
    let (first, last) = match parse_cell(text) {
        Some(cell) => (cell, cell),
        None => text.match_indices('-').find_map(corners_at)?,
    };
    let min = first.min(last);
    let max = first.max(last);
    if min.min_element() < -MAX_COORDINATE || max.max_element() > MAX_COORDINATE {
        return None;
    }
    Some(PixelRect::between(min, max + IVec2::ONE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_reads_back_as_its_cells_on_either_side_of_the_origin() {
        for (x, y, w, h) in [(3, 4, 6, 6), (-9, -8, 3, 2), (-1, 2, 1, 1), (2, -3, 4, 9)] {
            let cells = PixelRect::new(x, y, w, h);
            assert_eq!(parse_corners(&Kind::from_cells(cells).name), Some(cells));
        }
        assert_eq!(parse_corners("8, 9 - 3, 4"), parse_corners("3,4-8,9"));
        for wrong in ["", "3", "3,4-", "3-8,4-9", "0,0-2147483647,1"] {
            assert_eq!(parse_corners(wrong), None, "{wrong}");
        }
    }
}
