//! SDL's events as the game's own, with each key stamped as exactly as the system allows.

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

/// Set to `receipt`, this ignores the system's key times, and to `frame` it reads keys only once a frame.
/// Both are for measuring what the exact stamps are worth.
const STAMPS_VARIABLE: &str = "TILEBEAT_KEY_STAMPS";
/// A signal that lands on another thread cannot end our wait, so SDL is asked about it this often.
const LONGEST_WAIT: Micros = Micros::from_millis(250);
/// A wait longer than this is not one between two frames.
const IDLE: Micros = Micros::from_millis(100);
const IDLE_POLL: Micros = Micros::from_millis(10);

/// The queue of events, and what is needed to make sense of them.
pub struct Events {
    pub pump: EventPump,
    /// Translated and not yet handed over.
    pub pending: Vec<InputEvent>,
    /// A [`Waker`](super::Waker) has been used.
    pub woken: bool,
    /// The renderer's textures are gone.
    pub renderer_was_reset: bool,
    /// Window pixels for each unit of a pointer position; more than 1 on a dense display.
    pub pixel_density: Vec2,
    /// Whether keys come with the time at which they moved, so that reading them late does no harm.
    pub keys_carry_times: bool,
    /// Whether to sleep through a wait, as a game that polls once a frame does.
    pub only_between_frames: bool,
    gamepads: Option<Gamepads>,
    mouse: MouseUtil,
    key_clock: KeyClock,
    /// The X server's time for the key event that follows it in the queue.
    next_key_time: Option<Micros>,
    last_key_time: Micros,
}

impl Events {
    pub fn new(sdl: &Sdl, video_driver: &str) -> Result<Self, String> {
        let pump = sdl.event_pump()?;
        let stamps = std::env::var(STAMPS_VARIABLE).unwrap_or_default();
        let keys_carry_times =
            video_driver == "x11" && !matches!(stamps.as_str(), "receipt" | "frame");
        if keys_carry_times {
            x11::report_keys(&pump);
        }
        Ok(Self {
            pump,
            pending: Vec::with_capacity(256),
            woken: false,
            renderer_was_reset: false,
            pixel_density: Vec2::ONE,
            keys_carry_times,
            only_between_frames: stamps == "frame",
            // The game is playable without gamepads, so failing to watch for them is no error.
            gamepads: sdl.game_controller().ok().map(Gamepads::new),
            mouse: sdl.mouse(),
            key_clock: KeyClock::default(),
            next_key_time: None,
            last_key_time: Micros::ZERO,
        })
    }

    /// Takes in all that has happened. If nothing has, it first waits a while for something, but no longer than `most`.
    pub fn collect(&mut self, most: Micros) {
        let sleep = |time: Micros| std::thread::sleep(Duration::from_micros(time.0 as u64));
        self.drain(false);
        if self.has_news() || most <= Micros::ZERO {
            return;
        }
        if most < Micros::from_millis(1) || self.only_between_frames {
            // SDL waits only for whole milliseconds.
            sleep(most.min(LONGEST_WAIT));
            self.drain(false);
        } else if most > IDLE && self.gamepads.as_ref().is_some_and(Gamepads::any_joystick) {
            // With a joystick SDL waits by polling a thousand times a second, which an idle window has no use for.
            sleep(IDLE_POLL);
            self.drain(false);
        } else {
            // SAFETY: with no event to fill, SDL leaves it in the queue.
            unsafe {
                sys::SDL_WaitEventTimeout(
                    std::ptr::null_mut(),
                    most.min(LONGEST_WAIT).millis() as i32,
                )
            };
            self.drain(true);
        }
    }

    /// Whether there is anything for the game to hear of.
    pub fn has_news(&self) -> bool {
        self.woken || !self.pending.is_empty()
    }

    fn drain(&mut self, just_woke: bool) {
        if !just_woke {
            self.pump.pump_events();
        }
        let received = now();
        // The crate's own events drop the X server's message, so the queue is read raw.
        let mut event = MaybeUninit::uninit();
        let (get, first, last) = (
            sys::SDL_eventaction::SDL_GETEVENT,
            0,
            SDL_EventType::SDL_LASTEVENT as u32,
        );
        // SAFETY: there is room for the one event asked for, and SDL has filled it in when it returns 1.
        while unsafe { sys::SDL_PeepEvents(event.as_mut_ptr(), 1, get, first, last) } == 1 {
            self.take(unsafe { event.assume_init() }, received, just_woke);
        }
    }

