//! Which keys a pad's buttons, hats and axes hold down.

use sdl2::controller::{Axis, Button};
use sdl2::joystick::HatState;
use sdl2::sys;

use crate::content::model::input::Key;

/// How far a stick or trigger goes, of 32767, before it counts as pressed.
const PRESS_THRESHOLD: i32 = 16_000;
/// It counts as released only well short of that, so that a stick held near the threshold does not chatter.
const RELEASE_THRESHOLD: i32 = 11_000;

const HAT_KEYS: [(u32, Key); 4] = [
    (sys::SDL_HAT_UP, Key::PAD_UP),
    (sys::SDL_HAT_DOWN, Key::PAD_DOWN),
    (sys::SDL_HAT_LEFT, Key::PAD_LEFT),
    (sys::SDL_HAT_RIGHT, Key::PAD_RIGHT),
];

/// The keys that are down on a pad, with a bit for each.
#[derive(Clone, Copy, Default)]
pub(super) struct PadKeys(u128);

const _: () = assert!(Key::COUNT - Key::PAD_A.0 as usize <= u128::BITS as usize);

impl PadKeys {
    pub(super) fn has(self, key: Key) -> bool {
        self.0 & bit(key) != 0
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn set(&mut self, key: Key, down: bool) {
        if down {
            self.0 |= bit(key);
        } else {
            self.0 &= !bit(key);
        }
    }

    pub(super) fn set_gamepad_button(&mut self, button: Button, down: bool) {
        if let Some(key) = button_key(button) {
            self.set(key, down);
        }
    }

    pub(super) fn move_gamepad_axis(&mut self, axis: Axis, value: i32) {
        match axis {
            Axis::LeftX => self.move_stick(Key::STICK_LEFT, Key::STICK_RIGHT, value),
            Axis::LeftY => self.move_stick(Key::STICK_UP, Key::STICK_DOWN, value),
            Axis::RightX => self.move_stick(Key::AIM_LEFT, Key::AIM_RIGHT, value),
            Axis::RightY => self.move_stick(Key::AIM_UP, Key::AIM_DOWN, value),
            Axis::TriggerLeft => self.set_analog_key(Key::PAD_L2, value),
            Axis::TriggerRight => self.set_analog_key(Key::PAD_R2, value),
        }
    }

    /// A joystick's hat works as a gamepad's direction pad.
    pub(super) fn move_hat(&mut self, state: HatState) {
        for (mask, key) in HAT_KEYS {
            self.set(key, u32::from(state.to_raw()) & mask != 0);
        }
    }

    /// An axis is measured from its resting value, because a pedal or a trigger rests at one end and not at 0.
    pub(super) fn move_joystick_axis(&mut self, axis: u8, value: i32, rest: i32) {
        if let Some((negative, positive)) = Key::joystick_axis(axis) {
            self.move_stick(negative, positive, value - rest);
        }
    }

    fn move_stick(&mut self, negative: Key, positive: Key, value: i32) {
        self.set_analog_key(negative, -value);
        self.set_analog_key(positive, value);
    }

    fn set_analog_key(&mut self, key: Key, value: i32) {
        let threshold = if self.has(key) {
            RELEASE_THRESHOLD
        } else {
            PRESS_THRESHOLD
        };
        self.set(key, value > threshold);
    }
}

fn bit(key: Key) -> u128 {
    1 << (key.0 - Key::PAD_A.0)
}

fn button_key(button: Button) -> Option<Key> {
    match button {
        Button::A => Some(Key::PAD_A),
        Button::B => Some(Key::PAD_B),
        Button::X => Some(Key::PAD_X),
        Button::Y => Some(Key::PAD_Y),
        Button::Back => Some(Key::PAD_BACK),
        Button::Start => Some(Key::PAD_START),
        Button::LeftShoulder => Some(Key::PAD_L1),
        Button::RightShoulder => Some(Key::PAD_R1),
        Button::LeftStick => Some(Key::PAD_L3),
        Button::RightStick => Some(Key::PAD_R3),
        Button::DPadUp => Some(Key::PAD_UP),
        Button::DPadDown => Some(Key::PAD_DOWN),
        Button::DPadLeft => Some(Key::PAD_LEFT),
        Button::DPadRight => Some(Key::PAD_RIGHT),
        _ => None,
    }
}
