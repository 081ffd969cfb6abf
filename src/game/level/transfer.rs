//! Brings the hero into a level: from another one, from an older version of the same one, or from a save.

use super::Level;
use crate::base::{Color, Vec2};
use crate::game::hero;
use crate::game::rules::FixtureKind;

impl Level {
    /// Puts the hero and its checkpoint at the place of that name, or at the start if there is none.
    pub fn arrive_at(&mut self, name: &str) {
        let feet = self.play.plan.arrival_or_start(name);
        self.put_hero_at(feet);
    }

    /// Ends this life, even if nothing can hurt the hero. It is soon back at its checkpoint.
    pub(in crate::game) fn give_up_life(&mut self) {
        self.play.die();
    }

    /// Where the hero's feet return to after a death.
    pub(in crate::game) fn checkpoint(&self) -> Vec2 {
        self.play.checkpoint
    }

    /// Whether the hero fits at `feet`, inside the map and clear of its walls.
    pub(in crate::game) fn has_room_at(&self, feet: Vec2) -> bool {
        let plan = self.plan();
        let map_area = plan.bounds.grown(1).to_rect();
        map_area.contains(feet) && plan.free_near(feet) == Some(feet)
    }

    /// Whether a hero at `feet` would touch a checkpoint.
    pub(in crate::game) fn has_checkpoint_at(&self, feet: Vec2) -> bool {
        let body = self.plan().metrics.body_at(feet);
        let mut fixtures = self.fixtures().iter();
        fixtures
            .any(|fixture| fixture.kind == FixtureKind::Checkpoint && fixture.area.overlaps(body))
    }

    /// Replaces the keys that the hero holds.
    pub(in crate::game) fn set_keys_held(&mut self, keys: &[Color]) {
        keys.clone_into(&mut self.play.keys);
        self.play.tally.keys = keys.len() as u32;
    }

    /// Gives the hero all of its hearts.
    pub(in crate::game) fn refill_hearts(&mut self) {
        self.play.tally.health = self.play.metrics.stats.hearts;
    }

    /// Puts the hero and its checkpoint at `feet`.
    pub(in crate::game) fn put_hero_at(&mut self, feet: Vec2) {
        self.play.checkpoint = feet;
        self.play.hero.arrive(&self.play.plan.metrics, feet);
        self.cut_to_hero();
    }

    /// Takes over the hearts, the keys and the held controls of the level that the hero comes from.
    pub fn take_belongings(&mut self, other: &Self) {
        self.play.keys.clone_from(&other.play.keys);
        self.play.tally.keys = other.tally().keys;
        self.play.tally.health = other.tally().health.max(1);
        self.keyboard = other.keyboard;
    }

    /// Goes on from where `previous`, an older version of this level, was: its time, belongings and
    /// checkpoint, and the hero's place or the free one nearest to it.
    pub fn carry_over(&mut self, previous: &Self) {
        self.take_belongings(previous);
        self.world.set_tick(previous.ticks());
        self.time = previous.time;
        self.play.tally.ticks = previous.tally().ticks;
        if previous.play.checkpoint != previous.plan().start {
            self.play.checkpoint = self.free_place_near(previous.play.checkpoint);
        }

        self.play.hero = previous.play.hero;
        hero::copy_state(&previous.world, previous.hero, &mut self.world, self.hero);
        let old_feet = previous.hero().feet();
        let is_playing = self.play.hero.is_playing();
        let feet = if is_playing {
            self.free_place_near(old_feet)
        } else {
            self.play.checkpoint
        };
        let metrics = self.plan().metrics;
        let stays_in_place = feet == old_feet && metrics == previous.plan().metrics;
        if stays_in_place && is_playing {
            // It keeps its speed, but counts as put down here, so that a portal around it does not fire.
            self.play.hero.ticks_since_arrival = 0;
        } else {
            self.play.hero.arrive(&metrics, feet);
        }

        self.cut_to_hero();
        if stays_in_place
            && let Some(renderer) = &mut self.renderer
            && let Some(old_renderer) = &previous.renderer
        {
            renderer.hero_camera = old_renderer.hero_camera;
        }
    }

    fn free_place_near(&self, feet: Vec2) -> Vec2 {
        let plan = self.plan();
        plan.free_near(feet).unwrap_or(plan.start)
    }

    /// Shows the hero in its new place at once, since a frame may be drawn before the next tick.
    fn cut_to_hero(&mut self) {
        if let Some(actor) = self.world.actor_mut(self.hero) {
            actor.teleport(self.play.hero.motion.feet());
        }
        if let Some(renderer) = &mut self.renderer {
            renderer.hero_camera.cut_to(&self.play.hero);
        }
    }
}
