//! Draws a chart with its best score, its density graph, and the plays of it.

use std::fmt::{self, Display};

use crate::base::{Color, Rect, Vec2, vec2};
use crate::content::model::chart::{
    DisplayTempo, ListedChart, Preset, Rate, Rating, ScoreRecord, Scores,
};
use crate::content::model::input::Key;
use crate::game::ui::format::{Capitalised, MinutesSeconds, SecondsAgo, WithCommas};
use crate::game::ui::rhythm::skin::{self, RankBadge};
use crate::game::ui::toolkit::{KeyHint, ListRow, RectParts, Ui, colors};

/// The height of a chart's row, and of a play's.
pub(crate) const ROW_HEIGHT: f32 = 15.0;

/// One bar of the gauge that shows how hard a chart is.
struct GaugeBar {
    /// It is lit for a chart with at least this many stars.
    min_stars: f64,
    color: Color,
}

impl GaugeBar {
    const fn new(min_stars: f64, color: Color) -> Self {
        Self { min_stars, color }
    }
}

const GAUGE: [GaugeBar; 5] = [
    GaugeBar::new(0.0, colors::GOOD),
    GaugeBar::new(1.0, colors::GOOD),
    GaugeBar::new(2.0, colors::ACCENT),
    GaugeBar::new(3.0, skin::AMBER),
    GaugeBar::new(4.5, colors::BAD),
];

/// The colour of the highest bar that `rating` lights.
pub(crate) fn rating_color(rating: Rating) -> Color {
    let highest = GAUGE.iter().rfind(|bar| rating.stars() >= bar.min_stars);
    highest.unwrap_or(&GAUGE[0]).color
}

/// All scores, with the preset and the rate whose plays count as the best ones.
#[derive(Clone, Copy)]
pub(crate) struct PresetScores<'a> {
    /// Every play.
    pub scores: &'a Scores,
    /// The rules that the player has chosen.
    pub preset: Preset,
    /// The rate that the player has chosen.
    pub rate: Rate,
}

impl<'a> PresetScores<'a> {
    /// The best play of `chart` under the preset, at the rate.
    pub(crate) fn best(self, chart: &ListedChart) -> Option<&'a ScoreRecord> {
        self.scores.best(chart.fingerprint, self.preset, self.rate)
    }

    /// Every play of `chart` under any preset, oldest first.
    pub(crate) fn plays(self, chart: &ListedChart) -> &'a [ScoreRecord] {
        self.scores.plays(chart.fingerprint)
    }
}

/// The hint for the key that starts a run.
pub(crate) fn run_hint() -> KeyHint {
    KeyHint::new(Key::F5, Key::PAD_X, "Run the song")
}

/// Whether that key was pressed.
pub(crate) fn asks_for_run(ui: &mut Ui) -> bool {
    ui.pressed(Key::F5) || ui.pressed(Key::PAD_X)
}

/// Draws a play's rank on a small dark badge.
pub(crate) fn draw_rank(ui: &mut Ui, play: &ScoreRecord, top_right: Vec2) {
    let badge = RankBadge::new(play.score, !play.passed);
    let area = Rect::new(top_right.x - 17.0, top_right.y, 17.0, 11.0);
    ui.fill_rounded(area, colors::INK);
    ui.text_centered(badge.letter, vec2(area.center().x, area.y), badge.color);
}

/// Draws a chart as a row: its `rating` if that is known, its name, and its best score or else its number of notes.
pub(crate) fn draw_chart(
    ui: &mut Ui,
    chart: &ListedChart,
    rating: Option<Rating>,
    row: ListRow,
    scores: PresetScores,
) {
    let top = ui.text_top(row.area);
    let mut right = vec2(row.area.right() - 4.0, top);
    let figure_width = if let Some(best) = scores.best(chart) {
        draw_rank(ui, best, right);
        right.x -= 22.0;
        let color = row.text_color(colors::ACCENT);
        ui.text_right(WithCommas(best.score), right, color)
    } else {
        let notes = format_args!("{} notes", chart.notes);
        ui.text_right(notes, right, row.text_color(colors::DIM))
    };
    let gauge_at = vec2(row.area.x + 5.0, top + 9.0);
    draw_gauge(ui, rating.unwrap_or(chart.rating), row, gauge_at);
    if let Some(rating) = rating {
        let color = row.text_color(rating_color(rating));
        ui.text_right(rating, vec2(row.area.x + 48.0, top), color);
    }

    let name = Capitalised(&chart.name);
    let at = vec2(row.area.x + 54.0, top);
    let width = right.x - figure_width - at.x - 6.0;
    let color = row.text_color(colors::TEXT);
    match chart.level {
        Some(level) => ui.text_fitted(format_args!("{name} ({level})"), at, width, color),
        None => ui.text_fitted(name, at, width, color),
    }
}

