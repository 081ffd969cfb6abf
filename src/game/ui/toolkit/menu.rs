//! A list of buttons and settings.

use std::fmt::Display;

use super::{List, ListEvent, ListRow, RectParts, Ui, colors};
use crate::base::{Rect, Vec2, vec2};
use crate::content::model::sound::Effect;

const PADDING: f32 = 6.0;
const SLIDER_STEPS: i32 = 10;
const SLIDER_STEP_WIDTH: f32 = 7.0;

#[derive(Clone, Copy)]
enum MenuControl<'a> {
    Button,
    Value(&'a dyn Display),
    Choice(&'a dyn Display),
    Toggle(bool),
    Slider(i32),
}

/// One line of a [`Menu`].
#[derive(Clone, Copy)]
pub(crate) struct MenuRow<'a, Id> {
    /// What tells the screen that the player used this row.
    pub id: Id,
    label: &'a str,
    control: MenuControl<'a>,
}

impl<'a, Id> MenuRow<'a, Id> {
    fn new(id: Id, label: &'a str, control: MenuControl<'a>) -> Self {
        Self { id, label, control }
    }

    /// A button.
    pub(crate) fn button(id: Id, label: &'a str) -> Self {
        Self::new(id, label, MenuControl::Button)
    }

    /// A button that shows a value, such as a key to rebind.
    pub(crate) fn value(id: Id, label: &'a str, value: &'a dyn Display) -> Self {
        Self::new(id, label, MenuControl::Value(value))
    }

    /// A value that left and right step through.
    pub(crate) fn choice(id: Id, label: &'a str, value: &'a dyn Display) -> Self {
        Self::new(id, label, MenuControl::Choice(value))
    }

    /// A setting that is on or off.
    pub(crate) fn toggle(id: Id, label: &'a str, is_on: bool) -> Self {
        Self::new(id, label, MenuControl::Toggle(is_on))
    }

    /// A value from 0 to 10.
    pub(crate) fn slider(id: Id, label: &'a str, value: u8) -> Self {
        Self::new(id, label, MenuControl::Slider(value.into()))
    }

    fn draw(&self, ui: &mut Ui, row: ListRow) {
        let label_color = row.text_color(colors::TEXT);
        let value_color = row.text_color(colors::ACCENT);
        let inner = row
            .area
            .column(row.area.x + PADDING, row.area.w - 2.0 * PADDING);
        let top = ui.text_top(row.area);
        let right = vec2(inner.right(), top);
        let control_width = match self.control {
            MenuControl::Button => {
                ui.text_centered(self.label, vec2(row.area.center().x, top), label_color);
                return;
            }
            MenuControl::Choice(value) if row.is_selected => {
                ui.text_right(format_args!("< {value} >"), right, value_color)
            }
            MenuControl::Choice(value) | MenuControl::Value(value) => {
                ui.text_right(value, right, value_color)
            }
            MenuControl::Toggle(true) => ui.text_right("On", right, value_color),
            MenuControl::Toggle(false) => ui.text_right("Off", right, row.text_color(colors::DIM)),
            MenuControl::Slider(value) => draw_slider(ui, row, value),
        };
        let label_width = inner.w - control_width - PADDING;
        ui.text_fitted(self.label, vec2(inner.x, top), label_width, label_color);
    }

    /// By how many steps `event` moves the row's value. None if the row ignores it.
    fn steps(&self, event: ListEvent, area: Rect) -> Option<i32> {
        match (self.control, event) {
            (MenuControl::Button | MenuControl::Value(_), ListEvent::Step(_)) => None,
            (_, ListEvent::Step(steps)) => Some(steps),
            (MenuControl::Slider(_), ListEvent::Accept) => None,
            (MenuControl::Slider(value), ListEvent::Click(point)) => {
                let wanted = slider_value_at(point, area)?;
                Some(wanted - value)
            }
            (MenuControl::Choice(_), ListEvent::Click(point)) if is_on_left_arrow(point, area) => {
                Some(-1)
            }
            _ => Some(1),
        }
    }
}

/// The left arrow moves with the value's width, so all of the row's right half counts, except the right arrow.
fn is_on_left_arrow(point: Vec2, row: Rect) -> bool {
    let right_arrow_x = row.right() - 3.0 * PADDING;
    row.center().x <= point.x && point.x < right_arrow_x
}

fn slider_track(row: Rect) -> Rect {
    let width = SLIDER_STEPS as f32 * SLIDER_STEP_WIDTH;
    let x = row.right() - PADDING - width;
    let y = (row.center().y - 3.0).floor();
    Rect::new(x, y, width, 6.0)
}

/// The value that a click asks for. A click just left of the track asks for 0, and one further left for nothing.
fn slider_value_at(point: Vec2, row: Rect) -> Option<i32> {
    let along_track = point.x - slider_track(row).x;
    let value = (along_track / SLIDER_STEP_WIDTH).ceil() as i32;
    if value < -1 {
        return None;
    }
    Some(value.clamp(0, SLIDER_STEPS))
}

/// Returns the slider's width.
fn draw_slider(ui: &mut Ui, row: ListRow, value: i32) -> f32 {
    let track = slider_track(row.area);
    let lit = row.text_color(colors::ACCENT);
    let unlit = row.text_color(colors::TEXT).faded(0.25);
    for step in 0..SLIDER_STEPS {
        let x = track.x + step as f32 * SLIDER_STEP_WIDTH;
        let color = if step < value { lit } else { unlit };
        ui.fill(track.column(x, SLIDER_STEP_WIDTH - 2.0), color);
    }
    track.w
}

/// The player used a row of a menu.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MenuEvent<Id> {
    /// Which row.
    pub id: Id,
    /// By how many steps its value should move. It is 1 for a button.
    pub steps: i32,
}

/// The state of a menu between frames.
#[derive(Clone, Debug, Default)]
pub(crate) struct Menu {
    /// Its selection and scrolling.
    pub list: List,
}

impl Menu {
    const ROW_HEIGHT: f32 = 15.0;

    /// The height that shows all of `rows`.
    pub(crate) fn height<Id>(rows: &[MenuRow<Id>]) -> f32 {
        rows.len() as f32 * Self::ROW_HEIGHT
    }

    /// Shows `rows` in `area`.
    pub(crate) fn show<Id: Copy>(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        rows: &[MenuRow<Id>],
    ) -> Option<MenuEvent<Id>> {
        let mut selected_area = area;
        let draw_row = |ui: &mut Ui, row: ListRow| {
            rows[row.index].draw(ui, row);
            if row.is_selected {
                selected_area = row.area;
            }
        };
        let event = self
            .list
            .show(ui, area, rows.len(), Self::ROW_HEIGHT, draw_row)?;
        let row = &rows[self.list.selected];
        let steps = row.steps(event, selected_area)?;
        ui.sound(Effect::MenuAccept);
        Some(MenuEvent { id: row.id, steps })
    }

    /// Shows `rows` in a dialog whose content is `width` wide.
    pub(crate) fn show_dialog<Id: Copy>(
        &mut self,
        ui: &mut Ui,
        title: &str,
        width: f32,
        rows: &[MenuRow<Id>],
    ) -> Option<MenuEvent<Id>> {
        let content = ui.dialog(title, vec2(width, Self::height(rows)));
        self.show(ui, content, rows)
    }
}
