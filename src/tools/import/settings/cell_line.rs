//! Reads one line of `[roles.cells]`.

use crate::base::{IVec2, PixelRect};
use crate::game::plan::{CellArea, CellEffect, Kind, KindTable, parse_cell};
use crate::tools::import::role::{Role, spells};

/// No cell is further from the origin than this, so that sizes cannot overflow.
const MAX_COORDINATE: i32 = 1 << 29;

/// None for a line that is turned off by a blank role. The error says what is wrong with the line.
pub(super) fn parse_cell_line(
    key: &str,
    word: &str,
    own_classes: &[&'static str],
) -> Result<Option<CellArea>, String> {
    let Some(cells) = parse_corners(key) else {
        return Err(format!(
            "'{key}' must be a cell such as \"3,4\" or two corners such as \"3,4-8,9\""
        ));
    };
    if word.trim().is_empty() {
        return Ok(None);
    }
    let Some((role, effect)) = cell_role(word.trim(), own_classes) else {
        let words = CellEffect::ROLES.map(|(word, _)| word).join(", ");
        return Err(format!(
            "cells can be one of {words} or a class of your own, not '{word}'"
        ));
    };
    Ok(Some(CellArea {
        kind: Kind::new(KindTable::Cells, key),
        cells,
        role,
        effect,
    }))
}

fn cell_role(typed: &str, own_classes: &[&'static str]) -> Option<(&'static str, CellEffect)> {
    if let Some(word) = Role::from_word(typed).map(Role::word)
        && let Some(effect) = CellEffect::from_role(word)
    {
        return Some((word, effect));
    }
    let class = own_classes.iter().find(|class| spells(typed, class))?;
    Some((class, CellEffect::Actor))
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
