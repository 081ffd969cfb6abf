//! `tilebeat pack`.

mod contents;
mod runtime;

use std::env;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, bail};

use self::runtime::Runtime;
use super::check::{CheckResults, check_game};
use super::guard::{CommandInput, OutputGuard, OutputKind};
use super::output::{self, counted};
use crate::base::{Diagnostic, Result, Severity};
use crate::content::formats::{Files, absolute, extension};
use crate::content::library::pack::Pack;
use crate::content::library::songs::{self, SongIndex};
use crate::content::library::{GameFiles, named_game, write_atomically_with};
use crate::game::classes::Class;

/// Checks a game, and writes one program file that is that game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebeat pack my-game -o my-game.bin
  tilebeat pack my-game -o my-game.exe --runtime windows/tilebeat.exe")]
pub(crate) struct PackArguments {
    /// The game's folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The program to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Build on this tilebeat, such as one for another system
    #[arg(long, value_name = "EXE")]
    runtime: Option<PathBuf>,
}

/// Packs the game, unless it has errors or would lack a file.
pub(crate) fn run(arguments: &PackArguments, classes: &[Class]) -> anyhow::Result<ExitCode> {
    let full_path = absolute(&arguments.folder);
    let Some(folder) = named_game(&GameFiles::default(), &full_path) else {
        let error = Diagnostic::error("this is not a game's folder, since it has no game.toml");
        return Err(error.in_file(&arguments.folder).into());
    };
    let files = GameFiles::in_folder(folder).for_one_pass();
    let runtime_path = match &arguments.runtime {
        Some(path) => path.clone(),
        None => env::current_exe().context("this program's own file cannot be found")?,
    };
    let runtime = Runtime::read(&runtime_path)?;
    let inputs = vec![CommandInput::File(absolute(&runtime_path))];
    OutputGuard::new(&files, inputs).check(&arguments.output, OutputKind::PackedGame)?;

    let (results, used_files) = files.track_use(|files| {
        look_for_song_pictures(files);
        check_game(files, 1.0, classes)
    });
    let results = results?;
    output::report_all(results.diagnostics());
    stop_at_errors(results.count(Severity::Error))?;

    let contents = contents::collect(&files, &used_files)?;
    output::report_all(&contents.errors);
    stop_at_errors(contents.errors.len())?;
    let pack = Arc::new(Pack::new(contents.files));
    check_packed(&pack, &results, classes)?;

    write_program(&runtime, &pack, &arguments.output)?;
    Ok(ExitCode::SUCCESS)
}

fn stop_at_errors(count: usize) -> anyhow::Result<()> {
    if count > 0 {
        bail!(
            "the game has {}, so it is not packed",
            counted(count, "error")
        );
    }
    Ok(())
}

/// `check` opens every file that a game needs, except for these.
fn look_for_song_pictures(files: &GameFiles) {
    let top = files.game_folder().unwrap_or(Path::new(""));
    songs::scan(files, top, &mut SongIndex::default(), &mut |found| {
        for picture in found.iter().filter_map(|song| song.picture.as_ref()) {
            files.is_file(picture);
        }
        ControlFlow::Continue(())
    });
}

/// Checks the game again as its players will have it. That finds a file which it names by a path that only
/// works on this computer. The ways to win are known, so they are not searched for.
fn check_packed(
    pack: &Arc<Pack>,
    in_folder: &CheckResults,
    classes: &[Class],
) -> anyhow::Result<()> {
    let results = check_game(&GameFiles::in_pack(Arc::clone(pack)), 0.0, classes)?;
    let has_more_warnings = results.count(Severity::Warning) > in_folder.count(Severity::Warning);
    if results.count(Severity::Error) == 0 && !has_more_warnings {
        return Ok(());
    }
    for diagnostic in results.diagnostics() {
        let is_known = in_folder
            .diagnostics()
            .any(|known| known.message == diagnostic.message);
        if diagnostic.severity > Severity::Note && !is_known {
            output::report(diagnostic);
        }
    }
    bail!(
        "the game would not find all its files once packed, so it is not packed; \
         name each by a relative path that stays inside its folder"
    )
}

fn write_program(runtime: &Runtime, pack: &Pack, path: &Path) -> anyhow::Result<()> {
    let game = pack.to_bytes()?;
    let unwritable = |error| Diagnostic::error(format!("cannot be written: {error}"));
    write_atomically_with(path, |file| {
        file.write_all(&runtime.program).map_err(unwritable)?;
        file.write_all(&game).map_err(unwritable)
    })?;
    make_executable(path)?;

    if runtime.is_for_windows() && extension(path) != "exe" {
        let warning = Diagnostic::warning("Windows runs a program only if its name ends in .exe");
        output::report(&warning.in_file(path));
    }
    let file_count = counted(pack.files().paths().count(), "file");
    let megabytes = (runtime.program.len() + game.len()) as f64 / 1e6;
    output::print(|out| writeln!(out, "{}: {file_count}, {megabytes:.1} MB", path.display()))
}

/// Lets everyone who may read the file run it.
#[cfg(unix)]
fn make_executable(path: &Path) -> Result<()> {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    let failed =
        |error| Diagnostic::error(format!("cannot be made runnable: {error}")).in_file(path);
    let mode = fs::metadata(path).map_err(failed)?.permissions().mode();
    let run_bits = (mode & 0o444) >> 2;
    fs::set_permissions(path, Permissions::from_mode(mode | run_bits)).map_err(failed)
}

/// Other systems go by a file's name.
#[cfg(not(unix))]
fn make_executable(_: &Path) -> Result<()> {
    Ok(())
}
