//! Hours of game time in the real window, on a clock that runs as fast as frames can be drawn.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use tilebeat::base::{Micros, ivec2};
use tilebeat::formats::{self, Files};
use tilebeat::game::app::level::{LevelChoice, LevelScene};
use tilebeat::game::app::{App, PlayOptions, Scene, Services, rhythm};
use tilebeat::import;
use tilebeat::library::{Folders, built_in};
use tilebeat::main_loop::Game;
use tilebeat::platform::{Window, WindowOptions};
use tilebeat::render::Frame;

use crate::display::Display;
use crate::harness::Bench;

const LENGTH: Micros = Micros::from_millis(3 * 3_600_000);
const FRAME: Micros = Micros::from_millis(100);
const FRAMES_BETWEEN_SAVES: u32 = 100;

/// Plays every level, saving it anew as it runs, and every chart, round after round.
pub fn run(bench: &mut Bench) {
    let display = Display::start();
    for (name, value) in [("DISPLAY", display.name()), ("SDL_RENDER_DRIVER", "opengl")] {
        // SAFETY: no other thread reads the environment between two groups.
        unsafe { env::set_var(name, value) };
    }
    let options = WindowOptions {
        title: "tilebeat".into(),
        size: ivec2(768, 432),
        fullscreen: false,
        vsync: false,
        icon: None,
    };
    let mut window = match Window::open(&options) {
        Ok(window) => window,
        Err(why) => return bench.skipped("hours of play", why),
    };
    let (sound, mut mixer) = tilebeat::audio::channel();
    let folders = Folders::at(bench.path(""));
    let levels = import::level_source(folders.files());
    let mut services =
        Services::live(folders, levels, sound, Arc::new(|| ())).expect("the art is built in");
    let (mut frame, mut samples, mut events) = (
        Frame::new(window.size()),
        vec![Default::default(); 4800],
        Vec::new(),
    );
    let levels = formats::level::list(built_in(), Path::new("maps"));
    let charts = built_in()
        .paths()
        .filter(|path| path.starts_with("charts") && formats::extension(path) != "score");
    let round: Vec<PathBuf> = levels
        .into_iter()
        .chain(charts.map(Path::to_owned))
        .collect();

    let mut saves = 0;
    while services.now < LENGTH {
        let mut most_textures = 0;
        for path in &round {
            let scene = open(bench, path, &mut services);
            let mut app = App::new(services, scene);
            for count in 1.. {
                app.update(app.services.now + FRAME);
                mixer.fill(&mut samples, app.services.now);
                frame.reset(window.size());
                app.draw(&mut frame);
                window.present(&frame).expect("the window draws");
                window.wait(Micros::ZERO, &mut events);
                events.clear();
                most_textures = most_textures.max(window.texture_count());
                if let (0, true, Ok(bytes)) = (
                    count % FRAMES_BETWEEN_SAVES,
                    path.starts_with("maps"),
                    built_in().read(path),
                ) {
                    bench.write(path, bytes);
                    saves += 1;
                }
                if app.is_over() {
                    break;
                }
            }
            services = app.services;
            assert_eq!(services.diagnostics, [], "{path:?}");
        }
        let when = format!(
            "after {:.0} minutes and {saves} saves",
            services.now.seconds() / 60.0
        );
        bench.alone(
            format!("memory {when}, at most {most_textures} textures"),
            resident_megabytes(),
            "MB",
        );
    }
}

fn open(bench: &Bench, path: &Path, services: &mut Services) -> Box<dyn Scene> {
    let keys = PathBuf::from(format!("{}.keys", path.display()));
    let input = built_in()
        .read(&keys)
        .ok()
        .map(|bytes| formats::keys::read(&bytes, &keys).expect("a shipped recording"));
    let options = PlayOptions {
        direct: true,
        autoplay: true,
        seconds: Some(Micros::from_millis(40_000)),
        input,
        ..Default::default()
    };
    let scene = match path.starts_with("maps") {
        true => LevelScene::open_now(LevelChoice::at(bench.path(path)), options, services)
            .map(|scene| Box::new(scene) as _),
        false => rhythm::play(path, &options, services),
    };
    scene.expect("what ships can be played")
}

fn resident_megabytes() -> f64 {
    let status = fs::read_to_string("/proc/self/status").expect("Linux's /proc");
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?
            .trim()
            .strip_suffix(" kB")?
            .parse::<f64>()
            .ok()
    });
    kilobytes.unwrap_or(f64::NAN) / 1024.0
}
