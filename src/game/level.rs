//! A level being played.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::cast::{Placement, SpawnRegistry, Tag};
use super::changes::{Earnings, object_keys};
use super::classes::Class;
use super::controls::dance_digit;
use super::hero::{HeroControl, HeroCostume};
use super::plan::{LevelPlan, Spawn};
use super::show::{DrawOptions, Effects, LevelRenderer, Shadow};
use super::{
    Bindings, Event, Fixture, FixtureKind, HeroMotion, Lock, Outcome, Play, RoomChanges, Tally,
    View,
};
use crate::base::{Color, Diagnostic, Micros, Vec2};
use crate::content::model::input::KeyEvent;
use crate::content::model::sprites::Art;
use crate::engine::actor::{ActorId, Blueprint, Command, World};
use crate::engine::components::AnimSpriteComponent;
use crate::engine::input::Keyboard;
use crate::engine::render::text::Font;
use crate::engine::render::{Camera, Frame};

/// How long the hero cheers at the goal.
const VICTORY_TICKS: u32 = 90;

/// How to set a level up.
#[derive(Clone, Default)]
pub struct LevelOptions {
    /// Object classes from outside this crate. They win over ours of the same name.
    pub classes: Vec<Class>,
    /// Whether enemies and hazards do no harm.
    pub invulnerable: bool,
    /// For signs and text objects, which do not show without it.
    pub font: Option<Font>,
    /// Leaves out all that only shows. The rules are the same, and ticks and copies are cheaper.
    pub headless: bool,
}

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

/// What setting a level up found. It never changes, so copies of the level share it.
struct Setup {
    guest_spawns: Vec<Spawn>,
    placements: Vec<Placement>,
    fixtures: Vec<Fixture>,
    diagnostics: Vec<Diagnostic>,
    /// What the hero had changed before.
    earlier: Arc<RoomChanges>,
}

/// A level being played: a pure function of its plan and of one command a tick.
pub struct Level {
    world: World,
    play: Play,
    hero: ActorId,
    show: Option<LevelRenderer>,
    most_born: usize,
    setup: Arc<Setup>,
    keyboard: Keyboard,
    now: Micros,
}

impl Level {
    /// The level at its start. Bad properties are replaced by their defaults and listed in [`Self::diagnostics`].
    pub fn new(plan: Arc<LevelPlan>, art: Arc<Art>, options: LevelOptions) -> Self {
        Self::with_changes(plan, art, &options, &Arc::default())
    }

    /// The level at its start, but for the `changes` that the hero made in it, or in an older version of it.
    pub fn with_changes(
        plan: Arc<LevelPlan>,
        art: Arc<Art>,
        options: &LevelOptions,
        changes: &Arc<RoomChanges>,
    ) -> Self {
        let mut world = World::new(Arc::clone(&plan.terrain), plan.metrics.pixels(32.0));
        let cast = SpawnRegistry::spawn_all(&plan, &art, &options.classes, changes, &mut world);

        let costume = HeroCostume::new(plan.metrics.flight);
        let sheet = art.sheet("hero");
        let mut hero = Blueprint::at(plan.metrics.body_at(plan.start).to_rect().feet());
        hero.actor.scale *= plan.metrics.scale;
        if plan.view == View::Top && !plan.metrics.flight {
            hero.add(Shadow {
                scale: plan.metrics.scale,
            });
        }
        let hero = world.spawn(
            hero.add(HeroControl)
                .add(AnimSpriteComponent::new(sheet, sheet.clip(costume.clip)))
                .add(costume),
        );

        let show = (!options.headless)
            .then(|| LevelRenderer::new(&plan, &art, options.font.clone(), &cast, &mut world));

        if options.headless {
            world.drop_cosmetics();
        }
        let effects = Effects::new(plan.metrics.scale, !options.headless);
        let mut play = Play::new(Arc::clone(&plan), effects, cast.total_coins);
        play.invulnerable = options.invulnerable;
        play.used = cast.used;
        play.rung = cast.rung;
        let setup = Setup {
            guest_spawns: cast.guest_spawns,
            placements: cast.placements,
            fixtures: cast.fixtures,
            diagnostics: cast.diagnostics,
            earlier: Arc::clone(changes),
        };
        let mut level = Self {
            world,
            play,
            hero,
            show,
            most_born: cast.most_born,
            setup: Arc::new(setup),
            keyboard: Keyboard::default(),
            now: Micros::ZERO,
        };
        level.restore_tally();
        level.reserved()
    }

    fn restore_tally(&mut self) {
        let earlier = &self.setup.earlier;
        let spawned_coins = earlier.coins.saturating_sub(earlier.earnings.coins);
        let coins = self.earnings().coins.saturating_add(spawned_coins);
        let tally = &mut self.play.tally;
        tally.coins = coins;
        tally.total_coins = tally.total_coins.max(coins);
        tally.deaths = earlier.deaths;
    }

