//! What keyboard, mouse and gamepad all mean to a menu.

use crate::base::Vec2;
use crate::content::model::input::Key;

/// One thing that the player did to a menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuInput {
    /// A key or button was pressed, or is held and repeats.
    Key(Key),
    /// A character was typed; its key came just before.
    Text(char),
    /// The pointer moved to a window pixel.
    Point(Vec2),
    /// The main button was pressed at a window pixel.
    Click(Vec2),
    /// The wheel turned; positive is away from the user.
    Wheel(i32),
}

impl MenuInput {
    /// The key that stands for all with the same meaning: an arrow, Return, Escape, Page Up or Page Down.
    /// Letters and Space keep to themselves while the player is `typing`.
    pub fn meaning(key: Key, typing: bool) -> Key {
        match key {
            Key::PAD_UP | Key::STICK_UP => Key::UP,
            Key::PAD_DOWN | Key::STICK_DOWN => Key::DOWN,
            Key::PAD_LEFT | Key::STICK_LEFT => Key::LEFT,
            Key::PAD_RIGHT | Key::STICK_RIGHT => Key::RIGHT,
            Key::PAD_A | Key::PAD_START | Key::KEYPAD_ENTER => Key::RETURN,
            Key::PAD_B => Key::ESCAPE,
            Key::PAD_L1 => Key::PAGE_UP,
            Key::PAD_R1 => Key::PAGE_DOWN,
            _ if typing => key,
            Key::W => Key::UP,
            Key::S => Key::DOWN,
            Key::A => Key::LEFT,
            Key::D => Key::RIGHT,
            Key::SPACE => Key::RETURN,
            _ => key,
        }
    }

    /// Whether holding `key` should repeat it.
    pub fn repeats(key: Key) -> bool {
        let meaning = Self::meaning(key, true);
        [
            Key::UP,
            Key::DOWN,
            Key::LEFT,
            Key::RIGHT,
            Key::PAGE_UP,
            Key::PAGE_DOWN,
            Key::BACKSPACE,
        ]
        .contains(&meaning)
    }
}
