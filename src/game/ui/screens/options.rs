//! The options, and the page for changing keys.

use std::fmt::{self, Display};

use crate::content::model::input::{Key, KeyLabels};
use crate::content::model::sound::Effect;
use crate::game::ui::settings::Settings;
use crate::game::ui::toolkit::{Menu, MenuInput, Row, Ui};
use crate::game::{Action, Bindings};

const SLOWEST_PERCENT: i32 = 50;

/// A change to the settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// The music's volume.
    Music(u8),
    /// The effects' volume.
    Effects(u8),
    /// Full screen.
    FullScreen(bool),
    /// Screen shake.
    ScreenShake(bool),
    /// Key hints.
    KeyHints(bool),
    /// No damage.
    NoDamage(bool),
    /// The speed of levels.
    Speed(u8),
    /// A key or button for an action.
    Bind(Action, Key),
    /// The default keys and buttons.
    DefaultKeys,
}

impl Change {
    /// Makes the change.
    pub fn apply(self, settings: &mut Settings) {
        match self {
            Self::Music(level) => settings.music = level,
            Self::Effects(level) => settings.effects = level,
            Self::FullScreen(on) => settings.full_screen = on,
            Self::ScreenShake(on) => settings.screen_shake = on,
            Self::KeyHints(on) => settings.key_hints = on,
            Self::NoDamage(on) => settings.no_damage = on,
            Self::Speed(percent) => settings.speed = percent,
            Self::Bind(action, key) => settings.bindings.rebind(action, key),
            Self::DefaultKeys => settings.bindings = Bindings::default(),
        }
    }
}

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OptionsRequest {
    /// To change a setting.
    Change(Change),
    /// To see the rhythm mode's options.
    Rhythm,
    /// To leave.
    Back,
}

#[derive(Clone, Copy)]
enum Item {
    Music,
    Effects,
    Speed,
    Keys { gamepad: bool },
    Ask(OptionsRequest),
}

struct KeysPage {
    menu: Menu,
    gamepad: bool,
    awaited: Option<Action>,
}

/// The options screen.
#[derive(Default)]
pub struct OptionsScreen {
    menu: Menu,
    keys: Option<KeysPage>,
}

impl OptionsScreen {
    /// Shows it.
    pub fn show(&mut self, ui: &mut Ui, settings: &Settings) -> Option<OptionsRequest> {
        ui.backdrop(0.6);
        let Some(page) = &mut self.keys else {
            return self.show_main(ui, settings);
        };
        let request = page.show(ui, &settings.bindings)?;
        if request == OptionsRequest::Back {
            self.keys = None;
            return None;
        }
        Some(request)
    }

    fn show_main(&mut self, ui: &mut Ui, settings: &Settings) -> Option<OptionsRequest> {
        ui.hints(&[
            (Key::RIGHT, Key::PAD_RIGHT, "Change"),
            (Key::ESCAPE, Key::PAD_B, "Back"),
        ]);
        let toggle = |change: fn(bool) -> Change, label, on: bool| {
            Row::toggle(Item::Ask(OptionsRequest::Change(change(!on))), label, on)
        };
        let speed = format_args!("{}%", settings.speed);
        let rows = [
            Row::slider(Item::Music, "Music", settings.music),
            Row::slider(Item::Effects, "Effects", settings.effects),
            toggle(Change::FullScreen, "Full screen", settings.full_screen),
            toggle(Change::ScreenShake, "Screen shake", settings.screen_shake),
            toggle(Change::KeyHints, "Key hints", settings.key_hints),
            toggle(Change::NoDamage, "Assist: no damage", settings.no_damage),
            Row::choice(Item::Speed, "Assist: game speed", &speed),
            Row::value(Item::Keys { gamepad: false }, "Keys", &"→"),
            Row::value(Item::Keys { gamepad: true }, "Gamepad", &"→"),
            Row::value(
                Item::Ask(OptionsRequest::Rhythm),
                "Rhythm mode and calibration",
                &"→",
            ),
        ];
        let Some((item, steps)) = self.menu.dialog(ui, "Options", 220.0, &rows) else {
            return ui.back().then_some(OptionsRequest::Back);
        };
        let volume = |level: u8| (i32::from(level) + steps).clamp(0, 10) as u8;
        Some(OptionsRequest::Change(match item {
            Item::Music => Change::Music(volume(settings.music)),
            Item::Effects => Change::Effects(volume(settings.effects)),
            Item::Speed => Change::Speed(
                (SLOWEST_PERCENT
                    + (i32::from(settings.speed) - SLOWEST_PERCENT + 10 * steps).rem_euclid(60))
                    as u8,
            ),
            Item::Ask(request) => return Some(request),
            Item::Keys { gamepad } => {
                self.keys = Some(KeysPage {
                    menu: Menu::default(),
                    gamepad,
                    awaited: None,
                });
                return None;
            }
        }))
    }
}

impl KeysPage {
    fn show(&mut self, ui: &mut Ui, bindings: &Bindings) -> Option<OptionsRequest> {
        let mut request = None;
        if let (Some(action), Some(MenuInput::Key(key))) = (self.awaited, ui.input()) {
            ui.pressed(key);
            self.awaited = None;
            // Escape and Start must stay free to pause, and number keys to choose animations.
            if key.is_gamepad() == self.gamepad
                && ![Key::ESCAPE, Key::PAD_START].contains(&key)
                && key.digit().is_none()
            {
                ui.sound(Effect::MenuAccept);
                request = Some(OptionsRequest::Change(Change::Bind(action, key)));
            }
        }
        ui.hints(&[
            (Key::RETURN, Key::PAD_A, "Change"),
            (Key::ESCAPE, Key::PAD_B, "Back"),
        ]);
        let labels = &ui.theme.labels;
        let shown = Action::ALL.map(|action| BoundKeys {
            keys: bindings.keys(action),
            gamepad: self.gamepad,
            labels,
        });
        let rows: [_; Action::ALL.len() + 1] =
            std::array::from_fn(|index| match Action::ALL.get(index) {
                Some(&action) if self.awaited == Some(action) => {
                    Row::value(Some(action), action.name(), &"press it now…")
                }
                Some(&action) => Row::value(Some(action), action.name(), &shown[index]),
                None => Row::button(None, "Back to the defaults"),
            });
        match self.menu.dialog(
            ui,
            if self.gamepad { "Gamepad" } else { "Keys" },
            220.0,
            &rows,
        ) {
            Some((None, _)) => Some(OptionsRequest::Change(Change::DefaultKeys)),
            Some((action, _)) => {
                self.awaited = action;
                None
            }
            None => request.or_else(|| ui.back().then_some(OptionsRequest::Back)),
        }
    }
}

struct BoundKeys<'a> {
    keys: &'a [Key],
    gamepad: bool,
    labels: &'a KeyLabels,
}

impl Display for BoundKeys<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let keys = self
            .keys
            .iter()
            .filter(|key| key.is_gamepad() == self.gamepad);
        keys.enumerate().try_for_each(|(index, key)| {
            write!(
                f,
                "{}{}",
                if index > 0 { ", " } else { "" },
                self.labels.label(*key)
            )
        })
    }
}
