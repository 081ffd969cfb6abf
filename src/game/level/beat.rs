//! What a level can tell about the beat, to the music and to the solver.

use super::Level;
use crate::base::Micros;
use crate::engine::actor::{Command, State};
use crate::game::classes::{Caller, Watcher};
use crate::game::rules::Play;

/// In pixels on 16 px tiles.
const EARSHOT_MARGIN: f32 = 24.0;

impl Level {
    /// The hero's streak of moves on the beat, from 0 for none to 1 for the longest.
    pub fn streak(&self) -> f32 {
        self.play.hero.beat.streak_share()
    }

    /// Shows the beat this much early, for a player whose presses come that late.
    pub(crate) fn show_beat_early(&mut self, lead: Micros) {
        if let Some(renderer) = &mut self.renderer {
            renderer.beat_lead = lead;
        }
    }

    /// Whether a press in the next tick's command is on the beat.
    pub(crate) fn is_next_tick_on_beat(&self) -> bool {
        self.play.is_press_on_beat(self.next_beat())
    }

    /// Whether a direction key should be pressed anew on the next tick, if the hero is to walk on silently.
    pub(crate) fn is_step_due(&self) -> bool {
        self.is_next_tick_on_beat() && self.play.hero.beat.needs_step(self.next_beat())
    }

    /// Whether a guard would hear the hero's footsteps, now or within a beat.
    pub(crate) fn is_hero_in_earshot(&self) -> bool {
        let margin = EARSHOT_MARGIN * self.metrics().scale;
        self.world.all::<Watcher>().any(|(_, actor, watcher)| {
            let distance = actor.position.distance(self.hero().feet());
            actor.state == State::Active && distance < watcher.hearing + margin
        })
    }

    /// The next tick's command of a hero who answers a phrase without a mistake. None if nothing asks for one.
    pub(crate) fn right_answer(&self) -> Option<Command> {
        let callers = self.world.all::<Caller>();
        let mut present = callers.filter(|(_, actor, _)| actor.state == State::Active);
        present.find_map(|(_, _, caller)| caller.right_answer(self.next_beat()))
    }

    fn next_beat(&self) -> f64 {
        (self.ticks() + 1) as f64 * Play::beats_per_tick(self.plan())
    }
}