    /// With all the memory that play needs, so that no frame waits for more.
    fn reserved(mut self) -> Self {
        if self.show.is_some() {
            self.world.reserve(self.most_born);
            self.play.reserve();
        }
        self
    }

    /// Runs one tick.
    pub fn tick(&mut self, command: Command) {
        let tick = self.ticks() + 1;
        self.play.beat = tick as f64 * Play::beats_a_tick(&self.play.plan);
        self.play.tally.ticks += u64::from(self.outcome() != Outcome::Won);
        self.play.effects.tick();
        self.world.update(command, &mut self.play);
        self.play.tally.keys = self.play.keyring.len() as u32;
        self.now = self.now.max(Micros::from_ticks(tick));
        if let Some(show) = &mut self.show {
            show.follow.tick(&self.play);
        }
    }

    /// Runs every tick that ends by `time`, counted from the level's start, with the keys given so far.
    pub fn advance_to(&mut self, time: Micros) {
        while self.ticks() < time.ticks() {
            let command = self.keyboard.next_command();
            self.tick(command);
        }
        self.now = self.now.max(time);
    }

    /// Advances to a key event and takes it. Returns it as it should be recorded: one that comes late is
    /// moved to the tick that it counts for, so that a replay does the same.
    pub fn key(&mut self, event: KeyEvent, bindings: &Bindings) -> KeyEvent {
        self.advance_to(event.time);
        self.keyboard.key(event, bindings);
        if let Some(digit) = dance_digit(event, bindings) {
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
        match &self.show {
            Some(show) => show.draw(
                &mut self.world,
                &self.play,
                self.hero,
                self.now,
                frame,
                options,
            ),
            None => Camera::fitting(self.play.plan.bounds.to_rect(), frame.size),
        }
    }

    /// Takes what has happened since the last call.
    pub fn events(&mut self) -> impl Iterator<Item = Event> {
        self.play.events.drain(..)
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.world.stage().tick
    }

    /// How it stands.
    pub fn outcome(&self) -> Outcome {
        self.play.hero.outcome
    }

    /// Whether it is won and the hero has had its moment.
    pub fn is_over(&self) -> bool {
        self.outcome() == Outcome::Won && self.play.hero.since_ending >= VICTORY_TICKS
    }

    /// Where the hero is and how it moves.
    pub fn hero(&self) -> &HeroMotion {
        &self.play.hero.motion
    }

    /// The name of the hero's animation, and its frame counted from the range's first.
    pub fn hero_animation(&self) -> (&'static str, u32) {
        let frame = self
            .world
            .get(self.hero)
            .map(|sprite: &AnimSpriteComponent| sprite.frame() - sprite.clip().first);
        (
            self.world
                .get(self.hero)
                .map_or("", |costume: &HeroCostume| costume.clip),
            frame.unwrap_or(0),
        )
    }

    /// Coins, hearts and the like.
    pub fn tally(&self) -> &Tally {
        &self.play.tally
    }

    /// The colours of the keys that the hero holds.
    pub fn keys_held(&self) -> &[Color] {
        &self.play.keyring
    }

    /// What was worked out about the map.
    pub fn plan(&self) -> &Arc<LevelPlan> {
        &self.play.plan
    }

    /// Its actors.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The living actors of every class, in the order of their spawning; none if it is unseen.
    pub fn actors(&self) -> impl Iterator<Item = ActorInfo<'_>> {
        self.world.all::<Tag>().map(|(_, actor, tag)| ActorInfo {
            class: tag.class,
            name: &tag.name,
            feet: actor.position,
        })
    }

    /// What its objects' classes have declared, for removed objects too.
    pub fn fixtures(&self) -> &[Fixture] {
        &self.setup.fixtures
    }

    /// Every spawn, by its index: those of the plan, and then those of classes from outside the crate.
    pub fn spawns(&self) -> impl Iterator<Item = &Spawn> {
        self.plan().spawns.iter().chain(&self.setup.guest_spawns)
    }

    /// Whether anything in it makes more actors.
    pub fn has_spawners(&self) -> bool {
        self.most_born > 0
    }

    /// The indices of the keys taken, doors opened, bells rung and crates broken, ascending.
    pub fn used(&self) -> &[u32] {
        &self.play.used
    }

    /// Whether an index is in [`Self::used`].
    pub fn has_used(&self, index: u32) -> bool {
        self.play.used.binary_search(&index).is_ok()
    }

