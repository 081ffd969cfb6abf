//! How exactly key presses are timed: real X key events at known times, into a window that draws frames.

use std::ffi::{CStr, c_char, c_int, c_uint, c_ulong, c_void};
use std::mem::transmute;
use std::thread;
use std::time::Duration;

use tilebeat::base::{Micros, Random};
use tilebeat::model::input::InputEvent;
use tilebeat::platform::{Window, WindowOptions, now};
use tilebeat::render::Frame;

const PRESSES: usize = 300;
/// X's code for the key in the place of Z.
const KEYCODE: c_uint = 52;
/// A press that took longer than this to send has no exact time to compare with.
const MAX_SEND_TIME: Micros = Micros(500);

type OpenDisplay = extern "C" fn(*const c_char) -> *mut c_void;
type SyncDisplay = extern "C" fn(*mut c_void, c_int) -> c_int;
type FakeKeyEvent = extern "C" fn(*mut c_void, c_uint, c_int, c_ulong) -> c_int;

/// The 99th percentile of the error in milliseconds, at `fps` frames that each work for `busy_ms`.
pub fn stamp_error(fps: u32, busy_ms: u64, seed: u64) -> f64 {
    let options = WindowOptions {
        vsync: false,
        ..WindowOptions::default()
    };
    let mut window = Window::open(&options).expect("a window");
    let frame = Frame::new(window.size());
    let mut events = Vec::new();
    let sender = thread::spawn(move || send_presses(&mut Random::new(seed)));
    while !sender.is_finished() {
        let next_frame = now() + Micros(1_000_000 / i64::from(fps));
        thread::sleep(Duration::from_millis(busy_ms));
        window.present(&frame).expect("a frame");
        // A frame that has used up all its time still reads the keys once.
        window.wait(next_frame, &mut events);
        while now() < next_frame {
            window.wait(next_frame, &mut events);
        }
    }

    let sent_times = sender.join().expect("the presses were sent");
    let errors = sorted_errors(&events, &sent_times);
    errors[errors.len() * 99 / 100].millis()
}

fn sorted_errors(events: &[InputEvent], sent_times: &[Option<Micros>]) -> Vec<Micros> {
    let mut received_times = Vec::new();
    for event in events {
        if let InputEvent::Key(key) = event
            && key.down
        {
            received_times.push(key.time);
        }
    }
    assert_eq!(received_times.len(), PRESSES);

    let mut errors = Vec::new();
    for (received, sent) in received_times.iter().zip(sent_times) {
        if let Some(sent) = sent {
            errors.push((*received - *sent).abs());
        }
    }
    errors.sort();
    errors
}

/// Presses a key at random intervals, and returns the time of each press that is known exactly.
fn send_presses(random: &mut Random) -> Vec<Option<Micros>> {
    let keyboard = FakeKeyboard::connect();
    thread::sleep(Duration::from_millis(300));
    let mut times = Vec::new();
    for _ in 0..PRESSES {
        let pause = random.rand_range(4_000..20_000);
        thread::sleep(Duration::from_micros(pause.into()));
        let before = now();
        keyboard.send(true);
        let send_time = now() - before;
        let middle = before + send_time.scaled(0.5);
        times.push((send_time < MAX_SEND_TIME).then_some(middle));
        thread::sleep(Duration::from_millis(3));
        keyboard.send(false);
    }
    thread::sleep(Duration::from_millis(200));
    times
}

/// A connection to the X server that sends keys through the XTEST extension.
struct FakeKeyboard {
    display: *mut c_void,
    fake_key_event: FakeKeyEvent,
    sync: SyncDisplay,
}

impl FakeKeyboard {
    fn connect() -> Self {
        // SAFETY: these are the functions' signatures in Xlib and libXtst.
        unsafe {
            let open: OpenDisplay = transmute(symbol(c"XOpenDisplay"));
            let fake_key_event: FakeKeyEvent = transmute(symbol(c"XTestFakeKeyEvent"));
            let sync: SyncDisplay = transmute(symbol(c"XSync"));
            let display = open(std::ptr::null());
            assert!(!display.is_null(), "the display cannot be opened");
            Self {
                display,
                fake_key_event,
                sync,
            }
        }
    }

    /// Returns when the server has taken the event.
    fn send(&self, down: bool) {
        (self.fake_key_event)(self.display, KEYCODE, down.into(), 0);
        (self.sync)(self.display, 0);
    }
}

/// A function of libXtst, or of Xlib, which it loads.
fn symbol(name: &CStr) -> *mut c_void {
    // SAFETY: both strings end in NUL. The library stays loaded for as long as the process runs.
    let function = unsafe {
        let library = sdl2::sys::SDL_LoadObject(c"libXtst.so.6".as_ptr());
        assert!(
            !library.is_null(),
            "libXtst, which comes with xdotool, is missing"
        );
        sdl2::sys::SDL_LoadFunction(library, name.as_ptr())
    };
    assert!(!function.is_null());
    function
}
