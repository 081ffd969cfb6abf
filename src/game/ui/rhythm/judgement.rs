//! What the screen says about the latest hits: combo, grade, and how early or late they were.

use super::field::{FieldLayout, PlayView};
use super::skin;
use crate::base::{Micros, Rect, Vec2, vec2};
use crate::content::model::chart::{FeedbackPlace, PercentRange};
use crate::engine::render::text::TextStyle;
use crate::game::rhythm::{Grade, Judgement, Rules};
use crate::game::ui::format::AllCapitals;
use crate::game::ui::toolkit::{Ui, colors};

/// How long a grade is shown.
const GRADE_SECONDS: f32 = 0.6;
/// At each judgement the combo and the grade jump up by this many pixels, and sink back in this time.
const BOUNCE_HEIGHT: f32 = 3.0;
const BOUNCE_SECONDS: f32 = 0.07;
const MIN_COMBO_SHOWN: u32 = 3;
/// Half the width of the longest grade's name, and the gap that keeps that clear of the field and its life bar.
const HALF_WIDTH: f32 = 54.0;
const GAP_TO_FIELD: f32 = 16.0;

/// The hit error meter shows this many of the latest notes, each for this long.
const METER_NOTES: usize = 32;
const METER_SECONDS: f32 = 3.0;
/// How many grades' windows the meter spans, from the best.
const METER_GRADES: usize = 4;
const METER_HALF_WIDTH: f32 = 40.0;

/// Draws the judgement around `center` and the combo above it, unless the player has hidden them.
pub(crate) fn draw(ui: &mut Ui, play: &PlayView, center: Vec2) {
    let settings = &play.preferences.field;
    if settings.combo_place != FeedbackPlace::Hidden {
        draw_combo(ui, play, center - vec2(0.0, 30.0));
    }
    if settings.judgement_place != FeedbackPlace::Hidden {
        draw_judgement(ui, play, center);
    }
}

/// Draws the combo and the judgement where the player has put them. They stay in `space`, which is in UI pixels.
pub(super) fn draw_around_field(ui: &mut Ui, play: &PlayView, layout: &FieldLayout, space: Rect) {
    let settings = &play.preferences.field;
    let field = layout.area_in_ui(ui);
    if let Some(at) = center_of(settings.combo_place, settings.combo_height, field, space) {
        draw_combo(ui, play, at);
    }
    if let Some(at) = center_of(
        settings.judgement_place,
        settings.judgement_height,
        field,
        space,
    ) {
        draw_judgement(ui, play, at);
    }
}

fn center_of(place: FeedbackPlace, height: u8, field: Rect, space: Rect) -> Option<Vec2> {
    let to_side = GAP_TO_FIELD + HALF_WIDTH;
    let x = match place {
        FeedbackPlace::Left => (field.x - to_side).max(space.x + HALF_WIDTH),
        FeedbackPlace::Lanes => field.center().x,
        FeedbackPlace::Right => (field.right() + to_side).min(space.right() - HALF_WIDTH),
        FeedbackPlace::Hidden => return None,
    };
    let y = field.bottom() - field.h * PercentRange::FEEDBACK_HEIGHT.fraction(height);
    Some(vec2(x, y).floor())
}

/// Of a chord's judgements, this is the worst.
fn latest_judgement(play: &PlayView) -> Option<Judgement> {
    let judgements = play.last_judgements();
    judgements.max_by_key(|judgement| (judgement.at, judgement.grade))
}

fn bounce(play: &PlayView, latest: Judgement) -> Vec2 {
    let progress = play.seconds_since(latest.at) / BOUNCE_SECONDS;
    vec2(0.0, BOUNCE_HEIGHT * (1.0 - progress).max(0.0))
}

fn draw_judgement(ui: &mut Ui, play: &PlayView, center: Vec2) {
    let Some(latest) = latest_judgement(play) else {
        return;
    };
    if play.preferences.early_late {
        draw_hit_error_meter(ui, play, center + vec2(0.0, 18.0));
    }
    if play.seconds_since(latest.at) >= GRADE_SECONDS {
        return;
    }

    let name = AllCapitals(play.judge.rules().names[latest.grade.0]);
    let style = TextStyle::new(2.0, skin::grade_color(latest.grade))
        .centered()
        .outlined();
    ui.text_styled(name, center - vec2(0.0, 12.0) - bounce(play, latest), style);
    if play.preferences.early_late
        && latest.grade != Grade::BEST
        && let Some(offset) = latest.offset
    {
        draw_offset(ui, offset, center + vec2(0.0, 25.0));
    }
}

fn draw_combo(ui: &mut Ui, play: &PlayView, center: Vec2) {
    let Some(latest) = latest_judgement(play) else {
        return;
    };
    if play.combo() < MIN_COMBO_SHOWN {
        return;
    }
    let is_full_combo = play.judge.score_sheet().is_full_combo();
    let color = if is_full_combo {
        skin::FULL_COMBO
    } else {
        colors::TEXT
    };
    let style = TextStyle::new(3.0, color).centered().outlined();
    let at = center - vec2(0.0, 18.0) - bounce(play, latest);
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
    let plate = Rect::around(center, vec2(2.0 * METER_HALF_WIDTH + 6.0, 9.0));
    ui.fill_rounded(plate, colors::INK.faded(0.7));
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
