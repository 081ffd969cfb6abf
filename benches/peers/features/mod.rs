//! The `features` group: what a designer's own game costs, at a usual size and at ten times that.

mod inputs;

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use crate::display::Display;
use crate::harness::{Bench, process_ms};
use crate::loading::processes::cost;

const RUNS: usize = 3;

/// Something that a designer can have many of.
struct Feature {
    what: &'static str,
    usual_count: usize,
    /// Writes that many into a folder of the scratch folder, and gives what is to be played.
    write: fn(&Bench, &str, usize) -> PathBuf,
    /// More arguments for `play`.
    flags: &'static [&'static str],
}

const fn feature(
    what: &'static str,
    usual_count: usize,
    write: fn(&Bench, &str, usize) -> PathBuf,
) -> Feature {
    Feature {
        what,
        usual_count,
        write,
        flags: &[],
    }
}

const FEATURES: &[Feature] = &[
    feature("triggers that each open a door", 20, inputs::wiring),
    feature("talkers with 20 lines", 20, inputs::dialogue),
    feature("classes in TOML", 50, inputs::classes),
    feature("sprite files of 16 frames", 30, inputs::sprites),
    feature("levels of an LDtk project", 20, inputs::ldtk),
    feature("maps of another game, with doors", 20, inputs::foreign),
    feature("levels of a game", 20, inputs::game),
    Feature {
        flags: &["--run", "--autoplay"],
        ..feature("notes of a run", 500, inputs::chart)
    },
];

pub fn run(bench: &mut Bench) {
    let display = Display::start();
    for (index, feature) in FEATURES.iter().enumerate() {
        for count in [feature.usual_count, 10 * feature.usual_count] {
            let path = (feature.write)(bench, &format!("input-{index}-{count}"), count);
            let what = format!("{count} {}", feature.what);

            let mut check = bench.tilebeat();
            check.arg("check").arg(&path);
            bench.alone(
                format!("{what}: `check`"),
                process_ms(RUNS, &mut check),
                "ms",
            );

            let play = || {
                let mut play = bench.tilebeat();
                play.arg("play").arg(&path).args(feature.flags);
                play.env("DISPLAY", display.name());
                play.env("SDL_AUDIODRIVER", "dummy");
                play
            };
            // A song counts in before its time 0, so it is the processor's time that is of interest.
            let start = cost(play().args(["--seconds", "0"]), RUNS).processor_ms;
            bench.alone(format!("{what}: opening it in the window"), start, "ms");
            bench.alone(format!("{what}: a frame"), mean_frame_ms(play()), "ms");

            if path.is_dir() {
                let mut pack = bench.tilebeat();
                pack.arg("pack").arg(&path).args(["-o", "game.bin"]);
                bench.alone(format!("{what}: `pack`"), process_ms(RUNS, &mut pack), "ms");
            }
        }
    }
}

fn mean_frame_ms(mut play: Command) -> f64 {
    play.args(["--seconds", "2", "--fps", "60", "--json"]);

    let output = play.output().expect("the program starts");
    let report: Value = serde_json::from_slice(&output.stdout).expect("a report");
    report["frames"]["mean_ms"].as_f64().expect("a time")
}
