//! The title screen.

use crate::base::{Rect, Vec2, vec2};
use crate::content::model::game_info::{GameInfo, TitleMenu};
use crate::content::model::input::Key;
use crate::content::model::progress::Progress;
use crate::game::ui::toolkit::{KeyHint, Menu, MenuRow, Ui};

const MENU_WIDTH: f32 = 84.0;
/// A larger logo is scaled down.
const MAX_LOGO_SIZE: Vec2 = vec2(360.0, 84.0);
const MAX_TITLE_SCALE: f32 = 4.0;

/// Where the player wants to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TitleRequest {
    /// To one of the game's menus.
    Open(TitleMenu),
    /// Out of the game.
    Quit,
}

/// Shows the title screen.
pub(crate) fn show(ui: &mut Ui, menu: &mut Menu, progress: &Progress) -> Option<TitleRequest> {
    let game = &*ui.theme.game;
    ui.drifting_background();
    ui.hints(&[
        KeyHint::accept("Choose"),
        KeyHint::new(Key::DOWN, Key::PAD_DOWN, "Move"),
    ]);
    let middle = ui.area().center().floor();
    draw_logo(ui, game, middle - vec2(0.0, 62.0));

    let mut rows = [MenuRow::button(TitleRequest::Quit, "Quit"); TitleMenu::COUNT + 1];
    for (row, &item) in rows.iter_mut().zip(&game.menus) {
        *row = MenuRow::button(TitleRequest::Open(item), label(item, game, progress));
    }
    let rows = &rows[..=game.menus.len()];
    let menu_corner = middle - vec2(MENU_WIDTH / 2.0, 4.0);
    let menu_area = Rect::at(menu_corner, vec2(MENU_WIDTH, Menu::height(rows)));
    ui.panel(menu_area.grown(6.0));
    // Escape only selects Quit, so that one press too many does not end the game.
    if ui.back() || menu.list.selected >= rows.len() {
        menu.list.selected = rows.len() - 1;
    }
    let event = menu.show(ui, menu_area, rows)?;
    Some(event.id)
}

fn draw_logo(ui: &mut Ui, game: &GameInfo, center: Vec2) {
    let Some(logo) = &game.logo else {
        ui.large_title(&game.title, center, MAX_LOGO_SIZE.x, MAX_TITLE_SCALE);
        return;
    };
    let full_size = logo.size().as_vec2();
    let size = full_size * (MAX_LOGO_SIZE / full_size).min_element().min(1.0);
    let corner = Rect::around(center, size).min().floor();
    ui.picture(logo, logo.bounds(), Rect::at(corner, size));
}

fn label(item: TitleMenu, game: &GameInfo, progress: &Progress) -> &'static str {
    match item {
        TitleMenu::Story => story_label(game, progress),
        TitleMenu::Levels => "Levels",
        TitleMenu::Songs => "Songs",
        TitleMenu::Options => "Options",
    }
}

fn story_label(game: &GameInfo, progress: &Progress) -> &'static str {
    let story = &game.story;
    let is_another_way_to_play = |item| matches!(item, &TitleMenu::Levels | &TitleMenu::Songs);
    if story.world_map.is_none() && story.is_finished(progress) {
        "Play again"
    } else if story.is_begun(progress) {
        "Continue"
    } else if game.menus.iter().any(is_another_way_to_play) {
        "Story"
    } else {
        "Play"
    }
}