    /// All that is wrong with its files, its settings and its objects' properties.
    pub fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        let plan = self.plan();
        plan.map
            .diagnostics
            .iter()
            .chain(&plan.diagnostics)
            .chain(&self.setup.diagnostics)
    }

    /// What the hero has changed in it, on earlier visits too.
    pub fn changes(&self) -> RoomChanges {
        let tally = self.tally();
        // Objects that this version lacks stay listed, since an edit can be undone.
        let mut changes = RoomChanges {
            earnings: self.earnings(),
            coins: tally.coins,
            total_coins: tally.total_coins,
            deaths: tally.deaths,
            ..RoomChanges::clone(&self.setup.earlier)
        };
        let fallen: FxHashSet<u32> = self.play.fallen.iter().copied().collect();
        for (key, index) in object_keys(self.plan(), self.spawns()).into_iter().zip(0..) {
            if self.is_removed(index) && !fallen.contains(&index) {
                changes.removed.insert(key);
            }
            if self.has_used(index) {
                changes.used.insert(key);
            }
        }
        changes
    }

    fn is_removed(&self, index: u32) -> bool {
        match self.setup.placements[index as usize] {
            Placement::Actor(id) => self.world.actor(id).is_none(),
            Placement::Removed => true,
            Placement::Skipped => false,
        }
    }

    fn earnings(&self) -> Earnings {
        let mut earnings = Earnings::default();
        for Fixture { kind, index, .. } in self.fixtures() {
            match *kind {
                FixtureKind::Coin(worth) if self.is_removed(*index) => {
                    earnings.coins = earnings.coins.saturating_add(worth);
                }
                FixtureKind::Opener(Lock::Key(color)) if self.has_used(*index) => {
                    earnings.keys_found.push(color)
                }
                FixtureKind::Door(Lock::Key(color)) if self.has_used(*index) => {
                    earnings.keys_spent.push(color)
                }
                _ => {}
            }
        }
        earnings
    }

    /// Corrects the hero's keys for what an edit has done to the keys that it took here and the doors that it opened.
    pub(super) fn settle_keys(&mut self) {
        let before = &self.setup.earlier.earnings;
        let now = self.earnings();
        let keyring = &mut self.play.keyring;
        keyring.extend(&now.keys_found);
        keyring.extend(&before.keys_spent);
        for color in before.keys_found.iter().chain(&now.keys_spent) {
            if let Some(place) = keyring.iter().rposition(|key| key == color) {
                keyring.remove(place);
            }
        }
        self.play.tally.keys = keyring.len() as u32;
    }

    /// Turns harm from enemies and hazards off or on.
    pub fn set_invulnerable(&mut self, invulnerable: bool) {
        self.play.invulnerable = invulnerable;
    }

    /// Puts the hero and its checkpoint at [`LevelPlan::arrival_or_start`].
    pub fn arrive_at(&mut self, name: &str) {
        self.play.checkpoint = self.play.plan.arrival_or_start(name);
        self.play
            .hero
            .arrive(&self.play.plan.metrics, self.play.checkpoint);
        self.show_hero_in_place();
    }

    /// Takes over the hearts, the keys and the held controls of the level that the hero comes from.
    pub fn take_belongings(&mut self, other: &Self) {
        self.play.keyring.clone_from(&other.play.keyring);
        self.play.tally = Tally {
            health: other.tally().health.max(1),
            keys: other.tally().keys,
            ..self.play.tally
        };
        self.keyboard = other.keyboard;
    }

    /// Goes on from where `previous`, an older version of this level, was: its time, belongings and
    /// checkpoint, and the hero's place or the free one nearest to it.
    pub fn carry_over(&mut self, previous: &Self) {
        self.take_belongings(previous);
        self.world.set_tick(previous.ticks());
        (self.now, self.play.tally.ticks) = (previous.now, previous.tally().ticks);
        let (plan, hero) = (Arc::clone(self.plan()), previous.play.hero);
        let free_near = |feet: Vec2| plan.free_near(feet).unwrap_or(plan.start);
        if previous.play.checkpoint != previous.plan().start {
            self.play.checkpoint = free_near(previous.play.checkpoint);
        }
        let feet = if hero.outcome == Outcome::Playing {
            free_near(hero.motion.feet())
        } else {
            self.play.checkpoint
        };
        let unmoved = feet == hero.motion.feet() && plan.metrics == previous.plan().metrics;
        self.play.hero = hero;
        match unmoved && hero.outcome == Outcome::Playing {
            true => self.play.hero.since_arrival = 0,
            false => self.play.hero.arrive(&plan.metrics, feet),
        }
        self.show_hero_in_place();
        if let (true, Some(show), Some(old)) = (unmoved, &mut self.show, &previous.show) {
            show.follow = old.follow;
        }
    }

    /// Shuts the way that the last bell opened, as when its song was given up.
    pub fn take_back_bell(&mut self) {
        if let Some(bell) = self.play.rung.pop() {
            self.play.used.retain(|index| *index != bell.index);
        }
    }

    fn show_hero_in_place(&mut self) {
        if let (Some(actor), Some(show)) = (self.world.actor_mut(self.hero), &mut self.show) {
            HeroCostume::follow(&self.play.hero, actor);
            show.follow.tick(&self.play);
        }
    }
}

impl Clone for Level {
    fn clone(&self) -> Self {
        let (world, play, show) = (self.world.clone(), self.play.clone(), self.show.clone());
        Self {
            world,
            play,
            show,
            setup: Arc::clone(&self.setup),
            ..*self
        }
        .reserved()
    }
}
