//! Short messages that show over any screen for a while.

use std::collections::VecDeque;
use std::fmt::Display;

use super::toolkit::{Density, Pace, Ui, colors};
use crate::base::{Color, Micros, Rect, vec2};

const MAX_SHOWN: usize = 3;
const MAX_CHARACTERS: usize = 400;

struct Notice {
    text: String,
    is_trouble: bool,
    /// When it was first drawn.
    since: Option<Micros>,
}

/// The messages on screen.
#[derive(Default)]
pub struct Notices(VecDeque<Notice>);

impl Notices {
    /// Shows `text` for long enough to read it.
    pub fn add(&mut self, text: &str, is_trouble: bool) {
        let text: String = text.chars().take(MAX_CHARACTERS).collect();
        self.0.retain(|notice| notice.text != text);
        if self.0.len() == MAX_SHOWN {
            self.0.pop_front();
        }
        self.0.push_back(Notice {
            text,
            is_trouble,
            since: None,
        });
    }

    /// The messages, oldest first.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|notice| notice.text.as_str())
    }

    /// Draws those that have not run out by `now`.
    pub fn show(&mut self, ui: &mut Ui, now: Micros) {
        self.0.retain_mut(|notice| {
            now - *notice.since.get_or_insert(now)
                < Micros::from_millis(2000 + 45 * notice.text.len() as i64)
        });
        ui.set_density(Density::Fine);
        let mut bottom = ui.area().h - 30.0;
        for notice in self.0.iter().rev() {
            ui.animate(Pace::Ambient);
            bottom = banner(
                ui,
                &notice.text,
                if notice.is_trouble {
                    colors::BAD
                } else {
                    colors::COOL
                },
                bottom,
            ) - 3.0;
        }
    }
}

/// Draws `text` on a dark strip with a coloured edge, at the left and down to `bottom`. Returns its top.
pub fn banner(ui: &mut Ui, text: impl Display + Copy, edge: Color, bottom: f32) -> f32 {
    let width = (ui.area().w - 30.0).min(420.0);
    let size = ui.wrapped_size(text, width) + vec2(14.0, 6.0);
    let strip = Rect::at(vec2(6.0, bottom - size.y), size);
    ui.fill(strip, colors::INK.faded(0.92));
    ui.fill(Rect { w: 2.0, ..strip }, edge);
    ui.text_wrapped(text, strip.min() + vec2(8.0, 3.0), width, colors::TEXT);
    strip.y
}
