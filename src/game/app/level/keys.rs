//! What a key means in a level.

use crate::content::model::input::Key;
use crate::game::Bindings;
use crate::game::playthrough::{FLIP_VIEW_KEY, TILE_SIZE_KEY};
use crate::game::ui::teach::TEACH_KEY;

/// A key that acts on the level or the camera, and not on the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hotkey {
    Pause,
    About,
    FlipView,
    DebugOverlay,
    NextTileSize,
    Teach,
    ZoomIn,
    ZoomOut,
    WholeMap,
}

impl Hotkey {
    pub(crate) fn from_key(key: Key) -> Option<Self> {
        match key {
            Key::ESCAPE | Key::PAD_START => Some(Self::Pause),
            Key::F1 => Some(Self::About),
            FLIP_VIEW_KEY => Some(Self::FlipView),
            Key::F3 => Some(Self::DebugOverlay),
            TILE_SIZE_KEY => Some(Self::NextTileSize),
            TEACH_KEY => Some(Self::Teach),
            Key::EQUALS | Key::KEYPAD_PLUS => Some(Self::ZoomIn),
            Key::MINUS | Key::KEYPAD_MINUS => Some(Self::ZoomOut),
            Key::M | Key::PAD_BACK => Some(Self::WholeMap),
            _ => None,
        }
    }
}

/// Whether `key` is one for trying out levels, which a packed game lacks.
pub(crate) fn is_designer_key(key: Key) -> bool {
    matches!(
        Hotkey::from_key(key),
        Some(
            Hotkey::FlipView
                | Hotkey::DebugOverlay
                | Hotkey::NextTileSize
                | Hotkey::Teach
                | Hotkey::WholeMap
        )
    )
}

/// The key that does under the default bindings what `key` does under the player's. None for a default key that
/// the player has unbound. Levels are played and recorded in default keys, so that a recording means the same
/// to everyone.
pub(crate) fn to_default_key(key: Key, bindings: &Bindings) -> Option<Key> {
    let defaults = Bindings::standard();
    let Some(action) = bindings.action(key) else {
        let was_unbound = defaults.action(key).is_some();
        return if was_unbound { None } else { Some(key) };
    };
    // An action's second key becomes its second default key, so that both can be held and released separately.
    let index = bindings
        .keys(action)
        .iter()
        .position(|bound| *bound == key)?;
    let default_keys = defaults.keys(action);
    default_keys.get(index).or(default_keys.first()).copied()
}
