//! What is shown while a level or song loads, and if it cannot be loaded.

use crate::base::vec2;
use crate::engine::main_loop::Pace;
use crate::engine::render::text::TextStyle;
use crate::game::ui::toolkit::{Ui, colors};

/// Shows that something is loading. Returns whether the player has given up waiting.
pub(crate) fn show(ui: &mut Ui) -> bool {
    ui.dimmed_background(0.7);
    ui.animate(Pace::Smooth);
    let middle = ui.area().center().floor();
    ui.sprite("hero", "walk", ui.seconds(), middle);
    let style = TextStyle::new(1.0, colors::TEXT).centered().outlined();
    ui.text_styled("Loading", middle + vec2(0.0, 6.0), style);
    ui.back()
}

/// Shows why the loading failed. Returns whether the player has dismissed the message.
pub(crate) fn show_error(ui: &mut Ui, title: &str, error: &str) -> bool {
    ui.dimmed_background(0.7);
    ui.message_dialog(title, error)
}
