//! The screen of the rhythm options: the menu, beside a preview of the note field that they give.

use std::sync::Arc;

use super::change::{self, PreferenceChange};
use super::menu::{self, LaneKeyLabels, OptionValues};
use super::pages::{self, OptionsPage, PreferenceRow};
use crate::base::{Micros, Rect, vec2};
use crate::content::model::chart::{
    Chart, MAX_LANES, Note, Preferences, Preset, Section, TempoMap,
};
use crate::content::model::input::Key;
use crate::engine::main_loop::Pace;
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::rhythm::{Judge, Rules};
use crate::game::ui::rhythm::field::{FieldLayout, NoteField, PlayView};
use crate::game::ui::toolkit::{
    InputDevice, KeyHint, Menu, MenuEvent, PixelSize, RectParts, Ui, colors, stepped_index,
};

const MAX_PANEL_WIDTH: f32 = 300.0;
const PREVIEW_NOTES: usize = 15;
const PREVIEW_BPM: f64 = 120.0;
const PREVIEW_NOTE_GAP_MILLIS: i64 = 250;
/// The moment of the preview's chart that is shown: just after its first beat.
const PREVIEW_TIME: Micros = Micros::from_millis(1);

/// What the player wants.
pub(crate) enum RhythmOptionsRequest {
    /// To change a setting.
    Change(PreferenceChange),
    /// To measure the offsets.
    Calibrate,
    /// To leave.
    Back,
}

/// A still note field.
struct FieldPreview {
    judge: Judge,
    field: NoteField,
}

impl FieldPreview {
    /// A run of eighth notes across the lanes.
    fn new(lanes: usize) -> Self {
        let mut notes = Vec::new();
        for index in 0..PREVIEW_NOTES {
            let time = Micros::from_millis(PREVIEW_NOTE_GAP_MILLIS * (index as i64 + 1));
            notes.push(Note::tap(time, (index % lanes) as u8));
        }
        let mut tempo = TempoMap::default();
        tempo.push(Section::in_four(Micros::ZERO, PREVIEW_BPM));
        let chart = Arc::new(Chart {
            lanes,
            notes,
            tempo: Arc::new(tempo),
            ..Chart::default()
        });
        let rules = Rules::new(Preset::default(), &chart);
        Self {
            field: NoteField::new(&chart),
            judge: Judge::new(chart, rules),
        }
    }
}

/// The player is pressing a key for each lane, from the left.
struct LaneBinding {
    device: InputDevice,
    keys: Vec<Key>,
}

struct OpenPage {
    page: &'static OptionsPage,
    menu: Menu,
}

/// The options screen.
pub(crate) struct RhythmOptionsScreen {
    first_menu: Menu,
    /// The page that is open in front of the first one.
    inner_page: Option<OpenPage>,
    preview: FieldPreview,
    /// While it lasts, its prompt is shown in place of the menu.
    binding: Option<LaneBinding>,
}

impl RhythmOptionsScreen {
    /// The screen, showing the keys for charts of `lanes` lanes.
    pub(crate) fn new(lanes: usize) -> Self {
        Self {
            first_menu: Menu::default(),
            inner_page: None,
            preview: FieldPreview::new(lanes.clamp(1, MAX_LANES)),
            binding: None,
        }
    }

    fn lanes(&self) -> usize {
        self.preview.judge.chart().lanes
    }

    /// Whether presses should go to [`Self::bind`].
    pub(crate) fn is_binding(&self) -> bool {
        self.binding.is_some()
    }

    /// Takes the next lane's key. Returns the change once every lane has one. Escape or Start cancels.
    pub(crate) fn bind(&mut self, key: Key) -> Option<PreferenceChange> {
        let mut binding = self.binding.take()?;
        if key == Key::ESCAPE || key == Key::PAD_START {
            return None;
        }
        let is_free = !binding.keys.contains(&key) && !Preferences::RESERVED_KEYS.contains(&key);
        if is_free && binding.device.has(key) {
            binding.keys.push(key);
        }
        if binding.keys.len() == self.lanes() {
            return Some(change::bind(binding.keys));
        }
        self.binding = Some(binding);
        None
    }

