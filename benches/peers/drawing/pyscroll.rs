//! pyscroll, installed from PyPI into a virtual environment in the build folder.

use std::path::Path;
use std::process::{Command, Stdio};

use super::frames::FRAMES;

const PACKAGES: [&str; 3] = ["pyscroll==2.31", "pytmx==3.32", "pygame-ce"];

/// The command that times pyscroll on a map. `None` if it cannot be installed.
pub fn command(level: &Path, sprites: u32) -> Option<Command> {
    let environment = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pyscroll");
    let imported = run(python(&environment).args(["-c", "import pyscroll, pytmx"]));
    if imported.is_none() {
        install(&environment)?;
    }
    let mut command = python(&environment);
    command
        .args(["-c", include_str!("pyscroll_frames.py")])
        .arg(level)
        .arg(sprites.to_string())
        .arg(FRAMES.to_string());
    // Otherwise each of its frames would go through OpenGL.
    command.env("SDL_FRAMEBUFFER_ACCELERATION", "0");
    Some(command)
}

fn install(environment: &Path) -> Option<()> {
    run(Command::new("python3")
        .args(["-m", "venv"])
        .arg(environment))?;
    run(python(environment)
        .args(["-m", "pip", "install"])
        .args(PACKAGES))
}

fn python(environment: &Path) -> Command {
    Command::new(environment.join("bin/python"))
}

/// Runs a command quietly. `None` if it fails.
fn run(command: &mut Command) -> Option<()> {
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    status.ok()?.success().then_some(())
}
