//! The player's settings, which the options screen changes.

use serde::{Deserialize, Serialize};

use crate::game::Bindings;

/// The player's preferences outside the rhythm mode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The music's volume, 0 to 10.
    pub music: u8,
    /// The effects' volume, 0 to 10.
    pub effects: u8,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// Whether hits shake the picture.
    pub screen_shake: bool,
    /// Whether the keys show along the bottom of a level.
    pub key_hints: bool,
    /// Whether the ghost of the best run shows in a level.
    pub ghost: bool,
    /// Assist: nothing hurts.
    pub no_damage: bool,
    /// Assist: the speed of levels in percent.
    pub speed: u8,
    /// The keys and buttons of a level.
    pub bindings: Bindings,
}

impl Settings {
    /// The loudest setting of the music and of the effects.
    pub(crate) const MAX_VOLUME: u8 = 10;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 8,
            effects: 8,
            full_screen: false,
            screen_shake: true,
            key_hints: true,
            ghost: true,
            no_damage: false,
            speed: 100,
            bindings: Bindings::default(),
        }
    }
}
