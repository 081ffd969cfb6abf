//! Finds the game that a path on the command line belongs to.

use std::path::{Path, PathBuf};

use path_clean::PathClean;

use super::game::{game_identity, is_built_in_game};
use super::{Folders, GameFiles, real_path};
use crate::content::formats::game_file::{GAME_FILE, is_game_file};
use crate::content::formats::level::LevelAddress;
use crate::content::formats::{Files, absolute, level};

/// Something that the user has named, and the game that it is in.
pub(crate) struct Located {
    /// That game's files and saves.
    pub folders: Folders,
    /// The path by which those files know it. None if it is the game as a whole.
    pub path: Option<PathBuf>,
}

/// Finds the game around `path`. If there is none, it is the `program`'s own. A packed game knows of no other.
pub(crate) fn locate(program: &Folders, path: &Path) -> Located {
    let address = LevelAddress::parse(path);
    let Some(name) = &address.level else {
        return locate_file(program, path);
    };
    let mut located = locate_file(program, &address.file);
    located.path = located.path.map(|file| level::level_in(&file, name));
    located
}

fn locate_file(program: &Folders, path: &Path) -> Located {
    let files = program.files();
    let in_program = |path: Option<&Path>| Located {
        folders: program.clone(),
        path: path.map(Path::to_owned),
    };
    if files.is_packed() {
        let is_whole_game = is_game_file_name(&path.clean()) || path.clean() == Path::new(".");
        return in_program((!is_whole_game).then_some(path));
    }

    let Some(on_disk) = files.on_disk(path) else {
        return in_program(Some(path));
    };
    let full_path = absolute(&on_disk);
    if let Some(folder) = named_game(&files, &full_path) {
        return Located {
            folders: program.for_game(GameFiles::in_folder(folder).in_pass_of(&files)),
            path: None,
        };
    }
    let Some(folder) = enclosing_game(&files, &full_path) else {
        return in_program(Some(path));
    };
    let game_files = GameFiles::in_folder(folder).in_pass_of(&files);
    // The built-in game also takes files from the current folder and the data folder.
    if is_built_in_game(&game_identity(&game_files)) {
        return in_program(Some(path));
    }
    // From any other folder, a path such as `maps/a.tmx` could mean the game's file or the current folder's.
    let path = if absolute(Path::new(".")) == folder {
        on_disk
    } else {
        let inside = full_path.strip_prefix(folder).unwrap_or(&full_path);
        real_path(folder).join(inside)
    };
    Located {
        folders: program.for_game(game_files),
        path: Some(path),
    }
}

/// The game to play when none is named: the one in the current folder, or else the `program`'s own.
pub(crate) fn default_game(program: &Folders) -> Folders {
    let files = program.files();
    if files.is_packed() || !is_game_file(&files, Path::new(GAME_FILE)) {
        return program.clone();
    }
    let game_files = GameFiles::in_folder(Path::new("."));
    if is_built_in_game(&game_identity(&game_files)) {
        return program.clone();
    }
    program.for_game(game_files)
}

/// The game's folder, if `path` is that folder or its `game.toml`. Here the file counts whatever it holds,
/// so that the user is told what is wrong with it.
pub(crate) fn named_game<'a>(files: &dyn Files, path: &'a Path) -> Option<&'a Path> {
    if path.file_name().is_some_and(is_game_file_name) && files.is_file(path) {
        return path.parent();
    }
    let game_file = path.join(GAME_FILE);
    if !files.is_file(&game_file) {
        return None;
    }
    let is_only_a_level = !is_game_file(files, &game_file) && level::is_layer_folder(files, path);
    (!is_only_a_level).then_some(path)
}

/// Whether a folder inside a game's is no part of that game: it is a game of its own, or a build tool's cache.
pub(crate) fn is_foreign_folder(files: &dyn Files, folder: &Path) -> bool {
    is_game_file(files, &folder.join(GAME_FILE)) || files.is_file(&folder.join("CACHEDIR.TAG"))
}

fn enclosing_game<'a>(files: &dyn Files, path: &'a Path) -> Option<&'a Path> {
    let mut folders = path.ancestors().skip(1);
    folders.find(|folder| is_game_file(files, &folder.join(GAME_FILE)))
}

fn is_game_file_name(name: &(impl AsRef<Path> + ?Sized)) -> bool {
    name.as_ref().as_os_str().eq_ignore_ascii_case(GAME_FILE)
}
