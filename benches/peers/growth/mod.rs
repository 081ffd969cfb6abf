//! The `growth` group: how the cost of play grows with what a level holds. Each ratio is large to small.

mod levels;

use std::path::Path;
use std::sync::Arc;

use tilebeat::base::{IVec2, ivec2};
use tilebeat::formats::level;
use tilebeat::game::plan::Overrides;
use tilebeat::game::{Buttons, Command, DrawOptions, Level, LevelOptions};
use tilebeat::import;
use tilebeat::library::{GameFiles, read_art};
use tilebeat::render::Frame;

use self::levels::{arena, field, quarry, screen, screen_name, world};
use crate::harness::{Bench, median, median_ms};
use crate::loading::processes::cost;

const WINDOW: IVec2 = ivec2(1280, 720);
/// Long enough for a crowd to land and to spread.
const WARM_UP_TICKS: usize = 120;
/// The two levels take turns this often, so that both meet the same disturbances.
const ROUNDS: usize = 31;
const TICKS_PER_ROUND: usize = 10;
const WAITING_CLASSES: [&str; 6] = ["coin", "key", "sign", "spring", "checkpoint", "hazard"];

pub fn run(bench: &mut Bench) {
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

    for index in 0..2_000 {
        let name = Path::new("maps").join(screen_name(index));
        bench.write(name, screen(index == 0));
    }
    let small = bench.write("maps/small.world", world(200));
    let large = bench.write("maps/large.world", world(2_000));
    compare_files(bench, "maps in a world", [200, 2_000], [&small, &large]);
    measure_process(bench, &small, "a world of 200 maps");
    measure_process(bench, &large, "a world of 2000 maps");
}

fn compare(bench: &Bench, what: &str, counts: [usize; 2], make_map: impl Fn(usize) -> String) {
    let small = bench.write("maps/small.tmx", make_map(counts[0]));
    let large = bench.write("maps/large.tmx", make_map(counts[1]));
    compare_files(bench, what, counts, [&small, &large]);
}

/// Times ticks in which the hero walks down and to the right, and then the same with a frame listed after each.
fn compare_files(bench: &Bench, what: &str, counts: [usize; 2], paths: [&Path; 2]) {
    let mut levels = paths.map(open);
    let held = Buttons::RIGHT | Buttons::DOWN;
    let walk = Command::holding(held, held);
    for level in &mut levels {
        for _ in 0..WARM_UP_TICKS {
            level.tick(walk);
        }
    }
    let [few, many] = counts;
    let peer = format!("with {many}");

    let [small, large] = microseconds(&mut levels, |level| level.tick(walk));
    bench.beside(format!("tick with {few} {what}"), small, &peer, large, "µs");

    let mut frame = Frame::new(WINDOW);
    let [small, large] = microseconds(&mut levels, |level| {
        level.tick(walk);
        frame.reset(WINDOW);
        level.draw(&mut frame, &DrawOptions::default());
    });
    bench.beside("the same, and listing a frame", small, &peer, large, "µs");
}

/// What `work` takes once in each level.
fn microseconds(levels: &mut [Level; 2], mut work: impl FnMut(&mut Level)) -> [f64; 2] {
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
    times.map(median)
}

fn open(path: &Path) -> Level {
    let files = GameFiles::default();
    let map = level::read(&files, path).expect("the level is sound");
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
