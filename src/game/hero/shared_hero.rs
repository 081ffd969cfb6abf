//! Where other actors meet the hero.

use super::beat_keeping::BeatKeeping;
use super::{HeroMetrics, HeroMotion};
use crate::base::{PixelRect, Vec2};
use crate::engine::actor::{Command, Siblings};
use crate::engine::components::InputComponent;
use crate::game::rules::Outcome;

/// Nothing hurts a player who has yet to press a key, for this long.
const OPENING_GRACE_TICKS: u32 = 240;

/// What the hero's components publish on each tick, and what other actors ask of the hero.
///
/// A request shows here at once, so that the next actor on the same tick already sees the hero hurt or moved. The
/// hero's components apply it to their own state before they do anything else.
#[derive(Clone, Copy, Debug)]
pub struct SharedHero {
    /// Where it is and how it moves. Another actor may change this, as a spring does.
    pub motion: HeroMotion,
    /// Its box a tick ago.
    pub previous_area: PixelRect,
    /// The number key whose animation it shows.
    pub dance: Option<u8>,
    /// What its punch reaches on this tick.
    pub fist: Option<PixelRect>,
    /// What kind of blow that is.
    pub(crate) blow: Blow,
    /// Whether it holds the chord that makes ghost blocks solid.
    pub(crate) holds_chord: bool,
    pub(crate) beat: BeatKeeping,
    /// Whether it plays on, has won or is dead.
    pub outcome: Outcome,
    /// Ticks since it was last put somewhere.
    pub ticks_since_arrival: u32,
    /// Whether it is still being knocked back by a hit.
    pub is_reeling: bool,
    /// Whether it was hit so lately that it cannot be hurt again.
    pub(super) is_shielded: bool,
    /// Whether the player has pressed a key yet.
    pub(super) has_acted: bool,
    /// Whether it sits this tick out, because it is dead or waits in the air for the first key.
    pub(super) is_frozen: bool,
    pub(super) requests: HeroRequests,
}

/// How the hero hits.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Blow {
    pub is_pound: bool,
    pub is_on_beat: bool,
}

/// What has been asked of the hero since its components last updated.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct HeroRequests {
    /// It was put somewhere, and starts afresh there.
    pub arrive: bool,
    /// It was hit, after any arrival.
    pub take_hit: bool,
}

impl HeroRequests {
    pub(crate) fn any(self) -> bool {
        self.arrive || self.take_hit
    }
}

impl SharedHero {
    pub(in crate::game) fn new(metrics: &HeroMetrics, feet: Vec2) -> Self {
        let motion = HeroMotion::new(metrics, feet);
        Self {
            motion,
            previous_area: motion.body.area,
            dance: None,
            fist: None,
            blow: Blow::default(),
            holds_chord: false,
            beat: BeatKeeping::default(),
            outcome: Outcome::Playing,
            ticks_since_arrival: 0,
            is_reeling: false,
            is_shielded: false,
            has_acted: false,
            is_frozen: false,
            requests: HeroRequests::default(),
        }
    }

    /// The middle of its box.
    pub fn center(&self) -> Vec2 {
        self.motion.body.area.to_rect().center()
    }

    /// Whether it has neither won nor died.
    pub fn is_playing(&self) -> bool {
        self.outcome == Outcome::Playing
    }

    /// Whether it was put somewhere on this tick.
    pub fn has_just_arrived(&self) -> bool {
        self.ticks_since_arrival == 0
    }

    /// Puts it at rest with its feet at `feet`, which must be a free place.
    pub fn arrive(&mut self, metrics: &HeroMetrics, feet: Vec2) {
        *self = Self {
            has_acted: self.has_acted,
            ..Self::new(metrics, feet)
        };
        self.requests.arrive = true;
    }

    /// The command in the hero's [`InputComponent`]. A hero who has won or died obeys none.
    pub(super) fn command(&self, siblings: &mut Siblings<'_>) -> Command {
        match siblings.get::<InputComponent>() {
            Some(input) if self.is_playing() => input.command,
            _ => Command::default(),
        }
    }

    pub(in crate::game) fn can_be_hurt(&self) -> bool {
        let is_in_grace = !self.has_acted && self.ticks_since_arrival < OPENING_GRACE_TICKS;
        self.is_playing() && !self.is_shielded && !is_in_grace
    }

    pub(in crate::game) fn take_hit(&mut self, metrics: &HeroMetrics, source: Option<Vec2>) {
        if let Some(source) = source {
            self.motion.knock_back(metrics, source);
        }
        self.is_reeling = true;
        self.is_shielded = true;
        self.dance = None;
        self.requests.take_hit = true;
    }

    pub(in crate::game) fn end_with(&mut self, outcome: Outcome) {
        self.outcome = outcome;
        self.dance = None;
        self.fist = None;
    }
}
