//! The X server's own key events, which SDL passes on just before its translation of them.

use std::ffi::{c_int, c_void};

use sdl2::EventPump;
use sdl2::sys::{self, SDL_Event, SDL_EventType};

const SYSTEM_EVENT: u32 = SDL_EventType::SDL_SYSWMEVENT as u32;

/// Has SDL queue them. The video driver must be X11. Whatever is in the queue is lost.
pub fn report_keys(_running: &EventPump) {
    // SDL ends a wait by sending itself an X event whenever something is queued. If that were queued in turn,
    // the two would chase each other and a wait would never sleep.
    unsafe extern "C" fn keep(_: *mut c_void, event: *mut SDL_Event) -> c_int {
        // SAFETY: SDL passes the event that it is about to queue.
        unsafe { ((*event).type_ != SYSTEM_EVENT || key_stamp(&*event).is_some()).into() }
    }
    // SAFETY: the event system is running, and the filter has no state, so any thread may call it.
    unsafe {
        sys::SDL_SetEventFilter(Some(keep), std::ptr::null_mut());
        sys::SDL_EventState(SYSTEM_EVENT, sys::SDL_ENABLE as i32);
    }
}

/// The server's time in milliseconds, if the event holds a key event of X11's.
///
/// # Safety
/// `event` must be a system event whose message SDL still keeps, which it does until the queue is next read.
#[cfg(all(unix, not(target_vendor = "apple")))]
pub unsafe fn key_stamp(event: &SDL_Event) -> Option<u32> {
    // SAFETY: system events are enabled only on X11, and every X event starts with its type.
    unsafe {
        let event = &event.syswm.msg.as_ref()?.msg.x11.event;
        matches!(event.type_ as u32, sys::KeyPress | sys::KeyRelease)
            .then(|| event.xkey.time as u32)
    }
}

/// Nothing: the bindings for this system have no X events.
///
/// # Safety
/// It is unsafe only to match the function that it stands in for.
#[cfg(not(all(unix, not(target_vendor = "apple"))))]
pub unsafe fn key_stamp(_: &SDL_Event) -> Option<u32> {
    None
}
