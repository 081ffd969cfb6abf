//! A scrolling list with one selected row. Only the rows in view are drawn.

use std::ops::Range;

use super::{RectParts, Ui, colors};
use crate::base::{Color, Rect, Vec2};
use crate::content::model::input::Key;
use crate::content::model::sound::Effect;
use crate::engine::main_loop::Pace;

const SCROLL_BAR_WIDTH: f32 = 2.0;
const MIN_THUMB_HEIGHT: f32 = 6.0;
const ROWS_PER_WHEEL_NOTCH: i32 = 3;

/// The index that is `steps` on from `index` among `count`, wrapping around at both ends.
pub(crate) fn stepped_index(index: usize, steps: i32, count: usize) -> usize {
    let stepped = index as i64 + i64::from(steps);
    stepped.rem_euclid(count as i64) as usize
}

/// What the player did to the selected row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ListEvent {
    /// Pressed Return or the like.
    Accept,
    /// Pressed left (-1) or right (1).
    Step(i32),
    /// Clicked a point, in UI pixels.
    Click(Vec2),
}

impl ListEvent {
    /// Whether the player chose the row, by key or by mouse.
    pub(crate) fn is_choice(self) -> bool {
        matches!(self, Self::Accept | Self::Click(_))
    }
}

/// A row that is to be drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ListRow {
    /// Its place in the whole list.
    pub index: usize,
    /// Where to draw it.
    pub area: Rect,
    /// Whether it has the highlight behind it.
    pub is_selected: bool,
}

impl ListRow {
    /// `normal`, or on the highlight a colour that can be read there.
    pub(crate) fn text_color(self, normal: Color) -> Color {
        if self.is_selected {
            colors::INK
        } else {
            normal
        }
    }

    /// [`Self::text_color`] for a second line of text, which matters less.
    pub(crate) fn detail_color(self, normal: Color) -> Color {
        if self.is_selected {
            colors::DUSK
        } else {
            normal
        }
    }
}

/// The state of a list between frames.
#[derive(Clone, Debug, Default)]
pub(crate) struct List {
    /// The selected row.
    pub selected: usize,
    first_visible: usize,
    visible_count: usize,
}

impl List {
    /// The rows that the last frame showed.
    pub(crate) fn visible_rows(&self) -> Range<usize> {
        self.first_visible..self.first_visible + self.visible_count
    }

    /// How many rows are in view above the selected one.
    pub(crate) fn rows_above_selection(&self) -> usize {
        self.selected.saturating_sub(self.first_visible)
    }

    /// Selects `row`, and scrolls so that there are `rows_above` it, as far as the list allows.
    pub(crate) fn select(&mut self, row: usize, rows_above: usize) {
        self.selected = row;
        self.first_visible = row.saturating_sub(rows_above);
    }

    /// Shows `count` rows in `area`, calling `draw_row` for each that is in view.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        count: usize,
        row_height: f32,
        mut draw_row: impl FnMut(&mut Ui, ListRow),
    ) -> Option<ListEvent> {
        if count == 0 {
            self.visible_count = 0;
            return None;
        }
        let visible_before = self.visible_rows();
        let rows_that_fit = (area.h / row_height) as usize;
        self.visible_count = rows_that_fit.clamp(1, count);
        self.selected = self.selected.min(count - 1);
        let area = area.top_part(self.visible_count as f32 * row_height);

        let selected_before = self.selected;
        let event = self.read_input(ui, area, count);
        if self.selected != selected_before {
            ui.sound(Effect::MenuMove);
        }
        self.scroll_to_selection(count);
        if self.visible_rows() != visible_before {
            // The next update may have pictures to load for the new rows, and should not be kept waiting.
            ui.animate(Pace::Smooth);
        }

        let has_scroll_bar = self.visible_count < count;
        let row_width = if has_scroll_bar {
            area.w - SCROLL_BAR_WIDTH - 2.0
        } else {
            area.w
        };
        for (slot, index) in self.visible_rows().enumerate() {
            let y = area.y + slot as f32 * row_height;
            let row = ListRow {
                index,
                area: Rect::new(area.x, y, row_width, row_height),
                is_selected: index == self.selected,
            };
            if row.is_selected {
                ui.highlight(row.area);
            }
            draw_row(ui, row);
        }
        if has_scroll_bar {
            self.draw_scroll_bar(ui, area.right_part(SCROLL_BAR_WIDTH), count);
        }
        event
    }

    fn read_input(&mut self, ui: &mut Ui, area: Rect, count: usize) -> Option<ListEvent> {
        if let Some(point) = ui.click_in(area) {
            self.selected = self.row_at(point, area, count);
            return Some(ListEvent::Click(point));
        }
        if let Some(point) = ui.hover_in(area) {
            self.selected = self.row_at(point, area, count);
        }
        if let Some(notches) = ui.wheel() {
            self.turn_wheel(notches, count);
        }
        self.selected = self.selection_after_keys(ui, count);

        if ui.pressed(Key::RETURN) {
            Some(ListEvent::Accept)
        } else if ui.pressed(Key::LEFT) {
            Some(ListEvent::Step(-1))
        } else if ui.pressed(Key::RIGHT) {
            Some(ListEvent::Step(1))
        } else {
            None
        }
    }

    fn row_at(&self, point: Vec2, area: Rect, count: usize) -> usize {
        let slot = (point.y - area.y) / area.h * self.visible_count as f32;
        (self.first_visible + slot as usize).min(count - 1)
    }

    fn turn_wheel(&mut self, notches: i32, count: usize) {
        let rows_per_notch = if self.visible_count < count {
            ROWS_PER_WHEEL_NOTCH
        } else {
            1
        };
        let rows = (-notches * rows_per_notch) as isize;
        let first_visible = self.first_visible.saturating_add_signed(rows);
        self.first_visible = first_visible.min(count - self.visible_count);
        self.selected = self.selected.saturating_add_signed(rows).min(count - 1);
    }

    /// Up and down wrap around the ends of the list. The page keys stop at them.
    fn selection_after_keys(&self, ui: &mut Ui, count: usize) -> usize {
        let last = count - 1;
        if ui.pressed(Key::UP) {
            stepped_index(self.selected, -1, count)
        } else if ui.pressed(Key::DOWN) {
            stepped_index(self.selected, 1, count)
        } else if ui.pressed(Key::PAGE_UP) {
            self.selected.saturating_sub(self.visible_count)
        } else if ui.pressed(Key::PAGE_DOWN) {
            (self.selected + self.visible_count).min(last)
        } else if ui.pressed(Key::HOME) {
            0
        } else if ui.pressed(Key::END) {
            last
        } else {
            self.selected
        }
    }

    /// Scrolls as little as it takes to bring the selected row into view.
    fn scroll_to_selection(&mut self, count: usize) {
        let with_selection_at_bottom = (self.selected + 1).saturating_sub(self.visible_count);
        let first_visible = self
            .first_visible
            .clamp(with_selection_at_bottom, self.selected);
        self.first_visible = first_visible.min(count - self.visible_count);
    }

    fn draw_scroll_bar(&self, ui: &mut Ui, track: Rect, count: usize) {
        let proportional_height = track.h * self.visible_count as f32 / count as f32;
        let thumb_height = proportional_height.max(MIN_THUMB_HEIGHT).round();
        let hidden_count = count - self.visible_count;
        let thumb_offset =
            (track.h - thumb_height) * self.first_visible as f32 / hidden_count as f32;
        let thumb = track.row(track.y + thumb_offset.round(), thumb_height);
        ui.fill(track, colors::INK);
        ui.fill(thumb, colors::DIM);
    }
}
