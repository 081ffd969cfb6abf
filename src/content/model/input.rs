//! Keys, gamepad buttons and the other things that a player does to the window.

use std::fmt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::base::{Micros, Vec2};

/// A key by its position (its USB usage id, which is SDL's scancode), or a button of a gamepad or joystick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(pub u16);

/// Declares a constant for each key, and `NAMES`, the table of their names.
macro_rules! keys {
    ($($constant:ident = $code:literal $name:literal,)*) => {
        impl Key {
            $(
                #[doc = concat!("The key named \"", $name, "\".")]
                pub const $constant: Self = Self($code);
            )*
        }

        const NAMES: &[(Key, &str)] = &[$((Key::$constant, $name)),*];
    };
}

keys! {
    A = 4 "A",
    B = 5 "B",
    C = 6 "C",
    D = 7 "D",
    E = 8 "E",
    F = 9 "F",
    G = 10 "G",
    H = 11 "H",
    I = 12 "I",
    J = 13 "J",
    K = 14 "K",
    L = 15 "L",
    M = 16 "M",
    N = 17 "N",
    O = 18 "O",
    P = 19 "P",
    Q = 20 "Q",
    R = 21 "R",
    S = 22 "S",
    T = 23 "T",
    U = 24 "U",
    V = 25 "V",
    W = 26 "W",
    X = 27 "X",
    Y = 28 "Y",
    Z = 29 "Z",
    DIGIT_1 = 30 "1",
    DIGIT_2 = 31 "2",
    DIGIT_3 = 32 "3",
    DIGIT_4 = 33 "4",
    DIGIT_5 = 34 "5",
    DIGIT_6 = 35 "6",
    DIGIT_7 = 36 "7",
    DIGIT_8 = 37 "8",
    DIGIT_9 = 38 "9",
    DIGIT_0 = 39 "0",
    RETURN = 40 "Return",
    ESCAPE = 41 "Escape",
    BACKSPACE = 42 "Backspace",
    TAB = 43 "Tab",
    SPACE = 44 "Space",
    MINUS = 45 "-",
    EQUALS = 46 "=",
    LEFT_BRACKET = 47 "[",
    RIGHT_BRACKET = 48 "]",
    BACKSLASH = 49 "\\",
    SEMICOLON = 51 ";",
    APOSTROPHE = 52 "'",
    GRAVE = 53 "`",
    COMMA = 54 ",",
    PERIOD = 55 ".",
    SLASH = 56 "/",
    CAPS_LOCK = 57 "CapsLock",
    F1 = 58 "F1",
    F2 = 59 "F2",
    F3 = 60 "F3",
    F4 = 61 "F4",
    F5 = 62 "F5",
    F6 = 63 "F6",
    F7 = 64 "F7",
    F8 = 65 "F8",
    F9 = 66 "F9",
    F10 = 67 "F10",
    F11 = 68 "F11",
    F12 = 69 "F12",
    PRINT_SCREEN = 70 "PrintScreen",
    SCROLL_LOCK = 71 "ScrollLock",
    PAUSE = 72 "Pause",
    INSERT = 73 "Insert",
    HOME = 74 "Home",
    PAGE_UP = 75 "PageUp",
    DELETE = 76 "Delete",
    END = 77 "End",
    PAGE_DOWN = 78 "PageDown",
    RIGHT = 79 "Right",
    LEFT = 80 "Left",
    DOWN = 81 "Down",
    UP = 82 "Up",
    NUM_LOCK = 83 "Numlock",
    KEYPAD_DIVIDE = 84 "Keypad /",
    KEYPAD_MULTIPLY = 85 "Keypad *",
    KEYPAD_MINUS = 86 "Keypad -",
    KEYPAD_PLUS = 87 "Keypad +",
    KEYPAD_ENTER = 88 "Keypad Enter",
    KEYPAD_1 = 89 "Keypad 1",
    KEYPAD_2 = 90 "Keypad 2",
    KEYPAD_3 = 91 "Keypad 3",
    KEYPAD_4 = 92 "Keypad 4",
    KEYPAD_5 = 93 "Keypad 5",
    KEYPAD_6 = 94 "Keypad 6",
    KEYPAD_7 = 95 "Keypad 7",
    KEYPAD_8 = 96 "Keypad 8",
    KEYPAD_9 = 97 "Keypad 9",
    KEYPAD_0 = 98 "Keypad 0",
    KEYPAD_PERIOD = 99 "Keypad .",
    // Between left Shift and Z on many European keyboards.
    NON_US_BACKSLASH = 100 "Key 100",
    APPLICATION = 101 "Application",
    LEFT_CTRL = 224 "Left Ctrl",
    LEFT_SHIFT = 225 "Left Shift",
    LEFT_ALT = 226 "Left Alt",
    LEFT_GUI = 227 "Left GUI",
    RIGHT_CTRL = 228 "Right Ctrl",
    RIGHT_SHIFT = 229 "Right Shift",
    RIGHT_ALT = 230 "Right Alt",
    RIGHT_GUI = 231 "Right GUI",
    // No keyboard has this one. It stands in recordings for "Back to checkpoint".
    CHECKPOINT = 511 "Checkpoint",
    PAD_A = 512 "Pad A",
    PAD_B = 513 "Pad B",
    PAD_X = 514 "Pad X",
    PAD_Y = 515 "Pad Y",
    PAD_BACK = 516 "Pad Back",
    PAD_START = 517 "Pad Start",
    PAD_L1 = 518 "Pad L1",
    PAD_R1 = 519 "Pad R1",
    PAD_L2 = 520 "Pad L2",
    PAD_R2 = 521 "Pad R2",
    PAD_L3 = 522 "Pad L3",
    PAD_R3 = 523 "Pad R3",
    PAD_UP = 524 "Pad Up",
    PAD_DOWN = 525 "Pad Down",
    PAD_LEFT = 526 "Pad Left",
    PAD_RIGHT = 527 "Pad Right",
    STICK_UP = 528 "Stick Up",
    STICK_DOWN = 529 "Stick Down",
    STICK_LEFT = 530 "Stick Left",
    STICK_RIGHT = 531 "Stick Right",
    AIM_UP = 532 "Aim Up",
    AIM_DOWN = 533 "Aim Down",
    AIM_LEFT = 534 "Aim Left",
    AIM_RIGHT = 535 "Aim Right",
}

