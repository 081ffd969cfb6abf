//! Gamepads and dance pads, as SDL simulates them.

use std::thread;
use std::time::Duration;

use sdl2::sys;
use tilebeat::base::Micros;
use tilebeat::model::input::{InputEvent, Key};
use tilebeat::platform::{Window, now};

use super::own_window::{events_until, is_notice, key_events, key_moves, with_window};
use crate::suite::support::display::wait_for;

/// A gamepad that SDL simulates. It may be used only while a window is open on the same thread.
struct VirtualGamepad {
    index: i32,
    joystick: *mut sys::SDL_Joystick,
}

impl VirtualGamepad {
    const AXES: i32 = 6;
    const BUTTONS: i32 = 15;
    const LEFT_STICK_X: i32 = 0;
    const LEFT_TRIGGER: i32 = 4;
    const RIGHT_TRIGGER: i32 = 5;
    const PEDAL: i32 = 2;
    const BUTTON_A: i32 = 0;

    fn plug_in() -> Self {
        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        // SAFETY: SDL is running on this thread.
        let index = unsafe { sys::SDL_JoystickAttachVirtual(kind, Self::AXES, Self::BUTTONS, 0) };
        // SAFETY: as above.
        let joystick = unsafe { sys::SDL_JoystickOpen(index) };
        let pad = Self { index, joystick };
        // A trigger rests at the low end of its axis.
        pad.set_axis(Self::LEFT_TRIGGER, i16::MIN);
        pad.set_axis(Self::RIGHT_TRIGGER, i16::MIN);
        pad
    }

    /// A joystick whose layout SDL does not know. It has a hat, and a pedal on its third axis.
    fn plug_in_dance_pad() -> Self {
        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_DANCE_PAD;
        // SAFETY: SDL is running on this thread.
        let index = unsafe { sys::SDL_JoystickAttachVirtual(kind, 3, 40, 1) };
        // SAFETY: as above. SDL notes where an axis rests as it opens the joystick, so that is done twice.
        let joystick = unsafe {
            let joystick = sys::SDL_JoystickOpen(index);
            sys::SDL_JoystickSetVirtualAxis(joystick, Self::PEDAL, i16::MIN);
            sys::SDL_JoystickClose(joystick);
            sys::SDL_FlushEvent(sys::SDL_EventType::SDL_JOYAXISMOTION as u32);
            sys::SDL_JoystickOpen(index)
        };
        Self { index, joystick }
    }

    fn set_hat(&self, directions: u32) {
        // SAFETY: the joystick is attached for as long as `self` lives.
        unsafe { sys::SDL_JoystickSetVirtualHat(self.joystick, 0, directions as u8) };
    }

    fn set_axis(&self, axis: i32, value: i16) {
        // SAFETY: the joystick is attached for as long as `self` lives.
        unsafe { sys::SDL_JoystickSetVirtualAxis(self.joystick, axis, value) };
    }

    fn press(&self, button: i32) {
        // SAFETY: the joystick is attached for as long as `self` lives.
        unsafe { sys::SDL_JoystickSetVirtualButton(self.joystick, button, 1) };
    }

    fn unplug(self) {
        // SAFETY: SDL is running on this thread.
        unsafe { sys::SDL_JoystickDetachVirtual(self.index) };
    }
}

/// The keys that have moved since the last wait.
fn poll_keys(window: &mut Window) -> Vec<(Key, bool)> {
    let mut events = Vec::new();
    window.wait(Micros::ZERO, &mut events);
    key_moves(&events)
}

#[test]
fn a_gamepad_works_as_keys_and_lets_go_of_them_when_unplugged() {
    let inside = |window: &mut Window| {
        let pad = VirtualGamepad::plug_in();
        events_until(window, is_notice("plugged in"));

        let mut tilt = |value: i16| {
            pad.set_axis(VirtualGamepad::LEFT_STICK_X, value);
            poll_keys(window)
        };
        assert_eq!(tilt(-9000), []);
        assert_eq!(tilt(-20_000), [(Key::STICK_LEFT, true)]);
        assert_eq!(tilt(-14_000), []);
        assert_eq!(
            tilt(30_000),
            [(Key::STICK_LEFT, false), (Key::STICK_RIGHT, true)]
        );

        pad.press(VirtualGamepad::BUTTON_A);
        pad.set_axis(VirtualGamepad::RIGHT_TRIGGER, i16::MAX);
        let mut pressed = poll_keys(window);
        pressed.sort();
        assert_eq!(pressed, [(Key::PAD_A, true), (Key::PAD_R2, true)]);

        pad.unplug();
        let mut released = key_moves(&events_until(window, is_notice("unplugged")));
        released.sort();
        let held = [Key::PAD_A, Key::PAD_R2, Key::STICK_RIGHT];
        assert_eq!(released, held.map(|key| (key, false)));
    };
    with_window("software", inside, |_| {});
}

/// The keys that have moved since the last wait, by name, with a `+` for down and a `-` for up.
fn poll_names(window: &mut Window) -> Vec<String> {
    let name = |(key, down)| format!("{}{key}", if down { '+' } else { '-' });
    poll_keys(window).into_iter().map(name).collect()
}

#[test]
fn dance_pads_work_as_keys_and_a_second_one_has_buttons_of_its_own() {
    let inside = |window: &mut Window| {
        let first = VirtualGamepad::plug_in_dance_pad();
        let mut events = events_until(window, is_notice("plugged in"));
        let second = VirtualGamepad::plug_in_dance_pad();
        events.extend(events_until(window, is_notice("plugged in")));
        assert_eq!(key_moves(&events), []);

        first.press(2);
        first.press(39);
        assert_eq!(poll_names(window), ["+Joy 3"]);
        second.press(2);
        assert_eq!(poll_names(window), ["+Joy 35"]);
        first.set_hat(sys::SDL_HAT_LEFTUP);
        assert_eq!(poll_names(window), ["+Pad Up", "+Pad Left"]);
        first.set_axis(0, i16::MIN);
        assert_eq!(poll_names(window), ["+Axis 1-"]);
        first.set_axis(VirtualGamepad::PEDAL, i16::MAX);
        assert_eq!(poll_names(window), ["+Axis 3+"]);
        first.set_axis(VirtualGamepad::PEDAL, i16::MIN);
        assert_eq!(poll_names(window), ["-Axis 3+"]);
        second.unplug();
        assert_eq!(poll_names(window), ["-Joy 35"]);
    };
    with_window("software", inside, |_| {});
}

#[test]
fn a_button_gets_its_time_while_the_window_is_busy() {
    let inside = |window: &mut Window| {
        let pad = VirtualGamepad::plug_in_dance_pad();
        events_until(window, is_notice("plugged in"));
        window.poll_pads_in_background(true);
        let pressed = now();
        pad.press(0);
        // SAFETY: the joystick is attached. This only reads what the last poll has found.
        let was_polled = || unsafe { sys::SDL_JoystickGetButton(pad.joystick, 0) } == 1;
        wait_for("a poll", || was_polled().then_some(()));
        thread::sleep(Duration::from_secs(1));

        let read = now();
        let events = events_until(window, |event| matches!(event, InputEvent::Key(_)));
        let time = key_events(&events)[0].time;
        assert!(
            pressed <= time && time < read,
            "{pressed:?} {time:?} {read:?}"
        );
    };
    with_window("software", inside, |_| {});
}
