//! A level being played. This file runs its ticks and answers questions about it.
//!
//! `setup.rs` makes a level, `flags.rs` carries out its wiring, `history.rs` works out what the hero has changed in
//! it, and `transfer.rs` brings the hero in from another.

mod beat;
mod circuit_check;
mod flags;
mod history;
mod object_key;
mod pages;
mod population;
mod pose;
mod room_changes;
mod setup;
mod transfer;

use std::sync::Arc;

pub(crate) use flags::MovingObject;
pub(crate) use pose::GhostPose;
pub use room_changes::RoomChanges;
pub use setup::LevelOptions;

use self::population::Population;
use super::draw::{DrawOptions, LevelRenderer};
use super::hero::{HeroCostume, HeroHealth, HeroMetrics, HeroMotion, gamepad_digit};
use super::plan::{LevelPlan, Spawn};
use super::rules::{Event, Fixture, Outcome, Play, Tally};
use super::spawn::ClassTag;
use crate::base::{Color, Diagnostic, Micros, Vec2};
use crate::content::model::input::KeyEvent;
use crate::engine::actor::{ActorId, Command, State, World};
use crate::engine::components::AnimSpriteComponent;
use crate::engine::input::{Bindings, Keyboard};
use crate::engine::render::{Camera, Frame};

/// An actor that came from the map or a spawner.
#[derive(Clone, Copy, Debug)]
pub struct ActorInfo<'a> {
    /// Its class.
    pub class: &'static str,
    /// Its object's name.
    pub name: &'a str,
    /// Where it stands.
    pub feet: Vec2,
}

/// A level being played: a pure function of its plan and of one command a tick.
pub struct Level {
    world: World,
    play: Play,
    hero: ActorId,
    /// None if the level is headless.
    renderer: Option<LevelRenderer>,
    /// It never changes, so copies of the level share it.
    population: Arc<Population>,
    keyboard: Keyboard,
    /// The last time advanced to, which may lie after the last tick.
    time: Micros,
}

impl Level {
    /// Runs one tick.
    pub fn tick(&mut self, command: Command) {
        let tick = self.ticks() + 1;
        self.time = self.time.max(Micros::from_ticks(tick));
        self.play.beat = tick as f64 * Play::beats_per_tick(&self.play.plan);
        if self.outcome() != Outcome::Won {
            self.play.tally.ticks += 1;
        }
        self.play.effects.tick();
        self.play.blocked_ways.clear();
        self.world.update(command, &mut self.play);
        self.play.tally.keys = self.play.keys.len() as u32;
        if self.world.has_new_deaths() {
            self.mark_removed_objects();
        }
        self.update_flags();

        let fades_out = self.outcome() == Outcome::Dead && self.hero_health().is_about_to_respawn();
        if let Some(renderer) = &mut self.renderer {
            renderer
                .hero_camera
                .tick(&self.play.hero, &self.play.plan.terrain, fades_out);
        }
    }

    /// Runs every tick that ends by `time`, counted from the level's start, with the keys given so far.
    pub fn advance_to(&mut self, time: Micros) {
        while self.ticks() < time.ticks() {
            let command = self.keyboard.next_command();
            self.tick(command);
        }
        self.time = self.time.max(time);
    }

    /// Advances to a key event and takes it. Returns it as it should be recorded: one that comes late is
    /// moved to the tick that it counts for, so that a replay does the same.
    pub fn key(&mut self, event: KeyEvent, bindings: &Bindings) -> KeyEvent {
        self.advance_to(event.time);
        self.keyboard.key(event, bindings);
        if let Some(digit) = gamepad_digit(event, bindings) {
            self.keyboard.press_digit(digit);
        }
        KeyEvent {
            time: event.time.max(Micros::from_ticks(self.ticks())),
            ..event
        }
    }

    /// Lets go of every key.
    pub fn release_keys(&mut self) {
        self.keyboard = Keyboard::default();
    }

    /// Adds the level to a frame as it is at the last time advanced to, and returns the camera that it used.
    pub fn draw(&mut self, frame: &mut Frame, options: &DrawOptions<'_>) -> Camera {
        let Some(renderer) = &self.renderer else {
            return Camera::fitting(self.play.plan.bounds.to_rect(), frame.size);
        };
        renderer.draw(
            &mut self.world,
            &self.play,
            self.hero,
            self.time,
            frame,
            options,
        )
    }

    /// Takes what has happened since the last call.
    pub fn events(&mut self) -> impl Iterator<Item = Event> {
        self.play.events.drain(..)
    }

