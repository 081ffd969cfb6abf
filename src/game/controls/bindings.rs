//! Which keys do what in a level.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::content::model::input::Key;
use crate::engine::actor::Buttons;

/// Something that keys can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is the button of that name")]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Attack,
}

impl Action {
    /// Every action, in the order of a menu.
    pub const ALL: [Self; 6] = [
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::Jump,
        Self::Attack,
    ];

    /// What menus call it.
    pub fn name(self) -> &'static str {
        ["Left", "Right", "Up", "Down", "Jump", "Attack"][self as usize]
    }

    /// Its button in a command.
    pub fn button(self) -> Buttons {
        [
            Buttons::LEFT,
            Buttons::RIGHT,
            Buttons::UP,
            Buttons::DOWN,
            Buttons::JUMP,
            Buttons::ATTACK,
        ][self as usize]
    }
}

/// The keys and gamepad buttons of each action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    left: Vec<Key>,
    right: Vec<Key>,
    up: Vec<Key>,
    down: Vec<Key>,
    jump: Vec<Key>,
    attack: Vec<Key>,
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
        }
    }
}

impl Bindings {
    /// The default bindings, in which levels are played and recorded.
    pub fn standard() -> &'static Self {
        static STANDARD: LazyLock<Bindings> = LazyLock::new(Bindings::default);
        &STANDARD
    }

    /// The keys of an action; hints show the first.
    pub fn keys(&self, action: Action) -> &[Key] {
        [
            &self.left,
            &self.right,
            &self.up,
            &self.down,
            &self.jump,
            &self.attack,
        ][action as usize]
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
        let old = self
            .keys(action)
            .iter()
            .copied()
            .find(|old| old.is_gamepad() == key.is_gamepad());
        let mut lists = [
            &mut self.left,
            &mut self.right,
            &mut self.up,
            &mut self.down,
            &mut self.jump,
            &mut self.attack,
        ];
        let Some(old) = old else {
            lists
                .iter_mut()
                .for_each(|keys| keys.retain(|other| *other != key));
            return lists[action as usize].push(key);
        };
        for bound in lists
            .into_iter()
            .flatten()
            .filter(|bound| [old, key].contains(bound))
        {
            *bound = if *bound == old { key } else { old };
        }
    }

    /// The animation that a key chooses: the digits, and on a gamepad the dances on the right stick and shoulders.
    pub fn animation(&self, key: Key) -> Option<u8> {
        let dances = [
            Key::AIM_UP,
            Key::AIM_RIGHT,
            Key::AIM_DOWN,
            Key::AIM_LEFT,
            Key::PAD_L1,
            Key::PAD_R1,
        ];
        let dance = || {
            dances
                .iter()
                .position(|dance| *dance == key)
                .map(|place| place as u8 + 4)
        };
        key.digit()
            .or_else(dance)
            .filter(|_| self.action(key).is_none())
    }
}
