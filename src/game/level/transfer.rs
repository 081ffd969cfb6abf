//! Brings the hero into a level: from another one, or from an older version of the same one.

use super::Level;
use crate::base::Vec2;
use crate::game::hero;

impl Level {
    /// Puts the hero and its checkpoint at the place of that name, or at the start if there is none.
    pub fn arrive_at(&mut self, name: &str) {
        let feet = self.play.plan.arrival_or_start(name);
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
