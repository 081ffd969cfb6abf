//! The screen of the rhythm options: the menu, beside a preview of the note field that they give.

use super::change::{self, PreferenceChange};
use super::menu::{self, LaneKeyLabels, OptionValues};
use super::pages::{self, OptionsPage, PreferenceRow};
use super::preview::FieldPreview;
use super::settings::stepped_choice;
use crate::base::{Rect, vec2};
use crate::content::model::chart::{MAX_LANES, PercentRange, Preferences};
use crate::content::model::input::Key;
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::ui::toolkit::{
    InputDevice, KeyHint, Menu, MenuEvent, PixelSize, RectParts, Ui, colors, stepped_index,
};

/// The menu is narrow, which leaves room for the combo and the judgement beside the preview.
const MAX_PANEL_WIDTH: f32 = 200.0;

/// What the player wants.
pub(crate) enum RhythmOptionsRequest {
    /// To change a setting.
    Change(PreferenceChange),
    /// To measure the offsets.
    Calibrate,
    /// To leave.
    Back,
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
    /// The skins that can be chosen, beside the game's own shapes.
    pub skin_names: Vec<String>,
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
            skin_names: Vec::new(),
            first_menu: Menu::default(),
            inner_page: None,
            preview: FieldPreview::new(lanes.clamp(1, MAX_LANES)),
            binding: None,
        }
    }

    fn lanes(&self) -> usize {
        self.preview.lanes()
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
        let dim = preferences.field.background_dim;
        ui.dimmed_background(PercentRange::BACKGROUND_DIM.fraction(dim));
        ui.set_pixel_size(PixelSize::Small);
        let window = ui.area();
        let panel_width = (window.w / 2.0).floor().min(MAX_PANEL_WIDTH);
        let panel = ui.area_below_heading().left_part(panel_width);
        let preview_area = Rect::between(
            vec2(panel.right() + 4.0, 0.0),
            window.max() - vec2(4.0, 0.0),
        );
        let lane_to_bind = self.binding.as_ref().map(|binding| binding.keys.len());
        self.preview
            .draw(ui, preview_area, preferences, lane_to_bind);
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
        None
    }

    fn stepped_skin(&self, old: &Preferences, steps: i32) -> Option<String> {
        let mut skins = vec![None];
        skins.extend(self.skin_names.iter().cloned().map(Some));
        stepped_choice(&skins, &old.field.skin, steps)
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
            PreferenceRow::Skin => {
                let skin = self.stepped_skin(old, event.steps);
                let change = change::set(skin, |new| &mut new.field.skin);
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
