//! Which rows are on which page of the options.

use super::field_settings;
use super::settings::{self, RhythmSetting};
use crate::game::ui::toolkit::InputDevice;

/// One screenful of options.
pub(super) struct OptionsPage {
    pub title: &'static str,
    /// Shown for the row that opens it.
    pub help: &'static str,
    pub rows: &'static [PreferenceRow],
}

#[derive(Clone, Copy)]
pub(super) enum PreferenceRow {
    Setting(&'static RhythmSetting),
    Page(&'static OptionsPage),
    Skin,
    Calibrate,
    /// The number of lanes that is previewed, and whose keys are shown.
    Lanes,
    Bind(InputDevice),
    DefaultKeys,
}

/// It has only what most players change. Everything else goes on a page behind it.
pub(super) const FIRST: OptionsPage = OptionsPage {
    title: "Rhythm options",
    help: "",
    rows: &[
        PreferenceRow::Setting(&settings::SCROLL_TIME),
        PreferenceRow::Setting(&settings::SCROLL_UP),
        PreferenceRow::Skin,
        PreferenceRow::Setting(&field_settings::COLORING),
        PreferenceRow::Page(&FIELD),
        PreferenceRow::Page(&FEEDBACK),
        PreferenceRow::Page(&PLAYING),
        PreferenceRow::Page(&OFFSETS),
        PreferenceRow::Page(&KEYS),
    ],
};

const FIELD: OptionsPage = OptionsPage {
    title: "Field",
    help: "The lanes, how notes scroll on them, and the background.",
    rows: &[
        PreferenceRow::Setting(&field_settings::CONSTANT_SPEED),
        PreferenceRow::Setting(&field_settings::LANE_WIDTH),
        PreferenceRow::Setting(&field_settings::RECEPTOR_POSITION),
        PreferenceRow::Setting(&field_settings::LANE_COVER),
        PreferenceRow::Setting(&field_settings::BEAT_LINES),
        PreferenceRow::Setting(&field_settings::SONG_BACKGROUND),
        PreferenceRow::Setting(&field_settings::BACKGROUND_DIM),
        PreferenceRow::Lanes,
    ],
};

const FEEDBACK: OptionsPage = OptionsPage {
    title: "Combo and judgement",
    help: "Moves or hides them.",
    rows: &[
        PreferenceRow::Setting(&field_settings::COMBO_PLACE),
        PreferenceRow::Setting(&field_settings::COMBO_HEIGHT),
        PreferenceRow::Setting(&field_settings::JUDGEMENT_PLACE),
        PreferenceRow::Setting(&field_settings::JUDGEMENT_HEIGHT),
        PreferenceRow::Setting(&settings::EARLY_LATE),
    ],
};

const PLAYING: OptionsPage = OptionsPage {
    title: "Judging and sound",
    help: "The rules that you play by, and what you hear.",
    rows: &[
        PreferenceRow::Setting(&settings::PRESET),
        PreferenceRow::Setting(&settings::NO_FAIL),
        PreferenceRow::Setting(&settings::RATE),
        PreferenceRow::Setting(&settings::KEEP_PITCH),
        PreferenceRow::Setting(&settings::MIRROR),
        PreferenceRow::Setting(&settings::HIT_SOUNDS),
    ],
};

const OFFSETS: OptionsPage = OptionsPage {
    title: "Offsets",
    help: "If you are always early or late.",
    rows: &[
        PreferenceRow::Calibrate,
        PreferenceRow::Setting(&settings::AUDIO_OFFSET),
        PreferenceRow::Setting(&settings::VISUAL_OFFSET),
    ],
};

const KEYS: OptionsPage = OptionsPage {
    title: "Keys",
    help: "The keys and buttons that play the lanes.",
    rows: &[
        PreferenceRow::Bind(InputDevice::Keyboard),
        PreferenceRow::Bind(InputDevice::Gamepad),
        PreferenceRow::Lanes,
        PreferenceRow::DefaultKeys,
    ],
};
