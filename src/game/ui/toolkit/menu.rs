//! A list of buttons and settings.

use std::fmt::Display;

use super::{List, Pick, Ui, colors};
use crate::base::{Rect, vec2};
use crate::content::model::sound::Effect;

const PADDING: f32 = 6.0;
const SLIDER_STEPS: i32 = 10;
const SLIDER_STEP_WIDTH: f32 = 7.0;

#[derive(Clone, Copy)]
enum Control<'a> {
    Button,
    Value(&'a dyn Display),
    Choice(&'a dyn Display),
    Toggle(bool),
    Slider(i32),
}

/// One line of a [`Menu`], known to its screen as `id`.
#[derive(Clone, Copy)]
pub struct Row<'a, T> {
    id: T,
    label: &'a str,
    control: Control<'a>,
}

impl<'a, T> Row<'a, T> {
    /// Something to do.
    pub fn button(id: T, label: &'a str) -> Self {
        Self {
            id,
            label,
            control: Control::Button,
        }
    }

    /// A button that shows a value, such as a key to rebind.
    pub fn value(id: T, label: &'a str, value: &'a dyn Display) -> Self {
        Self {
            id,
            label,
            control: Control::Value(value),
        }
    }

    /// A value that left and right step through.
    pub fn choice(id: T, label: &'a str, value: &'a dyn Display) -> Self {
        Self {
            id,
            label,
            control: Control::Choice(value),
        }
    }

    /// On or off.
    pub fn toggle(id: T, label: &'a str, on: bool) -> Self {
        Self {
            id,
            label,
            control: Control::Toggle(on),
        }
    }

    /// A level from 0 to 10.
    pub fn slider(id: T, label: &'a str, level: u8) -> Self {
        Self {
            id,
            label,
            control: Control::Slider(level.into()),
        }
    }

    fn draw(&self, ui: &mut Ui, area: Rect, selected: bool) {
        let (text, accent) = if selected {
            (colors::INK, colors::INK)
        } else {
            (colors::TEXT, colors::ACCENT)
        };
        let inner = Rect {
            x: area.x + PADDING,
            w: area.w - 2.0 * PADDING,
            ..area
        };
        let right = vec2(inner.right(), ui.text_top(area));
        let control_width = match self.control {
            Control::Button => {
                return ui.text_centered(self.label, vec2(area.center().x, right.y), text);
            }
            Control::Value(value) => ui.text_right(value, right, accent),
            Control::Choice(value) if selected => {
                ui.text_right(format_args!("< {value} >"), right, accent)
            }
            Control::Choice(value) => ui.text_right(value, right, accent),
            Control::Toggle(true) => ui.text_right("On", right, accent),
            Control::Toggle(false) => {
                ui.text_right("Off", right, if selected { accent } else { colors::DIM })
            }
            Control::Slider(level) => {
                let track = slider_track(area);
                for step in 0..SLIDER_STEPS {
                    let block = Rect {
                        x: track.x + step as f32 * SLIDER_STEP_WIDTH,
                        w: SLIDER_STEP_WIDTH - 2.0,
                        ..track
                    };
                    ui.fill(
                        block,
                        if step < level {
                            accent
                        } else {
                            text.faded(0.25)
                        },
                    );
                }
                track.w
            }
        };
        ui.text_fitted(
            self.label,
            vec2(inner.x, right.y),
            inner.w - control_width - PADDING,
            text,
        );
    }

    fn steps(&self, pick: Pick, area: Rect) -> Option<i32> {
        match (self.control, pick) {
            (Control::Button | Control::Value(_), Pick::Step(_))
            | (Control::Slider(_), Pick::Accept) => None,
            (_, Pick::Step(step)) => Some(step),
            (Control::Slider(level), Pick::Click(point)) => {
                let wanted = ((point.x - slider_track(area).x) / SLIDER_STEP_WIDTH).ceil() as i32;
                (wanted >= -1).then(|| wanted.clamp(0, SLIDER_STEPS) - level)
            }
            // The arrow on the right, or the label, steps on; the left of the value steps back.
            (Control::Choice(_), Pick::Click(point))
                if (area.center().x..area.right() - 3.0 * PADDING).contains(&point.x) =>
            {
                Some(-1)
            }
            _ => Some(1),
        }
    }
}

fn slider_track(row: Rect) -> Rect {
    let width = SLIDER_STEPS as f32 * SLIDER_STEP_WIDTH;
    Rect::new(
        row.right() - PADDING - width,
        (row.center().y - 3.0).floor(),
        width,
        6.0,
    )
}

/// The state of a menu between frames.
#[derive(Clone, Debug, Default)]
pub struct Menu {
    /// Its selection and scrolling.
    pub list: List,
}

impl Menu {
    /// The height of each row.
    pub const ROW_HEIGHT: f32 = 15.0;

    /// Shows `rows` in `area`. Returns the row that the player used, and by how many steps its value should move.
    pub fn show<T: Copy>(&mut self, ui: &mut Ui, area: Rect, rows: &[Row<T>]) -> Option<(T, i32)> {
        let mut selected_area = area;
        let pick = self.list.show(
            ui,
            area,
            rows.len(),
            Self::ROW_HEIGHT,
            |ui, index, area, selected| {
                rows[index].draw(ui, area, selected);
                if selected {
                    selected_area = area;
                }
            },
        )?;
        let row = &rows[self.list.selected];
        let steps = row.steps(pick, selected_area)?;
        ui.sound(Effect::MenuAccept);
        Some((row.id, steps))
    }

    /// Shows `rows` under a title on a panel of `width`, in the middle of the window.
    pub fn dialog<T: Copy>(
        &mut self,
        ui: &mut Ui,
        title: impl Display,
        width: f32,
        rows: &[Row<T>],
    ) -> Option<(T, i32)> {
        let inside = ui.dialog(title, vec2(width, rows.len() as f32 * Self::ROW_HEIGHT));
        self.show(ui, inside, rows)
    }
}
