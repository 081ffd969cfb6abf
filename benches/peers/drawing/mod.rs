//! The `drawing` group: frames in a window on a private X server, key stamps, and `render`.

mod export;
mod frames;
mod keys;
mod pyscroll;
mod samples;

use std::process::{Command, Stdio};

use frames::Scene;
use samples::Kind;
use serde::{Deserialize, Serialize};
use tilebeat::base::Random;

use crate::display::Display;
use crate::harness::Bench;

/// SDL is set up once in a process, so the benchmark starts itself again for each job, which this holds.
const JOB_VARIABLE: &str = "TILEBEAT_BENCH_JOB";

#[derive(Serialize, Deserialize)]
enum Job {
    Ours(Scene),
    CopyPerTile(Scene),
    Keys { fps: u32, busy_ms: u64, seed: u64 },
}

pub fn run(bench: &mut Bench) {
    if let Ok(job) = std::env::var(JOB_VARIABLE) {
        let figures = match serde_json::from_str(&job).expect("a job") {
            Job::Ours(scene) => frames::ours(scene),
            Job::CopyPerTile(scene) => frames::copy_per_tile(scene),
            Job::Keys { fps, busy_ms, seed } => keys::stamp_errors(fps, busy_ms, seed),
        };
        return println!("{figures:?}");
    }
    export::rows(bench);
    if Command::new("Xvfb")
        .arg("-help")
        .stderr(Stdio::null())
        .status()
        .is_err()
    {
        return bench.skipped("frames in a window", "Xvfb is not installed");
    }
    let display = Display::start();
    frame_rows(bench, &display);
    key_rows(bench, &display);
}

fn frame_rows(bench: &Bench, display: &Display) {
    let usual = Scene {
        kind: Kind::Orthogonal,
        side: 128,
        sprites: 0,
        fitted: false,
        seed: bench.random().rand_u32().into(),
    };
    let ours =
        |scene| figures(job(&Job::Ours(scene), display).env("SDL_RENDER_DRIVER", "software"));
    for renderer in ["software", "opengl"] {
        let [ours, theirs] = [Job::Ours(usual), Job::CopyPerTile(usual)]
            .map(|work| figures(job(&work, display).env("SDL_RENDER_DRIVER", renderer))[0]);
        bench.beside(
            format!("frame of a scrolling 4-layer map, 1280x720, {renderer}"),
            ours,
            "one SDL copy per tile",
            theirs,
            "ms",
        );
    }
    let level = samples::saved(
        bench,
        &samples::map(usual.kind, usual.side, &mut Random::new(usual.seed)),
    );
    for sprites in [500, 5000] {
        let (row, ours) = (
            format!("the same with {sprites} sprites, software"),
            ours(Scene { sprites, ..usual })[0],
        );
        match pyscroll::command(&level, sprites) {
            Some(peer) => bench.beside(
                row,
                ours,
                "pyscroll",
                figures(&mut on(display, peer))[0],
                "ms",
            ),
            None => bench.alone(
                format!("{row} (pyscroll could not be installed)"),
                ours,
                "ms",
            ),
        }
    }
    let large = Scene {
        side: 2048,
        ..usual
    };
    // The difference sought is small, so they take turns and each keeps its best.
    let turns = (0..3).map(|_| (ours(large)[0], ours(usual)[0]));
    let (on_large, on_usual) = turns.fold((f64::MAX, f64::MAX), |best, turn| {
        (best.0.min(turn.0), best.1.min(turn.1))
    });
    bench.beside(
        "frame on a 2048x2048 map",
        on_large,
        "our own on 128x128",
        on_usual,
        "ms",
    );

    let kinds = [
        ("orthogonal", Kind::Orthogonal),
        ("isometric", Kind::Isometric),
        ("hexagonal", Kind::Hexagonal),
        ("infinite", Kind::Infinite),
    ];
    for (name, kind) in kinds {
        let [mean, first] = ours(Scene {
            kind,
            fitted: true,
            ..large
        });
        bench.alone(
            format!("2048x2048 {name} map zoomed out to fit: a frame"),
            mean,
            "ms",
        );
        bench.alone(
            format!("2048x2048 {name} map zoomed out to fit: the first frame"),
            first,
            "ms",
        );
    }
    let others = [
        ("a quarter of the ground animated", Kind::Animated),
        ("5,000 tile objects", Kind::Objects(5_000)),
        ("50,000 tile objects", Kind::Objects(50_000)),
    ];
    for (name, kind) in kinds.into_iter().skip(1).chain(others) {
        bench.alone(
            format!("frame of a scrolling 256x256 map, {name}"),
            ours(Scene {
                kind,
                side: 256,
                ..usual
            })[0],
            "ms",
        );
    }
}

fn key_rows(bench: &Bench, display: &Display) {
    let seed = bench.random().rand_u32().into();
    for (fps, busy_ms) in [(30, 1), (60, 1), (240, 1), (30, 30)] {
        let work = Job::Keys { fps, busy_ms, seed };
        let [ours, theirs] = ["", "frame"]
            .map(|stamps| figures(job(&work, display).env("TILEBEAT_KEY_STAMPS", stamps))[1]);
        let row = format!("error of a key's time (p99), {fps} fps, frames of {busy_ms} ms");
        bench.beside(row, ours, "read once a frame", theirs, "ms");
    }
}

fn job(job: &Job, display: &Display) -> Command {
    let mut command = Command::new(std::env::current_exe().expect("this program's path"));
    command.arg("drawing").env(
        JOB_VARIABLE,
        serde_json::to_string(job).expect("plain data"),
    );
    on(display, command)
}

fn on(display: &Display, mut command: Command) -> Command {
    command
        .env("DISPLAY", display.name())
        .env("SDL_VIDEODRIVER", "x11");
    command
}

/// The two numbers on the last line that a command prints.
fn figures(command: &mut Command) -> [f64; 2] {
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .expect("it starts");
    let printed = String::from_utf8_lossy(&output.stdout);
    serde_json::from_str(printed.lines().last().unwrap_or_default())
        .unwrap_or_else(|_| panic!("{command:?} failed"))
}
