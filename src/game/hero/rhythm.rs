//! Judges the hero's moves and footsteps against the beat.

use super::beat_keeping::SILENT_BEATS;
use crate::base::vec2;
use crate::content::model::sound::Effect;
use crate::engine::actor::{Buttons, Command, Component, Cx, update_order};
use crate::game::draw::Burst;
use crate::game::rules::{Play, View};

/// After so many beats with no move on one, a streak loses a step on each beat.
const STREAK_REST_BEATS: i64 = 8;
const NOTE_HEIGHT: f32 = 14.0;

/// Tells the hero's other components whether this tick is on the beat, and keeps the streak.
#[derive(Clone)]
pub(crate) struct HeroRhythm;

impl Component for HeroRhythm {
    const ORDER: i32 = update_order::STEER;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let command = play.hero.command(&mut cx.siblings);
        let stats = play.metrics.stats;
        let is_on_beat = stats.beat_moves && play.is_press_on_beat(play.beat);
        play.hero.motion.is_on_beat = is_on_beat;
        listen_to_steps(play, command, is_on_beat);

        let holds_chord = stats.hold_chord && command.held.contains(Buttons::ATTACK);
        if holds_chord && !play.hero.holds_chord {
            play.sound(Effect::Chord);
        }
        play.hero.holds_chord = holds_chord;

        if stats.beat_moves {
            keep_streak(play, command, is_on_beat);
        }
    }
}

/// The buttons whose moves do more on the beat.
fn move_buttons(play: &Play) -> Buttons {
    let mut buttons = Buttons::ATTACK;
    buttons.set(Buttons::JUMP, play.plan.view == View::Side);
    buttons.set(Buttons::DASH, play.metrics.stats.dash);
    buttons
}

fn listen_to_steps(play: &mut Play, command: Command, is_on_beat: bool) {
    let has_pressed = command
        .pressed
        .intersects(Buttons::DIRECTIONS | move_buttons(play));
    let keeping = &mut play.hero.beat;
    if is_on_beat
        && command
            .pressed
            .intersects(Buttons::DIRECTIONS | Buttons::DASH)
    {
        keeping.silent_until = play.beat.round() + SILENT_BEATS;
    }
    let walks_on = command.held.intersects(Buttons::DIRECTIONS) && play.beat > keeping.silent_until;
    keeping.is_noisy = walks_on || (has_pressed && !is_on_beat);
}

fn keep_streak(play: &mut Play, command: Command, is_on_beat: bool) {
    let beat = play.beat.round() as i64;
    let has_moved = command.pressed.intersects(move_buttons(play));
    // From above there is no jump, so steps keep a streak too.
    let has_stepped =
        play.plan.view == View::Top && command.pressed.intersects(Buttons::DIRECTIONS);
    if is_on_beat && (has_moved || has_stepped) {
        if play.hero.beat.hit(beat) {
            let above_head = play.hero.center() - vec2(0.0, NOTE_HEIGHT * play.metrics.scale);
            play.announce(Effect::Melody, Burst::Note, above_head);
        }
    } else if has_moved {
        play.hero.beat.streak /= 2;
    }

    let rest = beat - play.hero.beat.last_hit.unwrap_or(beat);
    if rest > STREAK_REST_BEATS && play.beat_that_begins().is_some() {
        play.hero.beat.streak = play.hero.beat.streak.saturating_sub(1);
    }
}
