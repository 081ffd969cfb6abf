//! The options of the rhythm mode, beside a still of the field that they give.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::field::{FieldLayout, NoteField, PlayView};
use super::look::{self, Offset};
use crate::base::{Micros, Rect, Vec2, vec2};
use crate::content::model::chart::{
    Chart, MAX_LANES, Note, Preferences, Preset, Section, TempoMap,
};
use crate::content::model::input::{Key, KeyLabels};
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::rhythm::{Judge, Rules};
use crate::game::ui::toolkit::{Density, Menu, Row, Ui, colors};

/// What the player wants.
#[derive(Clone, Debug, PartialEq)]
pub enum RhythmOptionsRequest {
    /// To change a setting.
    Change(PreferenceChange),
    /// To measure the offsets.
    Calibrate,
    /// To leave.
    Back,
}

/// A new value for one setting. It is applied to the saved file too, and leaves the rest of that alone.
#[derive(Clone, Debug, PartialEq)]
pub enum PreferenceChange {
    /// The setting in a row takes its value from these.
    Copy(Setting, Box<Preferences>),
    /// These keys or buttons play their number of lanes.
    Bind(Vec<Key>),
    /// This number of lanes has its default keys and buttons again.
    Unbind(usize),
}

/// A row of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting(usize);

struct Rule {
    label: &'static str,
    help: &'static str,
    /// Moves the value by some steps.
    step: fn(&mut Preferences, i32),
    copy: fn(&mut Preferences, &Preferences),
    write: fn(&Preferences, &mut fmt::Formatter) -> fmt::Result,
}

macro_rules! rule {
    ($field:ident, $label:literal, $help:literal, |$value:ident, $steps:pat_param| $step:expr, $text:expr) => {
        Rule {
            label: $label,
            help: $help,
            step: |preferences, $steps| {
                let $value = preferences.$field;
                preferences.$field = $step;
            },
            copy: |to, from| to.$field = from.$field,
            write: |preferences, f| {
                let $value = preferences.$field;
                $text.fmt(f)
            },
        }
    };
}

fn on_off(on: bool) -> &'static str {
    if on { "On" } else { "Off" }
}

fn nudged(offset: Micros, steps: i32) -> Micros {
    Preferences::round_offset(offset + Micros::from_millis(steps.into()))
}

const RULES: [Rule; 8] = [
    rule!(
        scroll_speed,
        "Scroll speed",
        "Faster notes lie further apart.",
        |speed, steps| speed
            .saturating_add_signed(steps as i8)
            .clamp(Preferences::MIN_SCROLL_SPEED, Preferences::MAX_SCROLL_SPEED),
        speed
    ),
    rule!(
        scroll_up,
        "Notes move",
        "Towards a line at the bottom, or at the top.",
        |up, _| !up,
        if up { "Up" } else { "Down" }
    ),
    rule!(
        preset,
        "Judging",
        "Which game's rules judge you. Each keeps its own best scores.",
        |preset, steps| Preset::ALL
            [(preset as i32 + steps).rem_euclid(Preset::ALL.len() as i32) as usize],
        preset.name()
    ),
    rule!(
        no_fail,
        "No fail",
        "A song goes on when the life bar is empty.",
        |on, _| !on,
        on_off(on)
    ),
    rule!(
        hit_sounds,
        "Hit sounds",
        "Each press makes a sound.",
        |on, _| !on,
        on_off(on)
    ),
    rule!(
        early_late,
        "Show early and late",
        "Shows how far off each hit was.",
        |on, _| !on,
        on_off(on)
    ),
    rule!(
        audio_offset,
        "Audio offset",
        "Raise it if you hit late when you follow the sound.",
        |by, steps| nudged(by, steps),
        Offset(by)
    ),
    rule!(
        visual_offset,
        "Visual offset",
        "Raise it if you hit late when you follow the notes.",
        |by, steps| nudged(by, steps),
        Offset(by)
    ),
];

