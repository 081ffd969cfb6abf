//! What tilebeat adds to the engine's keyboard: dances on a gamepad, and the keys that give a command.

use crate::content::model::input::{Key, KeyEvent};
use crate::engine::actor::{Buttons, Command};
use crate::engine::input::{Action, Bindings};

/// The number key that a press on a gamepad stands for: the dances are on the right stick and the shoulders.
pub fn dance_digit(event: KeyEvent, bindings: &Bindings) -> Option<u8> {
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

/// The default keys that must go down or up to give `command`, while the keys of `before` are down.
pub fn key_changes(before: Buttons, command: Command) -> Vec<(Key, bool)> {
    let mut changes = Vec::new();
    for action in Action::ALL {
        let key = Bindings::standard().keys(action)[0];
        let was_down = before.contains(action.button());
        let is_down = command.held.contains(action.button());
        let is_fresh = command.pressed.contains(action.button());
        if was_down && (!is_down || is_fresh) {
            changes.push((key, false));
        }
        if is_down && (!was_down || is_fresh) {
            changes.push((key, true));
        }
    }
    if let Some(digit) = command.digit
        && let Some((key, _)) = Key::named().find(|(key, _)| key.digit() == Some(digit))
    {
        changes.push((key, true));
        changes.push((key, false));
    }
    changes
}
