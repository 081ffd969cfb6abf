//! Which level to play, and how.

use std::path::PathBuf;

use crate::game::plan::Overrides;
use crate::game::rules::View;

/// Which level to play, and what the user has said about it.
#[derive(Clone, Debug, Default)]
pub struct LevelChoice {
    /// Its file, or its folder of layers.
    pub path: PathBuf,
    /// Its view and start, where they are not to be guessed.
    pub overrides: Overrides,
    /// The view that F2 has flipped it to.
    pub flipped_view: Option<View>,
    /// The tile size that F4 has chosen for a CSV level.
    pub tile_size: Option<i32>,
}

impl LevelChoice {
    /// The level at `path`, as it describes itself.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            ..Self::default()
        }
    }

    /// The overrides with the flipped view applied.
    pub fn overrides_in_force(&self) -> Overrides {
        Overrides {
            view: self.flipped_view.or(self.overrides.view),
            ..self.overrides.clone()
        }
    }
}
