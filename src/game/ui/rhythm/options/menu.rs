//! Shows one page of the rhythm options: its rows, and the help text for each.

use std::fmt::{self, Display, Formatter};

use super::pages::{OptionsPage, PreferenceRow};
use crate::base::{Rect, vec2};
use crate::content::model::chart::{MAX_LANES, Preferences};
use crate::content::model::input::Key;
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::ui::format::Capitalised;
use crate::game::ui::toolkit::{
    InputDevice, Menu, MenuEvent, MenuRow, RectParts, Theme, Ui, colors,
};

/// A key's label is long from this many bytes on. If any is long, only some keys are listed.
const LONG_LABEL: usize = 6;
const MAX_KEYS_WITH_LONG_LABELS: usize = 5;

/// What the rows show their values from.
pub(super) struct OptionValues<'a> {
    pub preferences: &'a Preferences,
    /// The number of lanes whose keys are shown.
    pub lanes: usize,
}

impl PreferenceRow {
    fn label(self) -> &'static str {
        match self {
            Self::Setting(setting) => setting.label,
            Self::Page(page) => page.title,
            Self::Skin => "Notes",
            Self::Calibrate => "Calibrate by tapping",
            Self::Lanes => "Lanes shown",
            Self::Bind(InputDevice::Keyboard) => "Keyboard",
            Self::Bind(InputDevice::Gamepad) => "Gamepad",
            Self::DefaultKeys => "Back to the default keys",
        }
    }

    fn help(self) -> &'static str {
        match self {
            Self::Setting(setting) => setting.help,
            Self::Page(page) => page.help,
            Self::Skin => "Your own skin is a folder of pictures in assets/skins.",
            Self::Calibrate => "Measures both offsets as you tap along.",
            Self::Lanes => "For the preview. Each number of lanes has keys of its own.",
            Self::Bind(InputDevice::Keyboard) => "Asks for a key for each lane, from the left.",
            Self::Bind(InputDevice::Gamepad) => "Asks for a button for each lane, from the left.",
            Self::DefaultKeys => "For this number of lanes.",
        }
    }

    fn value(self, values: &OptionValues, theme: &Theme) -> String {
        let preferences = values.preferences;
        match self {
            Self::Setting(setting) => (setting.value)(preferences),
            Self::Page(_) | Self::Calibrate => "▶".to_owned(),
            Self::Skin => {
                let name = preferences.field.skin.as_deref().unwrap_or("shapes");
                Capitalised(name).to_string()
            }
            Self::Lanes => values.lanes.to_string(),
            Self::Bind(device) => {
                let keys = preferences.lane_keys(values.lanes, device.is_gamepad());
                LaneKeyLabels::new(keys, theme).to_string()
            }
            Self::DefaultKeys => String::new(),
        }
    }

    /// Whether Left and Right change it.
    fn is_choice(self) -> bool {
        matches!(self, Self::Setting(_) | Self::Skin | Self::Lanes)
    }
}

/// Shows the rows of `page`, with the selected row's help at the bottom.
pub(super) fn show(
    ui: &mut Ui,
    menu: &mut Menu,
    area: Rect,
    page: &OptionsPage,
    values: &OptionValues,
) -> Option<MenuEvent<PreferenceRow>> {
    let mut texts = Vec::new();
    for row in page.rows {
        texts.push(row.value(values, ui.theme));
    }
    let mut rows = Vec::new();
    for (&row, text) in page.rows.iter().zip(&texts) {
        if row.is_choice() {
            rows.push(MenuRow::choice(row, row.label(), text));
        } else {
            rows.push(MenuRow::value(row, row.label(), text));
        }
    }

    let help_area = area.bottom_part(3.0 * LINE_HEIGHT);
    let event = menu.show(ui, area.top_part(area.h - help_area.h - 2.0), &rows);
    let help = page.rows[menu.list.selected].help();
    let help_at = help_area.min() + vec2(6.0, 0.0);
    ui.text_wrapped(help, help_at, help_area.w - 12.0, colors::DIM);
    event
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
