//! Takes events out of SDL's queue as they are. The `sdl2` crate's own events would drop the X server's message.

use std::mem::MaybeUninit;
use std::ops::RangeInclusive;

use sdl2::sys::{self, SDL_EventType};

/// The types of all events.
pub(super) const ALL_EVENTS: RangeInclusive<u32> =
    SDL_EventType::SDL_FIRSTEVENT as u32..=SDL_EventType::SDL_LASTEVENT as u32;
/// The types of the events of joysticks and gamepads.
pub(super) const PAD_EVENTS: RangeInclusive<u32> =
    SDL_EventType::SDL_JOYAXISMOTION as u32..=SDL_EventType::SDL_FINGERDOWN as u32 - 1;

/// Takes the oldest event that is of one of the `types`. Any thread may call it.
pub(super) fn next_raw_event(types: RangeInclusive<u32>) -> Option<sys::SDL_Event> {
    let action = sys::SDL_eventaction::SDL_GETEVENT;
    let (first, last) = types.into_inner();
    let mut event = MaybeUninit::uninit();
    // SAFETY: there is room for the one event that is asked for.
    let count = unsafe { sys::SDL_PeepEvents(event.as_mut_ptr(), 1, action, first, last) };
    if count != 1 {
        return None;
    }
    // SAFETY: SDL has filled it in.
    Some(unsafe { event.assume_init() })
}
