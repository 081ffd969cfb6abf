//! Where the user's own files live.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::GameFiles;
use super::game::{game_identity, is_built_in_game};

/// The folder in the data folder that holds a folder of saves for each other game.
const GAMES_FOLDER: &str = "games";

/// The user's folders for this game.
#[derive(Clone, Debug)]
pub struct Folders {
    /// Holds `maps/`, `charts/`, progress, scores and replays.
    pub data: PathBuf,
    /// Holds the settings.
    pub config: PathBuf,
    /// The files of the game that is played, unless that is the built-in one.
    game_files: Option<GameFiles>,
}

impl Folders {
    /// The folder that `TILEBEAT_HOME` names, or the platform's usual ones. With neither, it is `./.tilebeat`.
    pub fn find() -> Self {
        if let Some(home) = env::var_os("TILEBEAT_HOME")
            && !home.is_empty()
        {
            return Self::at(home);
        }
        let Ok(platform) = etcetera::base_strategy::choose_native_strategy() else {
            return Self::at(".tilebeat");
        };
        let data = platform.data_dir().join("tilebeat");
        // On macOS, the preferences folder is only for the system's own property lists.
        if cfg!(target_os = "macos") {
            return Self::at(data);
        }
        Self {
            data,
            config: platform.config_dir().join("tilebeat"),
            game_files: None,
        }
    }

    /// Everything in one folder.
    pub fn at(home: impl Into<PathBuf>) -> Self {
        let home = home.into();
        Self {
            data: home.clone(),
            config: home,
            game_files: None,
        }
    }

    /// The folders of the game that `files` belong to. Its saves go by its id, so they follow it wherever it is.
    pub(crate) fn for_game(&self, files: GameFiles) -> Self {
        let identity = game_identity(&files);
        let mut folders = if is_built_in_game(&identity) {
            self.clone()
        } else {
            Self::at(self.data.join(GAMES_FOLDER).join(identity.id))
        };
        folders.game_files = Some(files);
        folders
    }

    /// The same folders, whose files are as [`GameFiles::for_one_pass`] gives them.
    pub(crate) fn for_one_pass(&self) -> Self {
        Self {
            game_files: Some(self.files().for_one_pass()),
            ..self.clone()
        }
    }

    /// The files that the game sees. The built-in game looks in the current folder first, then in the user's data.
    pub fn files(&self) -> GameFiles {
        match &self.game_files {
            Some(files) => files.clone(),
            None => GameFiles::new([PathBuf::from("."), self.data.clone()]),
        }
    }
}
