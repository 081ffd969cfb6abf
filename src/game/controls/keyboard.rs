//! Gathers the key events between two ticks into one command.

use super::{Action, Bindings};
use crate::content::model::input::{Key, KeyEvent};
use crate::engine::actor::{Buttons, Command};

/// The keys that are down, and the presses that no tick has seen yet.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keyboard {
    /// Each with the button that it pressed, so that rebinding cannot leave one stuck.
    down: [Option<(Key, Buttons)>; 24],
    pressed: Buttons,
    animation: Option<u8>,
}

impl Keyboard {
    pub fn key(&mut self, event: KeyEvent, bindings: &Bindings) {
        let held = self
            .down
            .iter_mut()
            .find(|held| held.is_some_and(|(key, _)| key == event.key));
        match (held, event.down, bindings.action(event.key)) {
            (Some(held), false, _) => *held = None,
            (None, true, Some(action)) => {
                self.pressed |= action.button();
                if let Some(free) = self.down.iter_mut().find(|held| held.is_none()) {
                    *free = Some((event.key, action.button()));
                }
            }
            (None, true, None) => self.animation = bindings.animation(event.key).or(self.animation),
            _ => {}
        }
    }

    pub fn next_command(&mut self) -> Command {
        let pressed = std::mem::take(&mut self.pressed);
        let held = self
            .down
            .iter()
            .flatten()
            .fold(pressed, |held, (_, button)| held | *button);
        Command {
            held,
            pressed,
            animation: self.animation.take(),
        }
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
    if let Some(digit) = command.animation
        && let Some((key, _)) = Key::named().find(|(key, _)| key.digit() == Some(digit))
    {
        changes.push((key, true));
        changes.push((key, false));
    }
    changes
}
