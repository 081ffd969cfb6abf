//! pyscroll, installed from PyPI into a virtual environment in the build folder.

use std::path::Path;
use std::process::{Command, Stdio};

use super::frames::FRAMES;

const PACKAGES: [&str; 3] = ["pyscroll==2.31", "pytmx==3.32", "pygame-ce"];

/// The command that times pyscroll on a map; none if it cannot be installed.
pub fn command(level: &Path, sprites: u32) -> Option<Command> {
    let environment = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pyscroll");
    let python = || Command::new(environment.join("bin/python"));
    let works = |command: &mut Command| {
        command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .is_ok_and(|status| status.success())
    };
    let is_ready = works(python().args(["-c", "import pyscroll, pytmx"]))
        || works(
            Command::new("python3")
                .args(["-m", "venv"])
                .arg(&environment),
        ) && works(python().args(["-m", "pip", "install"]).args(PACKAGES));
    is_ready.then(|| {
        let mut command = python();
        command
            .args(["-c", include_str!("pyscroll_frames.py")])
            .arg(level)
            .args([sprites, FRAMES].map(|count| count.to_string()));
        // Otherwise each of its frames would go through OpenGL.
        command.env("SDL_FRAMEBUFFER_ACCELERATION", "0");
        command
    })
}
