//! The page of the options that changes a level's keys, or its gamepad buttons.

use std::fmt::{self, Display, Formatter};

use crate::content::model::input::{Key, KeyLabels};
use crate::content::model::sound::Effect;
use crate::game::ui::toolkit::{InputDevice, KeyHint, Menu, MenuRow, Ui};
use crate::game::{Action, Bindings};

/// What the player wants.
pub(crate) enum BindingsRequest {
    Bind(Action, Key),
    RestoreDefaults,
    Back,
}

#[derive(Clone, Copy)]
enum BindingsRow {
    Action(Action),
    RestoreDefaults,
}

pub(crate) struct BindingsPage {
    menu: Menu,
    device: InputDevice,
    /// The action that the next press will be bound to.
    waiting_for: Option<Action>,
}

impl BindingsPage {
    pub(crate) fn new(device: InputDevice) -> Self {
        Self {
            menu: Menu::default(),
            device,
            waiting_for: None,
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, bindings: &Bindings) -> Option<BindingsRequest> {
        let new_binding = self.read_new_binding(ui);
        ui.hints(&[KeyHint::accept("Change"), KeyHint::back("Back")]);
        match self.show_menu(ui, bindings) {
            Some(BindingsRow::Action(action)) => self.waiting_for = Some(action),
            Some(BindingsRow::RestoreDefaults) => return Some(BindingsRequest::RestoreDefaults),
            None => {}
        }
        if ui.back() {
            return Some(BindingsRequest::Back);
        }
        new_binding
    }

    /// Takes the press that the page is waiting for. A key that cannot be bound only ends the wait.
    fn read_new_binding(&mut self, ui: &mut Ui) -> Option<BindingsRequest> {
        let action = self.waiting_for?;
        let key = ui.take_key()?;
        self.waiting_for = None;

        let pauses = key == Key::ESCAPE || key == Key::PAD_START;
        let chooses_animation = key.digit().is_some();
        if pauses || chooses_animation || !self.device.has(key) {
            return None;
        }
        ui.sound(Effect::MenuAccept);
        Some(BindingsRequest::Bind(action, key))
    }

    fn show_menu(&mut self, ui: &mut Ui, bindings: &Bindings) -> Option<BindingsRow> {
        let bound_keys = Action::ALL.map(|action| BoundKeys {
            keys: bindings.keys(action),
            device: self.device,
            labels: &ui.theme.labels,
        });
        // An array and not a Vec, so that a frame allocates nothing. The last row stays as it is.
        let restore = MenuRow::button(BindingsRow::RestoreDefaults, "Back to the defaults");
        let mut rows = [restore; Action::ALL.len() + 1];
        for (index, action) in Action::ALL.into_iter().enumerate() {
            let value: &dyn Display = if self.waiting_for == Some(action) {
                &"press it now…"
            } else {
                &bound_keys[index]
            };
            rows[index] = MenuRow::value(BindingsRow::Action(action), action.name(), value);
        }

        let title = match self.device {
            InputDevice::Keyboard => "Keys",
            InputDevice::Gamepad => "Gamepad",
        };
        let event = self.menu.show_dialog(ui, title, 220.0, &rows)?;
        Some(event.id)
    }
}

/// The labels of those of `keys` that are on `device`, with commas between them.
struct BoundKeys<'a> {
    keys: &'a [Key],
    device: InputDevice,
    labels: &'a KeyLabels,
}

impl Display for BoundKeys<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for &key in self.keys {
            if self.device.has(key) {
                write!(f, "{separator}{}", self.labels.label(key))?;
                separator = ", ";
            }
        }
        Ok(())
    }
}
