//! Gets at the X server's own key events, which carry the time at which the key moved.
//!
//! SDL queues each one as a system event, just before its own event for the same key.

use std::ffi::{c_int, c_void};

use sdl2::EventPump;
use sdl2::sys::{self, SDL_Event, SDL_EventType};

const SYSTEM_EVENT: u32 = SDL_EventType::SDL_SYSWMEVENT as u32;

/// Makes SDL queue the X server's key events. The video driver must be X11. Whatever is in the queue is lost.
pub(crate) fn enable_key_events(_running: &EventPump) {
    // SAFETY: the event system is running, and the filter has no state, so any thread may call it.
    unsafe { sys::SDL_SetEventFilter(Some(should_queue), std::ptr::null_mut()) };
    keep_enabled();
}

/// Turns system events on again. sdl2-compat turns them off whenever a part of SDL starts, such as its audio.
pub(crate) fn keep_enabled() {
    // SAFETY: it has no preconditions, and changes nothing if they are on.
    unsafe { sys::SDL_EventState(SYSTEM_EVENT, sys::SDL_ENABLE as i32) };
}

/// An event filter that drops the X events that are not keys.
///
/// Whenever something is queued, SDL sends itself an X event to end any wait. If that event were queued too, it
/// would cause another, and a wait would never sleep.
unsafe extern "C" fn should_queue(_: *mut c_void, event: *mut SDL_Event) -> c_int {
    // SAFETY: SDL passes the event that it is about to queue.
    let is_wanted = unsafe { (*event).type_ != SYSTEM_EVENT || key_timestamp(&*event).is_some() };
    is_wanted.into()
}

/// The server's time in milliseconds, if the event holds an X key event.
///
/// # Safety
/// If `event` is a system event, SDL must still keep its message, which it does until the queue is next read.
#[cfg(all(unix, not(target_vendor = "apple")))]
pub(crate) unsafe fn key_timestamp(event: &SDL_Event) -> Option<u32> {
    // SAFETY: system events are enabled only on X11, and every X event starts with its type.
    unsafe {
        if event.type_ != SYSTEM_EVENT {
            return None;
        }
        let message = event.syswm.msg.as_ref()?;
        let x_event = &message.msg.x11.event;
        match x_event.type_ as u32 {
            sys::KeyPress | sys::KeyRelease => Some(x_event.xkey.time as u32),
            _ => None,
        }
    }
}

/// Always `None`, because the bindings for this system have no X events.
///
/// # Safety
/// It is unsafe only to match the function that it stands in for.
#[cfg(not(all(unix, not(target_vendor = "apple"))))]
pub(crate) unsafe fn key_timestamp(_: &SDL_Event) -> Option<u32> {
    None
}
