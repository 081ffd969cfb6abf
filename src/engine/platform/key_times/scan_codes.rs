//! Which key a PC keyboard's scan code means. Windows reports these codes, and Linux's are made from them.

use crate::content::model::input::Key;

/// What is added to a scan code that has the prefix E0.
#[cfg(windows)]
pub(super) const EXTENDED_PREFIX: u32 = 0xe000;

/// Runs of keys with consecutive codes, each after the code of its first key. They are alike on both systems.
#[rustfmt::skip]
const RUNS: [(u32, &[Key]); 10] = [
    (1, &[Key::ESCAPE, Key::DIGIT_1, Key::DIGIT_2, Key::DIGIT_3, Key::DIGIT_4, Key::DIGIT_5, Key::DIGIT_6]),
    (8, &[Key::DIGIT_7, Key::DIGIT_8, Key::DIGIT_9, Key::DIGIT_0, Key::MINUS, Key::EQUALS, Key::BACKSPACE, Key::TAB]),
    (16, &[Key::Q, Key::W, Key::E, Key::R, Key::T, Key::Y, Key::U, Key::I, Key::O, Key::P, Key::LEFT_BRACKET]),
    (27, &[Key::RIGHT_BRACKET, Key::RETURN, Key::LEFT_CTRL, Key::A, Key::S, Key::D, Key::F, Key::G, Key::H, Key::J]),
    (37, &[Key::K, Key::L, Key::SEMICOLON, Key::APOSTROPHE, Key::GRAVE, Key::LEFT_SHIFT, Key::BACKSLASH, Key::Z]),
    (45, &[Key::X, Key::C, Key::V, Key::B, Key::N, Key::M, Key::COMMA, Key::PERIOD, Key::SLASH, Key::RIGHT_SHIFT]),
    (55, &[Key::KEYPAD_MULTIPLY, Key::LEFT_ALT, Key::SPACE, Key::CAPS_LOCK]),
    (71, &[Key::KEYPAD_7, Key::KEYPAD_8, Key::KEYPAD_9, Key::KEYPAD_MINUS, Key::KEYPAD_4, Key::KEYPAD_5]),
    (77, &[Key::KEYPAD_6, Key::KEYPAD_PLUS, Key::KEYPAD_1, Key::KEYPAD_2, Key::KEYPAD_3, Key::KEYPAD_0, Key::KEYPAD_PERIOD]),
    (86, &[Key::NON_US_BACKSLASH]),
];

/// The keys whose scan codes have the prefix E0, each with that code and with Linux's.
const EXTENDED: [(Key, u32, u32); 14] = [
    (Key::KEYPAD_ENTER, 0xe01c, 96),
    (Key::RIGHT_CTRL, 0xe01d, 97),
    (Key::KEYPAD_DIVIDE, 0xe035, 98),
    (Key::RIGHT_ALT, 0xe038, 100),
    (Key::HOME, 0xe047, 102),
    (Key::UP, 0xe048, 103),
    (Key::PAGE_UP, 0xe049, 104),
    (Key::LEFT, 0xe04b, 105),
    (Key::RIGHT, 0xe04d, 106),
    (Key::END, 0xe04f, 107),
    (Key::DOWN, 0xe050, 108),
    (Key::PAGE_DOWN, 0xe051, 109),
    (Key::INSERT, 0xe052, 110),
    (Key::DELETE, 0xe053, 111),
];

/// The key that has `code` on this system. `None` for function keys, media keys and the like.
pub(super) fn key_with_code(code: u32) -> Option<Key> {
    for (key, windows_code, linux_code) in EXTENDED {
        let own_code = if cfg!(windows) {
            windows_code
        } else {
            linux_code
        };
        if code == own_code {
            return Some(key);
        }
    }
    let (first_code, keys) = RUNS.iter().rfind(|(first_code, _)| *first_code <= code)?;
    keys.get((code - first_code) as usize).copied()
}
