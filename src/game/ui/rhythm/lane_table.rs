//! The table on the results screen that gives the errors of each lane and of each hand.

use super::skin;
use crate::base::{Micros, Rect, vec2};
use crate::content::model::input::Key;
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::rhythm::{Judge, LaneErrors};
use crate::game::ui::toolkit::{RectParts, Ui, colors};

const LABEL_WIDTH: f32 = 48.0;
const MIN_HAND_WIDTH: f32 = 28.0;
/// A mean that is nearer to zero than this is not coloured as early or late.
const ON_TIME: Micros = Micros::from_millis(5);

struct LaneColumn {
    key: Key,
    button: Key,
    errors: LaneErrors,
}

pub(crate) struct LaneTable {
    /// From the left.
    lanes: Vec<LaneColumn>,
    hands: Option<[LaneErrors; 2]>,
}

impl LaneTable {
    /// The height of its heading and its three rows.
    pub(crate) const HEIGHT: f32 = 4.0 * LINE_HEIGHT + 3.0;

    /// The table of a play whose lanes have these `keys` and gamepad `buttons`.
    pub(crate) fn new(judge: &Judge, keys: &[Key], buttons: &[Key]) -> Self {
        let mut lanes = Vec::new();
        for (lane, (&key, &button)) in keys.iter().zip(buttons).enumerate() {
            let errors = LaneErrors::new(judge, lane..lane + 1);
            lanes.push(LaneColumn {
                key,
                button,
                errors,
            });
        }
        // With fewer lanes, a hand would only repeat its one lane.
        let hands = (lanes.len() >= 4).then(|| LaneErrors::of_hands(judge));
        Self { lanes, hands }
    }

    /// Draws the lanes from left to right, with each hand on its own side of them.
    pub(crate) fn draw(&self, ui: &mut Ui, area: Rect) {
        let labels = ["Mean ms", "Spread", "Mistakes"];
        for (row, label) in labels.into_iter().enumerate() {
            ui.text(label, vec2(area.x, row_top(area, row)), colors::DIM);
        }
        let mut columns = area.right_part(area.w - LABEL_WIDTH);
        if let Some([left, right]) = self.hands {
            let even_width = columns.w / (self.lanes.len() + 2) as f32;
            let width = even_width.max(MIN_HAND_WIDTH).floor();
            let most = left.mistakes.max(right.mistakes);
            draw_hand(ui, columns.left_part(width), "Left", left, most);
            draw_hand(ui, columns.right_part(width), "Right", right, most);
            columns = columns.column(columns.x + width, columns.w - 2.0 * width);
        }
        self.draw_lanes(ui, columns);
    }

    fn draw_lanes(&self, ui: &mut Ui, area: Rect) {
        let mistakes = self.lanes.iter().map(|lane| lane.errors.mistakes);
        let most = mistakes.max().unwrap_or(0);
        let width = area.w / self.lanes.len() as f32;
        for (index, lane) in self.lanes.iter().enumerate() {
            let column = area.column(area.x + index as f32 * width, width);
            let key = ui.theme.device.pick(lane.key, lane.button);
            let mut label = ui.theme.short_label(key);
            while ui.key_cap_size(label).x > width && label.chars().count() > 1 {
                label = &label[..label.floor_char_boundary(label.len() - 1)];
            }
            let x = column.center().x - ui.key_cap_size(label).x / 2.0;
            ui.key_cap(label, vec2(x.floor(), column.y + 1.0));
            draw_figures(ui, column, lane.errors, most);
        }
    }
}

fn draw_hand(ui: &mut Ui, column: Rect, name: &str, errors: LaneErrors, most_mistakes: usize) {
    ui.fill_rounded(column, colors::INK);
    let at = vec2(column.center().x.floor(), column.y + 1.0);
    ui.text_centered(name, at, colors::ACCENT);
    draw_figures(ui, column, errors, most_mistakes);
}

/// Draws a column's three figures. Its mistakes are red if no other column of its kind has more.
fn draw_figures(ui: &mut Ui, column: Rect, errors: LaneErrors, most_mistakes: usize) {
    let cell = |row| vec2(column.center().x.floor(), row_top(column, row));
    if let Some(timing) = errors.timing {
        let color = if timing.mean.abs() < ON_TIME {
            colors::TEXT
        } else if timing.mean < Micros::ZERO {
            skin::EARLY
        } else {
            skin::LATE
        };
        match timing.mean.millis().round() as i64 {
            0 => ui.text_centered(0, cell(0), color),
            mean => ui.text_centered(format_args!("{mean:+}"), cell(0), color),
        }
        ui.text_centered(timing.spread.millis().round(), cell(1), colors::TEXT);
    } else {
        ui.text_centered("-", cell(0), colors::DIM);
        ui.text_centered("-", cell(1), colors::DIM);
    }
    let color = match errors.mistakes {
        0 => colors::DIM,
        mistakes if mistakes == most_mistakes => colors::BAD,
        _ => colors::TEXT,
    };
    ui.text_centered(errors.mistakes, cell(2), color);
}

/// The top of a row of figures, which are counted from 0 below the heading.
fn row_top(table: Rect, row: usize) -> f32 {
    table.y + 3.0 + (row + 1) as f32 * LINE_HEIGHT
}
