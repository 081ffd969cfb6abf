//! What `check` does for a whole game: which files it looks at, and what it says of `game.toml`.

use std::cell::LazyCell;
use std::path::Path;

use rustc_hash::FxHashSet;

use super::jobs::{CheckJob, jobs_in_folder};
use super::results::{CheckedAs, CheckedFile};
use crate::base::{Diagnostic, Result, Severity};
use crate::content::formats::level::{self, LevelAddress};
use crate::content::formats::{Files, sound};
use crate::content::library::kind::FileKind;
use crate::content::library::{
    GameFiles, built_in, game_file_path, is_foreign_folder, read_art, read_game,
    starts_with_content_folder,
};
use crate::content::model::sprites::Art;
use crate::content::model::story::{Stop, Story};
use crate::tools::cli::guard::{CommandInput, NeededFiles};

/// The jobs for the story's stops in their order, and then for the game's other levels and charts.
pub(super) fn find_jobs(files: &GameFiles) -> Vec<CheckJob> {
    let story = read_story(files).unwrap_or_default();
    let other_jobs = jobs_in_game_folder(files, &story);
    let mut jobs = Vec::new();
    for (index, stop) in story.stops.iter().enumerate() {
        // A stop that is missing is reported at its line of `game.toml`.
        let holds_stop = |job: &CheckJob| stop.path.starts_with(&job.path);
        if !exists(files, stop) || (stop.is_song && other_jobs.iter().any(holds_stop)) {
            continue;
        }
        jobs.push(CheckJob {
            path: stop.path.clone(),
            kind: kind_of(stop),
            gives_outputs: index == story.start,
            must_be_won: !stop.is_side() && story.next_main_stop(index).is_some(),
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
pub(super) fn read_story(files: &GameFiles) -> Result<Story> {
    Ok(read_game(files, &Art::default())?.story)
}

fn kind_of(stop: &Stop) -> FileKind {
    if stop.is_song {
        FileKind::Chart
    } else {
        FileKind::Level
    }
}

/// All charts, and the levels that lie at the top or in a content folder or that the story leads to.
/// Those in other folders may be drafts.
fn jobs_in_game_folder(files: &GameFiles, story: &Story) -> Vec<CheckJob> {
    let top = files.game_folder().unwrap_or(Path::new(""));
    // Following the portals reads every level once more, and few games need that.
    let story_files = LazyCell::new(|| {
        let to_input = |stop: &Stop| CommandInput::Playable(stop.path.clone(), kind_of(stop));
        let stops: Vec<CommandInput> = story.stops.iter().map(to_input).collect();
        NeededFiles::find(files, &stops)
    });
    let mut jobs = jobs_in_folder(files, top, level::list(files, top), None);
    jobs.retain(|job| {
        let inside = job.path.strip_prefix(top).unwrap_or(&job.path);
        let is_at_top = inside.components().count() == 1 && files.is_file(&job.path);
        let mut folders = job.path.ancestors().take_while(|folder| *folder != top);
        let is_foreign = folders.any(|folder| is_foreign_folder(files, folder));
        let is_expected =
            is_at_top || starts_with_content_folder(inside) || job.kind == FileKind::Chart;
        let is_built_in = inside.starts_with("assets") && built_in().is_file(inside);
        (is_expected && !is_foreign && !is_built_in) || story_files.leads_to(&job.path)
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
