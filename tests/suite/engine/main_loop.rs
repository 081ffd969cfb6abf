//! When the main loop draws a game that is at rest.

use std::process::Command;
use std::{env, fs, thread};

use tilebeat::audio;
use tilebeat::base::Diagnostic;
use tilebeat::main_loop::{LoopOptions, MainLoop, Pace};
use tilebeat::prelude::*;

use crate::suite::support::Sandbox;

/// SDL is set up once in a process, so the test starts the test program again to run `test` with no real devices.
///
/// The audio device opens once there is a folder named `audio`.
fn with_main_loop(test: impl FnOnce(&mut MainLoop)) {
    const HAS_MAIN_LOOP: &str = "TILEBEAT_TEST_MAIN_LOOP";
    if env::var_os(HAS_MAIN_LOOP).is_some() {
        let mut options = LoopOptions::default();
        options.window.size = ivec2(16, 16);
        options.time_limit = Some(Micros::from_seconds(60.0));
        test(&mut MainLoop::open(options).unwrap());
        return;
    }
    let sandbox = Sandbox::new();
    let output = Command::new(env::current_exe().unwrap())
        .args([thread::current().name().unwrap(), "--exact", "--nocapture"])
        .current_dir(sandbox.path(""))
        .env(HAS_MAIN_LOOP, "yes")
        .env("SDL_VIDEODRIVER", "dummy")
        .env("SDL_AUDIODRIVER", "disk")
        .env("SDL_DISKAUDIOFILE", "audio/out.raw")
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
}

/// A still screen that is over when an audio device is found.
#[derive(Default)]
struct NoticeBoard {
    notice: String,
    drawn_notice: String,
}

impl Game for NoticeBoard {
    fn handle(&mut self, event: InputEvent) {
        if let InputEvent::Notice(notice) = event {
            self.notice = notice;
        }
    }

    fn update(&mut self, _: Micros) {}

    fn draw(&mut self, _: &mut Frame) {
        self.drawn_notice = self.notice.clone();
    }

    fn is_over(&self) -> bool {
        self.notice.contains("was found")
    }

    fn pace(&self) -> Pace {
        Pace::Still
    }
}

#[test]
fn a_notice_about_the_audio_device_is_drawn_at_once() {
    with_main_loop(|main_loop| {
        let (_sound, mixer) = audio::channel();
        main_loop.connect_audio(mixer);
        fs::create_dir("audio").unwrap();
        let mut game = NoticeBoard::default();
        main_loop.run(&mut game).unwrap();
        assert_eq!(game.drawn_notice, "An audio device was found; sound is on");
    });
}

/// Counts down to zero at `pace`, and rests there.
struct Countdown {
    pace: Pace,
    warns_at_zero: bool,
    count: u32,
    drawn_count: Option<u32>,
}

impl Countdown {
    fn new(pace: Pace) -> Self {
        Self {
            pace,
            warns_at_zero: false,
            count: 6,
            drawn_count: None,
        }
    }
}

impl Game for Countdown {
    fn handle(&mut self, _: InputEvent) {}

    fn update(&mut self, _: Micros) {
        self.count -= 1;
        if self.count == 0 {
            self.pace = Pace::Still;
        }
    }

    fn draw(&mut self, _: &mut Frame) {
        self.drawn_count = Some(self.count);
    }

    fn is_over(&self) -> bool {
        self.count == 0
    }

    fn pace(&self) -> Pace {
        self.pace
    }

    fn take_diagnostics(&mut self) -> Vec<Diagnostic> {
        if self.warns_at_zero && self.count == 0 {
            vec![Diagnostic::warning("zero")]
        } else {
            Vec::new()
        }
    }
}

#[test]
fn a_still_game_is_not_drawn_again() {
    with_main_loop(|main_loop| {
        let mut game = Countdown::new(Pace::Still);
        main_loop.run(&mut game).unwrap();
        assert!(game.drawn_count.unwrap() > 0);
    });
}

#[test]
fn a_still_game_is_drawn_when_it_has_a_diagnostic() {
    with_main_loop(|main_loop| {
        let mut game = Countdown::new(Pace::Still);
        game.warns_at_zero = true;
        main_loop.run(&mut game).unwrap();
        assert_eq!(game.drawn_count, Some(0));
    });
}

#[test]
fn the_update_that_brings_a_game_to_rest_is_drawn() {
    with_main_loop(|main_loop| {
        let mut game = Countdown::new(Pace::Smooth);
        main_loop.run(&mut game).unwrap();
        assert_eq!(game.drawn_count, Some(0));
    });
}
