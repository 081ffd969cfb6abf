//! How the present attempt stands, over all the rooms that it has led through.

use std::path::Path;

use super::visited_rooms::progress_hash;
use super::{Caveats, Playthrough};
use crate::base::Micros;
use crate::content::model::pages::{MAX_PAGE, page_flag};
use crate::game::wiring::{COINS, Flags};

/// The sums over all rooms of an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    /// The worth of the coins collected.
    pub coins: u32,
    /// The worth of all coins in the rooms entered.
    pub total_coins: u32,
    /// How often the hero has died.
    pub deaths: u32,
}

impl Playthrough {
    /// The time since the last restart. It stops at the goal.
    pub fn attempt_time(&self) -> Micros {
        let cheering_ticks = self.level.ticks() - self.level.tally().ticks;
        let ticks = (self.time - self.attempt_began).ticks();
        Micros::from_ticks(ticks) - Micros::from_ticks(cheering_ticks)
    }

    /// Whether a restart would throw nothing away but time.
    pub fn is_untouched(&self) -> bool {
        let is_at_start = self.level.checkpoint() == self.room.plan.start;
        let has_left_a_room = self.visited.iter().next().is_some();
        is_at_start && !has_left_a_room && !self.level.changes().has_objects()
    }

    /// Why this attempt is not a plain one.
    pub fn caveats(&self) -> Caveats {
        self.caveats
    }

    /// Whether a room's files have changed since it began, so that its keys may not replay.
    pub fn was_edited(&self) -> bool {
        self.was_edited
    }

    /// Coins and deaths in all rooms of this attempt.
    pub fn totals(&self) -> Totals {
        let tally = self.level.tally();
        let mut totals = Totals {
            coins: tally.coins,
            total_coins: tally.total_coins,
            deaths: tally.deaths,
        };
        for room in self.visited.iter() {
            totals.coins = totals.coins.saturating_add(room.changes.coins);
            totals.total_coins = totals.total_coins.saturating_add(room.changes.total_coins);
            totals.deaths = totals.deaths.saturating_add(room.changes.deaths);
        }
        totals
    }

    /// The identity and [fingerprint](crate::game::plan::LevelPlan::fingerprint) of each room of this attempt.
    pub fn rooms(&self) -> impl Iterator<Item = (&Path, u64)> {
        let visited = self
            .visited
            .iter()
            .map(|room| (room.identity.as_path(), room.fingerprint));
        visited.chain([(self.room.identity.as_path(), self.room.plan.fingerprint())])
    }

    /// What all rooms of this attempt add to the flags of a later level.
    pub fn lasting_flags(&self) -> Flags {
        let mut flags = self.level.wiring().lasting_flags();
        for room in self.visited.iter() {
            flags.add_all(&room.flags);
        }
        // Each level counts its own pages and coins, so what was spent of those is not owed in the next.
        for name in (1..=MAX_PAGE).map(page_flag).chain([COINS]) {
            flags.add(name, -flags.get(name));
        }
        flags
    }

    /// A hash of the objects that are on for good in all rooms, in any order.
    pub fn progress(&self) -> u64 {
        let mut hash = progress_hash(&self.room, &self.level);
        for room in self.visited.iter() {
            hash = hash.wrapping_add(room.progress);
        }
        hash
    }
}
