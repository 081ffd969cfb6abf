//! Gamepads as keys: buttons, triggers and the four directions of each stick.

use sdl2::GameControllerSubsystem;
use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;

use crate::base::Micros;
use crate::content::model::input::{InputEvent, Key, KeyEvent};

/// How far a stick or trigger goes, of 32767, before it is down.
const PRESS: i32 = 16_000;
/// It is up again only well short of that, so a stick held on the edge does not chatter.
const RELEASE: i32 = 11_000;

/// Every gamepad that is plugged in. They all work the same keys.
pub struct Gamepads {
    subsystem: GameControllerSubsystem,
    pads: Vec<Pad>,
}

struct Pad {
    controller: GameController,
    id: u32,
    name: String,
    /// One bit for each gamepad key.
    held: u32,
}

impl Gamepads {
    pub fn new(subsystem: GameControllerSubsystem) -> Self {
        Self {
            subsystem,
            pads: Vec::new(),
        }
    }

    /// Whether any joystick is plugged in, even one that is no gamepad.
    pub fn any_joystick(&self) -> bool {
        self.subsystem.num_joysticks().is_ok_and(|count| count > 0)
    }

    /// Reports what a gamepad's event means; any other event means nothing here.
    pub fn handle(&mut self, event: &Event, time: Micros, events: &mut Vec<InputEvent>) {
        let held_before = self.held();
        match *event {
            Event::ControllerDeviceAdded { which, .. } => {
                events.extend(self.plug_in(which).map(InputEvent::Notice))
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                let gone = self.pads.extract_if(.., |pad| pad.id == which);
                events.extend(
                    gone.map(|pad| InputEvent::Notice(format!("{} was unplugged", pad.name))),
                );
            }
            Event::ControllerButtonDown { which, button, .. } => {
                self.change(which, |held| held | button_bit(button))
            }
            Event::ControllerButtonUp { which, button, .. } => {
                self.change(which, |held| held & !button_bit(button))
            }
            Event::ControllerAxisMotion {
                which, axis, value, ..
            } => self.change(which, |held| tilted(held, axis, value)),
            _ => {}
        }
        let held = self.held();
        let moved = (Key::PAD_A.0..Key::COUNT as u16)
            .map(Key)
            .filter(|key| (held ^ held_before) & bit(*key) != 0);
        events.extend(moved.map(|key| {
            InputEvent::Key(KeyEvent {
                time,
                key,
                down: held & bit(key) != 0,
            })
        }));
    }

    fn plug_in(&mut self, index: u32) -> Option<String> {
        let controller = match self.subsystem.open(index) {
            Ok(controller) => controller,
            Err(error) => return Some(format!("A gamepad cannot be used: {error}")),
        };
        let (id, name) = (controller.instance_id(), controller.name());
        if self
            .pads
            .iter()
            .any(|pad| pad.id == id && pad.controller.attached())
        {
            return None;
        }
        let notice = format!("{name} is plugged in");
        self.pads.push(Pad {
            controller,
            id,
            name,
            held: 0,
        });
        Some(notice)
    }

    fn change(&mut self, id: u32, change: impl FnOnce(u32) -> u32) {
        if let Some(pad) = self.pads.iter_mut().find(|pad| pad.id == id) {
            pad.held = change(pad.held);
        }
    }

    fn held(&self) -> u32 {
        self.pads.iter().fold(0, |held, pad| held | pad.held)
    }
}

fn bit(key: Key) -> u32 {
    1 << (key.0 - Key::PAD_A.0)
}

fn button_bit(button: Button) -> u32 {
    bit(match button {
        Button::A => Key::PAD_A,
        Button::B => Key::PAD_B,
        Button::X => Key::PAD_X,
        Button::Y => Key::PAD_Y,
        Button::Back => Key::PAD_BACK,
        Button::Start => Key::PAD_START,
        Button::LeftShoulder => Key::PAD_L1,
        Button::RightShoulder => Key::PAD_R1,
        Button::LeftStick => Key::PAD_L3,
        Button::RightStick => Key::PAD_R3,
        Button::DPadUp => Key::PAD_UP,
        Button::DPadDown => Key::PAD_DOWN,
        Button::DPadLeft => Key::PAD_LEFT,
        Button::DPadRight => Key::PAD_RIGHT,
        _ => return 0,
    })
}

/// The keys held once `axis` has moved to `value`.
fn tilted(held: u32, axis: Axis, value: i16) -> u32 {
    let (negative, positive) = match axis {
        Axis::LeftX => (bit(Key::STICK_LEFT), bit(Key::STICK_RIGHT)),
        Axis::LeftY => (bit(Key::STICK_UP), bit(Key::STICK_DOWN)),
        Axis::RightX => (bit(Key::AIM_LEFT), bit(Key::AIM_RIGHT)),
        Axis::RightY => (bit(Key::AIM_UP), bit(Key::AIM_DOWN)),
        Axis::TriggerLeft => (0, bit(Key::PAD_L2)),
        Axis::TriggerRight => (0, bit(Key::PAD_R2)),
    };
    let if_down = |bit: u32, tilt: i32| {
        if tilt > if held & bit == 0 { PRESS } else { RELEASE } {
            bit
        } else {
            0
        }
    };
    held & !(negative | positive)
        | if_down(negative, -i32::from(value))
        | if_down(positive, value.into())
}
