//! What a click can make of a thing, and the colour of each role.

use crate::base::Color;
use crate::content::model::input::Key;
use crate::game::plan::CellEffect;
use crate::game::ui::toolkit::colors;

pub(super) const SOLID_COLOR: Color = Color::hex(0x3d8bff);
pub(super) const LEDGE_COLOR: Color = Color::hex(0xfde274);
pub(super) const HAZARD_COLOR: Color = Color::hex(0xff3040);
pub(super) const LADDER_COLOR: Color = Color::hex(0xec9440);
pub(super) const WATER_COLOR: Color = Color::hex(0x45e0d0);
/// Ice, conveyors and bouncy tiles.
pub(super) const FLOOR_COLOR: Color = Color::hex(0xd070f0);
pub(super) const ACTOR_COLOR: Color = Color::hex(0xff8fc8);
pub(super) const START_COLOR: Color = Color::hex(0x6cf05a);

/// What a click does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Brush {
    /// Gives a kind the role with this word.
    Role(&'static str),
    /// Makes a kind lead to another map, or to a place in this one.
    Door,
    /// Chooses the place in this map that a door leads to.
    Arrival,
    /// Moves the start.
    Start,
    /// Puts the goal at a place.
    End,
    /// Hides a layer, or shows it again.
    Hide,
}

/// The brush that takes a role away.
pub(super) const ONLY_ART: Brush = Brush::Role("ignore");

impl Brush {
    /// Whether it can be used on cells, whatever is in them.
    pub(super) fn marks_cells(self) -> bool {
        self == Self::Door
            || matches!(self, Self::Role(word) if CellEffect::from_role(word).is_some())
    }
}

/// The brushes that have keys of their own, each with its name and colour.
pub(super) const BRUSHES: [(Key, Brush, &str, Color); 13] = [
    (Key::DIGIT_1, Brush::Role("solid"), "Solid", SOLID_COLOR),
    (Key::DIGIT_2, ONLY_ART, "Only art", colors::NIGHT),
    (Key::DIGIT_3, Brush::Role("one_way"), "Ledge", LEDGE_COLOR),
    (Key::DIGIT_4, Brush::Role("hazard"), "Hazard", HAZARD_COLOR),
    (Key::DIGIT_5, Brush::Role("ladder"), "Ladder", LADDER_COLOR),
    (Key::DIGIT_6, Brush::Role("water"), "Water", WATER_COLOR),
    (Key::DIGIT_7, Brush::Role("coin"), "Coin", ACTOR_COLOR),
    (Key::DIGIT_8, Brush::Role("enemy"), "Enemy", ACTOR_COLOR),
    (Key::DIGIT_9, Brush::Role("goal"), "Goal", ACTOR_COLOR),
    (Key::DIGIT_0, Brush::Start, "Start", START_COLOR),
    (Key::E, Brush::End, "Goal at a place", START_COLOR),
    (Key::T, Brush::Door, "Door to...", ACTOR_COLOR),
    (Key::X, Brush::Hide, "Hidden or shown", colors::NIGHT),
];

/// The roles that are chosen from a list.
pub(super) const OTHER_ROLES: [&str; 19] = [
    "bridge",
    "spring",
    "bounce",
    "checkpoint",
    "key",
    "door",
    "moving_platform",
    "crumbling_block",
    "push_crate",
    "chaser",
    "flyer",
    "hopper",
    "ice",
    "conveyor_left",
    "conveyor_right",
    "conveyor_up",
    "conveyor_down",
    "foreground",
    "background",
];

/// What the screen calls the role with this word.
pub(crate) fn role_name(word: &str) -> &str {
    for (_, brush, name, _) in BRUSHES {
        if matches!(brush, Brush::Role(own) if own == word) {
            return name;
        }
    }
    word
}
