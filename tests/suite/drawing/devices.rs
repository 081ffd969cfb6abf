//! The platform's window, driven from inside: frames, textures, resets, keys and clicks.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use sdl2::sys;
use tilebeat::base::{Color, Micros, Rect, ivec2, vec2};
use tilebeat::model::input::{InputEvent, Key};
use tilebeat::model::map::BlendMode;
use tilebeat::model::picture::Picture;
use tilebeat::platform::{Window, now};
use tilebeat::render::{Frame, Quad, rasterise};

use super::letters::{from_letters, greatest_difference};
use super::own_window::{
    SIZE, events_until, is_notice, is_release, key_events, key_moves, wait_for_title, with_window,
};
use crate::suite::support::display::Running;

/// Waits until the window shows what the rasteriser draws of `frame`.
fn wait_for_frame(running: &Running, frame: &Frame) {
    let wanted = rasterise(frame);
    running.wait_for_picture("the frame", |seen| greatest_difference(seen, &wanted) <= 8);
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
