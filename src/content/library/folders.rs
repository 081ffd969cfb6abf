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
    /// `TILEBEAT_HOME`, else the platform's usual folders, else `.tilebeat` in the current folder.
    pub fn find() -> Self {
        let chosen = env::var_os("TILEBEAT_HOME").filter(|home| !home.is_empty());
        match (chosen, etcetera::base_strategy::choose_native_strategy()) {
            (Some(home), _) => Self::at(home),
            (None, Ok(usual)) if cfg!(target_os = "macos") => {
                Self::at(usual.data_dir().join("tilebeat"))
            }
            (None, Ok(usual)) => Self {
                data: usual.data_dir().join("tilebeat"),
                config: usual.config_dir().join("tilebeat"),
            },
            (None, Err(_)) => Self::at(".tilebeat"),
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
