//! The command line: arguments, one file for each subcommand, and exit codes.

mod check;
mod convert;
mod guard;
mod inspect;
mod launch;
mod output;
mod play;
mod render;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::content::library::Folders;
use crate::game::classes::Class;

#[derive(Parser)]
#[command(name = "tilebeat", version, args_conflicts_with_subcommands = true)]
#[command(
    about = "Plays any Tiled or CSV level and any rhythm chart. With no arguments, opens the title screen."
)]
#[command(after_help = "Examples:
  tilebeat                                       the title screen
  tilebeat maps/starter.tmx                      play a level
  tilebeat charts/meadow/hard.tja                play a chart
  tilebeat render maps/starter.tmx -o map.png    draw a level as Tiled does
  tilebeat inspect maps/ascii.txt                what it holds, and what was guessed
  tilebeat check maps charts                     find mistakes
  tilebeat convert maps/ascii.txt ascii.tmx      change its format

Exit codes: 0 success, 1 bad input or a failed check, 2 a wrong call.
TILEBEAT_HOME replaces the folders for your levels, songs, saves and settings.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
}

#[derive(Subcommand)]
enum Command {
    #[command(mut_arg("path", |path| path.required(true)))]
    Play(play::Arguments),
    Render(render::Arguments),
    Inspect(inspect::Arguments),
    Check(check::Arguments),
    Convert(convert::Arguments),
    /// Prints a completion script for a shell
    #[command(after_help = "Example:\n  source <(tilebeat completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Runs the program on the process's arguments.
pub fn run() -> ExitCode {
    run_with(std::env::args_os(), Vec::new())
}

/// Runs the program on `arguments`, the first of which is its name, with object `classes` of your own added.
pub fn run_with(
    arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    classes: Vec<Class>,
) -> ExitCode {
    let Arguments { command, play } = Arguments::parse_from(arguments);
    let folders = Folders::find();
    let files = folders.files();
    let outcome = match command.unwrap_or(Command::Play(play)) {
        Command::Play(arguments) => play::run(&arguments, folders, classes),
        Command::Render(arguments) => render::run(&arguments, &files),
        Command::Inspect(arguments) => inspect::run(&arguments, &files),
        Command::Check(arguments) => check::run(&arguments, &files, classes),
        Command::Convert(arguments) => convert::run(&arguments, &files),
        Command::Completions { shell } => print_completions(shell),
    };
    outcome.unwrap_or_else(output::failure)
}

fn print_completions(shell: clap_complete::Shell) -> anyhow::Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "tilebeat", &mut script);
    output::print(|out| out.write_all(&script))?;
    Ok(ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arguments_pass_the_checks_of_clap() {
        Arguments::command().debug_assert();
    }
}
