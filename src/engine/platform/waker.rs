//! Ends the window's wait from another thread.

use std::sync::{Arc, Mutex, PoisonError};

use sdl2::sys;

/// Ends a [`Window::wait`](super::Window::wait) from any thread.
#[derive(Clone, Debug, Default)]
pub struct Waker {
    /// Whether the window has closed. The lock is held while SDL is called, so that it cannot close meanwhile.
    closed: Arc<Mutex<bool>>,
}

impl Waker {
    /// Ends the wait in progress, or else the next one. Once the window is closed it does nothing.
    pub fn wake(&self) {
        let closed = self.closed.lock().unwrap_or_else(PoisonError::into_inner);
        if *closed {
            return;
        }
        // SAFETY: all zeroes is a valid user event, and SDL documents `SDL_PushEvent` as thread-safe.
        unsafe {
            let mut event: sys::SDL_Event = std::mem::zeroed();
            event.type_ = sys::SDL_EventType::SDL_USEREVENT as u32;
            sys::SDL_PushEvent(&mut event);
        }
    }

    pub(super) fn close(&self) {
        *self.closed.lock().unwrap_or_else(PoisonError::into_inner) = true;
    }
}
