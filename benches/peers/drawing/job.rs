//! SDL can be set up only once in a process, so the benchmark starts itself again for each job in a window.

use std::env;
use std::process::{Command, Stdio};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::frames::{self, Workload};
use super::keys;
use crate::display::Display;

/// Holds the job of a process, as JSON.
const JOB_VARIABLE: &str = "TILEBEAT_BENCH_JOB";

#[derive(Serialize, Deserialize)]
pub enum Job {
    Ours(Workload),
    CopyPerTile(Workload),
    Keys { fps: u32, busy_ms: u64, seed: u64 },
}

impl Job {
    /// The job that this process was started for, if any.
    pub fn from_environment() -> Option<Self> {
        let json = env::var(JOB_VARIABLE).ok()?;
        Some(serde_json::from_str(&json).expect("a job"))
    }

    /// Does the job in this process, and prints its figures as JSON.
    pub fn run_and_print(self) {
        let figures = match self {
            Self::Ours(workload) => json!(frames::ours(workload)),
            Self::CopyPerTile(workload) => json!(frames::copy_per_tile(workload)),
            Self::Keys { fps, busy_ms, seed } => json!(keys::stamp_error(fps, busy_ms, seed)),
        };
        println!("{figures}");
    }

    /// The command that does the job in a new process.
    pub fn command(&self) -> Command {
        let json = serde_json::to_string(self).expect("plain data");
        let mut command = Command::new(env::current_exe().expect("this program's path"));
        command.arg("drawing").env(JOB_VARIABLE, json);
        command
    }
}

/// Runs a command with its window on `display`, and reads the last line that it prints as JSON.
pub fn run_on_display<T: DeserializeOwned>(command: &mut Command, display: &Display) -> T {
    let output = command
        .env("DISPLAY", display.name())
        .env("SDL_VIDEODRIVER", "x11")
        .stderr(Stdio::inherit())
        .output()
        .expect("it starts");
    let printed = String::from_utf8_lossy(&output.stdout);
    let last_line = printed.lines().last().unwrap_or_default();
    serde_json::from_str(last_line).unwrap_or_else(|_| panic!("{command:?} failed"))
}

/// Runs a command with no output. A program that is not installed fails.
pub fn succeeds(command: &mut Command) -> bool {
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    status.is_ok_and(|status| status.success())
}
