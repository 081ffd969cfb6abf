//! Properties that mean the same in several classes.

use crate::base::Vec2;
use crate::game::rules::BeatCycle;
use crate::game::spawn::{Property, Spawning};

pub(crate) const SPEED: Property =
    Property::number("speed", 40.0, (0.0, 1200.0), "pixels a second");
pub(crate) const RANGE: Property =
    Property::number("range", 48.0, (0.0, 100_000.0), "how far it goes each way");
pub(crate) const DIRECTION: Property = Property::text(
    "direction",
    "left",
    "`left`, `right`, `up` or `down`, at first",
);
pub(crate) const ON_BEATS: Property = Property::number("on_beats", 1.0, (0.0, 1024.0), "beats on");
pub(crate) const OFF_BEATS: Property =
    Property::number("off_beats", 0.0, (0.0, 1024.0), "beats off");
pub(crate) const PHASE: Property = Property::number("phase", 0.0, (-1024.0, 1024.0), "beats late");

const DIRECTIONS: [(&str, Vec2); 4] = [
    ("left", Vec2::NEG_X),
    ("right", Vec2::X),
    ("up", Vec2::NEG_Y),
    ("down", Vec2::Y),
];

/// The cycle that the properties `on`, `off` and [`PHASE`] give.
pub(crate) fn read_cycle(spawning: &mut Spawning<'_>, on: Property, off: Property) -> BeatCycle {
    BeatCycle {
        on_beats: spawning.number(on).into(),
        off_beats: spawning.number(off).into(),
        phase: spawning.number(PHASE).into(),
    }
}

/// The unit vector that a property such as [`DIRECTION`] names.
pub(crate) fn read_direction(spawning: &mut Spawning<'_>, property: Property) -> Vec2 {
    let typed = spawning.text(property);
    if let Some(direction) = direction_named(typed.trim()) {
        return direction;
    }
    let words = DIRECTIONS.map(|(word, _)| word);
    spawning.report_word(property, &typed, "left, right, up or down", words);
    direction_named(&property.default.to_string()).unwrap_or_default()
}

/// The unit vectors that a property lists, with commas or spaces between.
pub(crate) fn read_directions(spawning: &mut Spawning<'_>, property: Property) -> Vec<Vec2> {
    let mut directions = Vec::new();
    for typed in spawning.text(property).replace(',', " ").split_whitespace() {
        let Some(direction) = direction_named(typed) else {
            let words = DIRECTIONS.map(|(word, _)| word);
            spawning.report_word(property, typed, "a list of left, right, up and down", words);
            return Vec::new();
        };
        directions.push(direction);
    }
    directions
}

fn direction_named(name: &str) -> Option<Vec2> {
    let (_, direction) = DIRECTIONS
        .iter()
        .find(|(word, _)| word.eq_ignore_ascii_case(name))?;
    Some(*direction)
}
