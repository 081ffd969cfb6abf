//! What `check` does for a whole game: which files it looks at, and what it says of `game.toml`.

use std::path::Path;

use rustc_hash::FxHashSet;

use super::jobs::{CheckJob, jobs_in_folder};
use super::results::{CheckedAs, CheckedFile};
use crate::base::{Diagnostic, Result, Severity};
use crate::content::formats::level::{self, LevelAddress};
use crate::content::formats::{Files, sound};
use crate::content::library::kind::FileKind;
use crate::content::library::{GameFiles, game_file_path, is_foreign_folder, read_art, read_game};
use crate::content::model::sprites::Art;
use crate::content::model::story::{Stop, Story};

/// The jobs for the story's stops in their order, and then for all other levels and charts in the game's folder.
pub(super) fn find_jobs(files: &GameFiles) -> Vec<CheckJob> {
    let story = read_story(files).unwrap_or_default();
    let other_jobs = jobs_in_game_folder(files);
    let mut jobs = Vec::new();
    for (index, stop) in story.stops.iter().enumerate() {
        // A stop that is missing is reported at its line of `game.toml`.
        let holds_stop = |job: &CheckJob| stop.path.starts_with(&job.path);
        if !exists(files, stop) || (stop.is_song && other_jobs.iter().any(holds_stop)) {
            continue;
        }
        jobs.push(CheckJob {
            path: stop.path.clone(),
            kind: if stop.is_song {
                FileKind::Chart
            } else {
                FileKind::Level
            },
            gives_outputs: index == story.start,
            must_be_won: index + 1 < story.stops.len(),
        });
    }

    let key_of = |job: &CheckJob| files.progress_key(&job.path);
    let stop_keys: FxHashSet<String> = jobs.iter().map(key_of).collect();
    for mut job in other_jobs {
        if !stop_keys.contains(&key_of(&job)) {
            job.gives_outputs = false;
            jobs.push(job);
        }
    }
    jobs
}

/// Whether `game.toml` has a mistake that hides the first level.
pub(super) fn is_broken(files: &GameFiles) -> bool {
    let Ok(story) = read_story(files) else {
        return true;
    };
    story.first_stop().is_some_and(|stop| !exists(files, stop))
}

fn exists(files: &GameFiles, stop: &Stop) -> bool {
    let file = LevelAddress::parse(&stop.path).file;
    files.is_file(&file) || files.is_folder(&file)
}

/// The mistakes in `game.toml`, and in the pictures and music that it names.
pub(super) fn check_game_file(files: &GameFiles) -> Result<CheckedFile> {
    let path = game_file_path(files);
    Ok(CheckedFile::new(
        &path,
        CheckedAs::Game,
        game_errors(files)?,
    ))
}

/// The same mistakes as warnings, for a check of some of the game's files. None if there are none.
pub(super) fn warn_of_game_file(files: &GameFiles) -> Result<Option<CheckedFile>> {
    if files.game_folder().is_none() {
        return Ok(None);
    }
    let mut diagnostics = game_errors(files)?;
    if diagnostics.is_empty() {
        return Ok(None);
    }
    for diagnostic in &mut diagnostics {
        diagnostic.severity = Severity::Warning;
    }
    let path = game_file_path(files);
    Ok(Some(CheckedFile::new(&path, CheckedAs::Game, diagnostics)))
}

/// The story does not depend on the art, so that is not read.
fn read_story(files: &GameFiles) -> Result<Story> {
    Ok(read_game(files, &Art::default())?.story)
}

fn jobs_in_game_folder(files: &GameFiles) -> Vec<CheckJob> {
    let top = files.game_folder().unwrap_or(Path::new(""));
    let mut jobs = jobs_in_folder(files, top, level::list(files, top), None);
    jobs.retain(|job| {
        let mut folders = job.path.ancestors().take_while(|folder| *folder != top);
        !folders.any(|folder| is_foreign_folder(files, folder))
    });
    jobs
}

fn game_errors(files: &GameFiles) -> Result<Vec<Diagnostic>> {
    let game = match read_game(files, &read_art(files)?) {
        Ok(game) => game,
        Err(error) => return Ok(vec![error]),
    };
    let mut errors = game.file_errors;
    if let Some(music) = &game.music
        && let Err(error) = sound::read(files, music)
    {
        errors.push(error);
    }
    Ok(errors)
}
