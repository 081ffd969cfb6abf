//! Reads the `game.toml` of the game that is being played.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::kind::{self, FileKind};
use super::{GameFiles, built_in};
use crate::base::{Diagnostic, Result};
use crate::content::formats::Files;
use crate::content::formats::game_file::{self, GAME_FILE, GameIdentity};
use crate::content::model::game_info::GameInfo;
use crate::content::model::sprites::Art;

/// The game that `files` belong to. Its pictures may be sheets of `art`.
pub(crate) fn read_game(files: &GameFiles, art: &Art) -> Result<GameInfo> {
    let files = &files.for_one_pass();
    let (source, path) = find_game_file(files);
    // The built-in game's paths are looked up in every root, wherever its file is.
    let folder = files.game_folder().unwrap_or(Path::new(""));
    let parsed = game_file::parse(&source.read(&path)?, folder, files, art);
    let mut game = parsed.map_err(|error| error.in_file(&path))?;
    for error in &mut game.file_errors {
        error.file.clone_from(&path);
    }
    for stop in &mut game.story.stops {
        stop.progress_key = files.progress_key(&stop.path);
        stop.is_song = kind::detect(files, &stop.path) == FileKind::Chart;
    }
    Ok(game)
}

/// The level or song that `game` starts with.
pub(crate) fn first_level(game: &GameInfo, files: &GameFiles) -> Result<PathBuf> {
    let Some(stop) = game.story.first_stop() else {
        let error = Diagnostic::error("the game has no level to start with");
        return Err(error.in_file(game_file_path(files)));
    };
    Ok(stop.path.clone())
}

/// The title and id of the game that `files` belong to, even if its `game.toml` has mistakes.
pub(crate) fn game_identity(files: &GameFiles) -> GameIdentity {
    let (source, path) = find_game_file(files);
    identity_at(source, &path)
}

/// The `game.toml` of the game that `files` belong to.
pub(crate) fn game_file_path(files: &GameFiles) -> PathBuf {
    let (_, path) = find_game_file(files);
    path
}

/// Whether this is the game that is built into the program, or a copy of it.
pub(super) fn is_built_in_game(identity: &GameIdentity) -> bool {
    static BUILT_IN: LazyLock<GameIdentity> =
        LazyLock::new(|| identity_at(built_in(), Path::new(GAME_FILE)));
    identity.id == BUILT_IN.id
}

fn identity_at(files: &dyn Files, game_file: &Path) -> GameIdentity {
    GameIdentity::parse(&files.read(game_file).unwrap_or_default())
}

/// The game's file, and what to read it from. As with other built-in files, a copy on disk replaces the built-in one.
fn find_game_file(files: &GameFiles) -> (&dyn Files, PathBuf) {
    if let Some(folder) = files.game_folder() {
        return (files, folder.join(GAME_FILE));
    }
    for root in files.roots() {
        let copy = root.join(GAME_FILE);
        if is_built_in_game(&identity_at(files, &copy)) {
            return (files, copy);
        }
    }
    (built_in(), PathBuf::from(GAME_FILE))
}