/// A joystick that is not a gamepad has numbered buttons and axes. The buttons of a second one are numbered on.
const JOYSTICK_BUTTONS: u16 = 32;
const JOYSTICK_AXES: u16 = 8;
const FIRST_JOYSTICK_BUTTON: u16 = Key::AIM_RIGHT.0 + 1;
const FIRST_JOYSTICK_AXIS: u16 = FIRST_JOYSTICK_BUTTON + 2 * JOYSTICK_BUTTONS;

impl Key {
    /// One more than the highest key code.
    pub const COUNT: usize = (FIRST_JOYSTICK_AXIS + 2 * JOYSTICK_AXES) as usize;

    /// The key of a joystick's button, counted from 0. `None` if the number is too high.
    pub fn joystick_button(button: u8, is_second_joystick: bool) -> Option<Self> {
        let button = u16::from(button);
        let first = FIRST_JOYSTICK_BUTTON + u16::from(is_second_joystick) * JOYSTICK_BUTTONS;
        (button < JOYSTICK_BUTTONS).then_some(Self(first + button))
    }

    /// The keys of the negative and positive ends of a joystick's axis, counted from 0.
    pub fn joystick_axis(axis: u8) -> Option<(Self, Self)> {
        let axis = u16::from(axis);
        let negative = FIRST_JOYSTICK_AXIS + 2 * axis;
        (axis < JOYSTICK_AXES).then_some((Self(negative), Self(negative + 1)))
    }

    /// The key with SDL's name for it, in any letter case. `Key 135` names one that has no other name.
    pub fn from_name(name: &str) -> Option<Self> {
        for (key, known) in Self::named() {
            if known.eq_ignore_ascii_case(name) {
                return Some(key);
            }
        }
        for key in (FIRST_JOYSTICK_BUTTON..Self::COUNT as u16).map(Self) {
            if key.to_string().eq_ignore_ascii_case(name) {
                return Some(key);
            }
        }
        let code: u16 = name.strip_prefix("Key ")?.parse().ok()?;
        let is_in_range = usize::from(code) < Self::COUNT;
        is_in_range.then_some(Self(code))
    }

