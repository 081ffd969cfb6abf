//! The animation that the player has chosen with a number key.

use crate::content::model::input::{Key, KeyEvent};
use crate::engine::actor::{Buttons, Component, Cx, update_order};
use crate::engine::input::Bindings;
use crate::game::rules::Play;

/// The hero's clip for each number key.
pub const ANIMATIONS: [&str; 10] = [
    "ship", "walk", "jump", "punch", "spin", "bow", "wave", "jig", "chime", "cheer",
];

/// Keeps a number key's animation until something interrupts it.
#[derive(Clone, Default)]
pub(crate) struct HeroDance {
    digit: Option<u8>,
}

impl Component for HeroDance {
    const ORDER: i32 = update_order::STEER;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let hero = &mut play.hero;
        let command = hero.command(&mut cx.siblings);
        let mut interrupting_buttons = play.metrics.stats.buttons();
        if play.metrics.flight {
            interrupting_buttons &= Buttons::ATTACK;
        }
        let is_interrupted = command.pressed.intersects(interrupting_buttons)
            || hero.requests.any()
            || !hero.is_playing();
        if command.digit.is_some() {
            self.digit = command.digit;
        } else if is_interrupted {
            self.digit = None;
        }
        hero.dance = self.digit;
    }
}

/// The number key that a press on a gamepad stands for: the dances are on the right stick and the shoulders.
pub(crate) fn gamepad_digit(event: KeyEvent, bindings: &Bindings) -> Option<u8> {
    if !event.down || bindings.action(event.key).is_some() {
        return None;
    }
    match event.key {
        Key::AIM_UP => Some(4),
        Key::AIM_RIGHT => Some(5),
        Key::AIM_DOWN => Some(6),
        Key::AIM_LEFT => Some(7),
        Key::PAD_L1 => Some(8),
        Key::PAD_R1 => Some(9),
        _ => None,
    }
}
