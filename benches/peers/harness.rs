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
    pub fn start(group: &str, seed: u64) -> Self {
        println!(
            "\n### {group}\n\n| work | tilebeat | beside | ratio |\n| --- | --- | --- | --- |"
        );
        Self {
            seed,
            scratch: tempfile::tempdir().expect("a scratch folder"),
        }
    }

    pub fn random(&self) -> Random {
        Random::new(self.seed)
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        tilebeat::library::write_atomically(&path, bytes.as_ref())
            .expect("the scratch folder is writable");
        path
    }

    /// The program, to be run in the scratch folder.
    pub fn tilebeat(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilebeat"));
        command
            .current_dir(self.scratch.path())
            .env("TILEBEAT_HOME", self.path("home"));
        command
    }

    /// A row with no peer.
    pub fn alone(&self, work: impl Display, ours: f64, unit: &str) {
        println!("| {work} | {} {unit} | | |", rounded(ours));
    }

    /// A row beside a peer; less is better.
    pub fn beside(
        &self,
        work: impl Display,
        ours: f64,
        peer: impl Display,
        theirs: f64,
        unit: &str,
    ) {
        println!(
            "| {work} | {} {unit} | {peer}: {} {unit} | {:.2}x |",
            rounded(ours),
            rounded(theirs),
            theirs / ours
        );
    }

    /// A row that could not be measured here.
    pub fn skipped(&self, work: impl Display, why: impl Display) {
        println!("| {work} | not measured: {why} | | |");
    }
}

fn rounded(value: f64) -> String {
    let decimals = (2.0 - value.max(0.001).log10().floor()).max(0.0) as usize;
    format!("{value:.decimals$}")
}

/// The median wall time of `runs` runs, in milliseconds.
pub fn median_ms<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let mut time = || {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<_> = (0..runs).map(|_| time()).collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}

/// [`median_ms`] of a whole process, which must succeed.
pub fn process_ms(runs: usize, command: &mut Command) -> f64 {
    command.stdout(Stdio::null()).stderr(Stdio::null());
    median_ms(runs, || {
        assert!(
            command.status().is_ok_and(|status| status.success()),
            "{command:?} failed"
        )
    })
}
