//! The title screen.

use crate::base::{Rect, vec2};
use crate::content::model::input::Key;
use crate::game::ui::toolkit::{KeyHint, Menu, MenuRow, Ui};

const MENU_WIDTH: f32 = 84.0;

/// Where the player wants to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TitleRequest {
    /// To the world map.
    Story,
    /// To the levels in `maps/`.
    Levels,
    /// To the songs in `charts/`.
    Songs,
    /// To the options.
    Options,
    /// Out of the game.
    Quit,
}

/// Shows the title screen.
pub(crate) fn show(ui: &mut Ui, menu: &mut Menu, has_begun_story: bool) -> Option<TitleRequest> {
    ui.drifting_town();
    ui.hints(&[
        KeyHint::accept("Choose"),
        KeyHint::new(Key::DOWN, Key::PAD_DOWN, "Move"),
    ]);
    let middle = ui.area().center().floor();
    let logo_size = ui.theme.art.sheet("logo").frame(0).size().as_vec2();
    let logo = Rect::around(middle - vec2(0.0, 62.0), logo_size);
    ui.sprite("logo", "", 0.0, logo.min().floor());

    let story_label = if has_begun_story { "Continue" } else { "Story" };
    let rows = [
        MenuRow::button(TitleRequest::Story, story_label),
        MenuRow::button(TitleRequest::Levels, "Levels"),
        MenuRow::button(TitleRequest::Songs, "Songs"),
        MenuRow::button(TitleRequest::Options, "Options"),
        MenuRow::button(TitleRequest::Quit, "Quit"),
    ];
    let menu_corner = middle - vec2(MENU_WIDTH / 2.0, 4.0);
    let menu_area = Rect::at(menu_corner, vec2(MENU_WIDTH, Menu::height(&rows)));
    ui.panel(menu_area.grown(6.0));
    // Escape only selects Quit, so that one press too many does not end the game.
    if ui.back() {
        menu.list.selected = rows.len() - 1;
    }
    let event = menu.show(ui, menu_area, &rows)?;
    Some(event.id)
}
