//! The command line: arguments, one file for each subcommand, and exit codes.

mod check;
mod convert;
mod editor_audio;
mod flag_values;
mod guard;
mod inspect;
mod launch;
mod level_flag;
mod new;
mod output;
mod pack;
mod play;
mod render;
mod tiled_project;

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::slice;
use std::sync::Arc;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::check::CheckArguments;
use self::convert::ConvertArguments;
use self::inspect::InspectArguments;
use self::new::NewArguments;
use self::pack::PackArguments;
use self::play::PlayArguments;
use self::render::RenderArguments;
use crate::base::{Result, printable};
use crate::content::library::pack::Pack;
use crate::content::library::{
    Folders, GameFiles, first_level, game_identity, locate, read_art, read_game,
};
use crate::engine::platform::{terminal, wine};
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
  tilebeat new my-game                           start a game of your own
  tilebeat my-game                               play it
  tilebeat pack my-game -o my-game.bin           make it one program, for a friend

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
    New(NewArguments),
    Pack(PackArguments),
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
    run_with(env::args_os(), Vec::new())
}

/// Runs the program on `arguments`, the first of which is its name, with object `classes` of your own added.
pub fn run_with(
    arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    classes: Vec<Class>,
) -> ExitCode {
    terminal::attach();
    let arguments = arguments.into_iter().map(Into::into).collect();
    let result = run_command(arguments, classes);
    wine::let_threads_end();
    match result {
        Ok(exit_code) => exit_code,
        Err(error) => {
            let message = format!("error: {error:#}");
            output::tell(&message);
            terminal::show_if_unseen(&message);
            ExitCode::FAILURE
        }
    }
}

fn run_command(arguments: Vec<OsString>, classes: Vec<Class>) -> anyhow::Result<ExitCode> {
    let folders = program_folders()?;
    let mut parser = parser(&folders);
    let matches = parser.clone().get_matches_from(arguments);
    let CommandLine {
        command,
        play,
        level_name,
    } = CommandLine::from_arg_matches(&matches)?;
    // `tilebeat PATH` is short for `tilebeat play PATH`.
    let mut command = command.unwrap_or(CliCommand::Play(play));
    if let Some(name) = level_name {
        level_flag::choose_level(command.inputs_mut(), &name)?;
    }
    match command {
        CliCommand::Play(arguments) => play::run(&arguments, &folders, classes),
        CliCommand::Render(mut arguments) => {
            let files = files_around(&mut arguments.level, &folders)?;
            render::run(&arguments, &files)
        }
        CliCommand::Inspect(mut arguments) => {
            let files = files_around(&mut arguments.file, &folders)?;
            inspect::run(&arguments, &files)
        }
        CliCommand::Check(arguments) => check::run(&arguments, &folders, &classes),
        CliCommand::Convert(mut arguments) => {
            let files = files_around(&mut arguments.input, &folders)?;
            convert::run(&arguments, &files)
        }
        CliCommand::New(arguments) => new::run(&arguments, &folders),
        CliCommand::Pack(arguments) => pack::run(&arguments, &classes),
        CliCommand::Completions { shell } => print_completions(shell, &mut parser),
    }
}

/// The folders of the game that is packed into this program, or else those of the built-in game.
fn program_folders() -> Result<Folders> {
    let folders = Folders::find();
    let Ok(program) = env::current_exe() else {
        return Ok(folders);
    };
    match Pack::read_own(&program)? {
        Some(pack) => Ok(folders.for_game(GameFiles::in_pack(Arc::new(pack)))),
        None => Ok(folders),
    }
}

/// The command line's parser. A packed game has its own help, and needs no path to know what to play or check.
fn parser(folders: &Folders) -> clap::Command {
    let files = folders.files();
    let parser = CommandLine::command();
    if !files.is_packed() {
        return parser;
    }
    let title = game_identity(&files).title;
    let optional = |path: clap::Arg| path.required(false).default_value(".");
    parser
        .about(format!(
            "{}. With no arguments, opens the title screen.",
            printable(&title)
        ))
        .after_help("TILEBEAT_HOME replaces the folder for your saves and settings.")
        .mut_subcommand("play", |play| play.mut_arg("path", optional))
        .mut_subcommand("check", |check| check.mut_arg("paths", optional))
}

/// The files of the game that `path` is in. `path` becomes the path by which they know it.
/// A whole game stands for its first level.
fn files_around(path: &mut PathBuf, folders: &Folders) -> Result<GameFiles> {
    let located = locate(folders, path);
    let files = located.folders.files();
    *path = match located.path {
        Some(path) => path,
        None => first_level(&read_game(&files, &read_art(&files)?)?, &files)?,
    };
    Ok(files)
}

fn print_completions(
    shell: clap_complete::Shell,
    parser: &mut clap::Command,
) -> anyhow::Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, parser, "tilebeat", &mut script);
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
