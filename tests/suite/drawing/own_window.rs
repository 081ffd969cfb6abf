//! Runs a test with the platform's window, and collects that window's events.
//!
//! SDL is set up once in a process, so each such test starts the test program again to run just itself.

use std::process::Command;
use std::{env, thread};

use tilebeat::base::{IVec2, Micros, ivec2};
use tilebeat::model::input::{InputEvent, Key, KeyEvent};
use tilebeat::platform::{Window, WindowOptions, now};

use crate::suite::support::display::{Display, Running, wait_for};

/// Set in the process that has the window, to the name of its renderer.
const RENDERER_VARIABLE: &str = "TILEBEAT_TEST_WINDOW";
pub const SIZE: IVec2 = ivec2(200, 120);

/// Runs `inside` with a window in a process of its own, and `outside` here meanwhile.
pub fn with_window(
    renderer: &str,
    inside: impl FnOnce(&mut Window),
    outside: impl FnOnce(&Running),
) {
    match env::var(RENDERER_VARIABLE) {
        Ok(wanted) if wanted == renderer => run_inside(renderer, inside),
        // The same test uses another renderer too, and this process is for that one.
        Ok(_) => {}
        Err(_) => run_outside(renderer, outside),
    }
}

fn run_inside(renderer: &str, inside: impl FnOnce(&mut Window)) {
    let options = WindowOptions {
        size: SIZE,
        vsync: false,
        ..WindowOptions::default()
    };
    let mut window = Window::open(&options).unwrap();
    assert_eq!(window.renderer_name(), renderer);
    events_until(&mut window, |event| *event == InputEvent::Focus(true));
    inside(&mut window);
    window.set_title("tilebeat: done");
    events_until(&mut window, |event| *event == InputEvent::Quit);
}

fn run_outside(renderer: &str, outside: impl FnOnce(&Running)) {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([thread::current().name().unwrap(), "--exact", "--nocapture"]);
    command.env(RENDERER_VARIABLE, renderer);
    command.env("SDL_RENDER_DRIVER", renderer);
    command.env("SDL_VIDEODRIVER", "x11");
    let display = Display::start();
    let running = display.launch(command);
    outside(&running);
    wait_for_title(&running, "done");
    let output = running.quit();
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{messages}");
}

pub fn wait_for_title(running: &Running, word: &str) {
    wait_for(word, || running.title().ends_with(word).then_some(()));
}

/// Collects events until one of them is `wanted`.
pub fn events_until(window: &mut Window, wanted: impl Fn(&InputEvent) -> bool) -> Vec<InputEvent> {
    let end = now() + Micros::from_seconds(90.0);
    let mut events = Vec::new();
    while !events.iter().any(&wanted) {
        assert!(now() < end, "gave up after {events:?}");
        window.wait(end, &mut events);
    }
    events
}

pub fn key_events(events: &[InputEvent]) -> Vec<KeyEvent> {
    let mut keys = Vec::new();
    for event in events {
        if let InputEvent::Key(key) = event {
            keys.push(*key);
        }
    }
    keys
}

/// Each key that moved, and whether it went down.
pub fn key_moves(events: &[InputEvent]) -> Vec<(Key, bool)> {
    let keys = key_events(events);
    keys.iter().map(|event| (event.key, event.down)).collect()
}

pub fn is_release(key: Key) -> impl Fn(&InputEvent) -> bool {
    move |event| matches!(event, InputEvent::Key(moved) if moved.key == key && !moved.down)
}

pub fn is_notice(word: &str) -> impl Fn(&InputEvent) -> bool {
    move |event| matches!(event, InputEvent::Notice(notice) if notice.contains(word))
}
