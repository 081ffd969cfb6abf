//! Plays a level without looking: right is held, and jump is pressed at a steady rate.

use std::fmt;
use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use crate::base::{Micros, TICKS_PER_SECOND};
use crate::game::playthrough::Playthrough;
use crate::game::{Buttons, Command, Outcome};

/// The ticks from one jump to the next that are tried, beside half a beat, a beat and two.
const PERIODS: RangeInclusive<u32> = 4..=75;
const TAP_TICKS: f64 = 3.0;
/// A play is given up once it has been nowhere new for this long.
const PATIENCE_TICKS: u64 = 15 * TICKS_PER_SECOND as u64;
/// The side of the squares that count as places, in pixels on 16 px tiles.
const PLACE_SIZE: f32 = 48.0;

/// One way of pressing keys blindly.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BlindPlay {
    /// In ticks, which need not be whole.
    period: f64,
    holds_jump: bool,
    punches: bool,
}

impl BlindPlay {
    /// The first that wins from `start`.
    pub(crate) fn that_wins(start: &Playthrough) -> Option<Self> {
        let beat = 60.0 * TICKS_PER_SECOND as f64 / f64::from(start.level().plan().bpm);
        let periods = PERIODS.map(f64::from).chain([beat / 2.0, beat, 2.0 * beat]);
        for period in periods {
            for (holds_jump, punches) in [(true, true), (true, false), (false, true)] {
                let play = Self {
                    period,
                    holds_jump,
                    punches,
                };
                if play.wins(start.clone()) {
                    return Some(play);
                }
            }
        }
        None
    }

    fn wins(self, mut playthrough: Playthrough) -> bool {
        let mut places = FxHashSet::default();
        let mut previous_place = None;
        let mut last_new_tick = 0;
        let mut tick = 0;
        while tick < last_new_tick + PATIENCE_TICKS {
            playthrough.play_command(self.command(tick, playthrough.held_buttons()));
            playthrough.discard_events();
            let level = playthrough.level();
            if level.outcome() == Outcome::Won {
                return true;
            }
            let place = level.hero().body.area.min() / level.metrics().pixels(PLACE_SIZE);
            if previous_place != Some(place) {
                previous_place = Some(place);
                let is_new = places.insert((playthrough.room().identity.clone(), place));
                if is_new {
                    last_new_tick = tick;
                }
            }
            tick += 1;
        }
        false
    }

    fn command(self, tick: u64, before: Buttons) -> Command {
        let since_press = tick as f64 % self.period;
        let jump_ticks = if self.holds_jump {
            self.period - 1.0
        } else {
            TAP_TICKS
        };
        let mut held = Buttons::RIGHT;
        held.set(Buttons::JUMP, since_press < jump_ticks);
        held.set(Buttons::ATTACK, self.punches && since_press < TAP_TICKS);
        Command::holding(held, before)
    }
}

impl fmt::Display for BlindPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let jumping = if self.holds_jump {
            "jumping"
        } else {
            "hopping"
        };
        let punching = if self.punches { " and punching" } else { "" };
        let seconds = self.period * Micros::from_ticks(1).seconds();
        write!(
            f,
            "holding right and {jumping}{punching} every {seconds:.2} s"
        )
    }
}
