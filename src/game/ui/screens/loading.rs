//! What is shown while a level or song loads, and if it cannot be loaded.

use crate::game::ui::toolkit::Ui;

/// Shows that something is loading. Returns whether the player has given up waiting.
pub fn show(ui: &mut Ui) -> bool {
    ui.backdrop(0.7);
    ui.busy("Loading");
    ui.back()
}

/// Shows why the loading failed. Returns whether the player has dismissed the message.
pub fn show_error(ui: &mut Ui, title: &str, error: &str) -> bool {
    ui.backdrop(0.7);
    ui.message(title, error)
}
