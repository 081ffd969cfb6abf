//! The things that keys can be bound to.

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
    Talk,
    Dash,
}

impl Action {
    /// Every action, in the order of a menu.
    pub const ALL: [Self; 8] = [
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::Jump,
        Self::Attack,
        Self::Talk,
        Self::Dash,
    ];

    /// What menus call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "Left",
            Self::Right => "Right",
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Jump => "Jump",
            Self::Attack => "Attack",
            Self::Talk => "Talk",
            Self::Dash => "Dash",
        }
    }

    /// Its button in a command.
    pub fn button(self) -> Buttons {
        match self {
            Self::Left => Buttons::LEFT,
            Self::Right => Buttons::RIGHT,
            Self::Up => Buttons::UP,
            Self::Down => Buttons::DOWN,
            Self::Jump => Buttons::JUMP,
            Self::Attack => Buttons::ATTACK,
            Self::Talk => Buttons::TALK,
            Self::Dash => Buttons::DASH,
        }
    }
}
