//! The command line: arguments, one file for each subcommand, and exit codes.

mod check;
mod convert;
mod flag_values;
mod guard;
mod inspect;
mod launch;
mod level_flag;
mod output;
mod play;
mod render;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::slice;

use clap::{CommandFactory, Parser, Subcommand};

use self::check::CheckArguments;
use self::convert::ConvertArguments;
use self::inspect::InspectArguments;
use self::play::PlayArguments;
use self::render::RenderArguments;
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
struct CommandLine {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    play: PlayArguments,
    /// Choose one level of an LDtk project
    #[arg(long = "level", value_name = "NAME", global = true)]
    level_name: Option<String>,
}

#[derive(Subcommand)]
enum CliCommand {
    #[command(mut_arg("path", |path| path.required(true)))]
    Play(PlayArguments),
    Render(RenderArguments),
    Inspect(InspectArguments),
    Check(CheckArguments),
    Convert(ConvertArguments),
    /// Prints a completion script for a shell
    #[command(after_help = "Example:\n  source <(tilebeat completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl CliCommand {
    /// The paths that it reads.
    fn inputs_mut(&mut self) -> &mut [PathBuf] {
        match self {
            Self::Play(arguments) => arguments.path.as_mut_slice(),
            Self::Render(arguments) => slice::from_mut(&mut arguments.level),
            Self::Inspect(arguments) => slice::from_mut(&mut arguments.file),
            Self::Check(arguments) => &mut arguments.paths,
            Self::Convert(arguments) => slice::from_mut(&mut arguments.input),
            _ => &mut [],
        }
    }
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
    let CommandLine {
        command,
        play,
        level_name,
    } = CommandLine::parse_from(arguments);
    let folders = Folders::find();
    let files = folders.files();
    // `tilebeat PATH` is short for `tilebeat play PATH`.
    let mut command = command.unwrap_or(CliCommand::Play(play));
    if let Some(name) = level_name
        && let Err(error) = level_flag::choose_level(command.inputs_mut(), &name)
    {
        output::report(&error);
        return ExitCode::FAILURE;
    }
    let result = match command {
        CliCommand::Play(arguments) => play::run(&arguments, folders, classes),
        CliCommand::Render(arguments) => render::run(&arguments, &files),
        CliCommand::Inspect(arguments) => inspect::run(&arguments, &files),
        CliCommand::Check(arguments) => check::run(&arguments, &files, classes),
        CliCommand::Convert(arguments) => convert::run(&arguments, &files),
        CliCommand::Completions { shell } => print_completions(shell),
    };
    match result {
        Ok(exit_code) => exit_code,
        Err(error) => {
            output::tell(&format!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn print_completions(shell: clap_complete::Shell) -> anyhow::Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut CommandLine::command(), "tilebeat", &mut script);
    output::print(|out| out.write_all(&script))?;
    Ok(ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arguments_pass_the_checks_of_clap() {
        CommandLine::command().debug_assert();
    }
}
