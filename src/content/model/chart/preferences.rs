//! The player's settings for the rhythm mode.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::default_keys::{self, GAMEPAD, KEYBOARD};
use super::field_settings::FieldSettings;
use super::modifiers::Modifiers;
use super::preset::Preset;
use crate::base::Micros;
use crate::content::model::input::Key;

/// The settings of the rhythm mode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    /// How long a note takes from the far edge of the field to its receptor. Read it with [`Self::scroll_time`].
    pub scroll_time: Micros,
    /// Whether notes rise to the top instead of falling to the bottom.
    pub scroll_up: bool,
    /// How the note field looks.
    pub field: FieldSettings,
    /// The rules that judge a play.
    pub preset: Preset,
    /// The rate of songs, and whether charts are mirrored.
    pub modifiers: Modifiers,
    /// Whether a song keeps its pitch at another rate.
    pub keep_pitch: bool,
    /// Whether a song goes on when the life bar is empty.
    pub no_fail: bool,
    /// Whether a press makes a sound.
    pub hit_sounds: bool,
    /// Whether each hit is shown as early or late.
    pub early_late: bool,
    /// How late a press arrives when the player presses in time with the sound.
    pub audio_offset: Micros,
    /// How late a press arrives when the player presses in time with the picture.
    pub visual_offset: Micros,
    /// How late each song's sound is compared with its chart, by the name and length of its audio.
    pub song_offsets: BTreeMap<String, Micros>,
    /// Keys that replace the defaults, by number of lanes.
    pub keys: BTreeMap<usize, Vec<Key>>,
    /// Gamepad buttons that replace the defaults, by number of lanes.
    pub buttons: BTreeMap<usize, Vec<Key>>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            scroll_time: Micros::from_millis(1200),
            scroll_up: false,
            field: FieldSettings::default(),
            preset: Preset::default(),
            modifiers: Modifiers::default(),
            keep_pitch: true,
            no_fail: false,
            hit_sounds: true,
            early_late: true,
            audio_offset: Micros::ZERO,
            visual_offset: Micros::ZERO,
            song_offsets: BTreeMap::new(),
            keys: BTreeMap::new(),
            buttons: BTreeMap::new(),
        }
    }
}

impl Preferences {
    /// The shortest [`Self::scroll_time`].
    pub(crate) const MIN_SCROLL_TIME: Micros = Micros::from_millis(150);
    /// The longest [`Self::scroll_time`].
    pub(crate) const MAX_SCROLL_TIME: Micros = Micros::from_millis(3000);
    /// No offset is larger than this.
    pub(crate) const MAX_OFFSET: Micros = Micros::from_millis(500);
    /// Keys that have another job during a song, and so cannot play a lane.
    pub(crate) const RESERVED_KEYS: [Key; 5] = [
        Key::ESCAPE,
        Key::GRAVE,
        Key::F11,
        Key::PAD_START,
        Key::PAD_BACK,
    ];

    /// Reads version 1 of the saved settings, whose speed was in tenths of the window's height per second.
    pub(crate) fn from_version_1(json: &str) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct OldSpeed {
            scroll_speed: Option<u8>,
        }
        /// Notes went this many tenths of the window's height to their receptors.
        const TENTHS_TO_RECEPTORS: f64 = 8.4;

        let mut preferences: Self = serde_json::from_str(json)?;
        let old: OldSpeed = serde_json::from_str(json)?;
        if let Some(speed) = old.scroll_speed {
            let speed = f64::from(speed.clamp(3, 40));
            preferences.scroll_time = Micros::from_seconds(TENTHS_TO_RECEPTORS / speed);
        }
        Ok(preferences)
    }

    /// The scroll time, within its limits.
    pub(crate) fn scroll_time(&self) -> Micros {
        self.scroll_time
            .clamp(Self::MIN_SCROLL_TIME, Self::MAX_SCROLL_TIME)
    }

    /// Each lane's default key. Input files always use these.
    pub(crate) fn default_keys(lanes: usize) -> &'static [Key] {
        default_keys::for_lanes(&KEYBOARD, lanes)
    }

    /// Each lane's key, or its button if `gamepad` is set.
    pub(crate) fn lane_keys(&self, lanes: usize, gamepad: bool) -> &[Key] {
        let chosen = if gamepad { &self.buttons } else { &self.keys };
        match chosen.get(&lanes) {
            Some(keys) if keys.len() == lanes => keys,
            _ if gamepad => default_keys::for_lanes(&GAMEPAD, lanes),
            _ => Self::default_keys(lanes),
        }
    }

    /// The lane that `key` plays in a chart with this many `lanes`.
    pub(crate) fn lane_of(&self, lanes: usize, key: Key) -> Option<usize> {
        let keys = self.lane_keys(lanes, key.is_gamepad());
        keys.iter().position(|bound| *bound == key)
    }

    /// How late the sound of `song` is.
    pub(crate) fn song_offset(&self, song: &str) -> Micros {
        self.song_offsets.get(song).copied().unwrap_or_default()
    }

    /// Makes up for hits that are late in every song. Both offsets move, so the notes stay where the player saw them.
    pub(crate) fn correct_all(&mut self, lateness: Micros) {
        self.audio_offset = Self::round_offset(self.audio_offset + lateness);
        self.visual_offset = Self::round_offset(self.visual_offset + lateness);
    }

    /// Makes up for hits that are late in one song.
    pub(crate) fn correct_song(&mut self, song: &str, lateness: Micros) {
        let offset = Self::round_offset(self.song_offset(song) + lateness);
        self.song_offsets.insert(song.to_owned(), offset);
    }

    /// The nearest offset that is allowed: whole milliseconds, up to [`Self::MAX_OFFSET`] either way.
    pub(crate) fn round_offset(offset: Micros) -> Micros {
        let allowed = offset.clamp(-Self::MAX_OFFSET, Self::MAX_OFFSET);
        Micros::from_millis(allowed.millis().round() as i64)
    }
}
