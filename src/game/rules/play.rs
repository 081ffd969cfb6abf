//! The state of a level that belongs to no one actor. Components reach it with [`Play::of`].

use std::any::Any;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Event, Outcome, Tally};
use crate::base::{Color, IVec2, PixelRect, TICKS_PER_SECOND, Vec2};
use crate::content::model::sound::Effect;
use crate::game::draw::{Burst, VisualEffects};
use crate::game::hero::{HeroMetrics, SharedHero};
use crate::game::plan::LevelPlan;
use crate::game::wiring::Wiring;

/// Events that nobody takes are dropped beyond this many.
const MAX_EVENTS: usize = 64;
/// How far from a beat a press is still on it, either way: this long, but no more than this share of a beat.
const BEAT_WINDOW_SECONDS: f64 = 0.1;
const MAX_BEAT_WINDOW: f64 = 0.2;
/// How far the view shakes, in pixels.
const HURT_SHAKE: f32 = 3.0;
const DEATH_SHAKE: f32 = 4.0;

/// What the actors of a level share: the hero, the score, the beat, and ways to make sounds and particles.
#[derive(Clone)]
pub struct Play {
    /// What was worked out about the map.
    pub plan: Arc<LevelPlan>,
    /// The plan's metrics, with the hero's stats as flags have changed them.
    pub metrics: HeroMetrics,
    /// Where other actors meet the hero.
    pub hero: SharedHero,
    /// The score.
    pub tally: Tally,
    /// Beats since the level began.
    pub beat: f64,
    /// Where the hero's feet return to after a death.
    pub checkpoint: Vec2,
    pub(in crate::game) invulnerable: bool,
    /// The colours of the keys that the hero holds.
    pub(in crate::game) keys: Vec<Color>,
    pub(in crate::game) wiring: Wiring,
    /// The index of the bell that was rung last.
    pub(in crate::game) last_bell: Option<u32>,
    /// The objects that fell out of the map. The hero did not remove them, so they return with a reload.
    pub(in crate::game) fallen: Vec<u32>,
    /// What walkers in a crowd have found on this tick: for a box and a heading, whether another is in the way.
    pub(in crate::game) blocked_ways: FxHashMap<(PixelRect, IVec2), bool>,
    pub(in crate::game) events: Vec<Event>,
    pub(in crate::game) effects: VisualEffects,
}

impl Play {
    pub(in crate::game) fn new(
        plan: Arc<LevelPlan>,
        wiring: Wiring,
        effects: VisualEffects,
    ) -> Self {
        Self {
            metrics: plan.metrics,
            hero: SharedHero::new(&plan.metrics, plan.start),
            tally: Tally {
                health: plan.metrics.stats.hearts,
                ..Tally::default()
            },
            beat: 0.0,
            checkpoint: plan.start,
            invulnerable: false,
            keys: Vec::new(),
            wiring,
            last_bell: None,
            fallen: Vec::new(),
            blocked_ways: FxHashMap::default(),
            events: Vec::new(),
            effects,
            plan,
        }
    }

