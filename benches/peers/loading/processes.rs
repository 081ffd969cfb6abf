//! The time and memory of whole processes. The benchmark runs itself as the peer, and as the process that measures.

use std::env;
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::time::Instant;

/// Set to a map's path, it makes this program load the map with the peer and stop.
const AS_PEER: &str = "TILEBEAT_BENCH_PEER";
/// The same, with our loader.
const AS_OURS: &str = "TILEBEAT_BENCH_OURS";
/// Set to a command, a line for each word, it makes this program run that and print what it cost.
const AS_METER: &str = "TILEBEAT_BENCH_METER";

pub struct Cost {
    pub wall_ms: f64,
    pub processor_ms: f64,
    pub peak_mb: f64,
}

pub fn act_as_helper_if_asked() {
    if let Ok(words) = env::var(AS_METER) {
        let Cost {
            wall_ms,
            processor_ms,
            peak_mb,
        } = measure(&words);
        eprintln!("{wall_ms} {processor_ms} {peak_mb}");
        process::exit(0);
    }
    if let Some(path) = env::var_os(AS_PEER) {
        let _map = std::hint::black_box(super::load_with_peer(Path::new(&path)));
        process::exit(0);
    }
    if let Some(path) = env::var_os(AS_OURS) {
        let _map = std::hint::black_box(super::load(Path::new(&path)));
        process::exit(0);
    }
}

pub fn ours(map: &Path) -> Command {
    let mut command = this_program();
    command.env(AS_OURS, map);
    command
}

pub fn peer(map: &Path) -> Command {
    let mut command = this_program();
    command.env(AS_PEER, map);
    command
}

/// The medians of `runs` runs. A child starts with its parent's peak memory, so a small process is put between.
pub fn cost(command: &Command, runs: usize) -> Cost {
    let words = [command.get_program()]
        .into_iter()
        .chain(command.get_args())
        .map(|word| word.to_string_lossy());
    let mut meter = this_program();
    meter.env(AS_METER, words.collect::<Vec<_>>().join("\n"));
    meter.envs(
        command
            .get_envs()
            .filter_map(|(key, value)| Some((key, value?))),
    );
    meter.current_dir(command.get_current_dir().unwrap_or(Path::new(".")));
    let mut run = || -> Vec<f64> {
        let printed = String::from_utf8(meter.output().expect("the meter runs").stderr)
            .expect("it prints text");
        printed
            .split_whitespace()
            .map(|number| number.parse().expect(&printed))
            .collect()
    };
    let runs: Vec<_> = (0..runs).map(|_| run()).collect();
    let median = |column: usize| {
        let mut values: Vec<_> = runs.iter().map(|run| run[column]).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    };
    Cost {
        wall_ms: median(0),
        processor_ms: median(1),
        peak_mb: median(2),
    }
}

fn this_program() -> Command {
    let mut command = Command::new(env::current_exe().expect("the benchmark has a path"));
    command.arg("loading");
    command
}

fn measure(words: &str) -> Cost {
    let mut words = words.lines();
    let mut command = Command::new(words.next().expect("a program"));
    command
        .args(words)
        .env_remove(AS_METER)
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let start = Instant::now();
    assert!(
        command.status().is_ok_and(|status| status.success()),
        "{command:?} failed"
    );
    let wall_ms = start.elapsed().as_secs_f64() * 1e3;
    let (processor_ms, peak_mb) = use_by_children();
    Cost {
        wall_ms,
        processor_ms,
        peak_mb,
    }
}

#[cfg(unix)]
fn use_by_children() -> (f64, f64) {
    // SAFETY: `rusage` is plain numbers, and the call only writes to it.
    let used = unsafe {
        let mut used = std::mem::zeroed::<libc::rusage>();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut used);
        used
    };
    let millis = |time: libc::timeval| time.tv_sec as f64 * 1e3 + time.tv_usec as f64 / 1e3;
    let bytes_in_unit = if cfg!(target_os = "macos") {
        1.0
    } else {
        1024.0
    };
    (
        millis(used.ru_utime) + millis(used.ru_stime),
        used.ru_maxrss as f64 * bytes_in_unit / 1e6,
    )
}

#[cfg(not(unix))]
fn use_by_children() -> (f64, f64) {
    (f64::NAN, f64::NAN)
}
