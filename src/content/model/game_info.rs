//! What `game.toml` says about a game.

use std::path::PathBuf;
use std::sync::Arc;

use super::picture::Picture;
use super::sprites::SpriteSheet;
use super::story::Story;
use crate::base::Diagnostic;

/// A row of the title screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TitleMenu {
    /// The levels in their order.
    Story,
    /// The list of all levels.
    Levels,
    /// The list of the songs in `charts/`.
    Songs,
    /// The options.
    Options,
}

impl TitleMenu {
    /// How many there are.
    pub(crate) const COUNT: usize = 4;
}

/// A game's title, looks, menus and story.
#[derive(Clone, Debug, Default)]
pub(crate) struct GameInfo {
    /// Its name.
    pub title: String,
    /// The sheet that its `[hero]` table names, for the menus.
    pub hero: Option<Arc<SpriteSheet>>,
    /// The window's icon.
    pub icon: Option<Arc<Picture>>,
    /// What the title screen shows in place of the title.
    pub logo: Option<Arc<Picture>>,
    /// The pictures behind the menus, back to front.
    pub background: Vec<Arc<Picture>>,
    /// The music of the menus, and of levels that name none.
    pub music: Option<PathBuf>,
    /// The rows of the title screen, above Quit.
    pub menus: Vec<TitleMenu>,
    /// Its levels in order, and the texts around them.
    pub story: Story,
    /// The files that it names, whether or not they exist.
    pub files_named: Vec<PathBuf>,
    /// An error for each of those that is missing or cannot be read. The game can be played without them.
    pub file_errors: Vec<Diagnostic>,
}