impl PreferenceChange {
    /// Makes the change.
    pub fn apply(&self, preferences: &mut Preferences) {
        match self {
            Self::Copy(setting, from) => (RULES[setting.0].copy)(preferences, from),
            Self::Bind(keys) => {
                let is_gamepad = keys.iter().any(|key| key.is_gamepad());
                if is_gamepad {
                    &mut preferences.buttons
                } else {
                    &mut preferences.keys
                }
                .insert(keys.len(), keys.clone());
            }
            Self::Unbind(lanes) => {
                preferences.keys.remove(lanes);
                preferences.buttons.remove(lanes);
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Item {
    Setting(Setting),
    Calibrate,
    Lanes,
    Bind { gamepad: bool },
    Unbind,
}

const MORE_HELP: [&str; 5] = [
    "Measures both offsets as you tap along.",
    "Each number of lanes has keys of its own.",
    "Asks for a key for each lane, from the left.",
    "Asks for a button for each lane, from the left.",
    "For this number of lanes.",
];

struct Value<'a>(&'a Rule, &'a Preferences);

impl Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0.write)(self.1, f)
    }
}

/// The first few of some keys.
struct Keys<'a>(&'a [Key], &'a KeyLabels);

impl Display for Keys<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = if self.0.iter().all(|key| self.1.label(*key).len() < 6) {
            MAX_LANES
        } else {
            5
        };
        self.0
            .iter()
            .take(shown)
            .try_for_each(|key| write!(f, " {}", self.1.label(*key).trim_start_matches("Pad ")))?;
        f.write_str(if self.0.len() > shown { "…" } else { "" })
    }
}

/// The options screen.
pub struct RhythmOptionsScreen {
    menu: Menu,
    sample: (Judge, NoteField),
    /// Whether it is a gamepad that is being bound, and the keys so far.
    binding: Option<(bool, Vec<Key>)>,
}

/// A run of eighth notes up and down the lanes.
fn sample(lanes: usize) -> (Judge, NoteField) {
    let notes = (1..16).map(|step| {
        Note::tap(
            Micros::from_millis(250 * step as i64),
            ((step - 1) % lanes) as u8,
        )
    });
    let mut tempo = TempoMap::default();
    tempo.push(Section::in_four(Micros::ZERO, 120.0));
    let chart = Arc::new(Chart {
        lanes,
        notes: notes.collect(),
        tempo: Arc::new(tempo),
        ..Chart::default()
    });
    (
        Judge::new(Arc::clone(&chart), Rules::new(Preset::default(), &chart)),
        NoteField::new(&chart),
    )
}

impl RhythmOptionsScreen {
    /// The screen, showing the keys of `lanes` lanes.
    pub fn new(lanes: usize) -> Self {
        Self {
            menu: Menu::default(),
            sample: sample(lanes.clamp(1, MAX_LANES)),
            binding: None,
        }
    }

    fn lanes(&self) -> usize {
        self.sample.0.chart().lanes
    }

    /// Whether presses should go to [`Self::bind`].
    pub fn is_binding(&self) -> bool {
        self.binding.is_some()
    }

    /// Takes the next lane's key. Gives the change once all lanes have one.
    pub fn bind(&mut self, key: Key) -> Option<PreferenceChange> {
        let lanes = self.lanes();
        self.binding
            .take_if(|_| [Key::ESCAPE, Key::PAD_START].contains(&key));
        let (gamepad, keys) = self.binding.as_mut()?;
        if key.is_gamepad() == *gamepad
            && !keys.contains(&key)
            && !Preferences::RESERVED_KEYS.contains(&key)
        {
            keys.push(key);
        }
        self.binding
            .take_if(|(_, keys)| keys.len() == lanes)
            .map(|(_, keys)| PreferenceChange::Bind(keys))
    }

