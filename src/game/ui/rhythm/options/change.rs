//! The changes that the options screen can make to the player's preferences.

use crate::base::Micros;
use crate::content::model::chart::{Preferences, Preset};
use crate::content::model::input::Key;

/// A new value for one of the [`Preferences`]. It is applied to the saved file too, and leaves the rest of that alone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PreferenceChange {
    /// How fast notes move.
    ScrollSpeed(u8),
    /// Whether notes move up.
    ScrollUp(bool),
    /// The rules to judge by.
    Preset(Preset),
    /// Whether a song goes on when the life bar is empty.
    NoFail(bool),
    /// Whether presses make a sound.
    HitSounds(bool),
    /// Whether to show how early or late hits were.
    EarlyLate(bool),
    /// The audio offset.
    AudioOffset(Micros),
    /// The visual offset.
    VisualOffset(Micros),
    /// The keys, or the gamepad buttons, for charts with as many lanes as there are keys.
    Bind(Vec<Key>),
    /// The default keys and buttons for this number of lanes.
    DefaultKeys(usize),
}

impl PreferenceChange {
    /// Makes the change.
    pub(crate) fn apply(&self, preferences: &mut Preferences) {
        match self {
            Self::ScrollSpeed(speed) => preferences.scroll_speed = *speed,
            Self::ScrollUp(on) => preferences.scroll_up = *on,
            Self::Preset(preset) => preferences.preset = *preset,
            Self::NoFail(on) => preferences.no_fail = *on,
            Self::HitSounds(on) => preferences.hit_sounds = *on,
            Self::EarlyLate(on) => preferences.early_late = *on,
            Self::AudioOffset(offset) => preferences.audio_offset = *offset,
            Self::VisualOffset(offset) => preferences.visual_offset = *offset,
            Self::Bind(keys) => {
                let lanes = keys.len();
                if keys.iter().any(|key| key.is_gamepad()) {
                    preferences.buttons.insert(lanes, keys.clone());
                } else {
                    preferences.keys.insert(lanes, keys.clone());
                }
            }
            Self::DefaultKeys(lanes) => {
                preferences.keys.remove(lanes);
                preferences.buttons.remove(lanes);
            }
        }
    }
}
