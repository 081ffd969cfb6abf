//! Drawing and measuring text in UI pixels.

use std::fmt::Display;

use super::{Ui, colors};
use crate::base::{Color, Rect, Vec2, vec2};
use crate::engine::render::text::{LINE_HEIGHT, TextStyle};

impl Ui<'_> {
    /// Draws a line of text in a style whose scale counts UI pixels. Returns its width.
    pub(crate) fn text_styled(&mut self, text: impl Display, at: Vec2, style: TextStyle) -> f32 {
        let at = self.to_window_point(at);
        let style = style.scaled(style.scale * self.scale());
        let width = self
            .theme
            .font
            .draw(&mut self.frame.overlay, text, at, style);
        width / self.scale()
    }

    /// Draws a line of text from its top left. Returns its width.
    pub fn text(&mut self, text: impl Display, at: Vec2, color: Color) -> f32 {
        self.text_styled(text, at, TextStyle::new(1.0, color))
    }

    /// Draws a line of text from its top right. Returns its width.
    pub(crate) fn text_right(&mut self, text: impl Display, at: Vec2, color: Color) -> f32 {
        self.text_styled(text, at, TextStyle::new(1.0, color).right())
    }

    /// Draws a line of text from the middle of its top.
    pub(crate) fn text_centered(&mut self, text: impl Display, at: Vec2, color: Color) {
        self.text_styled(text, at, TextStyle::new(1.0, color).centered());
    }

    /// Draws a line of text, cut short with an ellipsis if it is wider than `width`.
    pub(crate) fn text_fitted(&mut self, text: impl Display, at: Vec2, width: f32, color: Color) {
        self.text_fitted_styled(text, at, width, TextStyle::new(1.0, color));
    }

    fn text_fitted_styled(&mut self, text: impl Display, at: Vec2, width: f32, style: TextStyle) {
        let at = self.to_window_point(at);
        let width = width * self.scale();
        let style = style.scaled(style.scale * self.scale());
        let font = &self.theme.font;
        font.draw_fitted(&mut self.frame.overlay, text, at, width, style);
    }

    /// Draws a title from its top left: at double size if that fits in `width`, and else at normal size.
    pub(crate) fn heading(&mut self, title: &str, at: Vec2, width: f32) {
        let style = TextStyle::new(1.0, colors::ACCENT).outlined();
        if 2.0 * self.text_width(title) <= width {
            self.text_fitted_styled(title, at, width, style.scaled(2.0));
        } else {
            let on_same_baseline = at + vec2(0.0, 9.0);
            self.text_fitted_styled(title, on_same_baseline, width, style);
        }
    }

    /// Draws a title around `center`, as large as fits in `width`, up to `max_scale` times the normal size.
    pub(crate) fn large_title(&mut self, title: &str, center: Vec2, width: f32, max_scale: f32) {
        let scale = (width / self.text_width(title))
            .floor()
            .clamp(1.0, max_scale);
        let size = vec2(self.text_width(title).min(width), LINE_HEIGHT) * scale;
        let corner = Rect::around(center, size).min().floor();
        let style = TextStyle::new(scale, colors::ACCENT).outlined();
        self.text_fitted_styled(title, corner, width, style);
    }

    /// Draws text in lines of at most `width`.
    pub(crate) fn text_wrapped(&mut self, text: impl Display, at: Vec2, width: f32, color: Color) {
        let at = self.to_window_point(at);
        let width = width * self.scale();
        let style = TextStyle::new(self.scale(), color);
        let font = &self.theme.font;
        font.draw_wrapped(&mut self.frame.overlay, text, at, width, style);
    }

    /// Draws wrapped text so that it ends at the bottom of `area`. Returns its top.
    pub(crate) fn text_at_bottom(
        &mut self,
        text: impl Display + Copy,
        area: Rect,
        color: Color,
    ) -> f32 {
        let top = area.bottom() - self.wrapped_size(text, area.w).y;
        self.text_wrapped(text, vec2(area.x, top), area.w, color);
        top
    }

    /// Draws a label at the left of a line, and its value at the right.
    pub(crate) fn labelled_value(
        &mut self,
        line: Rect,
        label: impl Display,
        value: impl Display,
        label_color: Color,
    ) {
        let value_width = self.text_right(value, vec2(line.right(), line.y), colors::TEXT);
        self.text_fitted(label, line.min(), line.w - value_width - 4.0, label_color);
    }

    /// The width of a line of text at normal size.
    pub(crate) fn text_width(&self, text: impl Display) -> f32 {
        self.theme.font.width(text)
    }

    /// The size that [`Self::text_wrapped`] would cover.
    pub(crate) fn wrapped_size(&self, text: impl Display, width: f32) -> Vec2 {
        let style = TextStyle::new(1.0, colors::TEXT);
        self.theme.font.wrapped_size(text, width, style)
    }

    /// The top of a line of text that is centred in the height of `row`.
    pub(crate) fn text_top(&self, row: Rect) -> f32 {
        row.y + ((row.h - LINE_HEIGHT) / 2.0).ceil()
    }
}
