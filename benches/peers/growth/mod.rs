//! The `growth` group: how the cost of play grows with what a level holds. Each ratio is large to small.

mod levels;

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;

use tilebeat::base::{IVec2, ivec2};
use tilebeat::formats::level;
use tilebeat::game::plan::Overrides;
use tilebeat::game::{Buttons, Command, DrawOptions, Level, LevelOptions, Outcome};
use tilebeat::import;
use tilebeat::library::{GameFiles, read_art};
use tilebeat::render::Frame;

use self::levels::{arena, field, quarry, screen, screen_name, world};
use crate::harness::{Bench, median, median_ms};
use crate::loading::processes::cost;
use crate::tmx::write_tileset;

const WINDOW: IVec2 = ivec2(1280, 720);
/// Long enough for a crowd to land and to spread.
const WARM_UP_TICKS: usize = 120;
/// The two levels take turns this often, so that both meet the same disturbances.
const ROUNDS: usize = 31;
const TICKS_PER_ROUND: usize = 10;
const WAITING_CLASSES: [&str; 6] = ["coin", "key", "sign", "spring", "checkpoint", "hazard"];

pub fn run(bench: &mut Bench) {
    write_tileset(bench, ".");
    let coins = |count| field(&["coin"], count, &mut bench.random());
    compare(bench, "coins", [2_000, 200_000], coins);
    let waiting = |count| field(&WAITING_CLASSES, count, &mut bench.random());
    compare(bench, "things of six classes", [2_000, 200_000], waiting);
    let path = bench.write("maps/coins.tmx", coins(200_000));
    measure_process(bench, &path, "200000 coins");

    for view in ["side", "top"] {
        for (width, height) in [(40, 24), (200, 100)] {
            let what = format!("enemies in a {width}x{height} room, {view} view");
            let enemies = |count| arena(view, width, height, count, &mut bench.random());
            compare(bench, &what, [2_000, 20_000], enemies);
        }
    }
    let blocks = |count| quarry(count, &mut bench.random());
    compare(
        bench,
        "enemies and as many wide blocks",
        [500, 5_000],
        blocks,
    );

    measure_worlds(bench);
}

fn measure_worlds(bench: &Bench) {
    for index in 0..2_000 {
        let name = Path::new("maps").join(screen_name(index));
        bench.write(name, screen(index == 0));
    }
    let small = bench.write("maps/small.world", world(200));
    let large = bench.write("maps/large.world", world(2_000));
    let mut frame = Frame::new(WINDOW);
    let [few, many] = microseconds([&small, &large], |level| {
        walk(level);
        frame.reset(WINDOW);
        level.draw(&mut frame, &DrawOptions::default());
    });
    let work = "tick and list a frame in a world of 200 maps, with an enemy in each";
    bench.beside(work, few, "with 2000", many, "µs");
    measure_process(bench, &small, "a world of 200 maps");
    measure_process(bench, &large, "a world of 2000 maps");
}

fn compare(bench: &Bench, what: &str, counts: [usize; 2], make_map: impl Fn(usize) -> String) {
    let small = bench.write("maps/small.tmx", make_map(counts[0]));
    let large = bench.write("maps/large.tmx", make_map(counts[1]));
    let [few, many] = microseconds([&small, &large], walk);
    let work = format!("tick with {} {what}", counts[0]);
    bench.beside(work, few, format!("with {}", counts[1]), many, "µs");
}

/// A tick in which the hero walks down and to the right, and takes what is in its way.
fn walk(level: &mut Level) {
    let held = Buttons::RIGHT | Buttons::DOWN;
    level.tick(Command::holding(held, held));
    black_box(level.events().count());
}

/// What `work` takes once in each of two levels.
fn microseconds(paths: [&Path; 2], mut work: impl FnMut(&mut Level)) -> [f64; 2] {
    let mut levels = paths.map(open);
    for level in &mut levels {
        for _ in 0..WARM_UP_TICKS {
            work(level);
        }
    }
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (level, times) in levels.iter_mut().zip(&mut times) {
            // The other level has had the processor's caches.
            work(level);
            let round = median_ms(1, || {
                for _ in 0..TICKS_PER_ROUND {
                    work(level);
                }
            });
            times.push(round * 1e3 / TICKS_PER_ROUND as f64);
        }
    }
    for level in &levels {
        assert_eq!(level.outcome(), Outcome::Playing);
    }
    times.map(median)
}

fn open(path: &Path) -> Level {
    let files = GameFiles::default();
    let map = level::read(&files, path).expect("the level is sound");
    assert_eq!(map.diagnostics, []);
    let plan = import::plan(Arc::new(map), &Overrides::default());
    let art = read_art(&files).expect("the built-in art");
    let options = LevelOptions {
        invulnerable: true,
        ..LevelOptions::default()
    };
    Level::new(Arc::new(plan), Arc::new(art), options)
}

fn measure_process(bench: &Bench, path: &Path, what: &str) {
    let mut play = bench.tilebeat();
    play.arg("play").arg(path);
    play.args(["--headless", "--seconds", "10", "--screenshot"]);
    play.arg(bench.path("last.png"));
    let used = cost(&play, 3);
    let work = format!("opening {what}, 10 s of play and a screenshot");
    bench.alone(format!("{work}: processor time"), used.processor_ms, "ms");
    bench.alone("the same: peak memory", used.peak_mb, "MB");
}
