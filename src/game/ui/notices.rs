//! Short messages that show over any screen for a while.

use std::collections::VecDeque;
use std::fmt::Display;

use super::toolkit::{PixelSize, RectParts, Ui, colors};
use crate::base::{Color, Micros, Rect, vec2};
use crate::engine::main_loop::Pace;

const MAX_SHOWN: usize = 3;
const MAX_CHARACTERS: usize = 400;

/// Whether a notice reports that something went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoticeKind {
    /// Plain information.
    Info,
    /// An error or a warning.
    Diagnostic,
}

impl NoticeKind {
    fn color(self) -> Color {
        match self {
            Self::Info => colors::COOL,
            Self::Diagnostic => colors::BAD,
        }
    }
}

struct Notice {
    text: String,
    kind: NoticeKind,
    first_drawn: Option<Micros>,
}

impl Notice {
    fn has_expired(&self, now: Micros) -> bool {
        let reading_time = Micros::from_millis(2000 + 45 * self.text.len() as i64);
        self.first_drawn
            .is_some_and(|since| now - since >= reading_time)
    }
}

/// The messages on screen.
#[derive(Default)]
pub(crate) struct Notices {
    /// Oldest first.
    queue: VecDeque<Notice>,
}

impl Notices {
    /// Shows `text` for long enough to read it.
    pub(crate) fn add(&mut self, text: &str, kind: NoticeKind) {
        let text: String = text.chars().take(MAX_CHARACTERS).collect();
        self.queue.retain(|notice| notice.text != text);
        if self.queue.len() == MAX_SHOWN {
            self.queue.pop_front();
        }
        self.queue.push_back(Notice {
            text,
            kind,
            first_drawn: None,
        });
    }

    /// Takes all messages off the screen.
    pub(crate) fn clear(&mut self) {
        self.queue.clear();
    }

    /// The messages, oldest first.
    #[cfg(test)]
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.queue.iter().map(|notice| notice.text.as_str())
    }

    /// Draws the messages that have not expired by `now`, with the newest at the bottom.
    pub(crate) fn show(&mut self, ui: &mut Ui, now: Micros) {
        self.queue.retain(|notice| !notice.has_expired(now));
        ui.set_pixel_size(PixelSize::Small);
        let mut bottom = ui.area().h - 30.0;
        for notice in self.queue.iter_mut().rev() {
            notice.first_drawn.get_or_insert(now);
            ui.animate(Pace::Ambient);
            let top = draw_notice(ui, &notice.text, notice.kind, bottom);
            bottom = top - 3.0;
        }
    }
}

/// Says why what is on screen is older than its file, with the message's lower edge at `bottom`.
pub(crate) fn draw_reload_error(ui: &mut Ui, error: impl Display, bottom: f32) {
    let text = format_args!("{error}\nThis is the last version that could be read.");
    ui.set_pixel_size(PixelSize::Small);
    draw_notice(ui, text, NoticeKind::Diagnostic, bottom);
}

/// Draws `text` on a dark strip at the left of the window, with its lower edge at `bottom`. Returns its top.
pub(crate) fn draw_notice(
    ui: &mut Ui,
    text: impl Display + Copy,
    kind: NoticeKind,
    bottom: f32,
) -> f32 {
    let text_width = (ui.area().w - 30.0).min(420.0);
    let size = ui.wrapped_size(text, text_width) + vec2(14.0, 6.0);
    let strip = Rect::at(vec2(6.0, bottom - size.y), size);
    ui.fill(strip, colors::INK.faded(0.92));
    ui.fill(strip.left_part(2.0), kind.color());
    ui.text_wrapped(text, strip.min() + vec2(8.0, 3.0), text_width, colors::TEXT);
    strip.y
}
