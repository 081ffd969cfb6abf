//! The time and memory of whole processes. The benchmark runs itself as the peer, and as the process that measures.

use std::env;
use std::hint::black_box;
use std::path::Path;
use std::process::{self, Command};

use serde::{Deserialize, Serialize};

use super::loaders::{load, load_with_peer};
use crate::harness::{median, process_ms};

/// Set to a map's path, it makes this program load the map with the peer and stop.
const AS_PEER: &str = "TILEBEAT_BENCH_PEER";
/// The same, with our loader.
const AS_OURS: &str = "TILEBEAT_BENCH_OURS";
/// Set to a command, a line for each word, it makes this program run that and print its [`Cost`].
const AS_METER: &str = "TILEBEAT_BENCH_METER";

/// What a process used.
#[derive(Serialize, Deserialize)]
pub struct Cost {
    pub wall_ms: f64,
    pub processor_ms: f64,
    pub peak_mb: f64,
}

/// If this program was started as a child of the benchmark, does that job and exits.
/// Call it first, so that a measured child does nothing else and leaves no scratch folder behind.
pub fn run_as_child_if_asked() {
    if let Ok(words) = env::var(AS_METER) {
        let cost = serde_json::to_string(&measure(&words)).expect("a cost is plain numbers");
        eprintln!("{cost}");
        process::exit(0);
    }
    // The maps are kept until the exit, so that freeing them is not measured.
    if let Some(path) = env::var_os(AS_PEER) {
        let _map = black_box(load_with_peer(Path::new(&path)));
        process::exit(0);
    }
    if let Some(path) = env::var_os(AS_OURS) {
        let _map = black_box(load(Path::new(&path)));
        process::exit(0);
    }
}

/// A process that only loads a map with our loader.
pub fn ours(map: &Path) -> Command {
    let mut command = this_program();
    command.env(AS_OURS, map);
    command
}

/// A process that only loads a map with the peer.
pub fn peer(map: &Path) -> Command {
    let mut command = this_program();
    command.env(AS_PEER, map);
    command
}

/// The medians of `runs` runs. A child starts with its parent's peak memory, so a small process is put between.
pub fn cost(command: &Command, runs: usize) -> Cost {
    let mut meter = meter_for(command);
    let mut costs: Vec<Cost> = Vec::new();
    for _ in 0..runs {
        let output = meter.output().expect("the meter runs");
        let printed = String::from_utf8_lossy(&output.stderr);
        costs.push(serde_json::from_str(&printed).expect(&printed));
    }
    Cost {
        wall_ms: median(costs.iter().map(|cost| cost.wall_ms)),
        processor_ms: median(costs.iter().map(|cost| cost.processor_ms)),
        peak_mb: median(costs.iter().map(|cost| cost.peak_mb)),
    }
}

fn this_program() -> Command {
    Command::new(env::current_exe().expect("the benchmark has a path"))
}

/// This program, set to run `command` with its folder and environment.
fn meter_for(command: &Command) -> Command {
    let mut words = vec![command.get_program().to_string_lossy()];
    for argument in command.get_args() {
        words.push(argument.to_string_lossy());
    }
    let mut meter = this_program();
    meter.env(AS_METER, words.join("\n"));
    for (key, value) in command.get_envs() {
        if let Some(value) = value {
            meter.env(key, value);
        }
    }
    if let Some(folder) = command.get_current_dir() {
        meter.current_dir(folder);
    }
    meter
}

fn measure(words: &str) -> Cost {
    let mut words = words.lines();
    let mut command = Command::new(words.next().expect("a program"));
    command.args(words);
    command.env_remove(AS_METER);
    let wall_ms = process_ms(1, &mut command);
    cost_of_children(wall_ms)
}

#[cfg(unix)]
fn cost_of_children(wall_ms: f64) -> Cost {
    // SAFETY: `rusage` is plain numbers, and the call only writes to it.
    let used = unsafe {
        let mut used = std::mem::zeroed::<libc::rusage>();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut used);
        used
    };
    let millis = |time: libc::timeval| time.tv_sec as f64 * 1e3 + time.tv_usec as f64 / 1e3;
    let bytes_per_unit = if cfg!(target_os = "macos") {
        1.0
    } else {
        1024.0
    };
    Cost {
        wall_ms,
        processor_ms: millis(used.ru_utime) + millis(used.ru_stime),
        peak_mb: used.ru_maxrss as f64 * bytes_per_unit / 1e6,
    }
}

/// Only the wall time is known here.
#[cfg(not(unix))]
fn cost_of_children(wall_ms: f64) -> Cost {
    Cost {
        wall_ms,
        processor_ms: 0.0,
        peak_mb: 0.0,
    }
}
