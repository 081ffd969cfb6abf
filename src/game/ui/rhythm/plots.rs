//! The two pictures of a play's timing: how its offsets are spread, and how they went as the song did.

use super::look::{self, Clock};
use crate::base::{Color, Micros, Rect, Vec2, vec2};
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::rhythm::{Grade, Judge, Rules};
use crate::game::ui::toolkit::{Ui, colors};

/// Odd, so that one bar is centred on no offset.
const BARS: usize = 51;
const MAX_DOTS: usize = 2000;

pub struct Plots {
    /// The offset at the edges.
    reach: Micros,
    bars: [u32; BARS],
    /// A note's share of the way through the chart, and its offset unless it was missed.
    dots: Vec<(f32, Option<Micros>)>,
    span: (Micros, Micros),
    rules: Rules,
}

impl Plots {
    pub fn new(judge: &Judge) -> Self {
        let (chart, rules) = (judge.chart(), judge.rules().clone());
        // The narrowest window that holds every hit, so that a tight play is not drawn as one thin bar.
        let worst = judge
            .hits()
            .map(|(_, offset)| rules.grade(offset))
            .max()
            .unwrap_or(Grade::BEST);
        let reach = rules.windows[worst.0.max(1)];
        let mut bars = [0; BARS];
        for (_, offset) in judge.hits() {
            bars[(((offset.seconds() / reach.seconds() + 1.0) / 2.0 * BARS as f64) as usize)
                .min(BARS - 1)] += 1;
        }
        let span = (chart.start(), chart.end());
        let share = |time: Micros| {
            ((time - span.0).seconds() / (span.1 - span.0).seconds().max(1e-3)) as f32
        };
        let judged = chart.notes.iter().zip(judge.note_states());
        let dots =
            judged.filter_map(|(note, fate)| Some((share(note.time), fate.judgement()?.offset)));
        Self {
            reach,
            bars,
            dots: dots.step_by(chart.notes.len() / MAX_DOTS + 1).collect(),
            span,
            rules,
        }
    }

    fn color(&self, offset: Micros) -> Color {
        look::grade_color(self.rules.grade(offset))
    }

    /// An offset from -1 at the early edge to 1 at the late one.
    fn side(&self, offset: Micros) -> f32 {
        (offset.seconds() / self.reach.seconds()).clamp(-1.0, 1.0) as f32
    }

    pub fn draw_histogram(&self, ui: &mut Ui, area: Rect, mean: Option<Micros>) {
        let plot = Rect {
            h: area.h - LINE_HEIGHT,
            ..area
        };
        ui.fill(plot, colors::INK);
        ui.fill(Rect::around(plot.center(), vec2(1.0, plot.h)), colors::DUSK);
        let (tallest, step) = (
            self.bars.into_iter().max().unwrap_or(0).max(1) as f32,
            plot.w / BARS as f32,
        );
        for (bar, count) in self.bars.into_iter().enumerate() {
            let height = (count as f32 / tallest * (plot.h - 8.0)).ceil();
            let offset = self.reach.scaled((2 * bar + 1) as f64 / BARS as f64 - 1.0);
            ui.fill(
                Rect::new(
                    plot.x + bar as f32 * step + 0.5,
                    plot.bottom() - height,
                    step - 1.0,
                    height,
                ),
                self.color(offset),
            );
        }
        if let Some(mean) = mean {
            ui.text_centered(
                "▼",
                vec2(
                    plot.center().x + self.side(mean) * plot.w / 2.0,
                    plot.y - 3.0,
                ),
                colors::TEXT,
            );
        }
        let reach = self.reach.millis().round();
        ui.text(
            format_args!("{reach} ms early"),
            vec2(plot.x, plot.bottom()),
            look::EARLY,
        );
        ui.text_right(format_args!("{reach} ms late"), plot.max(), look::LATE);
    }

    pub fn draw_course(&self, ui: &mut Ui, area: Rect) {
        let plot = Rect {
            h: area.h - LINE_HEIGHT,
            ..area
        };
        ui.fill(plot, colors::INK);
        let inner = plot.grown(-2.0);
        let best = self.side(self.rules.windows[0]) * inner.h;
        ui.fill(
            Rect::around(plot.center(), vec2(plot.w, best)),
            colors::NIGHT.mixed(colors::INK, 0.4),
        );
        ui.fill(Rect::around(plot.center(), vec2(plot.w, 1.0)), colors::DUSK);
        ui.text("late", inner.min() + vec2(1.0, -1.0), colors::DUSK);
        ui.text(
            "early",
            vec2(inner.x + 1.0, inner.bottom() - LINE_HEIGHT + 1.0),
            colors::DUSK,
        );
        for &(share, offset) in &self.dots {
            let x = inner.x + share * inner.w;
            match offset {
                None => ui.fill(Rect { x, w: 1.0, ..plot }, colors::BAD.faded(0.45)),
                Some(offset) => {
                    let at = vec2(x, inner.center().y - self.side(offset) * inner.h / 2.0);
                    ui.fill(Rect::around(at, Vec2::splat(2.0)), self.color(offset));
                }
            }
        }
        ui.text(Clock(self.span.0), vec2(plot.x, plot.bottom()), colors::DIM);
        ui.text_right(Clock(self.span.1), plot.max(), colors::DIM);
    }
}
