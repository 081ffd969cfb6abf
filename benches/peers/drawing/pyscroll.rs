//! pyscroll, installed from PyPI into a virtual environment in the build folder.

use std::path::Path;
use std::process::Command;

use super::frames::FRAMES;
use super::job::succeeds;

const PACKAGES: [&str; 3] = ["pyscroll==2.31", "pytmx==3.32", "pygame-ce"];

/// The command that times pyscroll on a map. `None` if it cannot be installed.
pub fn command(level: &Path, sprites: u32) -> Option<Command> {
    let environment = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pyscroll");
    let is_installed = succeeds(python(&environment).args(["-c", "import pyscroll, pytmx"]));
    if !is_installed && !install(&environment) {
        return None;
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

/// Returns whether it worked.
fn install(environment: &Path) -> bool {
    let mut create = Command::new("python3");
    create.args(["-m", "venv"]).arg(environment);
    let mut pip = python(environment);
    pip.args(["-m", "pip", "install"]).args(PACKAGES);
    succeeds(&mut create) && succeeds(&mut pip)
}

fn python(environment: &Path) -> Command {
    Command::new(environment.join("bin/python"))
}
