//! The platform's window, driven from inside: keys, gamepads, textures and resets.
//!
//! SDL is set up once in a process, so each of these tests starts the test program again to run just itself.

use std::process::Command;
use std::sync::Arc;
use std::{env, thread};

use sdl2::sys;
use tilebeat::base::{Color, IVec2, Micros, Rect, ivec2};
use tilebeat::model::input::{InputEvent, Key, KeyEvent};
use tilebeat::model::map::BlendMode;
use tilebeat::model::picture::Picture;
use tilebeat::platform::{Window, WindowOptions, now};
use tilebeat::render::{Frame, Quad, rasterise};

use super::letters::{from_letters, greatest_difference};
use crate::support::display::{Display, Running, wait_for};

const INSIDE: &str = "TILEBEAT_TEST_WINDOW";
const SIZE: IVec2 = ivec2(200, 120);

/// Runs `inside` with a window in a process of its own, and `outside` here meanwhile.
fn with_window(renderer: &str, inside: impl FnOnce(&mut Window), outside: impl FnOnce(&Running)) {
    if let Ok(asked) = env::var(INSIDE) {
        if asked == renderer {
            let mut window = Window::open(&WindowOptions {
                size: SIZE,
                vsync: false,
                ..WindowOptions::default()
            })
            .unwrap();
            assert_eq!(window.renderer_name(), renderer);
            events_until(&mut window, |event| *event == InputEvent::Focus(true));
            inside(&mut window);
            window.set_title("tilebeat: done");
            events_until(&mut window, |event| *event == InputEvent::Quit);
        }
        return;
    }
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .args([thread::current().name().unwrap(), "--exact", "--nocapture"])
        .env(INSIDE, renderer);
    command
        .env("SDL_RENDER_DRIVER", renderer)
        .env("SDL_VIDEODRIVER", "x11");
    let display = Display::start();
    let running = display.launch(command);
    outside(&running);
    wait_for_title(&running, "done");
    let output = running.quit();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

fn wait_for_title(running: &Running, word: &str) {
    wait_for(word, || running.title().ends_with(word).then_some(()));
}

/// All events up to the batch that has one which is `wanted`.
fn events_until(window: &mut Window, wanted: impl Fn(&InputEvent) -> bool) -> Vec<InputEvent> {
    let (mut events, end) = (Vec::new(), now() + Micros::from_seconds(90.0));
    while !events.iter().any(&wanted) {
        assert!(now() < end, "gave up after {events:?}");
        window.wait(end, &mut events);
    }
    events
}

fn keys(events: &[InputEvent]) -> Vec<KeyEvent> {
    events
        .iter()
        .filter_map(|event| {
            if let InputEvent::Key(key) = event {
                Some(*key)
            } else {
                None
            }
        })
        .collect()
}

fn moves(events: &[InputEvent]) -> Vec<(Key, bool)> {
    keys(events).iter().map(|key| (key.key, key.down)).collect()
}

fn is_release(key: Key) -> impl Fn(&InputEvent) -> bool {
    move |event| matches!(event, InputEvent::Key(moved) if moved.key == key && !moved.down)
}

/// A frame with an enlarged world and every kind of overlay quad that a GPU draws.
fn sample_frame() -> Frame {
    let picture = Arc::new(from_letters(&["ab.", "cde"]));
    let quad = |x: f32, y: f32| Quad::new(&picture, picture.bounds(), Rect::new(x, y, 24.0, 16.0));
    let mut frame = Frame::new(SIZE);
    (frame.background, frame.world_scale) = (Color::hex(0x20_4060), 3.0);
    frame.world.push(quad(20.0, 10.0));
    for (index, flips) in [(false, false), (true, false), (false, true), (true, true)]
        .into_iter()
        .enumerate()
    {
        let x = 10.6 + 40.0 * index as f32;
        frame.overlay.push(
            quad(x, 20.0)
                .flipped(flips.0, flips.1)
                .colored(Color::hex(0xff_8040).with_alpha(200)),
        );
        frame.overlay.push(
            quad(x.floor(), 60.0)
                .flipped(flips.0, flips.1)
                .rotated(std::f32::consts::FRAC_PI_2),
        );
    }
    frame.overlay.fill(
        Rect::new(5.3, 90.0, 150.4, 9.0),
        Color::WHITE.with_alpha(90),
    );
    frame
}

/// Shows each frame until the outside has seen it, as our blitter draws it.
fn window_shows(renderer: &str, frames: &[Frame]) {
    let inside = |window: &mut Window| {
        for frame in frames {
            window.present(frame).unwrap();
            events_until(window, is_release(Key::SPACE));
        }
    };
    with_window(renderer, inside, |running| {
        for wanted in frames.iter().map(rasterise) {
            running.wait_for_picture("the frame", |seen| greatest_difference(seen, &wanted) <= 8);
            running.press("space");
        }
    });
}

#[test]
fn both_renderers_show_what_the_blitter_draws() {
    let mut blended = sample_frame();
    blended.overlay.push(
        Quad::filled(Rect::new(0.0, 0.0, 90.0, 90.0), Color::WHITE).blended(BlendMode::Difference),
    );
    let mut oversize = sample_frame();
    let wide = Arc::new(Picture::from_fn(ivec2(40_000, 4), |at| {
        Color::hex(at.x as u32 * 99)
    }));
    oversize.overlay.push(Quad::new(
        &wide,
        wide.bounds(),
        wide.bounds().moved(ivec2(-39_900, 0)).to_rect(),
    ));
    let frames = [sample_frame(), blended, oversize];
    window_shows("software", &frames);
    window_shows("opengl", &frames);
}

#[test]
fn textures_are_reused_freed_when_idle_and_remade_after_a_reset() {
    let inside = |window: &mut Window| {
        let frame = sample_frame();
        let mut count_after = |frames: usize, frame: &Frame| {
            (0..frames).for_each(|_| window.present(frame).unwrap());
            window.texture_count()
        };
        // The world's canvas, the picture, and one for flat colour.
        assert_eq!(
            [
                count_after(3, &frame),
                count_after(130, &Frame::new(SIZE)),
                count_after(1, &frame)
            ],
            [3, 1, 3]
        );
        // SAFETY: an event of this type has no other fields.
        unsafe {
            sys::SDL_PushEvent(&mut sys::SDL_Event {
                type_: sys::SDL_EventType::SDL_RENDER_DEVICE_RESET as u32,
            })
        };
        events_until(
            window,
            |event| matches!(event, InputEvent::Notice(notice) if notice.contains("reset")),
        );
        window.present(&Frame::new(SIZE)).unwrap();
        assert_eq!(window.texture_count(), 0);
        window.present(&frame).unwrap();
    };
    with_window("opengl", inside, |running| {
        wait_for_title(running, "done");
        running.wait_for_picture("the frame", |seen| {
            greatest_difference(seen, &rasterise(&sample_frame())) <= 8
        });
    });
}

#[test]
fn keys_keep_their_own_times_when_read_late_and_never_repeat() {
    // Longer than the X server waits before it repeats a key.
    const HELD: Micros = Micros::from_millis(800);
    let inside = |window: &mut Window| {
        window.set_title("tilebeat: ready");
        let start = now();
        thread::sleep(std::time::Duration::from_millis(1500));
        let events = events_until(window, is_release(Key::Z));
        assert_eq!(moves(&events), [(Key::Z, true), (Key::Z, false)]);
        let [down, up] = [0, 1].map(|index| keys(&events)[index].time);
        assert!(
            start <= down + Micros(1000) && down + HELD <= up + Micros(1000) && up <= now(),
            "{start:?} {down:?} {up:?}"
        );
        assert!(
            !events
                .iter()
                .any(|event| matches!(event, InputEvent::Text(_)))
        );
    };
    with_window("software", inside, |running| {
        wait_for_title(running, "ready");
        running.key_down("z");
        thread::sleep(std::time::Duration::from_micros(HELD.0 as u64));
        running.key_up("z");
    });
}

#[test]
#[cfg(target_os = "linux")]
fn a_wait_sleeps_again_after_it_was_woken() {
    // Linux counts how often each thread has gone to sleep.
    let sleeps = || {
        let status = std::fs::read_to_string("/proc/thread-self/status").unwrap();
        status
            .lines()
            .find_map(|line| {
                line.strip_prefix("voluntary_ctxt_switches:")?
                    .trim()
                    .parse::<u32>()
                    .ok()
            })
            .unwrap()
    };
    let inside = |window: &mut Window| {
        let (waker, before, end) = (window.waker(), sleeps(), now() + Micros::from_millis(500));
        thread::spawn(move || {
            for _ in 0..5 {
                thread::sleep(std::time::Duration::from_millis(20));
                waker.wake();
            }
        });
        while now() < end {
            window.wait(end, &mut Vec::new());
        }
        assert!(
            sleeps() - before < 60,
            "it woke {} times",
            sleeps() - before
        );
    };
    with_window("software", inside, |_| {});
}

#[test]
fn text_clicks_resizes_and_wakes_arrive() {
    let inside = |window: &mut Window| {
        assert_eq!(
            [Key::Q, Key::SPACE, Key::PAD_A].map(|key| window.key_label(key)),
            ["Q", "Space", "Pad A"]
        );
        let waker = window.waker();
        thread::spawn(move || waker.wake()).join().unwrap();
        window.wait(now() + Micros::from_seconds(3600.0), &mut Vec::new());

        window.set_text_input(true);
        window.set_title("tilebeat: ready");
        let events = events_until(window, is_release(Key::RETURN));
        for wanted in [
            InputEvent::Text('q'),
            InputEvent::Click(ivec2(30, 40).as_vec2()),
            InputEvent::Redraw,
        ] {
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

#[test]
fn a_gamepad_works_as_keys_and_lets_go_of_them_when_unplugged() {
    let inside = |window: &mut Window| {
        let is_notice = |word: &'static str| move |event: &InputEvent| matches!(event, InputEvent::Notice(notice) if notice.contains(word));
        // SAFETY: SDL is running on this thread, and the virtual joystick is used only while it is attached.
        unsafe {
            let index = sys::SDL_JoystickAttachVirtual(
                sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                6,
                15,
                0,
            );
            let pad = sys::SDL_JoystickOpen(index);
            for trigger in [4, 5] {
                sys::SDL_JoystickSetVirtualAxis(pad, trigger, i16::MIN);
            }
            events_until(window, is_notice("plugged in"));
            let mut after_axis = |axis: i32, value: i16| {
                let mut events = Vec::new();
                sys::SDL_JoystickSetVirtualAxis(pad, axis, value);
                window.wait(Micros::ZERO, &mut events);
                moves(&events)
            };
            assert_eq!(after_axis(0, -9000), []);
            assert_eq!(after_axis(0, -20_000), [(Key::STICK_LEFT, true)]);
            assert_eq!(after_axis(0, -14_000), []);
            assert_eq!(
                after_axis(0, 30_000),
                [(Key::STICK_LEFT, false), (Key::STICK_RIGHT, true)]
            );
            sys::SDL_JoystickSetVirtualButton(pad, 0, 1);
            let mut held = after_axis(5, i16::MAX);
            held.sort();
            assert_eq!(held, [(Key::PAD_A, true), (Key::PAD_R2, true)]);
            sys::SDL_JoystickDetachVirtual(index);
        }
        let mut released = moves(&events_until(window, is_notice("unplugged")));
        released.sort();
        assert_eq!(
            released,
            [Key::PAD_A, Key::PAD_R2, Key::STICK_RIGHT].map(|key| (key, false))
        );
    };
    with_window("software", inside, |_| {});
}
