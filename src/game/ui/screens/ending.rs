//! The end of the story.

use super::Stopwatch;
use crate::base::{Micros, Rect, vec2};
use crate::content::model::input::Key;
use crate::content::model::progress::Record;
use crate::content::model::story::Story;
use crate::engine::render::text::TextStyle;
use crate::game::ui::toolkit::{Ui, colors};

/// Shows the ending, with the sums of the stops' `records`. Returns whether the player wants to go on.
pub fn show(ui: &mut Ui, story: &Story, records: &[Option<Record>]) -> bool {
    ui.fitted_scenery("ending");
    ui.hints(&[(Key::RETURN, Key::PAD_A, "Back to the town")]);
    let window = ui.area();
    let heading = TextStyle::new(2.0, colors::ACCENT).centered().outlined();
    ui.styled(
        "The town sings again",
        vec2(window.center().x.floor(), 6.0),
        heading,
    );

    let width = window.w - 16.0;
    let height = ui.wrapped_size(&story.ending, width).y + 18.0;
    let strip = Rect::new(0.0, window.h - Ui::HINTS_HEIGHT - height, window.w, height);
    ui.fill(strip, colors::INK.faded(0.85));
    ui.text_wrapped(
        &story.ending,
        strip.min() + vec2(8.0, 3.0),
        width,
        colors::TEXT,
    );

    let records = || records.iter().flatten();
    let (coins, all_coins) = records().fold((0, 0), |sum, record| {
        (
            sum.0 + u64::from(record.coins),
            sum.1 + u64::from(record.coins_in_level),
        )
    });
    let at = vec2(8.0, strip.bottom() - 14.0);
    let width = ui.text(
        format_args!("Thank you for playing.   Coins {coins}/{all_coins}   "),
        at,
        colors::ACCENT,
    );
    if let Some(time) = records().try_fold(Micros::ZERO, |sum, record| Some(sum + record.time?)) {
        ui.text(
            format_args!("Best times together {}", Stopwatch(time)),
            at + vec2(width, 0.0),
            colors::ACCENT,
        );
    }
    ui.pressed(Key::RETURN) || ui.back() || ui.clicked(window).is_some()
}
