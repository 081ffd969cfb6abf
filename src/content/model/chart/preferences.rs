//! How the player likes to play songs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{MAX_LANES, Preset};
use crate::base::Micros;
use crate::content::model::input::Key;

const KEYBOARD: [&[Key]; MAX_LANES] = [
    &[Key::Z],
    &[Key::Z, Key::X],
    &[Key::Z, Key::X, Key::C],
    &[Key::Z, Key::X, Key::C, Key::V],
    &[Key::D, Key::F, Key::SPACE, Key::J, Key::K],
    &[Key::S, Key::D, Key::F, Key::J, Key::K, Key::L],
    &[Key::S, Key::D, Key::F, Key::SPACE, Key::J, Key::K, Key::L],
    &[
        Key::A,
        Key::S,
        Key::D,
        Key::F,
        Key::J,
        Key::K,
        Key::L,
        Key::SEMICOLON,
    ],
    &[
        Key::A,
        Key::S,
        Key::D,
        Key::F,
        Key::SPACE,
        Key::J,
        Key::K,
        Key::L,
        Key::SEMICOLON,
    ],
    &[
        Key::A,
        Key::S,
        Key::D,
        Key::F,
        Key::V,
        Key::N,
        Key::J,
        Key::K,
        Key::L,
        Key::SEMICOLON,
    ],
];

const GAMEPAD: [&[Key]; MAX_LANES] = [
    &[Key::PAD_A],
    &[Key::PAD_LEFT, Key::PAD_B],
    &[Key::PAD_LEFT, Key::PAD_A, Key::PAD_B],
    &[Key::PAD_LEFT, Key::PAD_DOWN, Key::PAD_A, Key::PAD_B],
    &[
        Key::PAD_LEFT,
        Key::PAD_DOWN,
        Key::PAD_X,
        Key::PAD_A,
        Key::PAD_B,
    ],
    &[
        Key::PAD_L1,
        Key::PAD_LEFT,
        Key::PAD_DOWN,
        Key::PAD_A,
        Key::PAD_B,
        Key::PAD_R1,
    ],
    &[
        Key::PAD_L1,
        Key::PAD_LEFT,
        Key::PAD_DOWN,
        Key::PAD_X,
        Key::PAD_A,
        Key::PAD_B,
        Key::PAD_R1,
    ],
    &[
        Key::PAD_L2,
        Key::PAD_L1,
        Key::PAD_LEFT,
        Key::PAD_DOWN,
        Key::PAD_A,
        Key::PAD_B,
        Key::PAD_R1,
        Key::PAD_R2,
    ],
    &[
        Key::PAD_L2,
        Key::PAD_L1,
        Key::PAD_LEFT,
        Key::PAD_DOWN,
        Key::PAD_X,
        Key::PAD_A,
        Key::PAD_B,
        Key::PAD_R1,
        Key::PAD_R2,
    ],
    &[
        Key::PAD_L2,
        Key::PAD_L1,
        Key::PAD_LEFT,
        Key::PAD_DOWN,
        Key::PAD_RIGHT,
        Key::PAD_X,
        Key::PAD_A,
        Key::PAD_B,
        Key::PAD_R1,
        Key::PAD_R2,
    ],
];

/// The settings of the rhythm mode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// How fast notes move, in tenths of the window's height a second.
    pub scroll_speed: u8,
    /// Whether notes rise to the top, and do not fall to the bottom.
    pub scroll_up: bool,
    /// The rules that judge a play.
    pub preset: Preset,
    /// Whether a song goes on when the life bar is empty.
    pub no_fail: bool,
    /// Whether a press makes a sound.
    pub hit_sounds: bool,
    /// Whether each hit is shown as early or late.
    pub early_late: bool,
    /// How long after the song's clock a press in time with the sound arrives.
    pub audio_offset: Micros,
    /// How long after the song's clock a press in time with the picture arrives.
    pub visual_offset: Micros,
    /// How late each song's sound is on its chart, by the name and length of its audio.
    pub song_offsets: BTreeMap<String, Micros>,
    /// Keys that replace the defaults, by number of lanes.
    pub keys: BTreeMap<usize, Vec<Key>>,
    /// The same for the gamepad.
    pub buttons: BTreeMap<usize, Vec<Key>>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            scroll_speed: 7,
            scroll_up: false,
            preset: Preset::default(),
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
    /// The slowest [`Self::scroll_speed`].
    pub const MIN_SCROLL_SPEED: u8 = 3;
    /// The fastest [`Self::scroll_speed`].
    pub const MAX_SCROLL_SPEED: u8 = 40;
    /// No offset is larger than this.
    pub const MAX_OFFSET: Micros = Micros::from_millis(500);
    /// Keys that pause and retry, and so cannot be lanes.
    pub const RESERVED_KEYS: [Key; 5] = [
        Key::ESCAPE,
        Key::GRAVE,
        Key::F11,
        Key::PAD_START,
        Key::PAD_BACK,
    ];

    /// Each lane's key as shipped, which is what input files use.
    pub fn default_keys(lanes: usize) -> &'static [Key] {
        KEYBOARD[lanes.clamp(1, MAX_LANES) - 1]
    }

    /// Each lane's key, or its button on the `gamepad`.
    pub fn lane_keys(&self, lanes: usize, gamepad: bool) -> &[Key] {
        let (chosen, usual) = if gamepad {
            (&self.buttons, GAMEPAD)
        } else {
            (&self.keys, KEYBOARD)
        };
        let usual = usual[lanes.clamp(1, MAX_LANES) - 1];
        chosen
            .get(&lanes)
            .filter(|keys| keys.len() == lanes)
            .map_or(usual, Vec::as_slice)
    }

    /// The lane that `key` plays.
    pub fn lane_of(&self, lanes: usize, key: Key) -> Option<usize> {
        self.lane_keys(lanes, key.is_gamepad())
            .iter()
            .position(|bound| *bound == key)
    }

    /// How late the sound of `song` is.
    pub fn song_offset(&self, song: &str) -> Micros {
        self.song_offsets.get(song).copied().unwrap_or_default()
    }

    /// Makes up for hits that are late `by` a span in every song. The notes stay where the player saw them.
    pub fn correct_all(&mut self, by: Micros) {
        self.audio_offset = Self::round_offset(self.audio_offset + by);
        self.visual_offset = Self::round_offset(self.visual_offset + by);
    }

    /// Makes up for a `song` whose sound is late `by` a span.
    pub fn correct_song(&mut self, song: &str, by: Micros) {
        self.song_offsets.insert(
            song.to_owned(),
            Self::round_offset(self.song_offset(song) + by),
        );
    }

    /// `offset`, kept to what is allowed and to whole milliseconds.
    pub fn round_offset(offset: Micros) -> Micros {
        Micros::from_millis(
            offset
                .clamp(-Self::MAX_OFFSET, Self::MAX_OFFSET)
                .millis()
                .round() as i64,
        )
    }
}