    /// Shows the screen.
    pub fn show(&mut self, ui: &mut Ui, preferences: &Preferences) -> Option<RhythmOptionsRequest> {
        ui.backdrop(0.7);
        ui.set_density(Density::Fine);
        let window = ui.area();
        let panel = Rect::new(
            10.0,
            32.0,
            (window.w * 0.5).floor().min(300.0),
            window.h - 38.0 - Ui::HINTS_HEIGHT,
        );
        let room = Rect::between(
            vec2(panel.right() + 12.0, 0.0),
            window.max() - vec2(12.0, 0.0),
        );
        let mut held = [false; MAX_LANES];
        self.binding
            .iter()
            .for_each(|(_, keys)| held[keys.len()] = true);
        let moment = PlayView {
            judge: &self.sample.0,
            time: Micros(1000),
            held,
            preferences,
        };
        let layout = FieldLayout::new(ui.to_window(room), &moment);
        self.sample.1.draw(ui, &layout, &moment);
        look::heading(ui, "Rhythm options", vec2(12.0, 5.0), panel.w);
        ui.panel(panel);
        let inside = panel.grown(-8.0);
        let Some((gamepad, keys)) = &self.binding else {
            ui.hints(&[
                (Key::RETURN, Key::PAD_A, "Change"),
                (Key::ESCAPE, Key::PAD_B, "Back"),
            ]);
            return self
                .show_menu(ui, inside, preferences)
                .or_else(|| ui.back().then_some(RhythmOptionsRequest::Back));
        };
        ui.hints(&[(Key::ESCAPE, Key::PAD_START, "Cancel")]);
        let (what, middle) = (
            if *gamepad { "button" } else { "key" },
            inside.center().floor(),
        );
        let ask = format_args!(
            "Press the {what} for lane {} of {}",
            keys.len() + 1,
            self.lanes()
        );
        ui.text_centered(ask, middle - Vec2::Y * LINE_HEIGHT, colors::TEXT);
        ui.text_centered(
            Keys(keys, &ui.theme.labels),
            middle + Vec2::Y * 4.0,
            colors::ACCENT,
        );
        self.binding.take_if(|_| ui.back());
        None
    }

    fn show_menu(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        preferences: &Preferences,
    ) -> Option<RhythmOptionsRequest> {
        let lanes = self.lanes();
        let values = RULES.each_ref().map(|rule| Value(rule, preferences));
        let [keys, buttons] = [false, true]
            .map(|gamepad| Keys(preferences.lane_keys(lanes, gamepad), &ui.theme.labels));
        let more = [
            Row::value(Item::Calibrate, "Calibrate by tapping", &"▶"),
            Row::choice(Item::Lanes, "Keys for lanes", &lanes),
            Row::value(Item::Bind { gamepad: false }, "Keyboard", &keys),
            Row::value(Item::Bind { gamepad: true }, "Gamepad", &buttons),
            Row::value(Item::Unbind, "Back to the default keys", &""),
        ];
        let rows: [_; RULES.len() + MORE_HELP.len()] =
            std::array::from_fn(|row| match RULES.get(row) {
                Some(rule) => Row::choice(Item::Setting(Setting(row)), rule.label, &values[row]),
                None => more[row - RULES.len()],
            });
        let help_top = area.bottom() - 2.0 * LINE_HEIGHT;
        let chosen = self.menu.show(
            ui,
            Rect {
                h: help_top - area.y - 2.0,
                ..area
            },
            &rows,
        );
        let mut helps = RULES.iter().map(|rule| rule.help).chain(MORE_HELP);
        ui.text_wrapped(
            helps.nth(self.menu.list.selected)?,
            vec2(area.x + 6.0, help_top),
            area.w - 12.0,
            colors::DIM,
        );
        match chosen? {
            (Item::Setting(setting), steps) => {
                let mut changed = Box::new(preferences.clone());
                (RULES[setting.0].step)(&mut changed, steps);
                return Some(RhythmOptionsRequest::Change(PreferenceChange::Copy(
                    setting, changed,
                )));
            }
            (Item::Calibrate, _) => return Some(RhythmOptionsRequest::Calibrate),
            (Item::Unbind, _) => {
                return Some(RhythmOptionsRequest::Change(PreferenceChange::Unbind(
                    lanes,
                )));
            }
            (Item::Lanes, steps) => {
                self.sample =
                    sample((lanes as i32 - 1 + steps).rem_euclid(MAX_LANES as i32) as usize + 1)
            }
            (Item::Bind { gamepad }, _) => self.binding = Some((gamepad, Vec::new())),
        }
        None
    }
}
