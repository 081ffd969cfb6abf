//! The state of a level that belongs to no one actor. Components reach it with [`Play::of`].

use std::any::Any;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::hero::Hero;
use super::plan::LevelPlan;
use super::show::{Burst, Effects};
use crate::base::{Color, PixelRect, TICKS_PER_SECOND, Vec2};
use crate::content::model::sound::Effect;

/// How many hearts the hero starts with.
pub const FULL_HEALTH: u8 = 3;
/// Events that nobody takes are dropped beyond this many.
const MAX_EVENTS: usize = 64;

/// How a level stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It goes on.
    Playing,
    /// The goal has been reached.
    Won,
    /// The hero is about to return to its checkpoint.
    Dead,
}

/// Something that the program around a level should act on.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A sound to play.
    Sound(Effect),
    /// The hero entered a portal to another level.
    Travel {
        /// That level's file.
        map: Arc<Path>,
        /// The name of the object to arrive at; empty for the start.
        to: Arc<str>,
    },
    /// A bell with a chart was rung.
    Bell {
        /// The chart's file or folder.
        chart: Arc<Path>,
    },
    /// Something to tell the player.
    Message(Arc<str>),
}

/// The numbers that a HUD shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The worth of the coins collected.
    pub coins: u32,
    /// The worth of all coins in the level.
    pub total_coins: u32,
    /// Hearts left.
    pub health: u8,
    /// How often the hero has died.
    pub deaths: u32,
    /// How many keys it holds.
    pub keys: u32,
    /// The ticks played; it stops at the goal.
    pub ticks: u64,
}

/// A bell that has been rung.
#[derive(Clone, Copy)]
pub(super) struct RungBell {
    /// What it opens.
    pub signal: u32,
    /// Its spawn.
    pub index: u32,
}

/// The hero, the score and what the level has to say.
#[derive(Clone)]
pub struct Play {
    /// What was worked out about the map.
    pub plan: Arc<LevelPlan>,
    /// The hero.
    pub hero: Hero,
    /// The score.
    pub tally: Tally,
    /// Beats since the level began.
    pub beat: f64,
    /// Where the hero's feet return to after a death.
    pub checkpoint: Vec2,
    pub(super) invulnerable: bool,
    pub(super) keyring: Vec<Color>,
    /// The bells that have been rung, oldest first.
    pub(super) rung: Vec<RungBell>,
    /// The spawns that fell out of the map. The hero did not remove them, so they return with a reload.
    pub(super) fallen: Vec<u32>,
    /// The spawns that have opened a new way, ascending.
    pub(super) used: Vec<u32>,
    pub(super) events: Vec<Event>,
    pub(super) effects: Effects,
}

impl Play {
    pub(super) fn new(plan: Arc<LevelPlan>, effects: Effects, total_coins: u32) -> Self {
        Self {
            hero: Hero::new(&plan.metrics, plan.start),
            tally: Tally {
                health: FULL_HEALTH,
                total_coins,
                ..Tally::default()
            },
            beat: 0.0,
            checkpoint: plan.start,
            invulnerable: false,
            keyring: Vec::new(),
            rung: Vec::new(),
            fallen: Vec::new(),
            used: Vec::new(),
            events: Vec::new(),
            effects,
            plan,
        }
    }

    /// Takes all the memory that ticks need.
    pub(super) fn reserve(&mut self) {
        let most = self.plan.spawns.len();
        self.keyring.reserve(most);
        self.rung.reserve(most);
        self.fallen.reserve(most);
        self.used.reserve(most);
        self.events.reserve(MAX_EVENTS);
        self.effects.reserve();
    }

    /// The `Play` in [`Cx::shared`](crate::engine::actor::Cx::shared).
    ///
    /// # Panics
    /// If the world that is updating is not a level's.
    pub fn of(shared: &mut dyn Any) -> &mut Self {
        shared
            .downcast_mut()
            .expect("this component works only in a level")
    }

    /// How far the beat moves in one tick.
    pub fn beats_a_tick(plan: &LevelPlan) -> f64 {
        f64::from(plan.bpm) / 60.0 / f64::from(TICKS_PER_SECOND)
    }

    /// Whether the hero is in play and touches `area`.
    pub fn hero_touches(&self, area: PixelRect) -> bool {
        self.hero.motion.body.area.overlaps(area) && self.hero.outcome == Outcome::Playing
    }

    /// Whether the hero's punch reaches `area`.
    pub fn hero_punches(&self, area: PixelRect) -> bool {
        self.hero.fist.is_some_and(|fist| fist.overlaps(area))
    }

    /// Takes a heart and knocks the hero away from `source`, unless it was hurt a moment ago.
    pub fn hurt(&mut self, source: Vec2) {
        if self.invulnerable || !self.hero.take_blow(&self.plan.metrics, source) {
            return;
        }
        self.tally.health = self.tally.health.saturating_sub(1);
        if self.tally.health == 0 {
            return self.die();
        }
        self.announce(Effect::Hurt, Burst::Spark, self.hero.center());
        self.shake(3.0);
    }

    /// Ends this life; the hero is soon back at the checkpoint.
    pub fn die(&mut self) {
        if self.hero.end(Outcome::Dead) {
            self.tally.deaths += 1;
            let lowest = self.plan.bounds.bottom() as f32;
            self.announce(
                Effect::Die,
                Burst::Poof,
                self.hero.center().min(Vec2::new(f32::MAX, lowest)),
            );
            self.shake(4.0);
        }
    }

    /// Wins the level.
    pub fn win(&mut self) {
        if self.hero.end(Outcome::Won) {
            self.announce(Effect::Win, Burst::Confetti, self.hero.center());
        }
    }

    /// Hands an event to the program around the level.
    pub fn tell(&mut self, event: Event) {
        if self.events.len() == MAX_EVENTS {
            let oldest_sound = self
                .events
                .iter()
                .position(|event| matches!(event, Event::Sound(_)));
            self.events.remove(oldest_sound.unwrap_or(0));
        }
        self.events.push(event);
    }

    /// Plays a sound.
    pub fn sound(&mut self, effect: Effect) {
        self.tell(Event::Sound(effect));
    }

    /// Shows particles.
    pub fn burst(&mut self, burst: Burst, at: Vec2) {
        self.effects.burst(burst, at);
    }

    /// Plays a sound and shows particles.
    pub fn announce(&mut self, effect: Effect, burst: Burst, at: Vec2) {
        self.sound(effect);
        self.burst(burst, at);
    }

    /// Shakes the view by up to `pixels`, unless the player has turned that off.
    pub fn shake(&mut self, pixels: f32) {
        self.effects.shake = self.effects.shake.max(pixels);
    }

    /// Shows `text` in a bubble over `at`, for this tick. `{jump}` and the like become the player's keys.
    pub fn say(&mut self, text: &Arc<str>, at: Vec2) {
        self.effects.say(text, at);
    }

    /// Whether a bell with this signal has been rung.
    pub(super) fn has_rung(&self, signal: u32) -> bool {
        self.rung.iter().any(|bell| bell.signal == signal)
    }

    /// Notes that the spawn with this index has opened a new way. When its room is set up again,
    /// [`Spawning::was_used`](super::classes::Spawning::was_used) says so.
    pub fn mark_progress(&mut self, index: u32) {
        if let Err(place) = self.used.binary_search(&index) {
            self.used.insert(place, index);
        }
    }
}
