//! Which keys stand for which action.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Action;
use crate::content::model::input::Key;

/// The keys and gamepad buttons of each action. Saved settings hold these fields by name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    left: Vec<Key>,
    right: Vec<Key>,
    up: Vec<Key>,
    down: Vec<Key>,
    jump: Vec<Key>,
    attack: Vec<Key>,
    talk: Vec<Key>,
    dash: Vec<Key>,
}

impl Default for Bindings {
    fn default() -> Self {
        Self {
            left: vec![Key::A, Key::LEFT, Key::PAD_LEFT, Key::STICK_LEFT],
            right: vec![Key::D, Key::RIGHT, Key::PAD_RIGHT, Key::STICK_RIGHT],
            up: vec![Key::W, Key::UP, Key::PAD_UP, Key::STICK_UP],
            down: vec![Key::S, Key::DOWN, Key::PAD_DOWN, Key::STICK_DOWN],
            jump: vec![Key::SPACE, Key::PAD_A],
            attack: vec![Key::J, Key::X, Key::PAD_X, Key::PAD_B],
            talk: vec![Key::E, Key::PAD_Y],
            dash: vec![Key::K, Key::LEFT_SHIFT, Key::PAD_R2],
        }
    }
}

impl Bindings {
    /// The default bindings, shared so that using them allocates nothing.
    pub fn standard() -> &'static Self {
        static STANDARD: LazyLock<Bindings> = LazyLock::new(Bindings::default);
        &STANDARD
    }

    /// The keys of an action, the main one first.
    pub fn keys(&self, action: Action) -> &[Key] {
        match action {
            Action::Left => &self.left,
            Action::Right => &self.right,
            Action::Up => &self.up,
            Action::Down => &self.down,
            Action::Jump => &self.jump,
            Action::Attack => &self.attack,
            Action::Talk => &self.talk,
            Action::Dash => &self.dash,
        }
    }

    fn keys_mut(&mut self, action: Action) -> &mut Vec<Key> {
        match action {
            Action::Left => &mut self.left,
            Action::Right => &mut self.right,
            Action::Up => &mut self.up,
            Action::Down => &mut self.down,
            Action::Jump => &mut self.jump,
            Action::Attack => &mut self.attack,
            Action::Talk => &mut self.talk,
            Action::Dash => &mut self.dash,
        }
    }

    /// The action that a key is bound to.
    pub fn action(&self, key: Key) -> Option<Action> {
        Action::ALL
            .into_iter()
            .find(|action| self.keys(*action).contains(&key))
    }

    /// Puts `key` in place of the action's first key on the same device. An action that had `key` gets
    /// the replaced one, so none is left with no key.
    pub fn rebind(&mut self, action: Action, key: Key) {
        let on_same_device = |other: &&Key| other.is_gamepad() == key.is_gamepad();
        match self.keys(action).iter().find(on_same_device) {
            Some(&replaced) => self.swap(replaced, key),
            None => {
                self.unbind(key);
                self.keys_mut(action).push(key);
            }
        }
    }

    /// Settles the default keys of an action that is newer than the player's choices. Those that another action has
    /// stay with that one, and on a device where none is left the first free one of `spares` is used.
    pub(crate) fn make_way(&mut self, action: Action, spares: &[Key]) {
        let defaults = std::mem::take(self.keys_mut(action));
        for key in defaults {
            if self.action(key).is_none() {
                self.keys_mut(action).push(key);
            }
        }
        for &spare in spares {
            let on_same_device = |key: &Key| key.is_gamepad() == spare.is_gamepad();
            if !self.keys(action).iter().any(on_same_device) && self.action(spare).is_none() {
                self.keys_mut(action).push(spare);
            }
        }
        // The keyboard's key is the main one.
        self.keys_mut(action).sort_by_key(|key| key.is_gamepad());
    }

    fn swap(&mut self, first: Key, second: Key) {
        for action in Action::ALL {
            for key in self.keys_mut(action) {
                if *key == first {
                    *key = second;
                } else if *key == second {
                    *key = first;
                }
            }
        }
    }

    fn unbind(&mut self, key: Key) {
        for action in Action::ALL {
            self.keys_mut(action).retain(|other| *other != key);
        }
    }
}
