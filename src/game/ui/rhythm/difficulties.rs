//! A song's difficulties with their best scores, and the plays of one of them.

use std::fmt::{self, Display};

use super::backdrop::Backdrop;
use super::look::{self, Capitalised, Clock, Points};
use crate::base::{Color, Rect, Vec2, vec2};
use crate::content::model::chart::{ListedChart, Preset, ScoreRecord, Scores};
use crate::content::model::input::Key;
use crate::game::rhythm::{Grade, Rank};
use crate::game::ui::toolkit::{List, Pick, Ui, colors};

/// The height of a difficulty's row, and of a play's.
pub(super) const ROW_HEIGHT: f32 = 15.0;

/// The notes a second that light each bar of a difficulty's gauge.
const BUSY_STEPS: [f64; 5] = [0.0, 1.7, 3.0, 5.0, 8.0];

/// The scores that count, which are those under the player's windows.
#[derive(Clone, Copy)]
pub struct PresetScores<'a> {
    /// Every play.
    pub scores: &'a Scores,
    /// The player's windows.
    pub preset: Preset,
}

impl PresetScores<'_> {
    pub(super) fn best(&self, chart: &ListedChart) -> Option<&ScoreRecord> {
        self.scores.best(chart.fingerprint, self.preset)
    }
}

/// A colour for a row's text, or ink on a selected row's brass.
fn ink(selected: bool, color: Color) -> Color {
    if selected { colors::INK } else { color }
}

/// Draws a play's rank from its top right.
pub(super) fn draw_rank(ui: &mut Ui, play: &ScoreRecord, at: Vec2) {
    let (rank, plate) = (
        Rank::from_score(play.score),
        Rect::new(at.x - 17.0, at.y, 17.0, 11.0),
    );
    ui.plate(plate, colors::INK);
    let (letter, color) = if play.passed {
        (rank.letter(), look::rank_color(rank))
    } else {
        ("F", colors::BAD)
    };
    ui.text_centered(letter, vec2(plate.center().x, at.y), color);
}

pub(super) fn draw_chart(
    ui: &mut Ui,
    chart: &ListedChart,
    row: Rect,
    selected: bool,
    records: PresetScores,
) {
    let (top, mut right) = (ui.text_top(row), row.right() - 4.0);
    if let Some(best) = records.best(chart) {
        draw_rank(ui, best, vec2(right, top));
        right -= 22.0
            + ui.text_right(
                Points(best.score),
                vec2(right - 22.0, top),
                ink(selected, colors::ACCENT),
            );
    } else {
        right -= ui.text_right(
            format_args!("{} notes", chart.notes),
            vec2(right, top),
            ink(selected, colors::DIM),
        );
    }
    let pace = chart.notes as f64 / chart.end.seconds().max(1.0);
    for (step, least) in BUSY_STEPS.into_iter().enumerate() {
        let (height, lit) = (
            step as f32 + 3.0,
            ink(selected, look::grade_color(Grade([1, 1, 0, 4, 5][step]))),
        );
        let color = if pace >= least {
            lit
        } else if selected {
            colors::BRONZE
        } else {
            colors::DUSK
        };
        ui.fill(
            Rect::new(
                row.x + 5.0 + 3.0 * step as f32,
                top + 9.0 - height,
                2.0,
                height,
            ),
            color,
        );
    }
    let (at, name, color) = (
        vec2(row.x + 25.0, top),
        Capitalised(&chart.name),
        ink(selected, colors::TEXT),
    );
    match chart.level {
        Some(level) => ui.text_fitted(
            format_args!("{name} ({level})"),
            at,
            right - at.x - 6.0,
            color,
        ),
        None => ui.text_fitted(name, at, right - at.x - 6.0, color),
    }
}

