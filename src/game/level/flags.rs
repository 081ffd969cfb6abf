//! Keeps a level's flags up to date, and carries out what they say.

use super::Level;
use crate::base::{PixelRect, Vec2};
use crate::engine::actor::State;
use crate::game::classes::{Crate, EnemyCombat, box_of};
use crate::game::wiring::{COINS, Flags, RoomCounts, Wiring};

/// An object that changes step by step as the hero works on it: an enemy that can be beaten, or a crate.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MovingObject {
    pub index: u32,
    /// Where it is now.
    pub area: PixelRect,
    /// An enemy's health; none for a crate.
    pub health: Option<u32>,
}

impl MovingObject {
    pub(crate) fn is_crate(&self) -> bool {
        self.health.is_none()
    }
}

impl Level {
    /// Every flag, with what other rooms add to it.
    pub fn flags(&self) -> &Flags {
        self.play.wiring.flags()
    }

    /// The worth of the coins collected in all rooms, less what was spent.
    pub fn coins_held(&self) -> u32 {
        let mut coins = self.flags().get(COINS);
        // A room with no wiring leaves its own coins out of the flags.
        if self.population.circuit.is_empty() {
            coins = coins.saturating_add_unsigned(self.tally().coins);
        }
        coins.max(0) as u32
    }

    pub(crate) fn wiring(&self) -> &Wiring {
        &self.play.wiring
    }

    /// Takes what other rooms and earlier levels add to the flags.
    pub(in crate::game) fn carry_flags(&mut self, flags: Flags) {
        let health = self.play.tally.health;
        self.play.wiring.carry(flags);
        self.update_flags();
        // These hearts were given before, so they do not heal again.
        self.play.tally.health = health.min(self.play.metrics.stats.hearts);
    }

    /// The enemies and the crates that were placed in the map and are in play.
    pub(crate) fn moving_objects(&self) -> impl Iterator<Item = MovingObject> {
        let enemies = self.world.all::<EnemyCombat>();
        let enemies = enemies.filter_map(|(_, actor, combat)| {
            let object = MovingObject {
                index: combat.index?,
                area: box_of(actor, combat.size),
                health: Some(combat.health?),
            };
            (actor.state == State::Active).then_some(object)
        });
        let crates = self
            .world
            .all::<Crate>()
            .map(|(_, actor, own)| MovingObject {
                index: own.index,
                area: box_of(actor, own.size),
                health: None,
            });
        enemies.chain(crates)
    }

    /// Where an object's actor stands, unless it is dead.
    pub(crate) fn feet_of(&self, index: u32) -> Option<Vec2> {
        let actor = self.world.actor(self.population.actor_of(index)?)?;
        Some(actor.position)
    }

    /// Turns on whatever has been taken, broken or beaten.
    pub(super) fn mark_removed_objects(&mut self) {
        for source in &self.population.circuit.sources {
            if !self.has_used(source.index) && self.is_removed(source.index) {
                self.play.mark_used(source.index);
            }
        }
    }

    pub(super) fn update_flags(&mut self) {
        let mut counts = RoomCounts::default();
        if !self.population.circuit.is_empty() {
            counts = self.counts();
        }
        let has_changed = self.play.wiring.refresh(counts);
        if has_changed {
            self.show_and_hide();
            self.update_hero_stats();
        }
    }

    fn counts(&self) -> RoomCounts {
        let tally = self.tally();
        let enemies = self.world.all::<EnemyCombat>();
        let beatable = enemies.filter(|(_, _, combat)| combat.health.is_some());
        RoomCounts {
            coins: tally.coins,
            coins_left: tally.total_coins.saturating_sub(tally.coins),
            enemies: if self.population.circuit.counts_enemies {
                beatable.count() as u32
            } else {
                0
            },
            keys: self.play.keys.len() as u32,
        }
    }

    fn show_and_hide(&mut self) {
        let gates = self.population.circuit.gates.iter();
        for gate in gates.filter(|gate| gate.hides) {
            let Some(id) = self.population.actor_of(gate.index) else {
                continue;
            };
            let Some(state_before) = self.world.actor(id).map(|actor| actor.state) else {
                continue;
            };
            let mut state = State::Active;
            if self.play.wiring.gate(gate.index) != Some(true) {
                state = State::Hidden;
                self.play.wiring.set_active(gate.index, false);
            }
            // Borrowing an actor to change it wakes it.
            if state != state_before
                && let Some(actor) = self.world.actor_mut(id)
            {
                actor.state = state;
            }
        }
    }

    /// A new heart comes full.
    fn update_hero_stats(&mut self) {
        let play = &mut self.play;
        let flags = play.wiring.flags();
        let count_of = |name: &str| (flags.get(name), flags.get(name));
        let added = |name: &str| self.population.circuit.added_to_stat(name, &count_of).0;
        let stats = play.plan.metrics.stats.with_flags(added);
        let new_hearts = stats.hearts.saturating_sub(play.metrics.stats.hearts);
        play.tally.health = play
            .tally
            .health
            .saturating_add(new_hearts)
            .min(stats.hearts);
        play.metrics.stats = stats;
    }
}
