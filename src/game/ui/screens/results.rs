//! What a won level came to.

use std::fmt::Display;

use super::Stopwatch;
use crate::base::{Color, Micros, Rect, vec2};
use crate::content::model::input::Key;
use crate::game::ui::toolkit::{Menu, Pace, Row, Ui, colors};

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelResultsRequest {
    /// To move on.
    Continue,
    /// To play the level again.
    Again,
}

/// The results of a win.
pub struct LevelResultsScreen {
    /// How long it took.
    pub time: Micros,
    /// The best time before it.
    pub best_before: Option<Micros>,
    /// Whether its time counts: no assist was on, and it began at the start.
    pub is_timed: bool,
    /// The coins taken.
    pub coins: u32,
    /// The coins that there were.
    pub coins_in_level: u32,
    /// How often the hero fell.
    pub deaths: u32,
    /// The menu below them.
    pub menu: Menu,
}

impl LevelResultsScreen {
    /// Shows them.
    pub fn show(&mut self, ui: &mut Ui) -> Option<LevelResultsRequest> {
        ui.dim_world(0.45);
        ui.hints(&[(Key::RETURN, Key::PAD_A, "Choose")]);
        let inside = ui.dialog("Level clear!", vec2(210.0, 84.0));
        let seconds = ui.animate(Pace::Ambient);
        ui.sprite(
            "hero",
            "cheer",
            seconds,
            inside.min() + vec2(20.0, 36.0),
            Color::WHITE,
        );

        let mut at = inside.min() + vec2(46.0, 2.0);
        let mut line = |icon: &str, value: &dyn Display, remark: &dyn Display, color| {
            ui.icon(icon, at);
            ui.text(value, at + vec2(16.0, 0.0), colors::TEXT);
            ui.text_right(remark, vec2(inside.right() - 4.0, at.y), color);
            at.y += 15.0;
        };
        let time = Stopwatch(self.time);
        match self.best_before.filter(|best| *best <= self.time) {
            _ if !self.is_timed => line("clock", &time, &"not counted", colors::DIM),
            Some(best) => line(
                "clock",
                &time,
                &format_args!("best {}", Stopwatch(best)),
                colors::DIM,
            ),
            None => line("clock", &time, &"New best!", colors::GOOD),
        }
        let has_all = self.coins > 0 && self.coins >= self.coins_in_level;
        line(
            "coin",
            &format_args!("{}/{}", self.coins, self.coins_in_level),
            &if has_all { "Every one!" } else { "" },
            colors::GOOD,
        );
        let falls = format_args!(
            "{} {}",
            self.deaths,
            if self.deaths == 1 {
                "tumble"
            } else {
                "tumbles"
            }
        );
        line(
            "heart",
            &falls,
            &if self.deaths == 0 { "Flawless!" } else { "" },
            colors::GOOD,
        );

        let rows = [
            Row::button(LevelResultsRequest::Continue, "Continue"),
            Row::button(LevelResultsRequest::Again, "Play again"),
        ];
        let height = rows.len() as f32 * Menu::ROW_HEIGHT;
        let chosen = self.menu.show(
            ui,
            Rect {
                y: inside.bottom() - height,
                h: height,
                ..inside
            },
            &rows,
        );
        chosen
            .map(|(request, _)| request)
            .or_else(|| ui.back().then_some(LevelResultsRequest::Continue))
    }
}