/// Draws where a chart is busy, with its facts below.
pub(super) fn draw_density(ui: &mut Ui, chart: &ListedChart, area: Rect) {
    let plot = Rect {
        h: area.h - 13.0,
        ..area
    };
    ui.fill(plot, colors::INK);
    let (most, step) = (
        chart.density.into_iter().max().unwrap_or(0).max(1),
        plot.w / chart.density.len() as f32,
    );
    for (part, notes) in chart.density.into_iter().enumerate() {
        let share = f32::from(notes) / f32::from(most);
        let height = (share * (plot.h - 2.0)).ceil();
        let bar = Rect::new(
            plot.x + part as f32 * step + 0.5,
            plot.bottom() - height,
            step - 1.0,
            height,
        );
        ui.fill(bar, colors::DUSK.mixed(colors::DIM, share * share));
        ui.fill(
            Rect {
                h: height.min(1.0),
                ..bar
            },
            colors::ACCENT,
        );
    }
    let at = vec2(area.x, plot.bottom() + 1.0);
    let lanes = if chart.lanes == 1 { "lane" } else { "lanes" };
    ui.text(
        format_args!("{} {lanes} • {} notes", chart.lanes, chart.notes),
        at,
        colors::DIM,
    );
    let length = Clock(chart.end);
    match chart.bpm {
        Some(bpm) => ui.text_right(
            format_args!("{bpm:.0} bpm • {length}"),
            vec2(area.right(), at.y),
            colors::DIM,
        ),
        None => ui.text_right(length, vec2(area.right(), at.y), colors::DIM),
    };
}

/// Draws a play as a row. `today` is in seconds since 1970.
pub(super) fn draw_play(ui: &mut Ui, play: &ScoreRecord, row: Rect, selected: bool, today: u64) {
    let top = ui.text_top(row);
    draw_rank(ui, play, vec2(row.x + 20.0, top));
    ui.text_right(
        Points(play.score),
        vec2(row.x + 72.0, top),
        ink(selected, colors::TEXT),
    );
    let age = ui.text_right(
        Age(today.saturating_sub(play.date)),
        vec2(row.right() - 4.0, top),
        ink(selected, colors::DIM),
    );
    let (star, color) = if play.full_combo {
        ("★", look::ICE)
    } else {
        ("", colors::DIM)
    };
    let about = format_args!("{}×{star} {}", play.max_combo, play.preset.name());
    ui.text_fitted(
        about,
        vec2(row.x + 80.0, top),
        row.w - 90.0 - age,
        ink(selected, color),
    );
}

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DifficultyRequest {
    /// To play the chart in this row.
    Play(usize),
    /// To see the options.
    Options,
    /// To leave.
    Back,
}

/// Asks which of a song's `charts` to play.
pub fn show(
    ui: &mut Ui,
    list: &mut List,
    stage: &Backdrop,
    title: &str,
    charts: &[ListedChart],
    records: PresetScores,
) -> Option<DifficultyRequest> {
    const PLOT_HEIGHT: f32 = 40.0;
    stage.draw_backdrop(ui, 0.0);
    ui.dim_world(0.25);
    ui.hints(&[
        (Key::RETURN, Key::PAD_A, "Play"),
        (Key::TAB, Key::PAD_Y, "Options"),
        (Key::ESCAPE, Key::PAD_B, "Back"),
    ]);
    let inside = ui.dialog(
        "",
        vec2(
            220.0,
            charts.len().min(7) as f32 * ROW_HEIGHT + PLOT_HEIGHT + 4.0,
        ),
    );
    let width = ui.theme.font.width(title).min(inside.w);
    ui.text_fitted(
        title,
        vec2(inside.center().x - width / 2.0, inside.y - 17.0).floor(),
        inside.w,
        colors::ACCENT,
    );
    let rows = Rect {
        h: inside.h - PLOT_HEIGHT - 4.0,
        ..inside
    };
    let pick = list.show(
        ui,
        rows,
        charts.len(),
        ROW_HEIGHT,
        |ui, index, row, selected| {
            draw_chart(ui, &charts[index], row, selected, records);
        },
    );
    draw_density(
        ui,
        charts.get(list.selected)?,
        Rect {
            y: inside.bottom() - PLOT_HEIGHT,
            h: PLOT_HEIGHT,
            ..inside
        },
    );
    match pick {
        Some(Pick::Accept | Pick::Click(_)) => Some(DifficultyRequest::Play(list.selected)),
        _ if ui.pressed(Key::TAB) => Some(DifficultyRequest::Options),
        _ => ui.back().then_some(DifficultyRequest::Back),
    }
}

/// How long ago, from seconds.
struct Age(u64);

impl Display for Age {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = [(86_400, "d"), (3600, "h"), (60, "min")];
        match units.into_iter().find(|(seconds, _)| self.0 >= *seconds) {
            Some((seconds, unit)) => write!(f, "{} {unit} ago", self.0 / seconds),
            None => f.write_str("just now"),
        }
    }
}
