//! The keys and gamepad buttons that play the lanes. Each table has a row for each number of lanes.

use super::note::MAX_LANES;
use crate::content::model::input::Key;

#[rustfmt::skip]
pub(crate) const KEYBOARD: [&[Key]; MAX_LANES] = [
    &[Key::Z],
    &[Key::Z, Key::X],
    &[Key::Z, Key::X, Key::C],
    &[Key::Z, Key::X, Key::C, Key::V],
    &[Key::D, Key::F, Key::SPACE, Key::J, Key::K],
    &[Key::S, Key::D, Key::F, Key::J, Key::K, Key::L],
    &[Key::S, Key::D, Key::F, Key::SPACE, Key::J, Key::K, Key::L],
    &[Key::A, Key::S, Key::D, Key::F, Key::J, Key::K, Key::L, Key::SEMICOLON],
    &[Key::A, Key::S, Key::D, Key::F, Key::SPACE, Key::J, Key::K, Key::L, Key::SEMICOLON],
    &[Key::A, Key::S, Key::D, Key::F, Key::V, Key::N, Key::J, Key::K, Key::L, Key::SEMICOLON],
];

const LEFT: Key = Key::PAD_LEFT;
const DOWN: Key = Key::PAD_DOWN;
const RIGHT: Key = Key::PAD_RIGHT;
const A: Key = Key::PAD_A;
const B: Key = Key::PAD_B;
const X: Key = Key::PAD_X;
const L1: Key = Key::PAD_L1;
const L2: Key = Key::PAD_L2;
const R1: Key = Key::PAD_R1;
const R2: Key = Key::PAD_R2;

pub(crate) const GAMEPAD: [&[Key]; MAX_LANES] = [
    &[A],
    &[LEFT, B],
    &[LEFT, A, B],
    &[LEFT, DOWN, A, B],
    &[LEFT, DOWN, X, A, B],
    &[L1, LEFT, DOWN, A, B, R1],
    &[L1, LEFT, DOWN, X, A, B, R1],
    &[L2, L1, LEFT, DOWN, A, B, R1, R2],
    &[L2, L1, LEFT, DOWN, X, A, B, R1, R2],
    &[L2, L1, LEFT, DOWN, RIGHT, X, A, B, R1, R2],
];

/// The row of `table` for a chart with this many `lanes`.
pub(crate) fn for_lanes(table: &[&'static [Key]; MAX_LANES], lanes: usize) -> &'static [Key] {
    table[lanes.clamp(1, MAX_LANES) - 1]
}
