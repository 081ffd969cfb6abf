//! What the middle of the note field says about the latest hits: combo, grade, and how early or late they were.

use super::field::PlayView;
use super::skin;
use crate::base::{Micros, Rect, Vec2, vec2};
use crate::engine::render::text::TextStyle;
use crate::game::rhythm::{Grade, Rules};
use crate::game::ui::format::AllCapitals;
use crate::game::ui::toolkit::{Ui, colors};

/// How long a grade is shown.
const GRADE_SECONDS: f32 = 0.6;
/// At each judgement the combo and the grade jump up by this many pixels, and sink back in this time.
const BOUNCE_HEIGHT: f32 = 3.0;
const BOUNCE_SECONDS: f32 = 0.07;
const MIN_COMBO_SHOWN: u32 = 3;

/// The hit error meter shows this many of the latest notes, each for this long.
const METER_NOTES: usize = 32;
const METER_SECONDS: f32 = 3.0;
/// How many grades' windows the meter spans, from the best.
const METER_GRADES: usize = 4;
const METER_HALF_WIDTH: f32 = 40.0;

pub(crate) fn draw(ui: &mut Ui, play: &PlayView, center: Vec2) {
    // Of a chord's judgements the worst is shown.
    let judgements = play.last_judgements();
    let Some(latest) = judgements.max_by_key(|judgement| (judgement.at, judgement.grade)) else {
        return;
    };
    let age = play.seconds_since(latest.at);
    let bounce = vec2(0.0, BOUNCE_HEIGHT * (1.0 - age / BOUNCE_SECONDS).max(0.0));
    if play.combo() >= MIN_COMBO_SHOWN {
        draw_combo(ui, play, center - vec2(0.0, 48.0) - bounce);
    }
    if play.preferences.early_late {
        draw_hit_error_meter(ui, play, center + vec2(0.0, 16.0));
    }
    if age >= GRADE_SECONDS {
        return;
    }

    let name = AllCapitals(play.judge.rules().names[latest.grade.0]);
    let style = TextStyle::new(2.0, skin::grade_color(latest.grade))
        .centered()
        .outlined();
    ui.text_styled(name, center - vec2(0.0, 12.0) - bounce, style);
    if play.preferences.early_late
        && latest.grade != Grade::BEST
        && let Some(offset) = latest.offset
    {
        draw_offset(ui, offset, center + vec2(0.0, 23.0));
    }
}

fn draw_combo(ui: &mut Ui, play: &PlayView, at: Vec2) {
    let is_full_combo = play.judge.score_sheet().is_full_combo();
    let color = if is_full_combo {
        skin::FULL_COMBO
    } else {
        colors::TEXT
    };
    let style = TextStyle::new(3.0, color).centered().outlined();
    ui.text_styled(play.combo(), at, style);
}

fn draw_offset(ui: &mut Ui, offset: Micros, at: Vec2) {
    let is_early = offset < Micros::ZERO;
    let side = if is_early { "early" } else { "late" };
    let color = if is_early { skin::EARLY } else { skin::LATE };
    let text = format_args!("{:.0} ms {side}", offset.abs().millis());
    ui.text_styled(text, at, TextStyle::new(1.0, color).centered().outlined());
}

/// Draws the grades' windows as a line, with a tick for each recent hit: early on the left, late on the right.
fn draw_hit_error_meter(ui: &mut Ui, play: &PlayView, center: Vec2) {
    let rules = play.judge.rules();
    for grade in (0..METER_GRADES).rev() {
        let width = 2.0 * meter_x(rules, rules.windows[grade]);
        let color = skin::grade_color(Grade(grade)).mixed(colors::INK, 0.55);
        ui.fill(Rect::around(center, vec2(width, 1.0)), color);
    }

    let latest_hittable = play.time + rules.hit_window();
    let notes = &play.judge.chart().notes;
    let end = notes.partition_point(|note| note.time <= latest_hittable);
    let start = end.saturating_sub(METER_NOTES);
    for state in &play.judge.note_states()[start..end] {
        let Some(judgement) = state.judgement() else {
            continue;
        };
        let opacity = 1.0 - play.seconds_since(judgement.at) / METER_SECONDS;
        if opacity > 0.0
            && let Some(offset) = judgement.offset
        {
            let tick = Rect::around(center + vec2(meter_x(rules, offset), 0.0), vec2(1.0, 7.0));
            ui.fill(tick, skin::grade_color(judgement.grade).faded(opacity));
        }
    }
}

/// How far right of the meter's centre an offset is.
fn meter_x(rules: &Rules, offset: Micros) -> f32 {
    let widest = rules.windows[METER_GRADES - 1];
    let fraction = (offset.seconds() / widest.seconds()).clamp(-1.0, 1.0);
    fraction as f32 * METER_HALF_WIDTH
}
