//! The art and font that all screens share.

use std::sync::{Arc, OnceLock};

use super::{InputDevice, plain_background};
use crate::content::model::chart::NoteSkin;
use crate::content::model::game_info::GameInfo;
use crate::content::model::input::{Key, KeyLabels};
use crate::content::model::picture::Picture;
use crate::content::model::sprites::{Art, SpriteSheet};
use crate::engine::render::text::Font;

/// The art, the font, and the names of keys.
pub struct Theme {
    /// All sprite sheets.
    pub art: Arc<Art>,
    /// The font.
    pub font: Font,
    /// Keys as the user's layout labels them.
    pub labels: KeyLabels,
    /// Where the last press came from. Hints name the keys or buttons of this device.
    pub device: InputDevice,
    /// The game whose screens these are.
    pub(crate) game: Arc<GameInfo>,
    /// Whether the game is packed for players, who are shown nothing that is meant for its designer.
    pub(crate) is_packed: bool,
    /// The pictures that the player has chosen for notes.
    pub(crate) note_skin: Arc<NoteSkin>,
    /// Made when it is first needed.
    plain_background: OnceLock<Vec<Arc<Picture>>>,
}

impl Theme {
    /// The theme that `art` and `font` give.
    pub fn new(art: Arc<Art>, font: Font) -> Self {
        Self {
            font,
            art,
            labels: KeyLabels::default(),
            device: InputDevice::Keyboard,
            game: Arc::default(),
            is_packed: false,
            note_skin: Arc::default(),
            plain_background: OnceLock::new(),
        }
    }

    /// A sheet of the art. The hero's is the game's own, if it has one.
    pub(crate) fn sheet(&self, name: &str) -> &SpriteSheet {
        match &self.game.hero {
            Some(hero) if name == "hero" => hero,
            _ => self.art.sheet(name),
        }
    }

    /// The pictures behind the menus, back to front.
    pub(super) fn background(&self) -> &[Arc<Picture>] {
        if self.game.background.is_empty() {
            let make = || plain_background::layers(&self.art);
            return self.plain_background.get_or_init(make);
        }
        &self.game.background
    }

    /// The label of `key` on a small key cap, where an arrow key shows its arrow.
    pub(crate) fn cap_label(&self, key: Key) -> &str {
        match key {
            Key::LEFT | Key::PAD_LEFT => "←",
            Key::DOWN | Key::PAD_DOWN => "↓",
            Key::UP | Key::PAD_UP => "↑",
            Key::RIGHT | Key::PAD_RIGHT => "→",
            _ => self.short_label(key),
        }
    }

    /// The label of `key` without the "Pad " that starts a gamepad button's.
    pub(crate) fn short_label(&self, key: Key) -> &str {
        self.labels.label(key).trim_start_matches("Pad ")
    }
}