    /// Turns harm from enemies and hazards off or on.
    pub fn set_invulnerable(&mut self, invulnerable: bool) {
        self.play.invulnerable = invulnerable;
    }

    /// Shuts the way that the last bell opened, as when its song was given up.
    pub fn take_back_bell(&mut self) {
        if let Some(bell) = self.play.last_bell.take() {
            self.play.wiring.set_used(bell, false);
            self.mark_removed_objects();
            self.update_flags();
        }
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.world.stage().tick
    }

    /// Whether the hero plays on, has won or is dead.
    pub fn outcome(&self) -> Outcome {
        self.play.hero.outcome
    }

    /// Whether it is won and the hero has finished cheering.
    pub fn is_over(&self) -> bool {
        self.outcome() == Outcome::Won && self.hero_health().has_finished_cheering()
    }

    /// Where the hero is and how it moves.
    pub fn hero(&self) -> &HeroMotion {
        &self.play.hero.motion
    }

    /// The hero's size and stats, as flags have changed them.
    pub fn metrics(&self) -> &HeroMetrics {
        &self.play.metrics
    }

    /// The name of the hero's animation, and its frame counted from the range's first. A headless level has none.
    pub fn hero_animation(&self) -> (&'static str, u32) {
        if let Some(costume) = self.world.get::<HeroCostume>(self.hero)
            && let Some(sprite) = self.world.get::<AnimSpriteComponent>(self.hero)
        {
            return (costume.clip(), sprite.frame() - sprite.clip().first);
        }
        ("", 0)
    }

    /// Coins, hearts and the like.
    pub fn tally(&self) -> &Tally {
        &self.play.tally
    }

    /// The colours of the keys that the hero holds.
    pub fn keys_held(&self) -> &[Color] {
        &self.play.keys
    }

    /// What was worked out about the map.
    pub fn plan(&self) -> &Arc<LevelPlan> {
        &self.play.plan
    }

    /// Its actors.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The living actors of every class, in the order of their spawning; none if the level is headless.
    pub fn actors(&self) -> impl Iterator<Item = ActorInfo<'_>> {
        let tagged = self.world.all::<ClassTag>();
        let shown = tagged.filter(|(_, actor, _)| actor.state != State::Hidden);
        shown.map(|(_, actor, tag)| ActorInfo {
            class: tag.class,
            name: tag.name.as_deref().map_or("", |name| name),
            feet: actor.position,
        })
    }

    /// What its objects' classes have declared, for removed objects too.
    pub fn fixtures(&self) -> &[Fixture] {
        &self.population.registry.fixtures
    }

    /// Every spawn, by its index: those of the plan, and then those of classes from outside the crate.
    pub fn spawns(&self) -> impl Iterator<Item = &Spawn> {
        let custom_spawns = &self.population.custom_spawns;
        self.plan().spawns.iter().chain(custom_spawns)
    }

    /// Whether anything in it makes more actors.
    pub fn has_spawners(&self) -> bool {
        self.population.registry.max_spawned > 0
    }

    /// The indices of the objects that are on for good, such as keys taken and doors unlocked, ascending.
    pub fn used(&self) -> &[u32] {
        self.play.wiring.used()
    }

    /// Whether an index is in [`Self::used`].
    pub fn has_used(&self, index: u32) -> bool {
        self.play.wiring.is_used(index)
    }

    /// All that is wrong with its files, its settings and its objects' properties.
    pub fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        let plan = self.plan();
        let of_files = plan.map.diagnostics.iter();
        let of_objects = &self.population.registry.diagnostics;
        of_files.chain(&plan.diagnostics).chain(of_objects)
    }

    fn hero_health(&self) -> &HeroHealth {
        self.world
            .get(self.hero)
            .expect("the hero's actor is never removed")
    }

    /// Allocates all the memory that play needs, so that no frame waits for more. A headless level is copied too
    /// often for that to pay.
    fn reserve(&mut self) {
        if self.renderer.is_some() {
            let max_spawned = self.population.registry.max_spawned;
            self.world.reserve(max_spawned);
            self.play.reserve(self.world.awake_count() + max_spawned);
        }
    }
}

impl Clone for Level {
    fn clone(&self) -> Self {
        let mut copy = Self {
            world: self.world.clone(),
            play: self.play.clone(),
            renderer: self.renderer.clone(),
            population: Arc::clone(&self.population),
            ..*self
        };
        copy.reserve();
        copy
    }
}