fn draw_gauge(ui: &mut Ui, rating: Rating, row: ListRow, bottom_left: Vec2) {
    for (index, bar) in GAUGE.iter().enumerate() {
        let color = if rating.stars() >= bar.min_stars {
            row.text_color(bar.color)
        } else if row.is_selected {
            colors::BRONZE
        } else {
            colors::DUSK
        };
        let x = bottom_left.x + 3.0 * index as f32;
        let height = 3.0 + index as f32;
        ui.fill(Rect::new(x, bottom_left.y - height, 2.0, height), color);
    }
}

/// Draws how many notes each part of a chart has, with a line of the chart's figures at `rate` below.
pub(crate) fn draw_density_graph(ui: &mut Ui, chart: &ListedChart, rate: Rate, area: Rect) {
    let graph = area.top_part(area.h - 13.0);
    ui.fill(graph, colors::INK);
    let max_notes = chart.density.into_iter().max().unwrap_or(0).max(1);
    let bar_spacing = graph.w / chart.density.len() as f32;
    for (part, notes) in chart.density.into_iter().enumerate() {
        let fraction = f32::from(notes) / f32::from(max_notes);
        let x = graph.x + part as f32 * bar_spacing + 0.5;
        let height = (fraction * (graph.h - 2.0)).ceil();
        let bar = graph.column(x, bar_spacing - 1.0).bottom_part(height);
        ui.fill(bar, colors::DUSK.mixed(colors::DIM, fraction * fraction));
        ui.fill(bar.top_part(height.min(1.0)), colors::ACCENT);
    }

    let left = vec2(area.x, graph.bottom() + 1.0);
    let right = vec2(area.right(), left.y);
    let length = MinutesSeconds(chart.end.scaled(1.0 / rate.factor()));
    let real_tempo = chart.bpm.map(|bpm| DisplayTempo::Range(bpm, bpm));
    let right_width = if let Some(tempo) = chart.display_tempo.or(real_tempo) {
        let tempo = TempoAtRate(tempo, rate);
        ui.text_right(format_args!("{tempo} bpm • {length}"), right, colors::DIM)
    } else {
        ui.text_right(length, right, colors::DIM)
    };
    let size = format_args!("{} • {} notes", chart.mode(), chart.notes);
    ui.text_fitted(size, left, area.w - right_width - 6.0, colors::DIM);
}

/// A tempo as `150`, `75-300` or `???`.
struct TempoAtRate(DisplayTempo, Rate);

impl Display for TempoAtRate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(DisplayTempo::Range(lowest, highest), rate) = *self else {
            return f.write_str("???");
        };
        let lowest = (f64::from(lowest) * rate.factor()).round();
        let highest = (f64::from(highest) * rate.factor()).round();
        if lowest == highest {
            write!(f, "{highest}")
        } else {
            write!(f, "{lowest}-{highest}")
        }
    }
}

/// Draws a play as a row: its rank, score, combo, preset and age. `today` is in seconds since 1970.
pub(crate) fn draw_play(ui: &mut Ui, play: &ScoreRecord, row: ListRow, today: u64) {
    let left = vec2(row.area.x, ui.text_top(row.area));
    let right = vec2(row.area.right() - 4.0, left.y);
    draw_rank(ui, play, left + vec2(20.0, 0.0));
    let score = WithCommas(play.score);
    ui.text_right(score, left + vec2(72.0, 0.0), row.text_color(colors::TEXT));
    let age = SecondsAgo(today.saturating_sub(play.date));
    let age_width = ui.text_right(age, right, row.text_color(colors::DIM));

    let star = if play.full_combo { "★" } else { "" };
    let color = if play.full_combo {
        skin::FULL_COMBO
    } else {
        colors::DIM
    };
    let preset = play.preset.name();
    let combo = format_args!("{}×{star} {preset} {}", play.max_combo, play.modifiers);
    let width = row.area.w - 90.0 - age_width;
    ui.text_fitted(combo, left + vec2(80.0, 0.0), width, row.text_color(color));
}
