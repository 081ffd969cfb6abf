//! Timing, and the table that the figures go in.

use std::fmt::Display;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use tempfile::TempDir;
use tilebeat::base::Random;

/// One group of measurements, with a scratch folder for its inputs.
pub struct Bench {
    seed: u64,
    scratch: TempDir,
}

impl Bench {
    /// Prints the head of the group's table.
    pub fn start(group: &str, seed: u64) -> Self {
        println!("\n### {group}\n");
        println!("| work | tilebeat | beside | ratio |");
        println!("| --- | --- | --- | --- |");
        Self {
            seed,
            scratch: tempfile::tempdir().expect("a scratch folder"),
        }
    }

    /// A generator that starts anew from the seed, so that equal calls make equal inputs.
    pub fn random(&self) -> Random {
        Random::new(self.seed)
    }

    /// The path of a file in the scratch folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Writes a file in the scratch folder, and gives its path.
    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        let folder = path.parent().expect("a file is in a folder");
        std::fs::create_dir_all(folder).expect("the scratch folder is writable");
        std::fs::write(&path, bytes).expect("the scratch folder is writable");
        path
    }

    /// The program, to be run in the scratch folder.
    pub fn tilebeat(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilebeat"));
        command.current_dir(self.scratch.path());
        command.env("TILEBEAT_HOME", self.path("home"));
        command
    }

    /// Prints a row with no peer.
    pub fn alone(&self, work: impl Display, ours: f64, unit: &str) {
        println!("| {work} | {} {unit} | | |", rounded(ours));
    }

    /// Prints a row beside a peer. Less is better, so a ratio above 1 is a lead.
    pub fn beside(
        &self,
        work: impl Display,
        ours: f64,
        peer: impl Display,
        theirs: f64,
        unit: &str,
    ) {
        let ratio = theirs / ours;
        let ours = rounded(ours);
        let theirs = rounded(theirs);
        println!("| {work} | {ours} {unit} | {peer}: {theirs} {unit} | {ratio:.2}x |");
    }

    /// Prints a row that could not be measured here.
    pub fn skipped(&self, work: impl Display, why: impl Display) {
        println!("| {work} | not measured: {why} | | |");
    }
}

/// A value with three significant digits, or with all its whole ones.
fn rounded(value: f64) -> String {
    let exponent = value.max(0.001).log10().floor();
    let decimals = (2.0 - exponent).max(0.0) as usize;
    format!("{value:.decimals$}")
}

/// The middle one of some values.
pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut sorted: Vec<f64> = values.into_iter().collect();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}

/// The median wall time of `runs` runs, in milliseconds.
pub fn median_ms<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let mut times = Vec::new();
    for _ in 0..runs {
        let start = Instant::now();
        black_box(work());
        times.push(start.elapsed().as_secs_f64() * 1e3);
    }
    median(times)
}

/// [`median_ms`] of a whole process, which must succeed.
pub fn process_ms(runs: usize, command: &mut Command) -> f64 {
    command.stdout(Stdio::null());
    command.stderr(Stdio::null());
    median_ms(runs, || {
        let status = command.status().expect("the program starts");
        assert!(status.success(), "{command:?} failed");
    })
}
