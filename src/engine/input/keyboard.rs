//! Gathers the key events between two ticks into one command.

use super::Bindings;
use crate::content::model::input::{Key, KeyEvent};
use crate::engine::actor::{Buttons, Command};

/// As many keys as the default bindings have, with two to spare.
const MAX_HELD_KEYS: usize = 29;

/// A key that is down. It remembers its button, so that rebinding the key cannot leave that button stuck.
#[derive(Clone, Copy, Debug)]
struct HeldKey {
    key: Key,
    button: Buttons,
}

/// The keys that are down, and the presses that no tick has seen yet.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keyboard {
    held: [Option<HeldKey>; MAX_HELD_KEYS],
    pressed: Buttons,
    digit: Option<u8>,
}

impl Keyboard {
    /// Takes a key event. A number key counts as a digit only if it is bound to no action.
    pub fn key(&mut self, event: KeyEvent, bindings: &Bindings) {
        let is_this_key = |slot: &Option<HeldKey>| slot.is_some_and(|held| held.key == event.key);
        let slot = self.held.iter().position(is_this_key);
        match slot {
            Some(slot) if !event.down => self.held[slot] = None,
            None if event.down => self.press(event.key, bindings),
            _ => {}
        }
    }

    fn press(&mut self, key: Key, bindings: &Bindings) {
        if let Some(action) = bindings.action(key) {
            let button = action.button();
            self.pressed |= button;
            if let Some(free_slot) = self.held.iter_mut().find(|slot| slot.is_none()) {
                *free_slot = Some(HeldKey { key, button });
            }
        } else if let Some(digit) = key.digit() {
            self.press_digit(digit);
        }
    }

    /// Puts `digit` in the next command, as if its number key had been pressed.
    pub fn press_digit(&mut self, digit: u8) {
        self.digit = Some(digit);
    }

    /// The command for the next tick. Each press is in one command only.
    pub fn next_command(&mut self) -> Command {
        let mut command = Command {
            held: self.pressed,
            pressed: self.pressed,
            digit: self.digit,
        };
        for held in self.held.iter().flatten() {
            command.held |= held.button;
        }
        self.pressed = Buttons::empty();
        self.digit = None;
        command
    }
}