    /// Every key that has a name, with that name.
    pub fn named() -> impl Iterator<Item = (Self, &'static str)> {
        NAMES.iter().copied()
    }

    /// The digit of a number key, on the top row or the keypad.
    pub fn digit(self) -> Option<u8> {
        // Both rows run from 1 to 9 and end with 0.
        let position = if (Self::DIGIT_1..=Self::DIGIT_0).contains(&self) {
            self.0 - Self::DIGIT_1.0
        } else if (Self::KEYPAD_1..=Self::KEYPAD_0).contains(&self) {
            self.0 - Self::KEYPAD_1.0
        } else {
            return None;
        };
        Some((position as u8 + 1) % 10)
    }

    /// Whether it is on a gamepad or a joystick.
    pub fn is_gamepad(self) -> bool {
        self >= Self::PAD_A
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(end) = self.0.checked_sub(FIRST_JOYSTICK_AXIS) {
            let sign = if end % 2 == 0 { '-' } else { '+' };
            return write!(f, "Axis {}{sign}", end / 2 + 1);
        }
        if let Some(button) = self.0.checked_sub(FIRST_JOYSTICK_BUTTON) {
            return write!(f, "Joy {}", button + 1);
        }
        match NAMES.iter().find(|(key, _)| key == self) {
            Some((_, name)) => f.write_str(name),
            None => write!(f, "Key {}", self.0),
        }
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.to_string()
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::from_name(&name).ok_or_else(|| format!("no key is called '{name}'"))
    }
}

/// What is printed on each key in the user's keyboard layout.
#[derive(Clone, Debug)]
pub struct KeyLabels(Vec<String>);

impl KeyLabels {
    /// Calls `label` once for every key.
    pub fn new(label: impl Fn(Key) -> String) -> Self {
        let all_keys = (0..Key::COUNT as u16).map(Key);
        Self(all_keys.map(label).collect())
    }

    /// What to call `key` on screen.
    pub fn label(&self, key: Key) -> &str {
        self.0.get(usize::from(key.0)).map_or("?", String::as_str)
    }
}

impl Default for KeyLabels {
    fn default() -> Self {
        Self::new(String::from)
    }
}

/// A key going down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyEvent {
    /// When it happened. The window gives this on the monotonic clock; a recording, in level or song time.
    pub time: Micros,
    /// Which key.
    pub key: Key,
    /// True if it was pressed, false if it was released.
    pub down: bool,
}

/// Something that happened to the window. Points are in its pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    /// A key or gamepad button moved. Key repeat is never reported.
    Key(KeyEvent),
    /// A character was typed.
    Text(char),
    /// The pointer moved.
    PointerMoved(Vec2),
    /// The main button was pressed.
    Click(Vec2),
    /// The main button was let go.
    Release(Vec2),
    /// The second button was pressed.
    RightClick,
    /// The wheel turned; positive is away from the user.
    Wheel(i32),
    /// A file was dropped on the window.
    FileDropped(PathBuf),
    /// The window gained or lost the keyboard.
    Focus(bool),
    /// The window can be seen again, or no longer can.
    Visible(bool),
    /// The window's size changed or its picture was lost, so it must be drawn again.
    Redraw,
    /// The keyboard layout changed.
    LayoutChanged,
    /// Something happened to a device that the player should be told of.
    Notice(String),
    /// The user closed the window.
    Quit,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_survives_its_name() {
        for key in (0..Key::COUNT as u16).map(Key) {
            assert_eq!(Key::from_name(&key.to_string()), Some(key));
        }
        assert_eq!(Key::from_name("left shift"), Some(Key::LEFT_SHIFT));
    }

    #[test]
    fn both_rows_of_digits_count() {
        assert_eq!(Key::DIGIT_0.digit(), Some(0));
        assert_eq!(Key::DIGIT_3.digit(), Some(3));
        assert_eq!(Key::KEYPAD_0.digit(), Some(0));
        assert_eq!(Key::KEYPAD_9.digit(), Some(9));
        assert_eq!(Key::RETURN.digit(), None);
    }
}
