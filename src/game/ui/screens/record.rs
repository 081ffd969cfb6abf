//! A level's record, as the level list and the world map show it.

use std::fmt::Display;

use crate::base::{Color, Vec2, vec2};
use crate::content::model::progress::Record;
use crate::game::ui::format::Stopwatch;
use crate::game::ui::toolkit::{Ui, colors};

/// Draws the best time and coins in one line that ends at `top_right`.
pub(crate) fn draw_record(ui: &mut Ui, record: &Record, top_right: Vec2) {
    let mut at = top_right;
    if record.coins_in_level > 0 {
        let has_all_coins = record.coins >= record.coins_in_level;
        let color = if has_all_coins {
            colors::ACCENT
        } else {
            colors::TEXT
        };
        let coins = format_args!("{}/{}", record.coins, record.coins_in_level);
        let width = draw_with_icon(ui, "coin", coins, at, color);
        at.x -= width + 8.0;
    }
    if let Some(time) = record.time {
        draw_with_icon(ui, "clock", Stopwatch(time), at, colors::TEXT);
    }
}

/// Returns the width of the icon and the text together.
fn draw_with_icon(
    ui: &mut Ui,
    icon: &str,
    text: impl Display,
    top_right: Vec2,
    color: Color,
) -> f32 {
    let text_width = ui.text_right(text, top_right, color);
    let width = text_width + 14.0;
    ui.icon(icon, top_right - vec2(width, 0.0));
    width
}
