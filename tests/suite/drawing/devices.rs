//! The platform's window, driven from inside: keys, gamepads, textures and resets.
//!
//! SDL is set up once in a process, so each of these tests starts the test program again to run just itself.

use std::f32::consts::FRAC_PI_2;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;
use std::{env, thread};

use sdl2::sys;
use tilebeat::base::{Color, IVec2, Micros, Rect, ivec2, vec2};
use tilebeat::model::input::{InputEvent, Key, KeyEvent};
use tilebeat::model::map::BlendMode;
use tilebeat::model::picture::Picture;
use tilebeat::platform::{Window, WindowOptions, now};
use tilebeat::render::{Frame, Quad, rasterise};

use super::letters::{from_letters, greatest_difference};
use crate::suite::support::display::{Display, Running, wait_for};

/// Set in the process that has the window, to the name of its renderer.
const RENDERER_VARIABLE: &str = "TILEBEAT_TEST_WINDOW";
const SIZE: IVec2 = ivec2(200, 120);

/// Runs `inside` with a window in a process of its own, and `outside` here meanwhile.
fn with_window(renderer: &str, inside: impl FnOnce(&mut Window), outside: impl FnOnce(&Running)) {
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

fn wait_for_title(running: &Running, word: &str) {
    wait_for(word, || running.title().ends_with(word).then_some(()));
}

/// Waits until the window shows what the rasteriser draws of `frame`.
fn wait_for_frame(running: &Running, frame: &Frame) {
    let wanted = rasterise(frame);
    running.wait_for_picture("the frame", |seen| greatest_difference(seen, &wanted) <= 8);
}

/// Collects events until one of them is `wanted`.
fn events_until(window: &mut Window, wanted: impl Fn(&InputEvent) -> bool) -> Vec<InputEvent> {
    let end = now() + Micros::from_seconds(90.0);
    let mut events = Vec::new();
    while !events.iter().any(&wanted) {
        assert!(now() < end, "gave up after {events:?}");
        window.wait(end, &mut events);
    }
    events
}

fn key_events(events: &[InputEvent]) -> Vec<KeyEvent> {
    let mut keys = Vec::new();
    for event in events {
        if let InputEvent::Key(key) = event {
            keys.push(*key);
        }
    }
    keys
}

/// Each key that moved, and whether it went down.
fn key_moves(events: &[InputEvent]) -> Vec<(Key, bool)> {
    let keys = key_events(events);
    keys.iter().map(|event| (event.key, event.down)).collect()
}

fn is_release(key: Key) -> impl Fn(&InputEvent) -> bool {
    move |event| matches!(event, InputEvent::Key(moved) if moved.key == key && !moved.down)
}

fn is_notice(word: &str) -> impl Fn(&InputEvent) -> bool {
    move |event| matches!(event, InputEvent::Notice(notice) if notice.contains(word))
}

/// A frame with an enlarged world and every kind of overlay quad that a GPU draws.
fn sample_frame() -> Frame {
    let picture = Arc::new(from_letters(&["ab.", "cde"]));
    let quad = |x: f32, y: f32| Quad::new(&picture, picture.bounds(), Rect::new(x, y, 24.0, 16.0));
    let tint = Color::hex(0xff_8040).with_alpha(200);

    let mut frame = Frame::new(SIZE);
    frame.background = Color::hex(0x20_4060);
    frame.world_scale = 3.0;
    frame.world.push(quad(20.0, 10.0));
    let mut x: f32 = 10.6;
    for flip_y in [false, true] {
        for flip_x in [false, true] {
            let tinted = quad(x, 20.0).colored(tint);
            let turned = quad(x.floor(), 60.0).rotated(FRAC_PI_2);
            frame.overlay.push(tinted.flipped(flip_x, flip_y));
            frame.overlay.push(turned.flipped(flip_x, flip_y));
            x += 40.0;
        }
    }
    let bar = Rect::new(5.3, 90.0, 150.4, 9.0);
    frame.overlay.fill(bar, Color::WHITE.with_alpha(90));
    frame
}

/// A frame with a blend mode that SDL lacks.
fn blended_frame() -> Frame {
    let square = Quad::filled(Rect::new(0.0, 0.0, 90.0, 90.0), Color::WHITE);
    let mut frame = sample_frame();
    frame.overlay.push(square.blended(BlendMode::Difference));
    frame
}

/// A frame with a picture that is too wide for a texture.
fn oversized_frame() -> Frame {
    let picture = Picture::from_fn(ivec2(40_000, 4), |at| Color::hex(at.x as u32 * 99));
    let source = picture.bounds();
    let destination = source.moved(ivec2(-39_900, 0)).to_rect();
    let mut frame = sample_frame();
    frame
        .overlay
        .push(Quad::new(&Arc::new(picture), source, destination));
    frame
}

/// Shows each frame until the outside has seen it.
fn assert_window_shows(renderer: &str, frames: &[Frame]) {
    let inside = |window: &mut Window| {
        for frame in frames {
            window.present(frame).unwrap();
            events_until(window, is_release(Key::SPACE));
        }
    };
    with_window(renderer, inside, |running| {
        for frame in frames {
            wait_for_frame(running, frame);
            running.press("space");
        }
    });
}

#[test]
fn both_renderers_show_what_the_rasteriser_draws() {
    let frames = [sample_frame(), blended_frame(), oversized_frame()];
    assert_window_shows("software", &frames);
    assert_window_shows("opengl", &frames);
}

/// Presents a frame `times` times, and returns how many textures there are then.
fn textures_after(window: &mut Window, frame: &Frame, times: usize) -> usize {
    for _ in 0..times {
        window.present(frame).unwrap();
    }
    window.texture_count()
}

#[test]
fn textures_are_reused_freed_when_idle_and_remade_after_a_reset() {
    let inside = |window: &mut Window| {
        let frame = sample_frame();
        let empty = Frame::new(SIZE);
        // The world's canvas, the picture, and one for flat colour.
        assert_eq!(textures_after(window, &frame, 3), 3);
        assert_eq!(textures_after(window, &empty, 130), 1);
        assert_eq!(textures_after(window, &frame, 1), 3);

        let mut reset = sys::SDL_Event {
            type_: sys::SDL_EventType::SDL_RENDER_DEVICE_RESET as u32,
        };
        // SAFETY: an event of this type has no other fields.
        unsafe { sys::SDL_PushEvent(&mut reset) };
        events_until(window, is_notice("reset"));
        assert_eq!(textures_after(window, &empty, 1), 0);
        window.present(&frame).unwrap();
    };
    with_window("opengl", inside, |running| {
        wait_for_title(running, "done");
        wait_for_frame(running, &sample_frame());
    });
}

#[test]
fn keys_keep_their_own_times_when_read_late_and_never_repeat() {
    // Longer than the X server waits before it repeats a key.
    const HELD: Micros = Micros::from_millis(800);
    // The server's times are whole milliseconds.
    const ROUNDING: Micros = Micros::from_millis(1);
    let inside = |window: &mut Window| {
        window.set_title("tilebeat: ready");
        let start = now();
        thread::sleep(Duration::from_millis(1500));
        let events = events_until(window, is_release(Key::Z));
        assert_eq!(key_moves(&events), [(Key::Z, true), (Key::Z, false)]);

        let keys = key_events(&events);
        let pressed = keys[0].time;
        let released = keys[1].time;
        assert!(start <= pressed + ROUNDING, "{start:?} {keys:?}");
        assert!(pressed + HELD <= released + ROUNDING, "{keys:?}");
        assert!(released <= now(), "{keys:?}");
        let is_text = |event: &InputEvent| matches!(event, InputEvent::Text(_));
        assert!(!events.iter().any(is_text));
    };
    with_window("software", inside, |running| {
        wait_for_title(running, "ready");
        running.key_down("z");
        thread::sleep(Duration::from_micros(HELD.0 as u64));
        running.key_up("z");
    });
}

/// How often this thread has gone to sleep.
#[cfg(target_os = "linux")]
fn sleep_count() -> u32 {
    let status = std::fs::read_to_string("/proc/thread-self/status").unwrap();
    let mut lines = status.lines();
    let count = lines.find_map(|line| line.strip_prefix("voluntary_ctxt_switches:"));
    count.unwrap().trim().parse().unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn a_wait_sleeps_again_after_it_was_woken() {
    let inside = |window: &mut Window| {
        let waker = window.waker();
        let sleeps_before = sleep_count();
        let end = now() + Micros::from_millis(500);
        thread::spawn(move || {
            for _ in 0..5 {
                thread::sleep(Duration::from_millis(20));
                waker.wake();
            }
        });
        while now() < end {
            window.wait(end, &mut Vec::new());
        }
        let sleeps = sleep_count() - sleeps_before;
        assert!(sleeps < 60, "it woke {sleeps} times");
    };
    with_window("software", inside, |_| {});
}

#[test]
fn text_clicks_resizes_and_wakes_arrive() {
    let inside = |window: &mut Window| {
        assert_eq!(window.key_label(Key::Q), "Q");
        assert_eq!(window.key_label(Key::SPACE), "Space");
        assert_eq!(window.key_label(Key::PAD_A), "Pad A");

        let waker = window.waker();
        thread::spawn(move || waker.wake()).join().unwrap();
        window.wait(now() + Micros::from_seconds(3600.0), &mut Vec::new());

        window.set_text_input(true);
        window.set_title("tilebeat: ready");
        let events = events_until(window, is_release(Key::RETURN));
        let click = InputEvent::Click(vec2(30.0, 40.0));
        for wanted in [InputEvent::Text('q'), click, InputEvent::Redraw] {
            assert!(events.contains(&wanted), "{wanted:?} is not in {events:?}");
        }
        assert_eq!(window.size(), SIZE * 2);
        // A frame that was made before the window changed size must do no harm.
        window.present(&sample_frame()).unwrap();
    };
    with_window("software", inside, |running| {
        wait_for_title(running, "ready");
        running.press("q");
        running.click(ivec2(30, 40));
        running.resize(SIZE * 2);
        running.press("Return");
    });
}

/// A gamepad that SDL simulates. It may be used only while a window is open on the same thread.
struct VirtualGamepad {
    index: i32,
    joystick: *mut sys::SDL_Joystick,
}

impl VirtualGamepad {
    const AXES: i32 = 6;
    const BUTTONS: i32 = 15;
    const LEFT_STICK_X: i32 = 0;
    const LEFT_TRIGGER: i32 = 4;
    const RIGHT_TRIGGER: i32 = 5;
    const PEDAL: i32 = 2;
    const BUTTON_A: i32 = 0;

    fn plug_in() -> Self {
        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        // SAFETY: SDL is running on this thread.
        let index = unsafe { sys::SDL_JoystickAttachVirtual(kind, Self::AXES, Self::BUTTONS, 0) };
        // SAFETY: as above.
        let joystick = unsafe { sys::SDL_JoystickOpen(index) };
        let pad = Self { index, joystick };
        // A trigger rests at the low end of its axis.
        pad.set_axis(Self::LEFT_TRIGGER, i16::MIN);
        pad.set_axis(Self::RIGHT_TRIGGER, i16::MIN);
        pad
    }

    /// A joystick whose layout SDL does not know. It has a hat, and a pedal on its third axis.
    fn plug_in_dance_pad() -> Self {
        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_DANCE_PAD;
        // SAFETY: SDL is running on this thread.
        let index = unsafe { sys::SDL_JoystickAttachVirtual(kind, 3, 40, 1) };
        // SAFETY: as above. SDL notes where an axis rests as it opens the joystick, so that is done twice.
        let joystick = unsafe {
            let joystick = sys::SDL_JoystickOpen(index);
            sys::SDL_JoystickSetVirtualAxis(joystick, Self::PEDAL, i16::MIN);
            sys::SDL_JoystickClose(joystick);
            sys::SDL_FlushEvent(sys::SDL_EventType::SDL_JOYAXISMOTION as u32);
            sys::SDL_JoystickOpen(index)
        };
        Self { index, joystick }
    }

    fn set_hat(&self, directions: u32) {
        // SAFETY: the joystick is attached for as long as `self` lives.
        unsafe { sys::SDL_JoystickSetVirtualHat(self.joystick, 0, directions as u8) };
    }

    fn set_axis(&self, axis: i32, value: i16) {
        // SAFETY: the joystick is attached for as long as `self` lives.
        unsafe { sys::SDL_JoystickSetVirtualAxis(self.joystick, axis, value) };
    }

    fn press(&self, button: i32) {
        // SAFETY: the joystick is attached for as long as `self` lives.
        unsafe { sys::SDL_JoystickSetVirtualButton(self.joystick, button, 1) };
    }

    fn unplug(self) {
        // SAFETY: SDL is running on this thread.
        unsafe { sys::SDL_JoystickDetachVirtual(self.index) };
    }
}

/// The keys that have moved since the last wait.
fn poll_keys(window: &mut Window) -> Vec<(Key, bool)> {
    let mut events = Vec::new();
    window.wait(Micros::ZERO, &mut events);
    key_moves(&events)
}

#[test]
fn a_gamepad_works_as_keys_and_lets_go_of_them_when_unplugged() {
    let inside = |window: &mut Window| {
        let pad = VirtualGamepad::plug_in();
        events_until(window, is_notice("plugged in"));

        let mut tilt = |value: i16| {
            pad.set_axis(VirtualGamepad::LEFT_STICK_X, value);
            poll_keys(window)
        };
        assert_eq!(tilt(-9000), []);
        assert_eq!(tilt(-20_000), [(Key::STICK_LEFT, true)]);
        assert_eq!(tilt(-14_000), []);
        assert_eq!(
            tilt(30_000),
            [(Key::STICK_LEFT, false), (Key::STICK_RIGHT, true)]
        );

        pad.press(VirtualGamepad::BUTTON_A);
        pad.set_axis(VirtualGamepad::RIGHT_TRIGGER, i16::MAX);
        let mut pressed = poll_keys(window);
        pressed.sort();
        assert_eq!(pressed, [(Key::PAD_A, true), (Key::PAD_R2, true)]);

        pad.unplug();
        let mut released = key_moves(&events_until(window, is_notice("unplugged")));
        released.sort();
        let held = [Key::PAD_A, Key::PAD_R2, Key::STICK_RIGHT];
        assert_eq!(released, held.map(|key| (key, false)));
    };
    with_window("software", inside, |_| {});
}

/// The keys that have moved since the last wait, by name, with a `+` for down and a `-` for up.
fn poll_names(window: &mut Window) -> Vec<String> {
    let name = |(key, down)| format!("{}{key}", if down { '+' } else { '-' });
    poll_keys(window).into_iter().map(name).collect()
}

#[test]
fn dance_pads_work_as_keys_and_a_second_one_has_buttons_of_its_own() {
    let inside = |window: &mut Window| {
        let first = VirtualGamepad::plug_in_dance_pad();
        let mut events = events_until(window, is_notice("plugged in"));
        let second = VirtualGamepad::plug_in_dance_pad();
        events.extend(events_until(window, is_notice("plugged in")));
        assert_eq!(key_moves(&events), []);

        first.press(2);
        first.press(39);
        assert_eq!(poll_names(window), ["+Joy 3"]);
        second.press(2);
        assert_eq!(poll_names(window), ["+Joy 35"]);
        first.set_hat(sys::SDL_HAT_LEFTUP);
        assert_eq!(poll_names(window), ["+Pad Up", "+Pad Left"]);
        first.set_axis(0, i16::MIN);
        assert_eq!(poll_names(window), ["+Axis 1-"]);
        first.set_axis(VirtualGamepad::PEDAL, i16::MAX);
        assert_eq!(poll_names(window), ["+Axis 3+"]);
        first.set_axis(VirtualGamepad::PEDAL, i16::MIN);
        assert_eq!(poll_names(window), ["-Axis 3+"]);
        second.unplug();
        assert_eq!(poll_names(window), ["-Joy 35"]);
    };
    with_window("software", inside, |_| {});
}

#[test]
fn a_button_gets_its_time_while_the_window_is_busy() {
    let inside = |window: &mut Window| {
        let pad = VirtualGamepad::plug_in_dance_pad();
        events_until(window, is_notice("plugged in"));
        window.poll_pads_in_background(true);
        let pressed = now();
        pad.press(0);
        // SAFETY: the joystick is attached. This only reads what the last poll has found.
        let was_polled = || unsafe { sys::SDL_JoystickGetButton(pad.joystick, 0) } == 1;
        wait_for("a poll", || was_polled().then_some(()));
        thread::sleep(Duration::from_secs(1));

        let read = now();
        let events = events_until(window, |event| matches!(event, InputEvent::Key(_)));
        let time = key_events(&events)[0].time;
        assert!(
            pressed <= time && time < read,
            "{pressed:?} {time:?} {read:?}"
        );
    };
    with_window("software", inside, |_| {});
}
