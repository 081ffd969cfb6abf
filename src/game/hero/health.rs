//! Being hurt, dying and coming back.

use super::movement::HeroMovement;
use super::shared_hero::HeroRequests;
use crate::engine::actor::{Component, Cx, Siblings, update_order};
use crate::game::rules::{Outcome, Play, View};

/// How long after a hit the hero is being knocked back.
const REELING_TICKS: u32 = 22;
/// How long after a hit the hero cannot be hurt again.
const SHIELD_TICKS: u32 = 75;
const BLINK_PERIOD_TICKS: u32 = 8;
/// How long after a death the view begins to darken, and the hero is back.
const FADE_OUT_TICKS: u32 = 24;
const RESPAWN_TICKS: u32 = 36;
/// How long the hero cheers at the goal.
const VICTORY_TICKS: u32 = 90;

/// Times the hero's recovery from hits and deaths, and lets the terrain hurt it. Its hearts are in the level's tally.
///
/// This is the last of the hero's components to read [`HeroRequests`], so it clears them.
#[derive(Clone)]
pub(crate) struct HeroHealth {
    ticks_since_hit: u32,
    /// Since the hero won or died; 0 while it plays.
    ticks_since_ending: u32,
}

impl Default for HeroHealth {
    fn default() -> Self {
        Self {
            ticks_since_hit: u32::MAX,
            ticks_since_ending: 0,
        }
    }
}

impl HeroHealth {
    /// True in the faint half of each blink after a hit.
    pub(crate) fn is_blinking(&self) -> bool {
        self.ticks_since_hit < SHIELD_TICKS
            && self.ticks_since_hit % BLINK_PERIOD_TICKS >= BLINK_PERIOD_TICKS / 2
    }

    /// Whether a hero who is dead is about to return.
    pub(crate) fn is_about_to_respawn(&self) -> bool {
        self.ticks_since_ending > FADE_OUT_TICKS
    }

    /// Whether a hero who has won has cheered for long enough.
    pub(crate) fn has_finished_cheering(&self) -> bool {
        self.ticks_since_ending >= VICTORY_TICKS
    }

    fn respawn(&mut self, play: &mut Play) {
        play.hero.arrive(&play.metrics, play.checkpoint);
        play.tally.health = play.metrics.stats.hearts;
        // Whatever stands at the checkpoint must not hurt at once, and applying the arrival would drop this shield.
        play.hero.requests = HeroRequests::default();
        self.ticks_since_hit = REELING_TICKS;
        self.ticks_since_ending = 0;
    }
}

impl Component for HeroHealth {
    const ORDER: i32 = update_order::STEER;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let requests = std::mem::take(&mut play.hero.requests);
        if requests.arrive {
            *self = Self::default();
        }
        if requests.take_hit {
            self.ticks_since_hit = 0;
        }

        self.ticks_since_hit = self.ticks_since_hit.saturating_add(1);
        if !play.hero.is_playing() {
            self.ticks_since_ending = self.ticks_since_ending.saturating_add(1);
        }
        if play.hero.outcome == Outcome::Dead && self.ticks_since_ending >= RESPAWN_TICKS {
            self.respawn(play);
        }
        play.hero.is_reeling = self.ticks_since_hit < REELING_TICKS;
        play.hero.is_shielded = self.ticks_since_hit < SHIELD_TICKS;

        if play.hero.is_frozen || play.hero.has_just_arrived() {
            return;
        }
        if play.hero.motion.touches_hazard(&cx.stage.terrain) {
            hurt_from_ahead(play, &mut cx.siblings);
        }
        if play.hero.motion.body.area.y > play.plan.bounds.bottom() {
            play.die();
        }
    }
}

/// A hazard in the terrain has no middle, so it knocks the hero back the way that it came.
fn hurt_from_ahead(play: &mut Play, siblings: &mut Siblings<'_>) {
    let Some(movement) = siblings.get::<HeroMovement>() else {
        return;
    };
    let ahead = match play.plan.view {
        View::Side => movement.facing,
        View::Top => play.hero.motion.velocity,
    };
    play.hurt(play.hero.center() + ahead);
}
