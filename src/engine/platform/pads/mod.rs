//! Reports pads as keys. A pad is a gamepad, whose layout SDL knows, or any other joystick, such as a dance pad.

mod keys;
mod poller;

use std::sync::Arc;

use sdl2::controller::GameController;
use sdl2::event::Event;
use sdl2::joystick::Joystick;
use sdl2::{GameControllerSubsystem, JoystickSubsystem, Sdl, sys};

use self::keys::PadKeys;
use self::poller::PadPoller;
pub(super) use self::poller::PolledEvents;
use crate::base::Micros;
use crate::content::model::input::{InputEvent, Key, KeyEvent};

/// Every pad that is plugged in. All gamepads work the same keys.
pub(super) struct Pads {
    /// First, so that it stops before any pad is closed.
    poller: PadPoller,
    pads: Vec<Pad>,
    gamepads: GameControllerSubsystem,
    joysticks: JoystickSubsystem,
}

struct Pad {
    device: PadDevice,
    id: u32,
    name: String,
    held: PadKeys,
}

enum PadDevice {
    Gamepad {
        _open: GameController,
    },
    Joystick {
        _open: Joystick,
        /// Whether its buttons have the second set of numbers, so that two dance pads can play eight lanes.
        is_second: bool,
    },
}

impl Pads {
    /// Watches for pads. The events that are polled in the background go to `polled`.
    pub(super) fn start(sdl: &Sdl, polled: &PolledEvents) -> Result<Self, String> {
        let joysticks = sdl.joystick()?;
        Ok(Self {
            gamepads: sdl.game_controller()?,
            poller: PadPoller::start(joysticks.clone(), Arc::clone(polled)),
            pads: Vec::new(),
            joysticks,
        })
    }

    /// Whether any is plugged in.
    pub(super) fn has_any(&self) -> bool {
        !self.pads.is_empty()
    }

    /// Turns polling in the background on or off. With no pad it stays off.
    pub(super) fn poll_in_background(&self, on: bool) {
        self.poller.set_active(on && self.has_any());
    }

    /// Adds what a pad's event means to `events`. Other events are ignored.
    pub(super) fn handle(&mut self, event: &Event, time: Micros, events: &mut Vec<InputEvent>) {
        let held_before = self.held();
        match *event {
            Event::JoyDeviceAdded { which, .. } => self.plug_in(which, events),
            Event::JoyDeviceRemoved { which, .. } => self.unplug(which, events),
            _ => {
                for pad in &mut self.pads {
                    pad.handle(event);
                }
            }
        }

        let held = self.held();
        for code in Key::PAD_A.0..Key::COUNT as u16 {
            let key = Key(code);
            let down = held.has(key);
            if down != held_before.has(key) {
                events.push(InputEvent::Key(KeyEvent { time, key, down }));
            }
        }
    }

    fn plug_in(&mut self, index: u32, events: &mut Vec<InputEvent>) {
        match self.open(index) {
            Ok(pad) if self.pads.iter().any(|known| known.id == pad.id) => {}
            Ok(pad) => {
                events.push(InputEvent::Notice(format!("{} is plugged in", pad.name)));
                self.pads.push(pad);
            }
            Err(error) => {
                let notice = format!("A gamepad cannot be used: {error}");
                events.push(InputEvent::Notice(notice));
            }
        }
    }

    fn open(&self, index: u32) -> Result<Pad, sdl2::IntegerOrSdlError> {
        let joystick = self.joysticks.open(index)?;
        let id = joystick.instance_id();
        let mut name = joystick.name();
        let device = if self.gamepads.is_game_controller(index) {
            let gamepad = self.gamepads.open(index)?;
            name = gamepad.name();
            PadDevice::Gamepad { _open: gamepad }
        } else {
            PadDevice::Joystick {
                _open: joystick,
                is_second: self.pads.iter().any(Pad::is_first_joystick),
            }
        };
        Ok(Pad {
            device,
            id,
            name,
            held: PadKeys::default(),
        })
    }

    fn unplug(&mut self, id: u32, events: &mut Vec<InputEvent>) {
        for pad in self.pads.extract_if(.., |pad| pad.id == id) {
            events.push(InputEvent::Notice(format!("{} was unplugged", pad.name)));
        }
    }

    /// The keys that are down on any pad.
    fn held(&self) -> PadKeys {
        let each = self.pads.iter().map(|pad| pad.held);
        each.fold(PadKeys::default(), PadKeys::union)
    }
}

impl Pad {
    fn is_first_joystick(&self) -> bool {
        matches!(self.device, PadDevice::Joystick { is_second, .. } if !is_second)
    }

    fn handle(&mut self, event: &Event) {
        // A gamepad sends a joystick's events too.
        match self.device {
            PadDevice::Gamepad { .. } => self.handle_as_gamepad(event),
            PadDevice::Joystick { is_second, .. } => self.handle_as_joystick(event, is_second),
        }
    }

    fn handle_as_gamepad(&mut self, event: &Event) {
        match *event {
            Event::ControllerButtonDown { which, button, .. } if which == self.id => {
                self.held.set_gamepad_button(button, true);
            }
            Event::ControllerButtonUp { which, button, .. } if which == self.id => {
                self.held.set_gamepad_button(button, false);
            }
            Event::ControllerAxisMotion {
                which, axis, value, ..
            } if which == self.id => {
                self.held.move_gamepad_axis(axis, value.into());
            }
            _ => {}
        }
    }

    fn handle_as_joystick(&mut self, event: &Event, is_second: bool) {
        match *event {
            Event::JoyButtonDown {
                which, button_idx, ..
            }
            | Event::JoyButtonUp {
                which, button_idx, ..
            } if which == self.id => {
                if let Some(key) = Key::joystick_button(button_idx, is_second) {
                    self.held
                        .set(key, matches!(event, Event::JoyButtonDown { .. }));
                }
            }
            Event::JoyHatMotion {
                which,
                hat_idx: 0,
                state,
                ..
            } if which == self.id => {
                self.held.move_hat(state);
            }
            Event::JoyAxisMotion {
                which,
                axis_idx,
                value,
                ..
            } if which == self.id => {
                let rest = self.axis_rest(axis_idx);
                self.held
                    .move_joystick_axis(axis_idx, value.into(), rest.into());
            }
            _ => {}
        }
    }

    /// Where an axis stood when the pad was plugged in.
    fn axis_rest(&self, axis: u8) -> i16 {
        let mut rest = 0;
        // SAFETY: `rest` is valid for a write, and SDL checks the joystick and the axis.
        unsafe {
            let joystick = sys::SDL_JoystickFromInstanceID(self.id as i32);
            sys::SDL_JoystickGetAxisInitialState(joystick, axis.into(), &mut rest);
        }
        rest
    }
}
