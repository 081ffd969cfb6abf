//! The screen at the end of the story.

use crate::base::{Micros, Vec2, vec2};
use crate::content::model::progress::Record;
use crate::content::model::story::Story;
use crate::engine::render::text::TextStyle;
use crate::game::ui::format::Stopwatch;
use crate::game::ui::toolkit::{HINT_BAR_HEIGHT, KeyHint, RectParts, Ui, colors};

/// Shows the ending, with the totals of the stops' `records`. Returns whether the player wants to go on.
pub(crate) fn show(ui: &mut Ui, story: &Story, records: &[Option<Record>]) -> bool {
    ui.centered_background("ending");
    ui.hints(&[KeyHint::accept("Back to the town")]);
    let window = ui.area();
    let heading_at = vec2(window.center().x.floor(), 6.0);
    let heading_style = TextStyle::new(2.0, colors::ACCENT).centered().outlined();
    ui.text_styled("The town sings again", heading_at, heading_style);

    let text_width = window.w - 16.0;
    let height = ui.wrapped_size(&story.ending, text_width).y + 18.0;
    let strip = window.row(window.h - HINT_BAR_HEIGHT - height, height);
    ui.fill(strip, colors::INK.faded(0.85));
    let text_at = strip.min() + vec2(8.0, 3.0);
    ui.text_wrapped(&story.ending, text_at, text_width, colors::TEXT);
    draw_totals(ui, records, vec2(8.0, strip.bottom() - 14.0));
    ui.dismissed()
}

fn draw_totals(ui: &mut Ui, records: &[Option<Record>], at: Vec2) {
    let mut coins = 0;
    let mut coins_in_levels = 0;
    let mut total_time = Micros::ZERO;
    let mut all_are_timed = true;
    for record in records.iter().flatten() {
        coins += u64::from(record.coins);
        coins_in_levels += u64::from(record.coins_in_level);
        match record.time {
            Some(time) => total_time += time,
            None => all_are_timed = false,
        }
    }

    let thanks = format_args!("Thank you for playing.   Coins {coins}/{coins_in_levels}   ");
    let thanks_width = ui.text(thanks, at, colors::ACCENT);
    if all_are_timed {
        let times = format_args!("Best times together {}", Stopwatch(total_time));
        ui.text(times, at + vec2(thanks_width, 0.0), colors::ACCENT);
    }
}