    /// Shows the screen.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        preferences: &Preferences,
    ) -> Option<RhythmOptionsRequest> {
        ui.dimmed_background(0.7);
        ui.set_pixel_size(PixelSize::Small);
        let window = ui.area();
        let panel_width = (window.w / 2.0).floor().min(MAX_PANEL_WIDTH);
        let panel = ui.area_below_heading().left_part(panel_width);
        let preview_area = Rect::between(
            vec2(panel.right() + 12.0, 0.0),
            window.max() - vec2(12.0, 0.0),
        );
        self.draw_preview(ui, preview_area, preferences);
        let page = match &self.inner_page {
            Some(open) => open.page,
            None => &pages::FIRST,
        };
        ui.heading(page.title, vec2(12.0, 5.0), panel.w);
        ui.panel(panel);

        let content = panel.grown(-8.0);
        if let Some(binding) = &self.binding {
            ui.hints(&[KeyHint::new(Key::ESCAPE, Key::PAD_START, "Cancel")]);
            draw_binding_prompt(ui, content, binding, self.lanes());
            if ui.back() {
                self.binding = None;
            }
            return None;
        }
        ui.hints(&[KeyHint::accept("Change"), KeyHint::back("Back")]);
        let values = OptionValues {
            preferences,
            lanes: self.lanes(),
        };
        let menu = match &mut self.inner_page {
            Some(open) => &mut open.menu,
            None => &mut self.first_menu,
        };
        if let Some(event) = menu::show(ui, menu, content, page, &values) {
            return self.answer_menu(event, preferences);
        }
        if !ui.back() {
            return None;
        }
        if self.inner_page.is_none() {
            return Some(RhythmOptionsRequest::Back);
        }
        self.inner_page = None;
        ui.animate(Pace::Smooth);
        None
    }

    /// While keys are being bound, the lane that is next is lit.
    fn draw_preview(&self, ui: &mut Ui, area: Rect, preferences: &Preferences) {
        let mut held = [false; MAX_LANES];
        if let Some(binding) = &self.binding {
            held[binding.keys.len()] = true;
        }
        let play = PlayView {
            judge: &self.preview.judge,
            time: PREVIEW_TIME,
            held,
            preferences,
        };
        let layout = FieldLayout::new(ui.to_window(area), &play);
        self.preview.field.draw(ui, &layout, &play);
    }

    fn answer_menu(
        &mut self,
        event: MenuEvent<PreferenceRow>,
        old: &Preferences,
    ) -> Option<RhythmOptionsRequest> {
        match event.id {
            PreferenceRow::Setting(setting) => {
                let change = (setting.step)(old, event.steps);
                return Some(RhythmOptionsRequest::Change(change));
            }
            PreferenceRow::DefaultKeys => {
                let change = change::default_keys(self.lanes());
                return Some(RhythmOptionsRequest::Change(change));
            }
            PreferenceRow::Calibrate => return Some(RhythmOptionsRequest::Calibrate),
            PreferenceRow::Page(page) => {
                let menu = Menu::default();
                self.inner_page = Some(OpenPage { page, menu });
            }
            PreferenceRow::Lanes => {
                let lanes = 1 + stepped_index(self.lanes() - 1, event.steps, MAX_LANES);
                self.preview = FieldPreview::new(lanes);
            }
            PreferenceRow::Bind(device) => {
                let keys = Vec::new();
                self.binding = Some(LaneBinding { device, keys });
            }
        }
        None
    }
}

fn draw_binding_prompt(ui: &mut Ui, area: Rect, binding: &LaneBinding, lanes: usize) {
    let noun = match binding.device {
        InputDevice::Keyboard => "key",
        InputDevice::Gamepad => "button",
    };
    let lane = binding.keys.len() + 1;
    let middle = area.center().floor();
    let prompt = format_args!("Press the {noun} for lane {lane} of {lanes}");
    ui.text_centered(prompt, middle - vec2(0.0, LINE_HEIGHT), colors::TEXT);
    let keys_so_far = LaneKeyLabels::new(&binding.keys, ui.theme);
    ui.text_centered(keys_so_far, middle + vec2(0.0, 4.0), colors::ACCENT);
}
