//! Where the user's own files live.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::GameFiles;

/// The user's folders for this game.
#[derive(Clone, Debug)]
pub struct Folders {
    /// Holds `maps/`, `charts/`, progress, scores and replays.
    pub data: PathBuf,
    /// Holds the settings.
    pub config: PathBuf,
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
        }
    }

    /// Everything in one folder.
    pub fn at(home: impl Into<PathBuf>) -> Self {
        let home = home.into();
        Self {
            data: home.clone(),
            config: home,
        }
    }

    /// The files that the game sees: the current folder first, then the user's data.
    pub fn files(&self) -> GameFiles {
        GameFiles::new([PathBuf::from("."), self.data.clone()])
    }
}
