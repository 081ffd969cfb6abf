//! The menu over a paused level.

use crate::base::{Rect, vec2};
use crate::content::model::input::Key;
use crate::game::ui::toolkit::{Density, Menu, Row, Ui, colors};

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelPauseRequest {
    /// To play on.
    Resume,
    /// To start the level again.
    Restart,
    /// To read the keys, and what was guessed about the level.
    About,
    /// To see the options.
    Options,
    /// To leave the level.
    Leave,
}

/// Shows the pause menu.
pub fn show(ui: &mut Ui, menu: &mut Menu) -> Option<LevelPauseRequest> {
    ui.dim_world(0.55);
    ui.hints(&[
        (Key::RETURN, Key::PAD_A, "Choose"),
        (Key::ESCAPE, Key::PAD_B, "Resume"),
    ]);
    let rows = [
        Row::button(LevelPauseRequest::Resume, "Resume"),
        Row::button(LevelPauseRequest::Restart, "Restart"),
        Row::button(LevelPauseRequest::About, "Keys and level notes"),
        Row::button(LevelPauseRequest::Options, "Options"),
        Row::button(LevelPauseRequest::Leave, "Leave"),
    ];
    let chosen = menu
        .dialog(ui, "Paused", 130.0, &rows)
        .map(|(request, _)| request);
    chosen.or_else(|| ui.back().then_some(LevelPauseRequest::Resume))
}

/// Says that the level has stopped because the player was elsewhere. Returns whether they clicked to go on.
pub fn show_away(ui: &mut Ui) -> bool {
    ui.set_density(Density::Fine);
    let tag = Rect::around(vec2(ui.area().center().x.floor(), 12.0), vec2(130.0, 16.0));
    ui.plate(tag, colors::INK.faded(0.85));
    ui.text_centered(
        "Paused: any key goes on",
        vec2(tag.center().x, ui.text_top(tag)),
        colors::TEXT,
    );
    ui.clicked(ui.area()).is_some()
}
