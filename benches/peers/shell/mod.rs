//! The whole program in its window: starting, resting, reloading, and hours of play.

mod soak;

use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tilebeat::formats::Files;
use tilebeat::library::built_in;

use crate::display::Display;
use crate::harness::{Bench, process_ms};

pub use soak::run as soak;

pub fn run(bench: &mut Bench) {
    let display = Display::start();
    let game = |arguments: &[&str]| {
        let mut command = bench.tilebeat();
        command
            .args(arguments)
            .env("DISPLAY", display.name())
            .env("SDL_AUDIODRIVER", "dummy")
            .stderr(Stdio::null());
        command
    };
    bench.alone(
        "start, first frame and exit",
        process_ms(9, &mut game(&["--seconds", "0"])),
        "ms",
    );
    bench.alone(
        "the same into a story level",
        process_ms(9, &mut game(&["maps/belfry-2.tmx", "--seconds", "0"])),
        "ms",
    );
    rest(bench, &display, game(&[]));
    for (name, columns) in [("200x30", 200), ("2000x300", 2000)] {
        bench.alone(
            format!("save to changed picture, {name} tiles"),
            reload_ms(bench, &display, game(&["live.tmx"]), columns),
            "ms",
        );
    }

    let level = built_in()
        .read("maps/meadow-1.tmx".as_ref())
        .expect("it is built in");
    (0..500).for_each(|index| write_plainly(bench, &format!("maps/level-{index}.tmx"), &level));
    (0..5000).for_each(|index| {
        write_plainly(
            bench,
            &format!("charts/song-{index}/a.tja"),
            b"#START\n1,1\n",
        )
    });
    bench.alone(
        "start, first frame and exit with 500 levels and 5,000 songs",
        process_ms(9, &mut game(&["--seconds", "0"])),
        "ms",
    );
}

fn write_plainly(bench: &Bench, name: &str, bytes: &[u8]) {
    let path = bench.path(name);
    fs::create_dir_all(path.with_file_name(""))
        .and_then(|()| fs::write(path, bytes))
        .expect("a scratch file");
}

fn rest(bench: &Bench, display: &Display, command: Command) {
    let game = display.launch(command);
    let tell_window = |verb| {
        display
            .xdotool(&["search", "--name", "^tilebeat", verb])
            .expect("the window is open")
    };
    let process = tell_window("getwindowpid")
        .trim()
        .parse()
        .expect("a process id");
    let measure = |what: &str| {
        sleep(Duration::from_secs(2));
        let (start, before) = (Instant::now(), cpu_seconds(process));
        sleep(Duration::from_secs(5));
        let share = (cpu_seconds(process) - before) / start.elapsed().as_secs_f64();
        bench.alone(
            format!("{what}, music playing"),
            100.0 * share,
            "% of a core",
        );
    };
    measure("title screen left alone");
    ["Return", "Return"]
        .into_iter()
        .for_each(|key| game.press(key));
    measure("world map left alone");
    ["Escape", "Down", "Return"]
        .into_iter()
        .for_each(|key| game.press(key));
    measure("level list left alone");
    ["Escape", "Down", "Return"]
        .into_iter()
        .for_each(|key| game.press(key));
    measure("song list left alone");
    ["Escape", "Up", "Return"]
        .into_iter()
        .for_each(|key| game.press(key));
    sleep(Duration::from_secs(1));
    game.press("Return");
    sleep(Duration::from_secs(1));
    tell_window("windowunmap");
    measure("a level in a hidden window");
}

/// The processor time of all of a process's living threads.
fn cpu_seconds(process: u32) -> f64 {
    let threads = fs::read_dir(format!("/proc/{process}/task"))
        .expect("Linux's /proc")
        .flatten();
    let nanoseconds = |text: String| text.split(' ').next()?.parse::<f64>().ok();
    threads
        .filter_map(|thread| nanoseconds(fs::read_to_string(thread.path().join("schedstat")).ok()?))
        .sum::<f64>()
        / 1e9
}

/// The longest of several waits from a save until the window shows it.
fn reload_ms(bench: &Bench, display: &Display, command: Command, columns: usize) -> f64 {
    let (rows, mut random) = (columns * 3 / 20, bench.random());
    let cell = |index: usize| {
        if index / columns + 1 == rows || random.rand_range(0..20) == 0 {
            "1"
        } else {
            "0"
        }
    };
    let cells: Vec<_> = (0..columns * rows).map(cell).collect();
    let size = format!(r#"width="{columns}" height="{rows}""#);
    let layer = format!(
        r#"<layer name="solid" {size}><data encoding="csv">{}</data></layer>"#,
        cells.join(",")
    );
    let save = |sky: u32| {
        let head = format!(
            r##"<map {size} tilewidth="16" tileheight="16" backgroundcolor="#{sky:06x}">"##
        );
        let map = format!(
            r#"{head}<tileset firstgid="1" source="assets/basic.tsx"/>{}</map>"#,
            layer.repeat(4)
        );
        bench.write("live.tmx", map);
    };
    save(1);
    let game = display.launch(command);
    let shows = |sky: u32| {
        game.screenshot()
            .pixels()
            .iter()
            .step_by(97)
            .any(|pixel| pixel & 0xff_ffff == sky)
    };
    let waits = (2..9).map(|sky| {
        sleep(Duration::from_millis(400));
        save(sky);
        let start = Instant::now();
        while !shows(sky) {
            assert!(start.elapsed().as_secs() < 10, "the save never showed");
        }
        start.elapsed().as_secs_f64() * 1e3
    });
    waits.fold(0.0, f64::max)
}
