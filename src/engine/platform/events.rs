//! Reads SDL's events and turns them into [`InputEvent`]s, with each key timed as exactly as the system allows.

use std::mem::MaybeUninit;
use std::time::Duration;

use sdl2::event::{Event, WindowEvent};
use sdl2::mouse::{MouseButton, MouseUtil};
use sdl2::sys::{self, SDL_EventType};
use sdl2::{EventPump, Sdl};

use super::gamepads::Gamepads;
use super::key_clock::KeyClock;
use super::{now, x11};
use crate::base::{Micros, Vec2, ivec2};
use crate::content::model::input::{InputEvent, Key, KeyEvent};

/// Set to `receipt` or `frame`, this chooses that [`KeyTiming`], to measure what the exact times are worth.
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

/// Where the time of a key event comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyTiming {
    /// The system says when the key moved, so reading it late does no harm.
    System,
    /// It is the moment at which the key is read, and keys are read as soon as possible.
    Receipt,
    /// Like `Receipt`, but keys are read only once a frame, as in most games.
    Frame,
}

impl KeyTiming {
    fn choose(video_driver: &str) -> Self {
        match std::env::var(KEY_TIMING_VARIABLE).as_deref() {
            Ok("receipt") => Self::Receipt,
            Ok("frame") => Self::Frame,
            _ if video_driver == "x11" => Self::System,
            _ => Self::Receipt,
        }
    }
}

/// When a batch of events was read.
#[derive(Clone, Copy)]
struct Receipt {
    time: Micros,
    /// Whether the events ended a wait, in which case they happened only just now.
    ended_wait: bool,
}

/// The events that have been read and not yet handed to the game.
pub(crate) struct EventQueue {
    pub pump: EventPump,
    pub key_timing: KeyTiming,
    /// Window pixels for each unit of a pointer position; more than 1 on a dense display.
    pub pixel_density: Vec2,
    /// Whether the GPU has lost its textures.
    pub renderer_was_reset: bool,
    pending: Vec<InputEvent>,
    /// Whether a [`Waker`](super::Waker) has been used.
    was_woken: bool,
    gamepads: Option<Gamepads>,
    mouse: MouseUtil,
    key_clock: KeyClock,
    /// The time from the X server's own key event, which comes just before SDL's.
    next_key_time: Option<Micros>,
    last_key_time: Micros,
}

impl EventQueue {
    pub(crate) fn new(sdl: &Sdl, video_driver: &str) -> Result<Self, String> {
        let pump = sdl.event_pump()?;
        let key_timing = KeyTiming::choose(video_driver);
        if key_timing == KeyTiming::System {
            x11::enable_key_events(&pump);
        }
        Ok(Self {
            pump,
            key_timing,
            pixel_density: Vec2::ONE,
            renderer_was_reset: false,
            pending: Vec::with_capacity(RESERVED_EVENTS),
            was_woken: false,
            // The game is playable without gamepads, so failing to watch for them is no error.
            gamepads: sdl.game_controller().ok().map(Gamepads::new),
            mouse: sdl.mouse(),
            key_clock: KeyClock::default(),
            next_key_time: None,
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

    /// Reads all that has happened, without waiting.
    pub(crate) fn poll(&mut self) {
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
        if timeout < MIN_SDL_WAIT || self.key_timing == KeyTiming::Frame {
            sleep(timeout);
            self.poll();
        } else if timeout > IDLE_WAIT && self.has_joystick() {
            // With a joystick, SDL waits by polling a thousand times a second, which is too much for an idle game.
            sleep(IDLE_POLL_PERIOD);
            self.poll();
        } else {
            // SAFETY: given no event to fill in, SDL leaves the event in its queue.
            unsafe { sys::SDL_WaitEventTimeout(std::ptr::null_mut(), timeout.millis() as i32) };
            self.read_all(Receipt {
                time: now(),
                ended_wait: true,
            });
        }
    }

    fn has_joystick(&self) -> bool {
        self.gamepads.as_ref().is_some_and(Gamepads::has_joystick)
    }

    fn read_all(&mut self, receipt: Receipt) {
        while let Some(event) = next_raw_event(&self.pump) {
            self.read_raw_event(event, receipt);
        }
    }

    fn read_raw_event(&mut self, event: sys::SDL_Event, receipt: Receipt) {
        const SYSTEM: u32 = SDL_EventType::SDL_SYSWMEVENT as u32;
        const KEY_DOWN: u32 = SDL_EventType::SDL_KEYDOWN as u32;
        const KEY_UP: u32 = SDL_EventType::SDL_KEYUP as u32;
        const LAYOUT_CHANGED: u32 = SDL_EventType::SDL_KEYMAPCHANGED as u32;
        const WAKE: u32 = SDL_EventType::SDL_USEREVENT as u32;

        let key_time = self.next_key_time.take().unwrap_or(receipt.time);
        // SAFETY: every event starts with its type, which says what the rest of the union holds.
        let event_type = unsafe { event.type_ };
        match event_type {
            SYSTEM => {
                // SAFETY: it is a system event, and the queue has not been read since.
                if let Some(stamp) = unsafe { x11::key_timestamp(&event) } {
                    let time = self
                        .key_clock
                        .convert(stamp, receipt.time, receipt.ended_wait);
                    self.next_key_time = Some(time);
                }
            }
            KEY_DOWN | KEY_UP => {
                // SAFETY: it is a key event.
                if let Some(key) = unsafe { moved_key(&event) } {
                    self.push_key(key, event_type == KEY_DOWN, key_time);
                }
            }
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
                if let Some(gamepads) = &mut self.gamepads {
                    gamepads.handle(&other, time, &mut self.pending);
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

/// Takes the next event out of SDL's queue. The `sdl2` crate's own events would drop the X server's message.
fn next_raw_event(_running: &EventPump) -> Option<sys::SDL_Event> {
    let action = sys::SDL_eventaction::SDL_GETEVENT;
    let first_type = SDL_EventType::SDL_FIRSTEVENT as u32;
    let last_type = SDL_EventType::SDL_LASTEVENT as u32;
    let mut event = MaybeUninit::uninit();
    // SAFETY: there is room for the one event that is asked for.
    let count =
        unsafe { sys::SDL_PeepEvents(event.as_mut_ptr(), 1, action, first_type, last_type) };
    if count != 1 {
        return None;
    }
    // SAFETY: SDL has filled it in.
    Some(unsafe { event.assume_init() })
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
