//! The two plots of a play's timing: a histogram of its offsets, and a scatter plot of them along the song.

use super::skin;
use crate::base::{Color, Micros, Rect, Vec2, vec2};
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::rhythm::{Grade, Judge, Passage, Rules};
use crate::game::ui::format::MinutesSeconds;
use crate::game::ui::toolkit::{RectParts, Ui, colors};

/// An odd number, so that one bar is centred on an offset of zero.
const BARS: usize = 51;
const MAX_DOTS: usize = 2000;

/// A judged note in the scatter plot.
struct ScatterDot {
    time: Micros,
    /// None for a miss.
    offset: Option<Micros>,
}

pub(crate) struct TimingPlots {
    /// The offset at the edges of both plots.
    max_offset: Micros,
    /// The number of hits in each bar, from early to late.
    bars: [u32; BARS],
    dots: Vec<ScatterDot>,
    chart_start: Micros,
    chart_end: Micros,
    rules: Rules,
}

impl TimingPlots {
    pub(crate) fn new(judge: &Judge) -> Self {
        let max_offset = narrowest_window_for_all_hits(judge);
        Self {
            max_offset,
            bars: count_bars(judge, max_offset),
            dots: scatter_dots(judge),
            chart_start: judge.chart().start(),
            chart_end: judge.chart().end(),
            rules: judge.rules().clone(),
        }
    }

    fn color(&self, offset: Micros) -> Color {
        skin::grade_color(self.rules.grade(offset))
    }

    /// Where an offset is, from -1 at the early edge to 1 at the late edge.
    fn fraction(&self, offset: Micros) -> f32 {
        (offset.seconds() / self.max_offset.seconds()).clamp(-1.0, 1.0) as f32
    }

    /// Draws the histogram, with an arrow at the `mean`.
    pub(crate) fn draw_histogram(&self, ui: &mut Ui, area: Rect, mean: Option<Micros>) {
        let plot = area.top_part(area.h - LINE_HEIGHT);
        ui.fill(plot, colors::INK);
        ui.fill(Rect::around(plot.center(), vec2(1.0, plot.h)), colors::DUSK);

        let tallest = self.bars.into_iter().max().unwrap_or(0).max(1);
        let bar_spacing = plot.w / BARS as f32;
        for (bar, count) in self.bars.into_iter().enumerate() {
            let x = plot.x + bar as f32 * bar_spacing + 0.5;
            let height = (count as f32 / tallest as f32 * (plot.h - 8.0)).ceil();
            let bar_area = plot.column(x, bar_spacing - 1.0).bottom_part(height);
            let bar_center = (2 * bar + 1) as f64 / BARS as f64 - 1.0;
            ui.fill(bar_area, self.color(self.max_offset.scaled(bar_center)));
        }
        if let Some(mean) = mean {
            let x = plot.center().x + self.fraction(mean) * plot.w / 2.0;
            ui.text_centered("▼", vec2(x, plot.y - 3.0), colors::TEXT);
        }

        let millis = self.max_offset.millis().round();
        let bottom_left = vec2(plot.x, plot.bottom());
        ui.text(format_args!("{millis} ms early"), bottom_left, skin::EARLY);
        ui.text_right(format_args!("{millis} ms late"), plot.max(), skin::LATE);
    }

    /// Draws a dot for each hit and a red line for each miss, over a band as high as the best grade's window.
    /// The `passages` are underlined.
    pub(crate) fn draw_scatter_plot(&self, ui: &mut Ui, area: Rect, passages: &[Passage]) {
        let plot = area.top_part(area.h - LINE_HEIGHT);
        let inner = plot.grown(-2.0);
        let best_height = self.fraction(self.rules.windows[Grade::BEST.0]) * inner.h;
        let best_band = Rect::around(plot.center(), vec2(plot.w, best_height));
        ui.fill(plot, colors::INK);
        ui.fill(best_band, colors::NIGHT.mixed(colors::INK, 0.4));
        ui.fill(Rect::around(plot.center(), vec2(plot.w, 1.0)), colors::DUSK);
        let late_at = vec2(inner.x + 1.0, inner.y - 1.0);
        let early_at = vec2(inner.x + 1.0, inner.bottom() - LINE_HEIGHT + 1.0);
        ui.text("late", late_at, colors::DUSK);
        ui.text("early", early_at, colors::DUSK);

        let length = (self.chart_end - self.chart_start).max(Micros(1));
        let x_at = |time: Micros| {
            let position = (time - self.chart_start).seconds() / length.seconds();
            inner.x + position as f32 * inner.w
        };
        for passage in passages {
            let left = x_at(passage.start) - 1.0;
            let band = plot.column(left, x_at(passage.end) + 2.0 - left);
            ui.fill(band, colors::ACCENT.faded(0.12));
            ui.fill(band.row(plot.bottom() - 1.0, 2.0), colors::ACCENT);
        }

        for dot in &self.dots {
            let x = x_at(dot.time);
            if let Some(offset) = dot.offset {
                let y = inner.center().y - self.fraction(offset) * inner.h / 2.0;
                let square = Rect::around(vec2(x, y), Vec2::splat(2.0));
                ui.fill(square, self.color(offset));
            } else {
                ui.fill(plot.column(x, 1.0), colors::BAD.faded(0.45));
            }
        }

        let bottom_left = vec2(plot.x, plot.bottom());
        ui.text(MinutesSeconds(self.chart_start), bottom_left, colors::DIM);
        ui.text_right(MinutesSeconds(self.chart_end), plot.max(), colors::DIM);
    }
}

/// With the widest window as their range, the plots would show an exact play as one thin bar.
/// The range is never less than the second-best grade's window.
fn narrowest_window_for_all_hits(judge: &Judge) -> Micros {
    let rules = judge.rules();
    let mut worst = Grade(1);
    for (_, offset) in judge.hits() {
        worst = worst.max(rules.grade(offset));
    }
    rules.windows[worst.0]
}

fn count_bars(judge: &Judge, max_offset: Micros) -> [u32; BARS] {
    let mut bars = [0; BARS];
    for (_, offset) in judge.hits() {
        let from_early_edge = (offset.seconds() / max_offset.seconds() + 1.0) / 2.0;
        let bar = (from_early_edge * BARS as f64) as usize;
        bars[bar.min(BARS - 1)] += 1;
    }
    bars
}

/// The judged notes, thinned out evenly in a long chart.
fn scatter_dots(judge: &Judge) -> Vec<ScatterDot> {
    let chart = judge.chart();
    let mut dots = Vec::new();
    for (note, state) in chart.notes.iter().zip(judge.note_states()) {
        if let Some(judgement) = state.judgement() {
            dots.push(ScatterDot {
                time: note.time,
                offset: judgement.offset,
            });
        }
    }
    let step = chart.notes.len() / MAX_DOTS + 1;
    dots.into_iter().step_by(step).collect()
}
