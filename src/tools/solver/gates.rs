//! Works out which conditions may hold, and how that changes a room's fixtures.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::engine::physics::Body;
use crate::game::wiring::{Circuit, FlagRange, FlagSource, Flags, Truth};
use crate::game::{Fixture, FixtureKind, Level, Lock};

/// The least and the most that each flag may count.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FlagRanges(FxHashMap<String, FlagRange>);

impl FlagRanges {
    /// Each flag at exactly its count.
    pub(crate) fn exactly(flags: &Flags) -> Self {
        let ranges = flags
            .iter()
            .map(|(name, count)| (name.to_owned(), (count, count)));
        Self(ranges.collect())
    }

    pub(crate) fn get(&self, name: &str) -> FlagRange {
        self.0.get(name).copied().unwrap_or((0, 0))
    }

    pub(crate) fn set(&mut self, name: &str, range: FlagRange) {
        self.0.insert(name.to_owned(), range);
    }

    /// Allows for `amount` to be added to a flag, or not.
    pub(crate) fn widen(&mut self, name: &str, amount: i32) {
        let (min, max) = self.get(name);
        let range = (
            min.saturating_add(amount.min(0)),
            max.saturating_add(amount.max(0)),
        );
        self.set(name, range);
    }

    /// Whether each of the circuit's gates may hold.
    pub(crate) fn truths(&self, circuit: &Circuit) -> Vec<Truth> {
        let range_of = |name: &str| self.get(name);
        let gates = circuit.gates.iter();
        gates.map(|gate| gate.condition.truth(&range_of)).collect()
    }
}

/// Whether each gate of a level holds now. One that changes with the beat is "maybe", since waiting is enough.
pub(crate) fn present_truths(level: &Level) -> Vec<Truth> {
    let wiring = level.wiring();
    let mut ranges = FlagRanges::exactly(level.flags());
    let follows_beat = |source: &&FlagSource| source.follows_beat;
    for source in wiring.circuit().sources.iter().filter(follows_beat) {
        let direction = if wiring.is_on(source) { -1 } else { 1 };
        for setting in &source.settings {
            ranges.widen(&setting.name, setting.amount * direction);
        }
    }
    ranges.truths(wiring.circuit())
}

/// `fixture` as it is while its object's condition has the truth that `truths` gives.
pub(crate) fn apply_gate<'a>(
    fixture: &'a Fixture,
    level: &Level,
    truths: &[Truth],
) -> Cow<'a, Fixture> {
    let circuit = level.wiring().circuit();
    let Some(number) = circuit.gate_number(fixture.index) else {
        return Cow::Borrowed(fixture);
    };
    let hides = circuit.gates[number].hides;
    let mut changed = fixture.clone();
    match (&fixture.kind, truths[number]) {
        (_, Truth::No) if hides => changed.kind = FixtureKind::Scenery,
        (FixtureKind::Door(Lock::Condition), Truth::Yes) => changed.kind = FixtureKind::Scenery,
        (
            FixtureKind::Door(Lock::Condition) | FixtureKind::Wall | FixtureKind::ChordWall,
            Truth::Maybe,
        ) => {
            changed.kind = FixtureKind::Ledge;
        }
        // It is hidden at times, so it never blocks the way for good.
        (FixtureKind::Door(_) | FixtureKind::Slab, Truth::Maybe) if hides => {
            changed.kind = FixtureKind::Ledge
        }
        (FixtureKind::Hazard, Truth::Maybe) => changed.kind = FixtureKind::Bouncer,
        (FixtureKind::Ledge, Truth::No) => {
            // A platform that has stopped is a ledge where it stands.
            let feet = level.feet_of(fixture.index).unwrap_or_default();
            changed.area = Body::standing(feet, fixture.area.size()).area;
            changed.route = None;
        }
        _ => {}
    }
    Cow::Owned(changed)
}
