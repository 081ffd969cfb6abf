//! A scrolling list with one selected row. Only the rows in view cost anything.

use std::ops::Range;

use super::{MenuInput, Ui, colors};
use crate::base::{Rect, Vec2};
use crate::content::model::input::Key;
use crate::content::model::sound::Effect;

const SCROLL_BAR_WIDTH: f32 = 2.0;
const ROWS_PER_WHEEL_NOTCH: i32 = 3;

/// What the player did to a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    /// Pressed Return or the like.
    Accept,
    /// Pressed left (-1) or right (1).
    Step(i32),
    /// Clicked a point, in UI pixels.
    Click(Vec2),
}

/// The state of a list between frames.
#[derive(Clone, Debug, Default)]
pub struct List {
    /// The selected row.
    pub selected: usize,
    first: usize,
    visible: usize,
}

impl List {
    /// The rows that the last frame showed.
    pub fn visible_rows(&self) -> Range<usize> {
        self.first..self.first + self.visible
    }

    /// Shows `count` rows in `area`. `draw_row` gets each visible row's index, its rectangle and whether
    /// it is selected. Returns what was done to the selected row.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        count: usize,
        row_height: f32,
        mut draw_row: impl FnMut(&mut Ui, usize, Rect, bool),
    ) -> Option<Pick> {
        self.visible = 0;
        let last = count.checked_sub(1)?;
        let visible = ((area.h / row_height) as usize).clamp(1, count);
        self.visible = visible;
        self.selected = self.selected.min(last);
        let before = self.selected;
        let rows = Rect {
            h: visible as f32 * row_height,
            ..area
        };
        let pick = self.read_input(ui, rows, count, visible);
        if self.selected != before {
            ui.sound(Effect::MenuMove);
        }
        self.first = self
            .first
            .clamp((self.selected + 1).saturating_sub(visible), self.selected)
            .min(count - visible);

        let width = if visible < count {
            area.w - SCROLL_BAR_WIDTH - 2.0
        } else {
            area.w
        };
        for (slot, index) in (self.first..).take(visible).enumerate() {
            let row = Rect::new(area.x, area.y + slot as f32 * row_height, width, row_height);
            if index == self.selected {
                ui.highlight(row);
            }
            draw_row(ui, index, row, index == self.selected);
        }
        if visible < count {
            let track = Rect {
                x: area.right() - SCROLL_BAR_WIDTH,
                w: SCROLL_BAR_WIDTH,
                ..rows
            };
            let length = (track.h * visible as f32 / count as f32).max(6.0).round();
            let top = track.y
                + ((track.h - length) * self.first as f32 / (count - visible) as f32).round();
            ui.fill(track, colors::INK);
            ui.fill(
                Rect {
                    y: top,
                    h: length,
                    ..track
                },
                colors::DIM,
            );
        }
        pick
    }

    fn read_input(
        &mut self,
        ui: &mut Ui,
        rows: Rect,
        count: usize,
        visible: usize,
    ) -> Option<Pick> {
        let first = self.first;
        let row_at = |point: Vec2| {
            (first + ((point.y - rows.y) / rows.h * visible as f32) as usize).min(count - 1)
        };
        if let Some(point) = ui.pointed(rows) {
            self.selected = row_at(point);
        }
        if let Some(point) = ui.clicked(rows) {
            self.selected = row_at(point);
            return Some(Pick::Click(point));
        }
        if let Some(MenuInput::Wheel(notches)) = ui.input() {
            let rows = (-notches
                * if visible < count {
                    ROWS_PER_WHEEL_NOTCH
                } else {
                    1
                }) as isize;
            self.first = self.first.saturating_add_signed(rows).min(count - visible);
            self.selected = self.selected.saturating_add_signed(rows).min(count - 1);
        }
        let moves = [
            (Key::UP, (self.selected + count - 1) % count),
            (Key::DOWN, (self.selected + 1) % count),
            (Key::PAGE_UP, self.selected.saturating_sub(visible)),
            (Key::PAGE_DOWN, (self.selected + visible).min(count - 1)),
            (Key::HOME, 0),
            (Key::END, count - 1),
        ];
        if let Some((_, row)) = moves.into_iter().find(|(key, _)| ui.pressed(*key)) {
            self.selected = row;
        }
        let picks = [
            (Key::RETURN, Pick::Accept),
            (Key::LEFT, Pick::Step(-1)),
            (Key::RIGHT, Pick::Step(1)),
        ];
        picks
            .into_iter()
            .find(|(key, _)| ui.pressed(*key))
            .map(|(_, pick)| pick)
    }
}
