//! How exactly key presses are stamped: real X key events at known times, into a window that draws frames.

use std::ffi::{CStr, c_char, c_int, c_uint, c_ulong, c_void};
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
const SLOWEST_SEND: Micros = Micros(500);

/// The median and the 99th percentile of the error in milliseconds, at `fps` frames that each work for `busy_ms`.
pub fn stamp_errors(fps: u32, busy_ms: u64, seed: u64) -> [f64; 2] {
    let mut window = Window::open(&WindowOptions {
        vsync: false,
        ..WindowOptions::default()
    })
    .expect("a window");
    let (frame, mut events) = (Frame::new(window.size()), Vec::new());
    let sender = thread::spawn(move || send_presses(&mut Random::new(seed)));
    while !sender.is_finished() {
        let next_frame = now() + Micros(1_000_000 / i64::from(fps));
        thread::sleep(Duration::from_millis(busy_ms));
        window.present(&frame).expect("a frame");
        window.wait(next_frame, &mut events);
        while now() < next_frame {
            window.wait(next_frame, &mut events);
        }
    }
    let stamps = events.iter().filter_map(|event| match event {
        InputEvent::Key(key) if key.down => Some(key.time),
        _ => None,
    });
    assert_eq!(stamps.clone().count(), PRESSES);
    let sent = sender.join().expect("the presses were sent");
    let mut errors: Vec<Micros> = stamps
        .zip(sent)
        .filter_map(|(stamp, sent)| Some((stamp - sent?).abs()))
        .collect();
    errors.sort();
    [
        errors[errors.len() / 2].millis(),
        errors[errors.len() * 99 / 100].millis(),
    ]
}

/// Presses a key through the XTEST extension, and gives the time of each press.
fn send_presses(random: &mut Random) -> Vec<Option<Micros>> {
    // SAFETY: these are the functions' signatures in Xlib and libXtst, and only this thread uses the connection.
    unsafe {
        let open: extern "C" fn(*const c_char) -> *mut c_void =
            std::mem::transmute(symbol(c"XOpenDisplay"));
        let sync: extern "C" fn(*mut c_void, c_int) -> c_int =
            std::mem::transmute(symbol(c"XSync"));
        let fake_key: extern "C" fn(*mut c_void, c_uint, c_int, c_ulong) -> c_int =
            std::mem::transmute(symbol(c"XTestFakeKeyEvent"));
        let display = open(std::ptr::null());
        assert!(!display.is_null(), "the display cannot be opened");
        let send = |down: bool| {
            fake_key(display, KEYCODE, down.into(), 0);
            sync(display, 0);
        };
        thread::sleep(Duration::from_millis(300));
        let presses = (0..PRESSES).map(|_| {
            thread::sleep(Duration::from_micros(
                random.rand_range(4_000..20_000).into(),
            ));
            let before = now();
            send(true);
            let took = now() - before;
            thread::sleep(Duration::from_millis(3));
            send(false);
            (took < SLOWEST_SEND).then(|| before + took.scaled(0.5))
        });
        let times = presses.collect();
        thread::sleep(Duration::from_millis(200));
        times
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