    /// Allocates all the memory that ticks need, with up to `max_awake` actors that never sleep.
    pub(in crate::game) fn reserve(&mut self, max_awake: usize) {
        let object_count = self.plan.spawns.len();
        self.keys.reserve(object_count);
        self.fallen.reserve(object_count);
        self.wiring.reserve(object_count);
        self.blocked_ways.reserve(max_awake);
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

    /// What wakes an object that sleeps: the hero and its fist.
    pub(in crate::game) fn focus(shared: &dyn Any) -> PixelRect {
        let play: &Self = shared
            .downcast_ref()
            .expect("a level's world shares a `Play`");
        let body = play.hero.motion.body.area;
        body.union(play.hero.fist.unwrap_or_default())
    }

    /// How far the beat moves in one tick.
    pub fn beats_per_tick(plan: &LevelPlan) -> f64 {
        f64::from(plan.bpm) / 60.0 / f64::from(TICKS_PER_SECOND)
    }

    /// True on the first tick of every span of this many beats.
    pub fn is_on_beat(&self, every: f64) -> bool {
        self.beat % every < Self::beats_per_tick(&self.plan)
    }

    /// The whole beat that begins on this tick, if one does. Unlike [`Self::is_on_beat`], it never holds twice running.
    pub(crate) fn beat_that_begins(&self) -> Option<i64> {
        let per_tick = Self::beats_per_tick(&self.plan);
        let last_tick = (self.beat / per_tick).round() - 1.0;
        let is_new = self.beat.floor() > (last_tick * per_tick).floor();
        is_new.then_some(self.beat as i64)
    }

    /// Whether a press that counts for the tick at `beat` is on the beat.
    pub(crate) fn is_press_on_beat(&self, beat: f64) -> bool {
        // The key went down at some time during the tick before.
        let pressed_at = beat - Self::beats_per_tick(&self.plan) / 2.0;
        let window = BEAT_WINDOW_SECONDS * f64::from(self.plan.bpm) / 60.0;
        (pressed_at - pressed_at.round()).abs() <= window.min(MAX_BEAT_WINDOW)
    }

    /// Whether the hero is in play and touches `area`.
    pub fn hero_touches(&self, area: PixelRect) -> bool {
        self.hero.motion.body.area.overlaps(area) && self.hero.is_playing()
    }

    /// Whether the hero is in play and within `distance` of `area`, in pixels on 16 px tiles.
    pub fn hero_is_near(&self, area: PixelRect, distance: f32) -> bool {
        self.hero_touches(area.grown(self.plan.metrics.pixels(distance)))
    }

    /// Whether the hero's punch reaches `area`.
    pub fn hero_punches(&self, area: PixelRect) -> bool {
        self.hero.fist.is_some_and(|fist| fist.overlaps(area))
    }

    /// Takes a heart and knocks the hero away from `source`, unless it was hurt a moment ago.
    pub fn hurt(&mut self, source: Vec2) {
        self.damage(1, Some(source));
    }

    /// [`Self::hurt`] by any number of hearts. With no `source` the hero is not knocked back.
    pub fn damage(&mut self, hearts: u8, source: Option<Vec2>) {
        if self.invulnerable || !self.hero.can_be_hurt() {
            return;
        }
        self.hero.take_hit(&self.metrics, source);
        self.tally.health = self.tally.health.saturating_sub(hearts);
        if self.tally.health == 0 {
            self.die();
        } else {
            self.announce(Effect::Hurt, Burst::Spark, self.hero.center());
            self.shake(HURT_SHAKE);
        }
    }

    /// Ends this life; the hero is soon back at the checkpoint.
    pub fn die(&mut self) {
        if !self.hero.is_playing() {
            return;
        }
        self.hero.end_with(Outcome::Dead);
        self.tally.deaths = self.tally.deaths.saturating_add(1);
        // A hero who fell out of the map vanishes at its edge, where that can be seen.
        let mut place = self.hero.center();
        place.y = place.y.min(self.plan.bounds.bottom() as f32);
        self.announce(Effect::Die, Burst::Poof, place);
        self.shake(DEATH_SHAKE);
    }

    /// Wins the level.
    pub fn win(&mut self) {
        if self.hero.is_playing() {
            self.hero.end_with(Outcome::Won);
            self.announce(Effect::Win, Burst::Confetti, self.hero.center());
        }
    }

    /// Hands an event to the program around the level.
    pub fn emit(&mut self, event: Event) {
        if self.events.len() == MAX_EVENTS {
            let is_sound = |event: &Event| matches!(event, Event::Sound(_));
            let oldest_sound = self.events.iter().position(is_sound);
            self.events.remove(oldest_sound.unwrap_or(0));
        }
        self.events.push(event);
    }

    /// Plays a sound.
    pub fn sound(&mut self, effect: Effect) {
        self.emit(Event::Sound(effect));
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
        self.effects.shake(pixels);
    }

    /// Shows `text` in a bubble over `at`, for this tick. `{jump}` and the like become the player's keys.
    pub fn say(&mut self, text: &Arc<str>, at: Vec2) {
        self.effects.say(text, None, at);
    }

    /// Turns the object with this index on for good, as a key that is taken or a door that is unlocked. When its room
    /// is set up again, [`Spawning::was_used`](crate::game::classes::Spawning::was_used) says so.
    pub fn mark_used(&mut self, index: u32) {
        self.wiring.set_used(index, true);
    }
}
