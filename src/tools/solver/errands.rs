//! What there is to do in a room, beside reaching a goal or a portal.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::room_layout::RoomLayout;
use crate::base::PixelRect;
use crate::game::wiring::FlagSource;
use crate::game::{Fixture, FixtureKind, Level, Lock, MovingObject};

/// How near the hero must come to a door or a breakable block to open it, in pixels on 16 px tiles.
const OPENING_DISTANCE: f32 = 2.0;
/// A crate that has moved this far counts as being somewhere new.
const CRATE_STEP: f32 = 8.0;

/// What a search must do besides reaching a goal, or in place of that.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Errands {
    /// Whether any room counts coins.
    pub wants_coins: bool,
    /// The number of the page that is sought in place of a goal.
    pub page: Option<u8>,
    /// On how many ticks in a row each jump must work.
    pub jump_window: u32,
}

impl Errands {
    /// Where the hero can change something that may matter.
    pub(crate) fn places(self, layout: &RoomLayout, level: &Level) -> Vec<PixelRect> {
        let margin = level.plan().metrics.pixels(OPENING_DISTANCE);
        let mut places = Vec::new();
        for fixture in layout.openers.iter().filter(|fixture| {
            is_worth_using(fixture, level) && !self.is_needless_page(fixture, level)
        }) {
            places.push(fixture.area);
        }
        for block in layout
            .blocks
            .iter()
            .filter(|block| can_be_opened(block, level))
        {
            places.push(block.area.grown(margin));
        }
        for coin in layout
            .coins
            .iter()
            .filter(|coin| !level.is_removed(coin.index))
        {
            if self.wants_coins || !sources_of(level, coin.index).is_empty() {
                places.push(coin.area);
            }
        }
        places.extend(objects_that_matter(level).map(|object| object.area));
        places
    }

    /// Whether `fixture` is a page that is neither sought nor sets any flag but its own.
    fn is_needless_page(self, fixture: &Fixture, level: &Level) -> bool {
        let mut pages = level.wiring().circuit().music_pages.iter();
        let Some(page) = pages.find(|page| page.index == fixture.index) else {
            return false;
        };
        self.page != Some(page.number) && sources_of(level, page.index).len() == 1
    }
}

/// A hash of a room's temporary state: plates, timers, an enemy's health and crates.
pub(crate) fn temporary_state(level: &Level) -> u64 {
    let wiring = level.wiring();
    let mut hasher = FxHasher::default();
    for source in &wiring.circuit().sources {
        (wiring.is_on(source) && !source.follows_beat).hash(&mut hasher);
    }
    let step = level.plan().metrics.pixels(CRATE_STEP);
    for object in objects_that_matter(level) {
        match object.health {
            Some(health) => (object.index, health).hash(&mut hasher),
            None => (object.area.min() / step).hash(&mut hasher),
        }
    }
    hasher.finish()
}

/// Whether a talk or a pull at this fixture would change a flag, or open a way.
pub(crate) fn is_worth_using(fixture: &Fixture, level: &Level) -> bool {
    let wiring = level.wiring();
    let would_turn_on = |source: &FlagSource| {
        let is_due = source
            .page
            .as_ref()
            .is_none_or(|(_, condition)| wiring.holds(condition));
        is_due && !wiring.is_on(source)
    };
    let sources = sources_of(level, fixture.index);
    match fixture.kind {
        FixtureKind::Key(_) => !level.has_used(fixture.index),
        FixtureKind::Lever => !sources.is_empty(),
        _ => sources.iter().any(would_turn_on),
    }
}

fn can_be_opened(block: &Fixture, level: &Level) -> bool {
    match block.kind {
        _ if level.has_used(block.index) => false,
        FixtureKind::DanceDoor(_) | FixtureKind::Breakable => true,
        FixtureKind::Slab => level.metrics().stats.ground_pound,
        FixtureKind::Door(Lock::Key(color)) => level.keys_held().contains(&color),
        _ => false,
    }
}

/// The crates, and the enemies that a condition waits for.
fn objects_that_matter(level: &Level) -> impl Iterator<Item = MovingObject> {
    let counts_enemies = level.wiring().circuit().counts_enemies;
    level.moving_objects().filter(move |object| {
        object.is_crate() || counts_enemies || !sources_of(level, object.index).is_empty()
    })
}

fn sources_of(level: &Level, index: u32) -> &[FlagSource] {
    level.wiring().circuit().sources_of(index)
}
