//! Keyboard, mouse and gamepad input as a menu sees it.

use crate::base::Vec2;
use crate::content::model::input::Key;

/// What the player presses keys or buttons on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputDevice {
    /// The keyboard.
    Keyboard,
    /// Any gamepad.
    Gamepad,
}

impl InputDevice {
    /// The device that has `key`.
    pub(crate) fn from_key(key: Key) -> Self {
        if key.is_gamepad() {
            Self::Gamepad
        } else {
            Self::Keyboard
        }
    }

    /// Whether `key` is on this device.
    pub(crate) fn has(self, key: Key) -> bool {
        self == Self::from_key(key)
    }

    /// `key` on the keyboard, and `button` on a gamepad.
    pub(crate) fn pick(self, key: Key, button: Key) -> Key {
        match self {
            Self::Keyboard => key,
            Self::Gamepad => button,
        }
    }

    /// Whether it is a gamepad.
    pub(crate) fn is_gamepad(self) -> bool {
        self == Self::Gamepad
    }
}

/// One thing that the player did to a menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuInput {
    /// A key or button was pressed, or is held and repeats.
    Key(Key),
    /// A character was typed. Its key came just before.
    Text(char),
    /// The pointer moved to a window pixel.
    Hover(Vec2),
    /// The main mouse button was pressed at a window pixel.
    Click(Vec2),
    /// That button was let go at a window pixel.
    Release(Vec2),
    /// The wheel turned by some notches. Positive is away from the user.
    Wheel(i32),
}

impl MenuInput {
    /// Where the pointer is, if this tells.
    pub(crate) fn point(self) -> Option<Vec2> {
        match self {
            Self::Hover(point) | Self::Click(point) | Self::Release(point) => Some(point),
            _ => None,
        }
    }

    /// The menu key that `key` stands for: an arrow, Return, Escape, Page Up or Page Down. Any other key stands
    /// for itself, and so do letters and Space while the player is typing.
    pub(super) fn menu_key(key: Key, is_typing: bool) -> Key {
        match key {
            Key::PAD_UP | Key::STICK_UP => Key::UP,
            Key::PAD_DOWN | Key::STICK_DOWN => Key::DOWN,
            Key::PAD_LEFT | Key::STICK_LEFT => Key::LEFT,
            Key::PAD_RIGHT | Key::STICK_RIGHT => Key::RIGHT,
            Key::PAD_A | Key::PAD_START | Key::KEYPAD_ENTER => Key::RETURN,
            Key::PAD_B => Key::ESCAPE,
            Key::PAD_Y | Key::PAD_BACK => Key::TAB,
            Key::PAD_L1 => Key::PAGE_UP,
            Key::PAD_R1 => Key::PAGE_DOWN,
            _ if is_typing => key,
            Key::W => Key::UP,
            Key::S => Key::DOWN,
            Key::A => Key::LEFT,
            Key::D => Key::RIGHT,
            Key::SPACE => Key::RETURN,
            _ => key,
        }
    }

    /// Whether holding `key` should repeat it. Letters never do.
    pub(crate) fn repeats(key: Key) -> bool {
        matches!(
            Self::menu_key(key, true),
            Key::UP
                | Key::DOWN
                | Key::LEFT
                | Key::RIGHT
                | Key::PAGE_UP
                | Key::PAGE_DOWN
                | Key::BACKSPACE
        )
    }
}
