//! The game that is being played. Its `game.toml` is read again whenever it is saved.

use std::sync::Arc;

use crate::base::Diagnostic;
use crate::content::library::{GameFiles, Wake, Watch, game_file_path, game_identity, read_game};
use crate::content::model::game_info::GameInfo;
use crate::content::model::sprites::Art;

/// The last good version of `game.toml`.
pub(crate) struct CurrentGame {
    /// What it says. A new version is a new `Arc`.
    pub info: Arc<GameInfo>,
    /// Why the version on disk is not the one in use.
    pub error: Option<Diagnostic>,
    watch: Watch,
    /// None if nothing is watched.
    wake: Option<Wake>,
}

impl CurrentGame {
    /// Reads the game. If it is broken there is only its title, so that a single level can still be played.
    pub(super) fn open(files: &GameFiles, art: &Art, wake: Option<Wake>) -> Self {
        let mut game = Self {
            info: Arc::default(),
            error: None,
            watch: Watch::default(),
            wake,
        };
        let info = read_game(files, art).unwrap_or_else(|error| {
            game.error = Some(error);
            GameInfo {
                title: game_identity(files).title,
                ..GameInfo::default()
            }
        });
        game.watch_files_of(&info, files);
        game.info = Arc::new(info);
        game
    }

    /// Whether `game.toml`, or a file that it names, has changed since the last call.
    pub(super) fn has_changed(&self) -> bool {
        self.watch.changed()
    }

    /// Takes the version on disk, unless it has an error that the one in use lacks.
    pub(super) fn reload(&mut self, files: &GameFiles, art: &Art) {
        let info = match read_game(files, art) {
            Ok(info) => info,
            Err(error) => {
                self.error = Some(error);
                return;
            }
        };
        self.watch_files_of(&info, files);
        let old_errors = &self.info.file_errors;
        let is_new =
            |error: &&Diagnostic| old_errors.iter().all(|old| old.message != error.message);
        self.error = info.file_errors.iter().find(is_new).cloned();
        if self.error.is_none() {
            self.info = Arc::new(info);
        }
    }

    fn watch_files_of(&mut self, info: &GameInfo, files: &GameFiles) {
        if let Some(wake) = &self.wake {
            let mut paths = info.files_named.clone();
            paths.push(game_file_path(files));
            self.watch = Watch::paths(files, &paths, Arc::clone(wake));
        }
    }
}
