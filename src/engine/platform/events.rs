//! Reads SDL's events and turns them into [`InputEvent`]s, with each key timed as exactly as the system allows.

use std::sync::{Arc, PoisonError};
use std::time::Duration;

use sdl2::event::{Event, WindowEvent};
use sdl2::mouse::{MouseButton, MouseUtil};
use sdl2::sys::{self, SDL_EventType};
use sdl2::video::Window;
use sdl2::{EventPump, Sdl};

use super::key_times::{KeyTimes, Receipt};
use super::now;
use super::pads::{Pads, PolledEvents};
use super::raw_events::{ALL_EVENTS, next_raw_event};
use super::wait::wait_for_event;
use crate::base::{Micros, Vec2, ivec2};
use crate::content::model::input::{InputEvent, Key, KeyEvent};

/// Makes key times less exact, for benchmarks to compare with. `receipt` times a key as it is read. `frame` also reads keys only once a
/// frame, as most games do.
const KEY_TIMING_VARIABLE: &str = "TILEBEAT_KEY_STAMPS";
/// SDL waits only for whole milliseconds.
const MIN_SDL_WAIT: Micros = Micros::from_millis(1);
/// A signal that another thread receives does not end a wait, so SDL is asked for events at least this often.
const MAX_WAIT: Micros = Micros::from_millis(250);
/// A longer wait than this means that the game is idle, not just between two frames.
const IDLE_WAIT: Micros = Micros::from_millis(100);
/// How often an idle game polls its joysticks.
const IDLE_POLL_PERIOD: Micros = Micros::from_millis(10);
/// More events than come between two frames, so that their list never has to grow.
const RESERVED_EVENTS: usize = 256;

/// The events that have been read and not yet handed to the game.
pub(crate) struct EventQueue {
    pub pump: EventPump,
    pub key_times: KeyTimes,
    /// Whether keys are read only once a frame.
    reads_once_a_frame: bool,
    /// Window pixels for each unit of a pointer position; more than 1 on a dense display.
    pub pixel_density: Vec2,
    /// Whether the GPU has lost its textures.
    pub renderer_was_reset: bool,
    pending: Vec<InputEvent>,
    /// Whether a [`Waker`](super::Waker) has been used.
    was_woken: bool,
    pub pads: Option<Pads>,
    polled: PolledEvents,
    mouse: MouseUtil,
    last_key_time: Micros,
}

impl EventQueue {
    pub(crate) fn new(sdl: &Sdl, window: &Window) -> Result<Self, String> {
        let pump = sdl.event_pump()?;
        let timing = std::env::var(KEY_TIMING_VARIABLE).unwrap_or_default();
        let key_times = match timing.as_str() {
            "receipt" | "frame" => KeyTimes::on_receipt(),
            _ => KeyTimes::start(window, &pump),
        };
        let polled = Arc::new(Vec::with_capacity(RESERVED_EVENTS).into());
        // Pads start last, because starting the key times would drop the events that announce the pads already plugged in.
        // The game is playable without pads, so failing to watch for them is no error.
        let pads = Pads::start(sdl, &polled).ok();
        Ok(Self {
            pump,
            key_times,
            reads_once_a_frame: timing == "frame",
            pixel_density: Vec2::ONE,
            renderer_was_reset: false,
            pending: Vec::with_capacity(RESERVED_EVENTS),
            was_woken: false,
            pads,
            polled,
            mouse: sdl.mouse(),
            last_key_time: Micros::ZERO,
        })
    }

    pub(crate) fn push(&mut self, event: InputEvent) {
        self.pending.push(event);
    }

    /// Whether a wait should end.
    pub(crate) fn is_ready(&self) -> bool {
        self.was_woken || !self.pending.is_empty()
    }

    /// Moves the pending events to `events`.
    pub(crate) fn take_into(&mut self, events: &mut Vec<InputEvent>) {
        self.was_woken = false;
        events.append(&mut self.pending);
    }

    /// Reads keys in the middle of a frame's work, since some get their time only when they are read.
    pub(crate) fn poll_within_frame(&mut self) {
        if !self.reads_once_a_frame {
            self.poll();
        }
    }

    /// Reads all that has happened, without waiting.
    fn poll(&mut self) {
        self.pump.pump_events();
        self.read_all(Receipt {
            time: now(),
            ended_wait: false,
        });
    }

    /// Reads all that has happened. If nothing has, it first waits for something, for `timeout` at most.
    pub(crate) fn wait(&mut self, timeout: Micros) {
        self.poll();
        if self.is_ready() || timeout <= Micros::ZERO {
            return;
        }
        let timeout = timeout.min(MAX_WAIT);
        if timeout < MIN_SDL_WAIT || self.reads_once_a_frame {
            sleep(timeout);
            self.poll();
        } else if timeout > IDLE_WAIT && self.pads.as_ref().is_some_and(Pads::has_any) {
            // With a joystick, SDL waits by polling a thousand times a second, which is too much for an idle game.
            sleep(IDLE_POLL_PERIOD);
            self.poll();
        } else {
            wait_for_event(&mut self.pump, timeout);
            self.read_all(Receipt {
                time: now(),
                ended_wait: true,
            });
        }
    }

