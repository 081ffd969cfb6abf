//! A soak test: hours of game time in the real window, on a clock that runs as fast as frames can be drawn.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use tilebeat::audio::{self, Mixer};
use tilebeat::base::{Micros, ivec2};
use tilebeat::formats::{self, Files};
use tilebeat::game::playthrough::LevelChoice;
use tilebeat::import;
use tilebeat::internals::{App, Folders, LevelScene, PlayOptions, Scene, Services, song_scene};
use tilebeat::library::built_in;
use tilebeat::main_loop::Game;
use tilebeat::model::input::KeyEvent;
use tilebeat::platform::{Window, WindowOptions};
use tilebeat::render::Frame;

use crate::display::Display;
use crate::harness::Bench;

const TOTAL_TIME: Micros = Micros::from_millis(3 * 3_600_000);
const MAX_TIME_PER_FILE: Micros = Micros::from_millis(40_000);
const FRAME: Micros = Micros::from_millis(100);
/// A frame's worth of sound at 48 kHz.
const SAMPLES_PER_FRAME: usize = 4800;
const FRAMES_BETWEEN_SAVES: u32 = 100;

/// What lasts from one play to the next.
struct Soak<'a> {
    bench: &'a Bench,
    window: Window,
    mixer: Mixer,
    frame: Frame,
    save_count: u32,
    /// The most textures that the window has held in this round.
    max_textures: usize,
}

/// Plays every level and every chart, round after round, and reports the memory in use after each round.
pub fn run(bench: &mut Bench) {
    let display = Display::start();
    // SAFETY: no other thread reads the environment between two groups of benchmarks.
    unsafe {
        env::set_var("DISPLAY", display.name());
        env::set_var("SDL_RENDER_DRIVER", "opengl");
    }
    let options = WindowOptions {
        title: "tilebeat".into(),
        size: ivec2(768, 432),
        fullscreen: false,
        vsync: false,
        icon: None,
    };
    let window = match Window::open(&options) {
        Ok(window) => window,
        Err(error) => {
            bench.skipped("hours of play", error);
            return;
        }
    };
    let (sound, mixer) = audio::channel();
    let folders = Folders::at(bench.path(""));
    let levels = import::level_source(folders.files());
    let mut services =
        Services::live(folders, levels, sound, Arc::new(|| ())).expect("the art is built in");
    let mut soak = Soak {
        bench,
        frame: Frame::new(window.size()),
        window,
        mixer,
        save_count: 0,
        max_textures: 0,
    };

    let files = shipped_levels_and_charts();
    while services.now < TOTAL_TIME {
        soak.max_textures = 0;
        for path in &files {
            let scene = open(bench, path, &mut services);
            let mut app = App::new(services, scene);
            soak.play(&mut app, path);
            services = app.services;
            assert_eq!(services.diagnostics, [], "{path:?}");
        }
        soak.report_memory(services.now);
    }
}

impl Soak<'_> {
    /// Runs `app` to its end. A level is saved anew as it runs, so that it is reloaded.
    fn play(&mut self, app: &mut App, path: &Path) {
        let mut samples = vec![Default::default(); SAMPLES_PER_FRAME];
        let mut events = Vec::new();
        for frame_number in 1.. {
            app.update(app.services.now + FRAME);
            self.mixer.fill(&mut samples, app.services.now);
            self.frame.reset(self.window.size());
            app.draw(&mut self.frame);
            self.window.present(&self.frame).expect("the window draws");
            self.window.wait(Micros::ZERO, &mut events);
            events.clear();
            self.max_textures = self.max_textures.max(self.window.texture_count());
            if is_level(path) && frame_number % FRAMES_BETWEEN_SAVES == 0 {
                self.save_again(path);
            }
            if app.is_over() {
                break;
            }
        }
    }

    fn save_again(&mut self, path: &Path) {
        // A level that is a folder of layers has no one file to save.
        if let Ok(bytes) = built_in().read(path) {
            self.bench.write(path, bytes);
            self.save_count += 1;
        }
    }

    fn report_memory(&self, now: Micros) {
        let minutes = now.seconds() / 60.0;
        let saves = self.save_count;
        let textures = self.max_textures;
        let name = format!(
            "memory after {minutes:.0} minutes and {saves} saves, at most {textures} textures"
        );
        self.bench.alone(name, resident_megabytes(), "MB");
    }
}

fn shipped_levels_and_charts() -> Vec<PathBuf> {
    let mut paths = formats::level::list(built_in(), Path::new("maps"));
    for path in built_in().paths() {
        if path.starts_with("charts") && path.extension() != Some("score".as_ref()) {
            paths.push(path.to_owned());
        }
    }
    paths
}

fn is_level(path: &Path) -> bool {
    path.starts_with("maps")
}

/// Opens a level with its recorded win, or a chart with autoplay.
fn open(bench: &Bench, path: &Path, services: &mut Services) -> Box<dyn Scene> {
    let options = PlayOptions {
        direct: true,
        autoplay: true,
        seconds: Some(MAX_TIME_PER_FILE),
        input: recorded_keys(path),
        ..PlayOptions::default()
    };
    if is_level(path) {
        let choice = LevelChoice::at(bench.path(path));
        let scene = LevelScene::open_now(choice, options, services);
        Box::new(scene.expect("a shipped level can be played"))
    } else {
        song_scene(path, &options, services).expect("a shipped chart can be played")
    }
}

fn recorded_keys(path: &Path) -> Option<Vec<KeyEvent>> {
    let keys_path = PathBuf::from(format!("{}.keys", path.display()));
    let bytes = built_in().read(&keys_path).ok()?;
    let keys = formats::keys::read(&bytes, &keys_path).expect("a shipped recording can be read");
    Some(keys)
}

fn resident_megabytes() -> f64 {
    let status = fs::read_to_string("/proc/self/status").expect("Linux's /proc");
    let mut lines = status.lines();
    let size = lines.find_map(|line| line.strip_prefix("VmRSS:"));
    let number = size.expect("a resident size").trim_end_matches("kB").trim();
    let kilobytes: f64 = number.parse().expect("a number of kilobytes");
    kilobytes / 1024.0
}
