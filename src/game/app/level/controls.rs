//! What a key means in a level.

use crate::content::model::input::Key;
use crate::game::Bindings;
use crate::game::playthrough::{FLIP_VIEW_KEY, TILE_SIZE_KEY};

/// Something that a key does to the level or the view, not to the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pause,
    About,
    FlipView,
    Debug,
    NextTileSize,
    ZoomIn,
    ZoomOut,
    Fit,
}

impl Tool {
    pub fn of(key: Key) -> Option<Self> {
        Some(match key {
            Key::ESCAPE | Key::PAD_START => Self::Pause,
            Key::F1 => Self::About,
            FLIP_VIEW_KEY => Self::FlipView,
            Key::F3 => Self::Debug,
            TILE_SIZE_KEY => Self::NextTileSize,
            Key::EQUALS | Key::KEYPAD_PLUS => Self::ZoomIn,
            Key::MINUS | Key::KEYPAD_MINUS => Self::ZoomOut,
            Key::M | Key::PAD_BACK => Self::Fit,
            _ => return None,
        })
    }
}

/// The default key that does what `key` does for this player. Levels are played and recorded in default keys,
/// so that a recording means the same to everyone.
pub fn in_default_keys(key: Key, own: &Bindings) -> Option<Key> {
    let default = Bindings::standard();
    let Some(action) = own.action(key) else {
        return default.action(key).is_none().then_some(key);
    };
    let index = own.keys(action).iter().position(|bound| *bound == key)?;
    default
        .keys(action)
        .get(index)
        .or(default.keys(action).first())
        .copied()
}