    fn read_all(&mut self, receipt: Receipt) {
        self.key_times.begin_batch(receipt);
        let polled = Arc::clone(&self.polled);
        let mut polled = polled.lock().unwrap_or_else(PoisonError::into_inner);
        for (event, time) in polled.drain(..) {
            self.read_event(event, time);
        }
        while let Some(event) = next_raw_event(ALL_EVENTS) {
            self.read_raw_event(event, receipt);
        }
    }

    fn read_raw_event(&mut self, event: sys::SDL_Event, receipt: Receipt) {
        const SYSTEM: u32 = SDL_EventType::SDL_SYSWMEVENT as u32;
        const KEY_DOWN: u32 = SDL_EventType::SDL_KEYDOWN as u32;
        const KEY_UP: u32 = SDL_EventType::SDL_KEYUP as u32;
        const LAYOUT_CHANGED: u32 = SDL_EventType::SDL_KEYMAPCHANGED as u32;
        const WAKE: u32 = SDL_EventType::SDL_USEREVENT as u32;

        // SAFETY: the queue has not been read since the event was taken.
        unsafe { self.key_times.see_event(&event, receipt) };
        // SAFETY: every event starts with its type and its timestamp. The type says what the rest of the union holds.
        let header = unsafe { event.common };
        match header.type_ {
            KEY_DOWN | KEY_UP => {
                // SAFETY: it is a key event.
                if let Some(key) = unsafe { moved_key(&event) } {
                    let down = header.type_ == KEY_DOWN;
                    let time = self.key_times.time_of(key, down, header.timestamp, receipt);
                    self.push_key(key, down, time);
                }
            }
            SYSTEM => {}
            LAYOUT_CHANGED => self.push(InputEvent::LayoutChanged),
            WAKE => self.was_woken = true,
            _ => self.read_event(Event::from_ll(event), receipt.time),
        }
    }

    fn push_key(&mut self, key: Key, down: bool, time: Micros) {
        // Two keys within one millisecond must not change places.
        let time = time.max(self.last_key_time);
        self.last_key_time = time;
        self.push(InputEvent::Key(KeyEvent { time, key, down }));
        self.mouse.show_cursor(false);
    }

    fn read_event(&mut self, event: Event, time: Micros) {
        match event {
            Event::Quit { .. } => self.push(InputEvent::Quit),
            Event::TextInput { text, .. } => {
                for character in text.chars() {
                    self.push(InputEvent::Text(character));
                }
            }
            Event::MouseMotion { x, y, .. } => {
                self.mouse.show_cursor(true);
                self.push(InputEvent::PointerMoved(self.to_pixels(x, y)));
            }
            Event::MouseButtonDown {
                mouse_btn, x, y, ..
            } => match mouse_btn {
                MouseButton::Left => self.push(InputEvent::Click(self.to_pixels(x, y))),
                MouseButton::Right => self.push(InputEvent::RightClick),
                _ => {}
            },
            Event::MouseButtonUp {
                mouse_btn: MouseButton::Left,
                x,
                y,
                ..
            } => self.push(InputEvent::Release(self.to_pixels(x, y))),
            Event::MouseWheel { y, .. } if y != 0 => self.push(InputEvent::Wheel(y)),
            Event::DropFile { filename, .. } => self.push(InputEvent::FileDropped(filename.into())),
            Event::RenderDeviceReset { .. } => {
                self.renderer_was_reset = true;
                self.push(InputEvent::Notice("The graphics device was reset".into()));
                self.push(InputEvent::Redraw);
            }
            Event::RenderTargetsReset { .. } => {
                self.renderer_was_reset = true;
                self.push(InputEvent::Redraw);
            }
            Event::Window { win_event, .. } => self.read_window_event(win_event),
            other => {
                if let Some(pads) = &mut self.pads {
                    pads.handle(&other, time, &mut self.pending);
                }
            }
        }
    }

    fn read_window_event(&mut self, event: WindowEvent) {
        match event {
            WindowEvent::FocusGained => self.push(InputEvent::Focus(true)),
            WindowEvent::FocusLost => self.push(InputEvent::Focus(false)),
            WindowEvent::Shown | WindowEvent::Restored | WindowEvent::Maximized => {
                self.push(InputEvent::Visible(true));
            }
            WindowEvent::Hidden | WindowEvent::Minimized => self.push(InputEvent::Visible(false)),
            WindowEvent::Exposed
            | WindowEvent::SizeChanged(..)
            | WindowEvent::DisplayChanged(_) => {
                self.push(InputEvent::Redraw);
            }
            _ => {}
        }
    }

    fn to_pixels(&self, x: i32, y: i32) -> Vec2 {
        ivec2(x, y).as_vec2() * self.pixel_density
    }
}

/// The key that went down or up. `None` for a key repeat or an unknown key.
///
/// # Safety
/// `event` must be a key event.
unsafe fn moved_key(event: &sys::SDL_Event) -> Option<Key> {
    // SAFETY: the caller says that this is the field in use.
    let is_repeat = unsafe { event.key.repeat } != 0;
    // SAFETY: the scancode is the first field of `keysym`. It is read as a number, because SDL may send a value
    // that the binding's enum lacks.
    let scancode = unsafe { (&raw const event.key.keysym).cast::<u32>().read() };
    let is_keyboard_key = (1..u32::from(Key::PAD_A.0)).contains(&scancode);
    (is_keyboard_key && !is_repeat).then_some(Key(scancode as u16))
}

fn sleep(time: Micros) {
    std::thread::sleep(Duration::from_micros(time.0 as u64));
}
