//! Works out what the hero has changed in a level, and settles the score when the level is set up again.

use rustc_hash::FxHashSet;

use super::object_key::object_keys;
use super::population::SpawnResult;
use super::room_changes::Earnings;
use super::{Level, RoomChanges};
use crate::base::Color;
use crate::game::rules::{FixtureKind, Lock};

impl Level {
    /// What the hero has changed in it, on earlier visits too.
    pub fn changes(&self) -> RoomChanges {
        // Objects that this version lacks stay listed, since an edit can be undone.
        let mut changes = RoomChanges::clone(&self.population.earlier_changes);
        let tally = self.tally();
        changes.earnings = self.earnings();
        changes.coins = tally.coins;
        changes.total_coins = tally.total_coins;
        changes.deaths = tally.deaths;

        let fallen: FxHashSet<u32> = self.play.fallen.iter().copied().collect();
        let keys = object_keys(self.plan(), self.spawns());
        for (index, key) in (0..).zip(&keys) {
            if self.is_removed(index) && !fallen.contains(&index) {
                changes.removed.insert(key.clone());
            }
            if self.has_used(index) {
                changes.used.insert(key.clone());
            } else {
                changes.used.remove(key);
            }
        }
        for &(index, page) in self.play.wiring.pages_read() {
            let pages = changes.pages_read.entry(keys[index as usize].clone());
            pages.or_default().insert(page);
        }
        changes
    }

    /// Counts the coins and the deaths of earlier visits. The map's own coins count for what they are worth now.
    pub(super) fn restore_tally(&mut self) {
        let earlier = &self.population.earlier_changes;
        let spawned_coins = earlier.coins.saturating_sub(earlier.earnings.coins);
        let placed_coins = self.earnings().coins;
        self.play.tally.add_coins(placed_coins);
        self.play.tally.add_coins(spawned_coins);
        self.play.tally.deaths = earlier.deaths;
    }

    /// Corrects the hero's keys for what an edit has done to the keys that it took here and the doors that it opened.
    ///
    /// An edit may take away a key that has been spent. That one is `owed`, and cancels one that a later edit gives.
    pub(in crate::game) fn settle_keys(&mut self, owed: &mut Vec<Color>) {
        let before = &self.population.earlier_changes.earnings;
        let now = self.earnings();
        let held = &mut self.play.keys;
        let mut given = [now.keys_found.as_slice(), &before.keys_spent].concat();
        for &color in before.keys_found.iter().chain(&now.keys_spent) {
            if given.contains(&color) {
                remove_key(&mut given, color);
            } else if held.contains(&color) {
                remove_key(held, color);
            } else {
                owed.push(color);
            }
        }
        for color in given {
            if owed.contains(&color) {
                remove_key(owed, color);
            } else {
                held.push(color);
            }
        }
        self.play.tally.keys = held.len() as u32;
    }

    /// Whether an object has been taken, broken or beaten.
    pub(crate) fn is_removed(&self, index: u32) -> bool {
        match self.population.results[index as usize] {
            SpawnResult::Actor(id) => self.world.actor(id).is_none(),
            SpawnResult::Removed => true,
            SpawnResult::Skipped => false,
        }
    }

    fn earnings(&self) -> Earnings {
        let mut earnings = Earnings::default();
        for fixture in self.fixtures() {
            let index = fixture.index;
            match fixture.kind {
                FixtureKind::Coin(worth) if self.is_removed(index) => {
                    earnings.coins = earnings.coins.saturating_add(worth);
                }
                FixtureKind::Key(color) if self.has_used(index) => {
                    earnings.keys_found.push(color);
                }
                FixtureKind::Door(Lock::Key(color)) if self.has_used(index) => {
                    earnings.keys_spent.push(color);
                }
                _ => {}
            }
        }
        earnings
    }
}

fn remove_key(keys: &mut Vec<Color>, color: Color) {
    if let Some(place) = keys.iter().rposition(|key| *key == color) {
        keys.remove(place);
    }
}
