//! The whole program in its window: starting, resting, reloading, and hours of play.

mod soak;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tilebeat::formats::Files;
use tilebeat::library::built_in;

use crate::display::{Display, Running};
use crate::harness::{Bench, process_ms};
use crate::tmx::{EMPTY, GROUND, tile_layer};

pub use soak::run as soak;

const STARTUP_RUNS: usize = 9;
const EXIT_AT_ONCE: [&str; 2] = ["--seconds", "0"];
/// The level that is saved anew while it is played.
const EDITED_LEVEL: &str = "live.tmx";

pub fn run(bench: &mut Bench) {
    let display = Display::start();
    measure_startup(bench, &display, "start, first frame and exit", &[]);
    let level = ["maps/belfry-2.tmx"];
    measure_startup(bench, &display, "the same into a story level", &level);
    measure_screens_at_rest(bench, &display);
    measure_reload(bench, &display, 200, 30);
    measure_reload(bench, &display, 2000, 300);

    write_large_collection(bench);
    let name = "start, first frame and exit with 500 levels and 5,000 songs";
    measure_startup(bench, &display, name, &[]);
}

/// The command that runs the game on `display`, with no sound device.
fn game_command(bench: &Bench, display: &Display, arguments: &[&str]) -> Command {
    let mut command = bench.tilebeat();
    command
        .args(arguments)
        .env("DISPLAY", display.name())
        .env("SDL_AUDIODRIVER", "dummy")
        .stderr(Stdio::null());
    command
}

fn measure_startup(bench: &Bench, display: &Display, name: &str, arguments: &[&str]) {
    let mut command = game_command(bench, display, arguments);
    command.args(EXIT_AT_ONCE);
    bench.alone(name, process_ms(STARTUP_RUNS, &mut command), "ms");
}

fn write_large_collection(bench: &Bench) {
    let level = built_in()
        .read(Path::new("maps/meadow-1.tmx"))
        .expect("it is built in");
    for index in 0..500 {
        bench.write(format!("maps/level-{index}.tmx"), &level);
    }
    for index in 0..5000 {
        let name = format!("charts/song-{index}/a.tja");
        bench.write(name, "#START\n1,1\n");
    }
}

fn measure_screens_at_rest(bench: &Bench, display: &Display) {
    let game = display.launch(game_command(bench, display, &[]));
    let process_id = tell_window(display, "getwindowpid");
    let process_id = process_id.trim().parse().expect("a process id");

    // Each screen, and the keys that lead to it from the one before.
    let screens: [(&str, &[&str]); 4] = [
        ("title screen left alone", &[]),
        ("world map left alone", &["Return", "Return"]),
        ("level list left alone", &["Escape", "Down", "Return"]),
        ("song list left alone", &["Escape", "Down", "Return"]),
    ];
    for (name, keys) in screens {
        for key in keys {
            game.press(key);
        }
        measure_cpu_use(bench, name, process_id);
    }

    for key in ["Escape", "Up", "Return"] {
        game.press(key);
    }
    sleep(Duration::from_secs(1));
    game.press("Return");
    sleep(Duration::from_secs(1));
    tell_window(display, "windowunmap");
    measure_cpu_use(bench, "a level in a hidden window", process_id);
}

/// Runs an xdotool command on the game's window, and returns what it prints.
fn tell_window(display: &Display, command: &str) -> String {
    let output = display.xdotool(&["search", "--name", "^tilebeat", command]);
    output.expect("the window is open")
}

fn measure_cpu_use(bench: &Bench, name: &str, process_id: u32) {
    // The screen first gets time to finish loading.
    sleep(Duration::from_secs(2));
    let start = Instant::now();
    let cpu_at_start = cpu_seconds(process_id);
    sleep(Duration::from_secs(5));
    let cpu_used = cpu_seconds(process_id) - cpu_at_start;
    let percent = 100.0 * cpu_used / start.elapsed().as_secs_f64();
    bench.alone(format!("{name}, music playing"), percent, "% of a core");
}

/// The processor time of all of a process's living threads.
fn cpu_seconds(process_id: u32) -> f64 {
    let threads = fs::read_dir(format!("/proc/{process_id}/task")).expect("Linux's /proc");
    let mut nanoseconds = 0.0;
    for thread in threads.flatten() {
        nanoseconds += thread_nanoseconds(&thread.path()).unwrap_or(0.0);
    }
    nanoseconds / 1e9
}

/// None for a thread that has just ended.
fn thread_nanoseconds(thread_folder: &Path) -> Option<f64> {
    let statistics = fs::read_to_string(thread_folder.join("schedstat")).ok()?;
    let first_field = statistics.split(' ').next()?;
    first_field.parse().ok()
}

/// Reports the longest of several waits from a save until the window shows it.
fn measure_reload(bench: &Bench, display: &Display, columns: usize, rows: usize) {
    let layers = random_layer(bench, columns, rows).repeat(4);
    let save = |sky: u32| {
        let map = format!(
            r##"<map width="{columns}" height="{rows}" tilewidth="16" tileheight="16" backgroundcolor="#{sky:06x}">
 <tileset firstgid="1" source="assets/basic.tsx"/>{layers}
</map>"##
        );
        bench.write(EDITED_LEVEL, map);
    };
    save(1);
    let game = display.launch(game_command(bench, display, &[EDITED_LEVEL]));

    let mut longest_wait = Duration::ZERO;
    for sky in 2..9 {
        sleep(Duration::from_millis(400));
        save(sky);
        let start = Instant::now();
        while !shows_color(&game, sky) {
            assert!(start.elapsed().as_secs() < 10, "the save never showed");
        }
        longest_wait = longest_wait.max(start.elapsed());
    }
    let name = format!("save to changed picture, {columns}x{rows} tiles");
    bench.alone(name, longest_wait.as_secs_f64() * 1e3, "ms");
}

/// A TMX layer with a floor, and one cell in twenty filled above it.
fn random_layer(bench: &Bench, columns: usize, rows: usize) -> String {
    let mut random = bench.random();
    let mut cells = Vec::new();
    for row in 0..rows {
        let is_floor = row + 1 == rows;
        for _ in 0..columns {
            let is_solid = is_floor || random.rand_range(0..20) == 0;
            cells.push(if is_solid { GROUND } else { EMPTY });
        }
    }
    tile_layer("solid", columns, &cells)
}

/// Looks at only a sample of the window's pixels, so that looking adds little to the wait.
fn shows_color(game: &Running, color: u32) -> bool {
    let picture = game.screenshot();
    let mut sample = picture.pixels().iter().step_by(97);
    sample.any(|pixel| pixel & 0xff_ffff == color)
}
