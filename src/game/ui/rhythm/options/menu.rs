//! The menu of the rhythm options: its rows, and the help text for each.

use std::fmt::{self, Display, Formatter};

use crate::base::{Rect, vec2};
use crate::content::model::chart::{MAX_LANES, Preferences};
use crate::content::model::input::Key;
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::ui::format::SignedMillis;
use crate::game::ui::toolkit::{
    InputDevice, Menu, MenuEvent, MenuRow, RectParts, Theme, Ui, colors,
};

/// A key's label is long from this many bytes on. If any is long, only some keys are listed.
const LONG_LABEL: usize = 6;
const MAX_KEYS_WITH_LONG_LABELS: usize = 5;

#[derive(Clone, Copy)]
pub(crate) enum PreferenceRow {
    ScrollSpeed,
    ScrollUp,
    Preset,
    NoFail,
    HitSounds,
    EarlyLate,
    AudioOffset,
    VisualOffset,
    Calibrate,
    Lanes,
    Bind(InputDevice),
    DefaultKeys,
}

impl PreferenceRow {
    fn help(self) -> &'static str {
        match self {
            Self::ScrollSpeed => "Faster notes lie further apart.",
            Self::ScrollUp => "Towards a line at the bottom, or at the top.",
            Self::Preset => "Which game's rules judge you. Each keeps its own best scores.",
            Self::NoFail => "A song goes on when the life bar is empty.",
            Self::HitSounds => "Each press makes a sound.",
            Self::EarlyLate => "Shows how far off each hit was.",
            Self::AudioOffset => "Raise it if you hit late when you follow the sound.",
            Self::VisualOffset => "Raise it if you hit late when you follow the notes.",
            Self::Calibrate => "Measures both offsets as you tap along.",
            Self::Lanes => "Each number of lanes has keys of its own.",
            Self::Bind(InputDevice::Keyboard) => "Asks for a key for each lane, from the left.",
            Self::Bind(InputDevice::Gamepad) => "Asks for a button for each lane, from the left.",
            Self::DefaultKeys => "For this number of lanes.",
        }
    }
}

/// Shows the menu, with the keys for charts of `lanes` lanes and the selected row's help at the bottom.
pub(crate) fn show(
    ui: &mut Ui,
    menu: &mut Menu,
    area: Rect,
    preferences: &Preferences,
    lanes: usize,
) -> Option<MenuEvent<PreferenceRow>> {
    use PreferenceRow as Row;

    let direction = if preferences.scroll_up { "Up" } else { "Down" };
    let preset = preferences.preset.name();
    let no_fail = on_or_off(preferences.no_fail);
    let hit_sounds = on_or_off(preferences.hit_sounds);
    let early_late = on_or_off(preferences.early_late);
    let audio_offset = SignedMillis(preferences.audio_offset);
    let visual_offset = SignedMillis(preferences.visual_offset);
    let keys = LaneKeyLabels::new(preferences.lane_keys(lanes, false), ui.theme);
    let buttons = LaneKeyLabels::new(preferences.lane_keys(lanes, true), ui.theme);
    let rows = [
        MenuRow::choice(Row::ScrollSpeed, "Scroll speed", &preferences.scroll_speed),
        MenuRow::choice(Row::ScrollUp, "Notes move", &direction),
        MenuRow::choice(Row::Preset, "Judging", &preset),
        MenuRow::choice(Row::NoFail, "No fail", &no_fail),
        MenuRow::choice(Row::HitSounds, "Hit sounds", &hit_sounds),
        MenuRow::choice(Row::EarlyLate, "Show early and late", &early_late),
        MenuRow::choice(Row::AudioOffset, "Audio offset", &audio_offset),
        MenuRow::choice(Row::VisualOffset, "Visual offset", &visual_offset),
        MenuRow::value(Row::Calibrate, "Calibrate by tapping", &"▶"),
        MenuRow::choice(Row::Lanes, "Keys for lanes", &lanes),
        MenuRow::value(Row::Bind(InputDevice::Keyboard), "Keyboard", &keys),
        MenuRow::value(Row::Bind(InputDevice::Gamepad), "Gamepad", &buttons),
        MenuRow::value(Row::DefaultKeys, "Back to the default keys", &""),
    ];

    let help_area = area.bottom_part(2.0 * LINE_HEIGHT);
    let event = menu.show(ui, area.top_part(area.h - help_area.h - 2.0), &rows);
    let help = rows[menu.list.selected].id.help();
    let help_at = help_area.min() + vec2(6.0, 0.0);
    ui.text_wrapped(help, help_at, help_area.w - 12.0, colors::DIM);
    event
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "On" } else { "Off" }
}

/// The labels of the lanes' keys, each after a space. A list that would be too wide ends in an ellipsis.
pub(crate) struct LaneKeyLabels<'a> {
    keys: &'a [Key],
    theme: &'a Theme,
}

impl<'a> LaneKeyLabels<'a> {
    pub(crate) fn new(keys: &'a [Key], theme: &'a Theme) -> Self {
        Self { keys, theme }
    }
}

impl Display for LaneKeyLabels<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let is_long = |key: &Key| self.theme.labels.label(*key).len() >= LONG_LABEL;
        let max_keys = if self.keys.iter().any(is_long) {
            MAX_KEYS_WITH_LONG_LABELS
        } else {
            MAX_LANES
        };
        for key in self.keys.iter().take(max_keys) {
            write!(f, " {}", self.theme.short_label(*key))?;
        }
        if self.keys.len() > max_keys {
            f.write_str("…")?;
        }
        Ok(())
    }
}
