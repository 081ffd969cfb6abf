//! Sleeps until the system has an event for us.

use sdl2::{EventPump, sys};

use crate::base::Micros;

/// Waits for an event, for the whole milliseconds of `timeout` at most. The event is then in SDL's queue.
#[cfg(not(windows))]
pub(super) fn wait_for_event(pump: &mut EventPump, timeout: Micros) {
    wait_in_sdl(pump, timeout);
}

/// Waits for an event, for the whole milliseconds of `timeout` at most. The event is then in SDL's queue.
///
/// SDL ends its wait with a window timer, which takes at least 10 ms and may be 16 ms late. That would lose frames,
/// so the end of a wait is done without SDL. Only a [`Waker`](super::Waker) cannot cut that part short.
#[cfg(windows)]
pub(super) fn wait_for_event(pump: &mut EventPump, timeout: Micros) {
    use windows_sys::Win32::UI::WindowsAndMessaging::{
        MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, QS_ALLINPUT,
    };

    const MAX_TIMER_DELAY: Micros = Micros::from_millis(30);

    if timeout >= MAX_TIMER_DELAY + Micros::from_millis(1) {
        wait_in_sdl(pump, timeout - MAX_TIMER_DELAY);
        return;
    }
    let millis = timeout.millis() as u32;
    let no_handles = std::ptr::null();
    // SAFETY: no handles are passed.
    unsafe { MsgWaitForMultipleObjectsEx(0, no_handles, millis, QS_ALLINPUT, MWMO_INPUTAVAILABLE) };
    pump.pump_events();
}

fn wait_in_sdl(_running: &EventPump, timeout: Micros) {
    // SAFETY: given no event to fill in, SDL leaves the event in its queue.
    unsafe { sys::SDL_WaitEventTimeout(std::ptr::null_mut(), timeout.millis() as i32) };
}
