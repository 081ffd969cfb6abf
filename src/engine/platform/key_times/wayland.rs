//! Hears keys through a second keyboard object on SDL's connection to the Wayland compositor.
//!
//! The compositor sends each key to both objects, with the time at which it moved. SDL2 drops that time.

use sdl2::sys;
use sdl2::video::Window;
use wayland_client::backend::Backend;
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_keyboard::{self, KeyState, WlKeyboard};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::{Connection, Dispatch, EventQueue, QueueHandle, WEnum};

use super::clock::KeyClock;
use super::log::{KeyListener, Receipt};
use super::scan_codes::key_with_code;
use crate::content::model::input::{Key, KeyEvent};

/// The first version of the seat whose keyboard can be released.
const SEAT_VERSION: u32 = 3;

/// The listener. It must be dropped before SDL's video system is.
pub(super) struct WaylandKeys {
    seat: SeatState,
    /// SDL reads the socket, which fills this queue as well as its own.
    queue: EventQueue<SeatState>,
    clock: KeyClock,
}

impl WaylandKeys {
    /// `None` if the window is not on Wayland, or the compositor has no seat.
    pub(super) fn start(window: &Window) -> Option<Self> {
        let display = display_of(window)?;
        // SAFETY: SDL keeps the display open for as long as its video system runs.
        let backend = unsafe { Backend::from_foreign_display(display.cast()) };
        let connection = Connection::from_backend(backend);
        let (globals, queue) = registry_queue_init(&connection).ok()?;
        let versions = SEAT_VERSION..=SEAT_VERSION;
        let _: WlSeat = globals.bind(&queue.handle(), versions, ()).ok()?;
        Some(Self {
            seat: SeatState::default(),
            queue,
            clock: KeyClock::default(),
        })
    }
}

impl KeyListener for WaylandKeys {
    fn read(&mut self, receipt: Receipt, keys: &mut Vec<KeyEvent>) {
        // SDL notices a broken connection too, and ends the game.
        let _ = self.queue.dispatch_pending(&mut self.seat);
        for (key, down, millis) in self.seat.moves.drain(..) {
            let time = self.clock.convert(millis, receipt.time, receipt.ended_wait);
            keys.push(KeyEvent { time, key, down });
        }
    }
}

fn display_of(window: &Window) -> Option<*mut sys::wl_display> {
    if window.subsystem().current_video_driver() != "wayland" {
        return None;
    }
    // SAFETY: all zeroes is a valid value, and on Wayland SDL fills in the `wl` field of the union.
    unsafe {
        let mut info: sys::SDL_SysWMinfo = std::mem::zeroed();
        sys::SDL_GetVersion(&mut info.version);
        let is_known = sys::SDL_GetWindowWMInfo(window.raw(), &mut info) == sys::SDL_bool::SDL_TRUE;
        is_known.then_some(info.info.wl.display)
    }
}

/// What the compositor has said of the seat.
#[derive(Default)]
struct SeatState {
    keyboard: Option<WlKeyboard>,
    /// Each key that has moved, whether it went down, and the compositor's time in milliseconds.
    moves: Vec<(Key, bool, u32)>,
}

impl Dispatch<WlRegistry, GlobalListContents> for SeatState {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

impl Dispatch<WlSeat, ()> for SeatState {
    fn event(
        state: &mut Self,
        seat: &WlSeat,
        event: wl_seat::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        let wl_seat::Event::Capabilities {
            capabilities: WEnum::Value(capabilities),
        } = event
        else {
            return;
        };
        if capabilities.contains(Capability::Keyboard) {
            state
                .keyboard
                .get_or_insert_with(|| seat.get_keyboard(queue, ()));
        } else if let Some(keyboard) = state.keyboard.take() {
            keyboard.release();
        }
    }
}

impl Dispatch<WlKeyboard, ()> for SeatState {
    fn event(
        seat: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        // Programs that type for the user give every key the time 0.
        if let wl_keyboard::Event::Key {
            time, key, state, ..
        } = event
            && time != 0
            && let Some(key) = key_with_code(key)
        {
            let down = state == WEnum::Value(KeyState::Pressed);
            seat.moves.push((key, down, time));
        }
    }
}
