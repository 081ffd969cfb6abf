//! Finds out when a key really moved. SDL2 knows only when it read the key, which may be a frame later.
//!
//! SDL still says which keys move, so focus, repeats and input methods work as usual. Only the time comes from here.

mod clock;
mod log;
#[cfg(any(windows, target_os = "linux"))]
mod scan_codes;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(windows)]
mod windows;
#[cfg(windows)]
mod wine;
mod x11;

use sdl2::video::Window;
use sdl2::{EventPump, sys};

use self::clock::KeyClock;
pub(super) use self::log::Receipt;
use self::log::{KeyListener, KeyLog};
use super::{now, video};
use crate::base::Micros;
use crate::content::model::input::Key;

/// Where the times of keys come from.
enum TimeSource {
    /// The X server's own key event, which comes just before SDL's.
    X11 {
        clock: KeyClock,
        /// The time for the SDL event that is being read.
        time: Option<Micros>,
        /// The time for the one after it.
        next_time: Option<Micros>,
    },
    /// A listener of our own, which hears the same keys as SDL.
    Listener(Box<dyn KeyListener>, KeyLog),
    /// SDL's timestamp, which is the system's own if SDL2 is only a layer on SDL3.
    Sdl3,
    /// The moment at which the key is read.
    Receipt,
}

/// Gives each of SDL's key events its time.
pub(super) struct KeyTimes {
    source: TimeSource,
}

impl KeyTimes {
    /// Uses the best source that this system has. Whatever is in SDL's queue may be lost.
    pub(super) fn start(window: &Window, pump: &EventPump) -> Self {
        let driver = window.subsystem().current_video_driver();
        let source = if driver == "x11" {
            x11::enable_key_events(pump);
            TimeSource::X11 {
                clock: KeyClock::default(),
                time: None,
                next_time: None,
            }
        } else if let Some(listener) = start_listener(window) {
            TimeSource::Listener(listener, KeyLog::default())
        } else if video::is_on_sdl3() && ["cocoa", "wayland"].contains(&driver) {
            TimeSource::Sdl3
        } else {
            TimeSource::Receipt
        };
        Self { source }
    }

    /// Gives every key the time at which it is read.
    pub(super) fn on_receipt() -> Self {
        Self {
            source: TimeSource::Receipt,
        }
    }

    /// Whether a key's time is right however late it is read.
    pub(super) fn are_exact(&self) -> bool {
        !matches!(self.source, TimeSource::Receipt)
    }

    /// Call it before a batch of SDL's events is read.
    pub(super) fn begin_batch(&mut self, receipt: Receipt) {
        match &mut self.source {
            TimeSource::X11 { .. } => x11::keep_enabled(),
            TimeSource::Listener(listener, log) => log.update(listener.as_mut(), receipt),
            TimeSource::Sdl3 | TimeSource::Receipt => {}
        }
    }

    /// Call it with each of SDL's events.
    ///
    /// # Safety
    /// SDL's queue must not have been read since `event` was taken from it.
    pub(super) unsafe fn see_event(&mut self, event: &sys::SDL_Event, receipt: Receipt) {
        if let TimeSource::X11 {
            clock,
            time,
            next_time,
        } = &mut self.source
        {
            *time = *next_time;
            // SAFETY: the caller says that SDL still keeps the event's message.
            let stamp = unsafe { x11::key_timestamp(event) };
            *next_time = stamp.map(|stamp| clock.convert(stamp, receipt.time, receipt.ended_wait));
        }
    }

    /// When `key` moved, given the timestamp of SDL's event for that.
    pub(super) fn time_of(
        &mut self,
        key: Key,
        down: bool,
        sdl_timestamp: u32,
        receipt: Receipt,
    ) -> Micros {
        let time = match &mut self.source {
            TimeSource::X11 { time, .. } => *time,
            TimeSource::Listener(_, log) => log.take(key, down),
            TimeSource::Sdl3 => Some(from_sdl_ticks(sdl_timestamp)),
            TimeSource::Receipt => None,
        };
        time.unwrap_or(receipt.time).min(receipt.time)
    }
}

fn from_sdl_ticks(timestamp: u32) -> Micros {
    // SAFETY: SDL is running.
    let ticks = unsafe { sys::SDL_GetTicks() };
    let age = ticks.wrapping_sub(timestamp) as i32;
    now() - Micros::from_millis(age.into())
}

#[cfg(target_os = "linux")]
fn start_listener(window: &Window) -> Option<Box<dyn KeyListener>> {
    Some(Box::new(wayland::WaylandKeys::start(window)?))
}

#[cfg(windows)]
fn start_listener(_: &Window) -> Option<Box<dyn KeyListener>> {
    if let Some(listener) = wine::WineKeys::start() {
        return Some(Box::new(listener));
    }
    Some(Box::new(windows::RawKeys::start()?))
}

#[cfg(not(any(windows, target_os = "linux")))]
fn start_listener(_: &Window) -> Option<Box<dyn KeyListener>> {
    None
}
