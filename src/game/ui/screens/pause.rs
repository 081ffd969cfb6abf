//! What is shown over a level that has stopped.

use crate::base::{Rect, vec2};
use crate::content::model::input::Key;
use crate::game::ui::toolkit::{KeyHint, Menu, MenuRow, PixelSize, Ui, colors};

/// What the player wants of a level that has stopped: paused, or won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelRequest {
    /// To play on.
    Resume,
    /// To give up this life, and go on from the last checkpoint.
    Checkpoint,
    /// To start the level again.
    Restart,
    /// To read the keys, and what was guessed about the level.
    About,
    /// To see the options.
    Options,
    /// To leave the level.
    Leave,
}

/// Shows the pause menu. It offers a designer's notes, unless it `is_for_players`.
pub(crate) fn show(ui: &mut Ui, menu: &mut Menu, is_for_players: bool) -> Option<LevelRequest> {
    ui.dim_world(0.55);
    ui.hints(&[KeyHint::accept("Choose"), KeyHint::back("Resume")]);
    let about_label = if is_for_players {
        "Keys"
    } else {
        "Keys and level notes"
    };
    let rows = [
        MenuRow::button(LevelRequest::Resume, "Resume"),
        MenuRow::button(LevelRequest::Checkpoint, "Back to checkpoint"),
        MenuRow::button(LevelRequest::Restart, "Restart the level"),
        MenuRow::button(LevelRequest::About, about_label),
        MenuRow::button(LevelRequest::Options, "Options"),
        MenuRow::button(LevelRequest::Leave, "Leave"),
    ];
    match menu.show_dialog(ui, "Paused", 130.0, &rows) {
        Some(event) => Some(event.id),
        None => ui.back().then_some(LevelRequest::Resume),
    }
}

/// Asks whether R was meant. A second R says that it was.
pub(crate) fn ask_to_restart(ui: &mut Ui, menu: &mut Menu) -> Option<LevelRequest> {
    ui.dim_world(0.55);
    ui.hints(&[
        KeyHint::accept("Choose"),
        KeyHint::new(Key::R, Key::PAD_X, "Restart"),
        KeyHint::back("Resume"),
    ]);
    if ui.pressed(Key::R) {
        return Some(LevelRequest::Restart);
    }
    let rows = [
        MenuRow::button(LevelRequest::Resume, "Keep playing"),
        MenuRow::button(LevelRequest::Checkpoint, "Back to checkpoint"),
        MenuRow::button(LevelRequest::Restart, "Restart the level"),
    ];
    match menu.show_dialog(ui, "Start the whole level again?", 170.0, &rows) {
        Some(event) => Some(event.id),
        None => ui.back().then_some(LevelRequest::Resume),
    }
}

/// Shows a small label that says that the level has paused by itself. A click anywhere resumes it.
pub(crate) fn show_auto_pause(ui: &mut Ui) -> Option<LevelRequest> {
    ui.set_pixel_size(PixelSize::Small);
    let center = vec2(ui.area().center().x.floor(), 12.0);
    let label = Rect::around(center, vec2(130.0, 16.0));
    ui.fill_rounded(label, colors::INK.faded(0.85));
    let text_at = vec2(center.x, ui.text_top(label));
    ui.text_centered("Paused: any key goes on", text_at, colors::TEXT);
    ui.clicked(ui.area()).then_some(LevelRequest::Resume)
}
