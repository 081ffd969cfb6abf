//! The left panel of a song's results: the rank, the score, and the counts behind them.

use super::skin::{self, RankBadge};
use crate::base::{Rect, Vec2, vec2};
use crate::engine::render::text::{LINE_HEIGHT, TextStyle};
use crate::game::rhythm::{Grade, Judge};
use crate::game::ui::format::{AllCapitals, Percent, WithCommas};
use crate::game::ui::toolkit::{RectParts, Ui, colors};

/// The height of the rank and the score, above the lines of counts.
const HEADER_HEIGHT: f32 = 66.0;
/// The lines of counts below those of the grades.
const OTHER_LINES: usize = 4;
/// The width that those lines leave for the hero.
const HERO_WIDTH: f32 = 44.0;

/// Draws the panel's content, with the hero `hero_seconds` into its animation.
pub(crate) fn draw(ui: &mut Ui, area: Rect, judge: &Judge, remark: &str, hero_seconds: f64) {
    draw_rank(ui, area.min(), judge);
    draw_score(ui, vec2(area.right(), area.y), judge, remark);

    let line_count = (Grade::COUNT + OTHER_LINES) as f32;
    let line_height = ((area.h - HEADER_HEIGHT) / line_count)
        .floor()
        .clamp(10.0, 18.0);
    let mut line = area.row(area.y + HEADER_HEIGHT, line_height);
    for grade in 0..Grade::COUNT {
        draw_grade_count(ui, line, judge, Grade(grade));
        line.y += line_height;
    }

    line.y += 4.0;
    draw_other_counts(ui, line.left_part(area.w - HERO_WIDTH), judge);
    let last_line_y = line.y + (OTHER_LINES - 1) as f32 * line_height;
    let hero_feet = vec2(area.right() - 16.0, last_line_y + LINE_HEIGHT);
    let clip = if judge.has_failed() { "idle" } else { "cheer" };
    ui.sprite("hero", clip, hero_seconds, hero_feet);
}

fn draw_rank(ui: &mut Ui, top_left: Vec2, judge: &Judge) {
    let badge = RankBadge::new(judge.score_sheet().score(), judge.has_failed());
    let area = Rect::at(top_left, vec2(62.0, 58.0));
    ui.fill_rounded(area, badge.color.mixed(colors::INK, 0.45));
    ui.fill_rounded(area.grown(-2.0), colors::INK);
    let size = if badge.letter.len() > 1 { 4.0 } else { 5.0 };
    let at = area.center() - vec2(0.0, 5.5 * size);
    let style = TextStyle::new(size, badge.color).centered();
    ui.text_styled(badge.letter, at, style);
}

fn draw_score(ui: &mut Ui, top_right: Vec2, judge: &Judge, remark: &str) {
    let sheet = judge.score_sheet();
    let style = TextStyle::new(2.0, colors::TEXT).right().shadowed();
    ui.text_styled(WithCommas(sheet.score()), top_right - vec2(0.0, 1.0), style);
    let accuracy = Percent(sheet.accuracy().unwrap_or(0.0));
    ui.text_right(accuracy, top_right + vec2(0.0, 22.0), colors::ACCENT);

    let outcome_at = top_right + vec2(0.0, 35.0);
    if judge.has_failed() {
        ui.text_right("Failed", outcome_at, colors::BAD);
    } else if sheet.life_ran_out {
        ui.text_right("Finished", outcome_at, colors::DIM);
    } else if sheet.is_full_combo() {
        ui.text_right("Full combo!", outcome_at, skin::FULL_COMBO);
    } else {
        ui.text_right("Cleared", outcome_at, colors::GOOD);
    }
    ui.text_right(remark, top_right + vec2(0.0, 47.0), colors::COOL);
}

/// Draws how many notes got `grade`, as a number and as a bar.
fn draw_grade_count(ui: &mut Ui, line: Rect, judge: &Judge, grade: Grade) {
    let counts = judge.score_sheet().counts;
    let count = counts[grade.0];
    let total: u32 = counts.iter().sum();
    let name = AllCapitals(judge.rules().names[grade.0]);
    let color = skin::grade_color(grade);
    ui.labelled_value(line, name, count, color);
    let bar = Rect::new(line.x + 66.0, line.y + 3.0, line.w - 98.0, 5.0);
    ui.progress_bar(bar, count as f32 / total.max(1) as f32, color);
}

fn draw_other_counts(ui: &mut Ui, first_line: Rect, judge: &Judge) {
    let sheet = judge.score_sheet();
    let line = |index: u8| first_line.moved(vec2(0.0, f32::from(index) * first_line.h));
    ui.labelled_value(line(0), "Longest combo", sheet.max_combo, colors::DIM);
    if let Some(drum) = judge.drum() {
        let big_notes = format_args!("{}/{}", drum.with_both_hands, drum.big_notes);
        let complete = drum.rolls.iter().filter(|roll| roll.is_complete()).count();
        let rolls = format_args!("{complete}/{}", drum.rolls.len());
        ui.labelled_value(line(1), "Both hands", big_notes, colors::DIM);
        ui.labelled_value(line(2), "Rolls, balloons", rolls, colors::DIM);
    } else {
        let long_notes = format_args!("{}/{}", sheet.held, sheet.held + sheet.dropped);
        ui.labelled_value(line(1), "Long notes kept", long_notes, colors::DIM);
        ui.labelled_value(line(2), "Mines hit", sheet.mines_hit, colors::DIM);
    }
    ui.labelled_value(line(3), "Stray presses", sheet.strays, colors::DIM);
}
