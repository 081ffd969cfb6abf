//! The `tilebeat` program.

// Without this, a double click would open a console beside the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    tilebeat::cli::run()
}
