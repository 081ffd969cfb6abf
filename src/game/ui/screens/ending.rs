//! The screen at the end of the story.

use super::record::draw_with_icon;
use crate::base::{Micros, Vec2, vec2};
use crate::content::model::progress::Standing;
use crate::content::model::story::Story;
use crate::game::ui::format::Stopwatch;
use crate::game::ui::toolkit::{HINT_BAR_HEIGHT, KeyHint, PixelSize, RectParts, Ui, colors};

/// Shows the ending, with the totals of the stops' `standings`. Returns whether the player wants to go on.
pub(crate) fn show(ui: &mut Ui, story: &Story, standings: &[Standing]) -> bool {
    match &story.ending_picture {
        Some(picture) => {
            ui.centered_background(picture, picture.bounds());
        }
        None => ui.drifting_background(),
    }
    let text = &story.ending.text;
    if ui.wrapped_size(text, ui.area().w - 16.0).y > ui.area().h / 2.0 {
        ui.set_pixel_size(PixelSize::Small);
    }
    let way_on = if story.world_map.is_some() {
        "Back to the map"
    } else {
        "Back to the title"
    };
    ui.hints(&[KeyHint::accept(way_on)]);
    let window = ui.area();
    let text_width = window.w - 16.0;
    let text_height = if text.is_empty() {
        0.0
    } else {
        ui.wrapped_size(text, text_width).y
    };
    let height = text_height + 18.0;
    let strip = window.row(window.h - HINT_BAR_HEIGHT - height, height);

    // The heading keeps clear of a picture, and else takes its place.
    let title = &story.ending.title;
    let middle = window.center().x;
    if story.ending_picture.is_some() {
        ui.large_title(title, vec2(middle, 18.0), text_width, 2.0);
    } else {
        ui.large_title(title, vec2(middle, strip.y / 3.0), text_width, 4.0);
    }

    ui.fill(strip, colors::INK.faded(0.85));
    let text_at = strip.min() + vec2(8.0, 3.0);
    ui.text_wrapped(text, text_at, text_width, colors::TEXT);
    draw_totals(ui, standings, vec2(8.0, strip.bottom() - 14.0));
    ui.dismissed()
}

fn draw_totals(ui: &mut Ui, standings: &[Standing], at: Vec2) {
    let mut coins = 0;
    let mut coins_in_levels = 0;
    let mut total_time = Micros::ZERO;
    let mut all_are_timed = true;
    for record in standings.iter().filter_map(|standing| standing.record) {
        coins += u64::from(record.coins);
        coins_in_levels += u64::from(record.coins_in_level);
        match record.time {
            Some(time) => total_time += time,
            None => all_are_timed = false,
        }
    }

    let mut pages = 0;
    let mut pages_found = 0;
    for standing in standings {
        pages += standing.pages.union(standing.pages_found).count();
        pages_found += standing.pages_found.count();
    }

    ui.text("Thank you for playing.", at, colors::ACCENT);
    let mut right = vec2(ui.area().w - at.x, at.y);
    let coins = format_args!("{coins}/{coins_in_levels}");
    right.x -= draw_with_icon(ui, "coin", coins, right, colors::ACCENT) + 8.0;
    if all_are_timed {
        right.x -= draw_with_icon(ui, "clock", Stopwatch(total_time), right, colors::ACCENT) + 8.0;
    }
    if pages > 0 {
        draw_with_icon(
            ui,
            "page",
            format_args!("{pages_found}/{pages}"),
            right,
            colors::ACCENT,
        );
    }
}
