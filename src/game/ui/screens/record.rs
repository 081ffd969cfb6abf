//! A level's record, medal and pages, as the lists, the world map and the results show them.

use std::fmt::Display;

use crate::base::{Color, Vec2, vec2};
use crate::content::model::pages::PageSet;
use crate::content::model::progress::Standing;
use crate::game::ui::format::Stopwatch;
use crate::game::ui::toolkit::{Ui, colors};

const PAGE_WIDTH: f32 = 11.0;
const GAP: f32 = 8.0;

/// Draws the pages, the best time with its medal, and the coins in one line that ends at `top_right`.
/// Returns its left end.
pub(super) fn draw_standing(ui: &mut Ui, standing: &Standing, top_right: Vec2) -> f32 {
    let mut at = top_right;
    if let Some(record) = standing.record
        && record.coins_in_level > 0
    {
        let has_all_coins = record.coins >= record.coins_in_level;
        let color = if has_all_coins {
            colors::ACCENT
        } else {
            colors::TEXT
        };
        let coins = format_args!("{}/{}", record.coins, record.coins_in_level);
        at.x -= draw_with_icon(ui, "coin", coins, at, color) + GAP;
    }
    if let Some(time) = standing.best_time() {
        let icon = standing.medal().map_or("clock", |medal| medal.name());
        at.x -= draw_with_icon(ui, icon, Stopwatch(time), at, colors::TEXT) + GAP;
    }
    at.x -= standing.pages.count() as f32 * PAGE_WIDTH;
    draw_pages(ui, standing.pages, standing.pages_found, at);
    at.x
}

/// Draws an icon for each of `pages`, which is blank unless it is `found`. Returns their width.
pub(super) fn draw_pages(ui: &mut Ui, pages: PageSet, found: PageSet, at: Vec2) -> f32 {
    let mut width = 0.0;
    for number in pages.numbers() {
        let icon = if found.contains(number) {
            "page"
        } else {
            "page_empty"
        };
        ui.icon(icon, at + vec2(width, 0.0));
        width += PAGE_WIDTH;
    }
    width
}

/// Returns the width of the icon and the text together.
pub(super) fn draw_with_icon(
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
