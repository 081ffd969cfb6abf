//! A thread that polls joysticks and gamepads, so that a press gets its time even in the middle of a frame.
//!
//! SDL has no time for a button but the moment at which it polls.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use sdl2::event::Event;
use sdl2::{JoystickSubsystem, sys};

use crate::base::Micros;
use crate::engine::platform::now;
use crate::engine::platform::raw_events::{PAD_EVENTS, next_raw_event};

/// Half of the period at which the fastest common USB pads report.
const POLL_PERIOD: Duration = Duration::from_micros(500);

/// The events that the thread has taken from SDL's queue, oldest first, each with its time.
///
/// Whoever reads that queue holds this lock meanwhile, so that no event overtakes another.
pub(crate) type PolledEvents = Arc<Mutex<Vec<(Event, Micros)>>>;

#[derive(Default)]
struct PollerFlags {
    is_active: AtomicBool,
    should_end: AtomicBool,
}

/// The thread. It sleeps while it is not needed and does not end, since Windows cancels the reads of a thread that ends.
pub(super) struct PadPoller {
    flags: Arc<PollerFlags>,
    thread: Option<JoinHandle<()>>,
    /// Keeps SDL's joysticks running for the thread.
    _subsystem: JoystickSubsystem,
}

impl PadPoller {
    pub(super) fn start(subsystem: JoystickSubsystem, events: PolledEvents) -> Self {
        let flags = Arc::new(PollerFlags::default());
        let for_thread = Arc::clone(&flags);
        Self {
            flags,
            thread: Some(thread::spawn(move || run(&for_thread, &events))),
            _subsystem: subsystem,
        }
    }

    pub(super) fn set_active(&self, on: bool) {
        let was_active = self.flags.is_active.swap(on, Relaxed);
        if let Some(thread) = &self.thread
            && on != was_active
        {
            thread.thread().unpark();
        }
    }
}

impl Drop for PadPoller {
    fn drop(&mut self) {
        self.flags.should_end.store(true, Relaxed);
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            let _ = thread.join();
        }
    }
}

fn run(flags: &PollerFlags, events: &PolledEvents) {
    while !flags.should_end.load(Relaxed) {
        if flags.is_active.load(Relaxed) {
            poll(events);
            thread::sleep(POLL_PERIOD);
        } else {
            thread::park();
        }
    }
}

fn poll(events: &PolledEvents) {
    // SAFETY: the joystick subsystem outlives this thread, and SDL locks its joysticks while it updates them.
    unsafe { sys::SDL_JoystickUpdate() };
    let time = now();
    let mut events = events.lock().unwrap_or_else(PoisonError::into_inner);
    while let Some(event) = next_raw_event(PAD_EVENTS) {
        events.push((Event::from_ll(event), time));
    }
}
