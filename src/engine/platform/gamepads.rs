//! Reports gamepads as keys: their buttons, their triggers and the four directions of each stick.

use sdl2::GameControllerSubsystem;
use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;

use crate::base::Micros;
use crate::content::model::input::{InputEvent, Key, KeyEvent};

/// How far a stick or trigger goes, of 32767, before it counts as pressed.
const PRESS_THRESHOLD: i32 = 16_000;
/// It counts as released only well short of that, so that a stick held near the threshold does not chatter.
const RELEASE_THRESHOLD: i32 = 11_000;

/// Every gamepad that is plugged in. They all work the same keys.
pub(crate) struct Gamepads {
    subsystem: GameControllerSubsystem,
    pads: Vec<Gamepad>,
}

impl Gamepads {
    pub(crate) fn new(subsystem: GameControllerSubsystem) -> Self {
        Self {
            subsystem,
            pads: Vec::new(),
        }
    }

    /// Whether any joystick is plugged in, even one that is not a gamepad.
    pub(crate) fn has_joystick(&self) -> bool {
        self.subsystem.num_joysticks().is_ok_and(|count| count > 0)
    }

    /// Adds what a gamepad's event means to `events`. Other events are ignored.
    pub(crate) fn handle(&mut self, event: &Event, time: Micros, events: &mut Vec<InputEvent>) {
        let held_before = self.held();
        match *event {
            Event::ControllerDeviceAdded { which, .. } => self.plug_in(which, events),
            Event::ControllerDeviceRemoved { which, .. } => self.unplug(which, events),
            Event::ControllerButtonDown { which, button, .. } => {
                self.set_button(which, button, true)
            }
            Event::ControllerButtonUp { which, button, .. } => {
                self.set_button(which, button, false)
            }
            Event::ControllerAxisMotion {
                which, axis, value, ..
            } => {
                if let Some(pad) = self.find(which) {
                    pad.move_axis(axis, value.into());
                }
            }
            _ => {}
        }

        let held = self.held();
        for code in Key::PAD_A.0..Key::COUNT as u16 {
            let key = Key(code);
            let down = held & bit(key) != 0;
            let was_down = held_before & bit(key) != 0;
            if down != was_down {
                events.push(InputEvent::Key(KeyEvent { time, key, down }));
            }
        }
    }

    fn plug_in(&mut self, index: u32, events: &mut Vec<InputEvent>) {
        let controller = match self.subsystem.open(index) {
            Ok(controller) => controller,
            Err(error) => {
                events.push(InputEvent::Notice(format!(
                    "A gamepad cannot be used: {error}"
                )));
                return;
            }
        };
        let id = controller.instance_id();
        let is_known = self
            .pads
            .iter()
            .any(|pad| pad.id == id && pad.controller.attached());
        if is_known {
            return;
        }
        let name = controller.name();
        events.push(InputEvent::Notice(format!("{name} is plugged in")));
        self.pads.push(Gamepad {
            controller,
            id,
            name,
            held: 0,
        });
    }

    fn unplug(&mut self, id: u32, events: &mut Vec<InputEvent>) {
        for pad in self.pads.extract_if(.., |pad| pad.id == id) {
            events.push(InputEvent::Notice(format!("{} was unplugged", pad.name)));
        }
    }

    fn set_button(&mut self, id: u32, button: Button, down: bool) {
        if let Some(pad) = self.find(id)
            && let Some(key) = button_key(button)
        {
            pad.set_key(key, down);
        }
    }

    fn find(&mut self, id: u32) -> Option<&mut Gamepad> {
        self.pads.iter_mut().find(|pad| pad.id == id)
    }

    /// The [`bit`] of each key that is down on any gamepad.
    fn held(&self) -> u32 {
        self.pads.iter().fold(0, |held, pad| held | pad.held)
    }
}

struct Gamepad {
    controller: GameController,
    id: u32,
    name: String,
    /// The [`bit`] of each key that is down.
    held: u32,
}

impl Gamepad {
    fn set_key(&mut self, key: Key, down: bool) {
        if down {
            self.held |= bit(key);
        } else {
            self.held &= !bit(key);
        }
    }

    fn move_axis(&mut self, axis: Axis, value: i32) {
        match axis {
            Axis::LeftX => self.move_stick(Key::STICK_LEFT, Key::STICK_RIGHT, value),
            Axis::LeftY => self.move_stick(Key::STICK_UP, Key::STICK_DOWN, value),
            Axis::RightX => self.move_stick(Key::AIM_LEFT, Key::AIM_RIGHT, value),
            Axis::RightY => self.move_stick(Key::AIM_UP, Key::AIM_DOWN, value),
            Axis::TriggerLeft => self.set_analog_key(Key::PAD_L2, value),
            Axis::TriggerRight => self.set_analog_key(Key::PAD_R2, value),
        }
    }

    fn move_stick(&mut self, negative: Key, positive: Key, value: i32) {
        self.set_analog_key(negative, -value);
        self.set_analog_key(positive, value);
    }

    fn set_analog_key(&mut self, key: Key, value: i32) {
        let was_down = self.held & bit(key) != 0;
        let threshold = if was_down {
            RELEASE_THRESHOLD
        } else {
            PRESS_THRESHOLD
        };
        self.set_key(key, value > threshold);
    }
}

/// A gamepad key's bit in a set of them.
fn bit(key: Key) -> u32 {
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