    fn take(&mut self, event: sys::SDL_Event, received: Micros, just_woke: bool) {
        const SYSTEM: u32 = SDL_EventType::SDL_SYSWMEVENT as u32;
        const KEY_DOWN: u32 = SDL_EventType::SDL_KEYDOWN as u32;
        const KEY_UP: u32 = SDL_EventType::SDL_KEYUP as u32;
        const LAYOUT: u32 = SDL_EventType::SDL_KEYMAPCHANGED as u32;
        const WAKE: u32 = SDL_EventType::SDL_USEREVENT as u32;

        let key_time = self.next_key_time.take();
        // SAFETY: every event starts with its type, which says what the rest of the union holds.
        match unsafe { event.type_ } {
            SYSTEM => {
                let stamp = unsafe { x11::key_stamp(&event) };
                self.next_key_time =
                    stamp.map(|stamp| self.key_clock.time_of(stamp, received, just_woke));
            }
            kind @ (KEY_DOWN | KEY_UP) => {
                // The scancode is the key symbol's first field. Read as a number, one that the binding's
                // enumeration lacks is harmless.
                let (code, repeat) = unsafe {
                    (
                        (&raw const event.key.keysym).cast::<u32>().read(),
                        event.key.repeat,
                    )
                };
                if repeat == 0 && (1..u32::from(Key::PAD_A.0)).contains(&code) {
                    // Two keys of one millisecond must not change places.
                    self.last_key_time = key_time.unwrap_or(received).max(self.last_key_time);
                    let key = KeyEvent {
                        time: self.last_key_time,
                        key: Key(code as u16),
                        down: kind == KEY_DOWN,
                    };
                    self.pending.push(InputEvent::Key(key));
                    self.mouse.show_cursor(false);
                }
            }
            LAYOUT => self.pending.push(InputEvent::LayoutChanged),
            WAKE => self.woken = true,
            _ => self.translate(Event::from_ll(event), received),
        }
    }

    fn translate(&mut self, event: Event, received: Micros) {
        let pointer = |x: i32, y: i32| ivec2(x, y).as_vec2() * self.pixel_density;
        let translated = match event {
            Event::Quit { .. } => InputEvent::Quit,
            Event::TextInput { text, .. } => {
                return self.pending.extend(text.chars().map(InputEvent::Text));
            }
            Event::MouseMotion { x, y, .. } => {
                self.mouse.show_cursor(true);
                InputEvent::PointerMoved(pointer(x, y))
            }
            Event::MouseButtonDown {
                mouse_btn: MouseButton::Left,
                x,
                y,
                ..
            } => InputEvent::Click(pointer(x, y)),
            Event::MouseButtonDown {
                mouse_btn: MouseButton::Right,
                ..
            } => InputEvent::RightClick,
            Event::MouseWheel { y, .. } if y != 0 => InputEvent::Wheel(y),
            Event::DropFile { filename, .. } => InputEvent::FileDropped(filename.into()),
            Event::RenderDeviceReset { .. } | Event::RenderTargetsReset { .. } => {
                self.renderer_was_reset = true;
                if matches!(event, Event::RenderDeviceReset { .. }) {
                    self.pending
                        .push(InputEvent::Notice("The graphics device was reset".into()));
                }
                InputEvent::Redraw
            }
            Event::Window { win_event, .. } => match win_event {
                WindowEvent::FocusGained => InputEvent::Focus(true),
                WindowEvent::FocusLost => InputEvent::Focus(false),
                WindowEvent::Shown | WindowEvent::Restored | WindowEvent::Maximized => {
                    InputEvent::Visible(true)
                }
                WindowEvent::Hidden | WindowEvent::Minimized => InputEvent::Visible(false),
                WindowEvent::Exposed
                | WindowEvent::SizeChanged(..)
                | WindowEvent::DisplayChanged(_) => InputEvent::Redraw,
                _ => return,
            },
            other => {
                if let Some(gamepads) = &mut self.gamepads {
                    gamepads.handle(&other, received, &mut self.pending);
                }
                return;
            }
        };
        self.pending.push(translated);
    }
}
