//! How long it takes to plan a level, to inspect it and to decide whether it can be won.

mod levels;

use std::path::Path;
use std::sync::Arc;

use tilebeat::formats::level;
use tilebeat::game::plan::Overrides;
use tilebeat::import;
use tilebeat::library::GameFiles;

use self::levels::{Ending, course, crowd, field};
use crate::harness::{Bench, median_ms, process_ms};

pub fn run(bench: &mut Bench) {
    time_check(bench, 200, Ending::Open, 1.0);
    time_check(bench, 200, Ending::Walled, 1.0);
    time_check(bench, 200, Ending::LowRoofedGap, 1.0);
    time_check(bench, 2000, Ending::Open, 1.0);
    time_check(bench, 2000, Ending::Walled, 10.0);
    for side in [1024, 3238] {
        let path = bench.write("maps/field.tmx", field(side, &mut bench.random()));
        time_plan_and_inspect(bench, &path, &format!("{side}x{side}x4"));
    }
    for count in [50_000, 500_000] {
        let path = bench.write("maps/crowd.tmx", crowd(count, &mut bench.random()));
        time_plan_and_inspect(bench, &path, &format!("{count} objects"));
    }
}

fn time_check(bench: &Bench, width: usize, ending: Ending, budget: f64) {
    let level = course(width, ending, &mut bench.random());
    let path = bench.write("maps/course.tmx", level);
    let mut check = bench.tilebeat();
    check.arg("check").arg(path);
    check.args(["--json", "--budget", &budget.to_string()]);

    let mut stdout = Vec::new();
    let time = median_ms(3, || {
        stdout = check.output().expect("it runs").stdout;
    });
    let report: serde_json::Value = serde_json::from_slice(&stdout).expect("it prints JSON");
    let verdict = report["files"][0]["verdict"].as_str().unwrap_or("unread");
    let work = format!("`check --budget {budget}`, {width}x30 with {ending}: {verdict}");
    bench.alone(work, time, "ms");
}

fn time_plan_and_inspect(bench: &Bench, path: &Path, size: &str) {
    let map = level::read(&GameFiles::default(), path).expect("the level is sound");
    let map = Arc::new(map);
    let plan = median_ms(9, || import::plan(Arc::clone(&map), &Overrides::default()));
    let work = format!("all guesses, the terrain and the start, {size}");
    bench.alone(work, plan, "ms");

    let inspect = process_ms(5, bench.tilebeat().arg("inspect").arg(path).arg("--json"));
    let work = format!("`inspect --json`, whole process, {size}");
    bench.alone(work, inspect, "ms");
}
