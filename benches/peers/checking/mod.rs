//! How long it takes to work a level out, to inspect it and to decide whether it can be won.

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
    let courses = [
        (200, Ending::Open, 1.0),
        (200, Ending::Walled, 1.0),
        (200, Ending::LowRoofedGap, 1.0),
        (2000, Ending::Open, 100.0),
        (2000, Ending::Walled, 10.0),
    ];
    for (width, ending, budget) in courses {
        let path = bench.write(
            "maps/course.tmx",
            course(width, ending, &mut bench.random()),
        );
        let mut check = bench.tilebeat();
        check
            .arg("check")
            .arg(path)
            .args(["--json", "--budget", &budget.to_string()]);
        let mut report = serde_json::Value::Null;
        let time = median_ms(3, || {
            report = serde_json::from_slice(&check.output().expect("it runs").stdout)
                .expect("it prints JSON")
        });
        let verdict = report["files"][0]["verdict"].as_str().unwrap_or("unread");
        bench.alone(
            format_args!("`check`, {width}x30 with {ending}: {verdict}"),
            time,
            "ms",
        );
    }
    for side in [1024, 3238] {
        let path = bench.write("maps/field.tmx", field(side, &mut bench.random()));
        plan_and_inspect(bench, &path, &format!("{side}x{side}x4"));
    }
    for count in [50_000, 500_000] {
        let path = bench.write("maps/crowd.tmx", crowd(count, &mut bench.random()));
        plan_and_inspect(bench, &path, &format!("{count} objects"));
    }
}

fn plan_and_inspect(bench: &Bench, path: &Path, what: &str) {
    let map = Arc::new(level::read(&GameFiles::default(), path).expect("the level is sound"));
    let plan = median_ms(9, || import::plan(Arc::clone(&map), &Overrides::default()));
    bench.alone(
        format_args!("all guesses, the terrain and the start, {what}"),
        plan,
        "ms",
    );
    let inspect = process_ms(5, bench.tilebeat().arg("inspect").arg(path).arg("--json"));
    bench.alone(
        format_args!("`inspect --json`, whole process, {what}"),
        inspect,
        "ms",
    );
}
