//! The options screen.

use super::key_bindings::{BindingsPage, BindingsRequest};
use crate::content::model::input::Key;
use crate::game::ui::settings::Settings;
use crate::game::ui::toolkit::{InputDevice, KeyHint, Menu, MenuEvent, MenuRow, Ui};
use crate::game::{Action, Bindings};

/// The game speeds on offer, in percent.
const MIN_SPEED: i32 = 50;
const MAX_SPEED: i32 = 100;
const SPEED_STEP: i32 = 10;

/// A new value for one of the [`Settings`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SettingsChange {
    /// The music's volume.
    Music(u8),
    /// The effects' volume.
    Effects(u8),
    /// Whether the window fills the screen.
    FullScreen(bool),
    /// Whether hits shake the picture.
    ScreenShake(bool),
    /// Whether key hints show in a level.
    KeyHints(bool),
    /// Whether the ghost of the best run shows.
    Ghost(bool),
    /// Whether nothing hurts.
    NoDamage(bool),
    /// The speed of levels in percent.
    Speed(u8),
    /// A key or button for an action.
    Bind(Action, Key),
    /// The default keys and buttons.
    DefaultKeys,
}

impl SettingsChange {
    /// Makes the change.
    pub(crate) fn apply(self, settings: &mut Settings) {
        match self {
            Self::Music(volume) => settings.music = volume,
            Self::Effects(volume) => settings.effects = volume,
            Self::FullScreen(on) => settings.full_screen = on,
            Self::ScreenShake(on) => settings.screen_shake = on,
            Self::KeyHints(on) => settings.key_hints = on,
            Self::Ghost(on) => settings.ghost = on,
            Self::NoDamage(on) => settings.no_damage = on,
            Self::Speed(percent) => settings.speed = percent,
            Self::Bind(action, key) => settings.bindings.rebind(action, key),
            Self::DefaultKeys => settings.bindings = Bindings::default(),
        }
    }
}

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OptionsRequest {
    /// To change a setting.
    Change(SettingsChange),
    /// To see the rhythm mode's options.
    Rhythm,
    /// To leave.
    Back,
}

#[derive(Clone, Copy)]
enum OptionsRow {
    Music,
    Effects,
    FullScreen,
    ScreenShake,
    KeyHints,
    Ghost,
    NoDamage,
    Speed,
    Bindings(InputDevice),
    Rhythm,
}

/// The options screen.
#[derive(Default)]
pub(crate) struct OptionsScreen {
    menu: Menu,
    /// While it is open, it is shown in place of the menu.
    bindings_page: Option<BindingsPage>,
}

impl OptionsScreen {
    /// Shows the screen.
    pub(crate) fn show(&mut self, ui: &mut Ui, settings: &Settings) -> Option<OptionsRequest> {
        ui.dimmed_background(0.6);
        let Some(page) = &mut self.bindings_page else {
            return self.show_menu(ui, settings);
        };
        let change = match page.show(ui, &settings.bindings)? {
            BindingsRequest::Bind(action, key) => SettingsChange::Bind(action, key),
            BindingsRequest::RestoreDefaults => SettingsChange::DefaultKeys,
            BindingsRequest::Back => {
                self.bindings_page = None;
                return None;
            }
        };
        Some(OptionsRequest::Change(change))
    }

    fn show_menu(&mut self, ui: &mut Ui, settings: &Settings) -> Option<OptionsRequest> {
        use OptionsRow as Row;

        ui.hints(&[
            KeyHint::new(Key::RIGHT, Key::PAD_RIGHT, "Change"),
            KeyHint::back("Back"),
        ]);
        let speed = format_args!("{}%", settings.speed);
        let rows = [
            MenuRow::slider(Row::Music, "Music", settings.music),
            MenuRow::slider(Row::Effects, "Effects", settings.effects),
            MenuRow::toggle(Row::FullScreen, "Full screen", settings.full_screen),
            MenuRow::toggle(Row::ScreenShake, "Screen shake", settings.screen_shake),
            MenuRow::toggle(Row::KeyHints, "Key hints", settings.key_hints),
            MenuRow::toggle(Row::Ghost, "Ghost of your best run", settings.ghost),
            MenuRow::toggle(Row::NoDamage, "Assist: no damage", settings.no_damage),
            MenuRow::choice(Row::Speed, "Assist: game speed", &speed),
            MenuRow::value(Row::Bindings(InputDevice::Keyboard), "Keys", &"→"),
            MenuRow::value(Row::Bindings(InputDevice::Gamepad), "Gamepad", &"→"),
            MenuRow::value(Row::Rhythm, "Rhythm mode and calibration", &"→"),
        ];
        let Some(MenuEvent { id, steps }) = self.menu.show_dialog(ui, "Options", 220.0, &rows)
        else {
            return ui.back().then_some(OptionsRequest::Back);
        };
        let change = match id {
            Row::Music => SettingsChange::Music(stepped_volume(settings.music, steps)),
            Row::Effects => SettingsChange::Effects(stepped_volume(settings.effects, steps)),
            Row::FullScreen => SettingsChange::FullScreen(!settings.full_screen),
            Row::ScreenShake => SettingsChange::ScreenShake(!settings.screen_shake),
            Row::KeyHints => SettingsChange::KeyHints(!settings.key_hints),
            Row::Ghost => SettingsChange::Ghost(!settings.ghost),
            Row::NoDamage => SettingsChange::NoDamage(!settings.no_damage),
            Row::Speed => SettingsChange::Speed(stepped_speed(settings.speed, steps)),
            Row::Bindings(device) => {
                self.bindings_page = Some(BindingsPage::new(device));
                return None;
            }
            Row::Rhythm => return Some(OptionsRequest::Rhythm),
        };
        Some(OptionsRequest::Change(change))
    }
}

fn stepped_volume(volume: u8, steps: i32) -> u8 {
    let stepped = i32::from(volume) + steps;
    stepped.clamp(0, Settings::MAX_VOLUME.into()) as u8
}

/// A step past the fastest speed wraps around to the slowest, and the other way round.
fn stepped_speed(speed: u8, steps: i32) -> u8 {
    let above_min = i32::from(speed) + steps * SPEED_STEP - MIN_SPEED;
    let wrapped = above_min.rem_euclid(MAX_SPEED - MIN_SPEED + SPEED_STEP);
    (MIN_SPEED + wrapped) as u8
}
