//! The `drawing` group: frames in a window on a private X server, key stamps, and `render`.

mod export;
mod frames;
mod job;
mod keys;
mod pyscroll;
mod samples;

use std::process::Command;

use tilebeat::base::Random;

use self::frames::{FrameTimings, Workload};
use self::job::{Job, run_on_display};
use self::samples::MapKind;
use crate::display::Display;
use crate::harness::Bench;

const GRIDS: [(&str, MapKind); 4] = [
    ("orthogonal", MapKind::Orthogonal),
    ("isometric", MapKind::Isometric),
    ("hexagonal", MapKind::Hexagonal),
    ("infinite", MapKind::Infinite),
];
const BUSY_MAPS: [(&str, MapKind); 3] = [
    ("a quarter of the ground animated", MapKind::Animated),
    ("5,000 tile objects", MapKind::Objects(5_000)),
    ("50,000 tile objects", MapKind::Objects(50_000)),
];

pub fn run(bench: &mut Bench) {
    if let Some(job) = Job::from_environment() {
        job.run_and_print();
        return;
    }
    export::rows(bench);
    if !is_installed("Xvfb") {
        bench.skipped("frames in a window", "Xvfb is not installed");
        return;
    }
    let display = Display::start();
    let usual = Workload {
        kind: MapKind::Orthogonal,
        side: 128,
        sprites: 0,
        is_zoomed_to_fit: false,
        seed: bench.random().rand_u32().into(),
    };
    scrolling_rows(bench, &display, usual);
    sprite_rows(bench, &display, usual);
    large_map_rows(bench, &display, usual);
    other_map_rows(bench, &display, usual);
    key_rows(bench, &display);
}

fn is_installed(program: &str) -> bool {
    Command::new(program).arg("-help").output().is_ok()
}

/// Runs a job that draws frames, with one of SDL's renderers.
fn time_frames(job: Job, renderer: &str, display: &Display) -> FrameTimings {
    run_on_display(job.command().env("SDL_RENDER_DRIVER", renderer), display)
}

fn time_ours(workload: Workload, display: &Display) -> FrameTimings {
    time_frames(Job::Ours(workload), "software", display)
}

fn scrolling_rows(bench: &Bench, display: &Display, usual: Workload) {
    for renderer in ["software", "opengl"] {
        let ours = time_frames(Job::Ours(usual), renderer, display).mean_ms;
        let theirs = time_frames(Job::CopyPerTile(usual), renderer, display).mean_ms;
        let row = format!("frame of a scrolling 4-layer map, 1280x720, {renderer}");
        bench.beside(row, ours, "one SDL copy per tile", theirs, "ms");
    }
}

fn sprite_rows(bench: &Bench, display: &Display, usual: Workload) {
    let map = samples::map(usual.kind, usual.side, &mut Random::new(usual.seed));
    let level = samples::save(bench, &map);
    for sprites in [500, 5000] {
        let row = format!("the same with {sprites} sprites, software");
        let ours = time_ours(Workload { sprites, ..usual }, display).mean_ms;
        if let Some(mut command) = pyscroll::command(&level, sprites) {
            let theirs: FrameTimings = run_on_display(&mut command, display);
            bench.beside(row, ours, "pyscroll", theirs.mean_ms, "ms");
        } else {
            let row = format!("{row} (pyscroll could not be installed)");
            bench.alone(row, ours, "ms");
        }
    }
}

fn large_map_rows(bench: &Bench, display: &Display, usual: Workload) {
    let mut large = usual;
    large.side = 2048;
    // The difference is small, so the two take turns and each keeps its best time.
    let mut on_large = f64::MAX;
    let mut on_usual = f64::MAX;
    for _ in 0..3 {
        on_large = on_large.min(time_ours(large, display).mean_ms);
        on_usual = on_usual.min(time_ours(usual, display).mean_ms);
    }
    let row = "frame on a 2048x2048 map";
    bench.beside(row, on_large, "our own on 128x128", on_usual, "ms");

    large.is_zoomed_to_fit = true;
    for (name, kind) in GRIDS {
        let timings = time_ours(Workload { kind, ..large }, display);
        let row = format!("2048x2048 {name} map zoomed out to fit");
        bench.alone(format!("{row}: a frame"), timings.mean_ms, "ms");
        bench.alone(format!("{row}: the first frame"), timings.first_ms, "ms");
    }
}

fn other_map_rows(bench: &Bench, display: &Display, usual: Workload) {
    for &(name, kind) in GRIDS[1..].iter().chain(&BUSY_MAPS) {
        let workload = Workload {
            kind,
            side: 256,
            ..usual
        };
        let row = format!("frame of a scrolling 256x256 map, {name}");
        bench.alone(row, time_ours(workload, display).mean_ms, "ms");
    }
}

fn key_rows(bench: &Bench, display: &Display) {
    let seed = bench.random().rand_u32().into();
    for (fps, busy_ms) in [(30, 1), (60, 1), (240, 1), (30, 30)] {
        let error_with = |stamps: &str| {
            let mut command = Job::Keys { fps, busy_ms, seed }.command();
            command.env("TILEBEAT_KEY_STAMPS", stamps);
            run_on_display::<f64>(&mut command, display)
        };
        let ours = error_with("");
        let theirs = error_with("frame");
        let row = format!("error of a key's time (p99), {fps} fps, frames of {busy_ms} ms");
        bench.beside(row, ours, "read once a frame", theirs, "ms");
    }
}
