//! The first screen.

use crate::base::{Color, Rect, vec2};
use crate::content::model::input::Key;
use crate::game::ui::toolkit::{Menu, Row, Ui};

/// Where the player wants to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitleRequest {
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

/// The title screen.
#[derive(Default)]
pub struct TitleScreen {
    menu: Menu,
}

impl TitleScreen {
    /// Shows it. `has_begun` says whether there is a story to continue.
    pub fn show(&mut self, ui: &mut Ui, has_begun: bool) -> Option<TitleRequest> {
        ui.backdrop(0.0);
        ui.hints(&[
            (Key::RETURN, Key::PAD_A, "Choose"),
            (Key::DOWN, Key::PAD_DOWN, "Move"),
        ]);
        let middle = ui.area().center().floor();
        let logo = ui.theme.art.sheet("logo").frame(0).size().as_vec2();
        ui.sprite(
            "logo",
            "",
            0.0,
            (middle - vec2(logo.x / 2.0, logo.y / 2.0 + 62.0)).floor(),
            Color::WHITE,
        );

        let rows = [
            Row::button(
                TitleRequest::Story,
                if has_begun { "Continue" } else { "Story" },
            ),
            Row::button(TitleRequest::Levels, "Levels"),
            Row::button(TitleRequest::Songs, "Songs"),
            Row::button(TitleRequest::Options, "Options"),
            Row::button(TitleRequest::Quit, "Quit"),
        ];
        let area = Rect::at(
            middle + vec2(-42.0, -4.0),
            vec2(84.0, rows.len() as f32 * Menu::ROW_HEIGHT),
        );
        ui.panel(area.grown(6.0));
        if ui.back() {
            self.menu.list.selected = rows.len() - 1;
        }
        self.menu.show(ui, area, &rows).map(|(request, _)| request)
    }
}
