//! What the tests share.

pub mod display;
pub mod rig;
pub mod rooms;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;
use tilebeat::formats::{MemoryFiles, level};
use tilebeat::model::map::Sidecar;

/// The folder in which Cargo has put the program. The tests run from `deps/` inside it.
fn build_folder() -> PathBuf {
    let tests = std::env::current_exe().unwrap();
    tests.ancestors().nth(2).unwrap().to_path_buf()
}

/// An empty folder to run the program in, with a home of its own and no display.
pub struct Sandbox(TempDir);

impl Sandbox {
    /// Makes the folder. It is removed when the sandbox is dropped.
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// The absolute path of `name` in the folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, making its folder, and gives its path.
    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    /// The text of a file.
    pub fn read_text(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program with these arguments, ready to run in the folder.
    pub fn command(&self, arguments: &[&str]) -> Command {
        self.command_of(build_folder().join("tilebeat"), arguments)
    }

    /// The same for another `program`, such as a packed game.
    pub fn command_of(&self, program: PathBuf, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments);
        command.current_dir(self.0.path());
        command.env("TILEBEAT_HOME", self.path("home"));
        command.env("SDL_AUDIODRIVER", "dummy");
        for variable in ["DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"] {
            command.env_remove(variable);
        }
        command
    }

    /// Runs the program, however it ends.
    pub fn run(&self, arguments: &[&str]) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// What a command that must succeed prints.
    pub fn succeeds(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{arguments:?}: {message}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The JSON that a command that must succeed prints.
    pub fn json(&self, arguments: &[&str]) -> serde_json::Value {
        serde_json::from_str(&self.succeeds(arguments)).unwrap()
    }

    /// The message of a command that must refuse its input.
    pub fn fails(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments);
        let message = String::from_utf8_lossy(&output.stderr).into_owned();
        assert_eq!(output.status.code(), Some(1), "{arguments:?}: {message}");
        message
    }
}

/// Settings for a property test that tries the same `cases` inputs on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The arguments of a command line that has no quotes in it.
pub fn arguments(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// Fails unless `text` has `part` in it, and then shows both.
#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{text:?} lacks {part:?}");
}

/// What a level is given by a sidecar that holds `text`.
pub fn sidecars(text: &str) -> Vec<Sidecar> {
    let map =
        r#"<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16"/>"#;
    let files = MemoryFiles::default()
        .with("a.tmx", map)
        .with("a.tmx.toml", text);
    level::read(&files, Path::new("a.tmx")).unwrap().sidecars
}
