//! All about the hero that other actors read or change.

use super::{HeroMetrics, HeroMotion, Steps};
use crate::base::{PixelRect, Vec2};
use crate::game::Outcome;

/// How long after a blow the hero cannot be hurt again.
const SHIELD_TICKS: u32 = 75;
pub(super) const REELING_TICKS: u32 = 22;
/// Nothing hurts a player who has yet to press a key, for this long.
const OPENING_GRACE_TICKS: u32 = 240;

/// The player's character.
#[derive(Clone, Copy, Debug)]
pub struct Hero {
    /// Where it is and how it moves.
    pub motion: HeroMotion,
    /// Its box a tick ago.
    pub previous_area: PixelRect,
    /// The axis and way that it looks along.
    pub facing: Vec2,
    /// The number key whose animation it shows.
    pub chosen: Option<u8>,
    /// What its punch reaches on this tick.
    pub fist: Option<PixelRect>,
    /// Whether it plays on, has won or is dead.
    pub outcome: Outcome,
    /// Ticks since it was last put somewhere.
    pub since_arrival: u32,
    pub(in crate::game) since_ending: u32,
    pub(in crate::game) has_acted: bool,
    pub(super) since_blow: u32,
    pub(super) since_punch: u32,
    pub(super) steps: Steps,
}

impl Hero {
    pub(in crate::game) fn new(metrics: &HeroMetrics, feet: Vec2) -> Self {
        let motion = HeroMotion::new(metrics, feet);
        Self {
            motion,
            previous_area: motion.body.area,
            facing: Vec2::X,
            chosen: None,
            fist: None,
            outcome: Outcome::Playing,
            since_arrival: 0,
            since_ending: 0,
            has_acted: false,
            since_blow: u32::MAX,
            since_punch: u32::MAX,
            steps: Steps::empty(),
        }
    }

    /// Puts it at rest with its feet at `feet`, which must be a free place.
    pub fn arrive(&mut self, metrics: &HeroMetrics, feet: Vec2) {
        *self = Self {
            facing: self.facing,
            has_acted: self.has_acted,
            ..Self::new(metrics, feet)
        };
    }

    /// The middle of its box.
    pub fn center(&self) -> Vec2 {
        self.motion.body.area.to_rect().center()
    }

    /// Whether it is still in the air from a blow.
    pub fn is_reeling(&self) -> bool {
        self.since_blow < REELING_TICKS
    }

    pub(super) fn is_shielded(&self) -> bool {
        self.since_blow < SHIELD_TICKS
    }

    pub(super) fn age(&mut self) {
        for ticks in [
            &mut self.since_arrival,
            &mut self.since_ending,
            &mut self.since_blow,
            &mut self.since_punch,
        ] {
            *ticks = ticks.saturating_add(1);
        }
        self.previous_area = self.motion.body.area;
    }

    /// Whether the blow lands.
    pub(in crate::game) fn take_blow(&mut self, metrics: &HeroMetrics, source: Vec2) -> bool {
        let in_grace = !self.has_acted && self.since_arrival < OPENING_GRACE_TICKS;
        let lands = self.outcome == Outcome::Playing && !self.is_shielded() && !in_grace;
        if lands {
            (self.since_blow, self.chosen) = (0, None);
            self.motion.knock_back(metrics, source);
        }
        lands
    }

    /// Whether it was still playing.
    pub(in crate::game) fn end(&mut self, outcome: Outcome) -> bool {
        let was_playing = self.outcome == Outcome::Playing;
        if was_playing {
            (self.outcome, self.since_ending, self.chosen, self.fist) = (outcome, 0, None, None);
        }
        was_playing
    }
}
