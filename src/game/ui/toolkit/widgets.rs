//! The simple widgets that screens share: panels, dialogs, key caps and progress bars.

use std::fmt::Display;

use super::{HINT_BAR_HEIGHT, KeyHint, PixelSize, RectParts, Ui, colors};
use crate::base::{Color, IVec2, PixelRect, Rect, Vec2, vec2};
use crate::content::model::input::Key;
use crate::engine::render::text::{LINE_HEIGHT, TextStyle};

/// The side of each of the nine squares in the panel's picture.
const PANEL_SLICE: i32 = 8;
const DIALOG_PADDING: f32 = 8.0;
const DIALOG_TITLE_HEIGHT: f32 = LINE_HEIGHT + 5.0;

impl Ui<'_> {
    /// Draws a framed panel by nine-slice scaling: the corners keep their size and the rest is stretched.
    pub(crate) fn panel(&mut self, area: Rect) {
        let picture = &self.theme.art.sheet("panel").picture;
        let corner = Vec2::splat(PANEL_SLICE as f32).min(area.size() / 2.0);
        let cuts = [
            area.min(),
            area.min() + corner,
            area.max() - corner,
            area.max(),
        ];
        for slice in PixelRect::new(0, 0, 3, 3).points() {
            let column = slice.x as usize;
            let row = slice.y as usize;
            let top_left = vec2(cuts[column].x, cuts[row].y);
            let bottom_right = vec2(cuts[column + 1].x, cuts[row + 1].y);
            let source = PixelRect::at(slice * PANEL_SLICE, IVec2::splat(PANEL_SLICE));
            self.picture(picture, source, Rect::between(top_left, bottom_right));
        }
    }

    /// Draws two panels side by side in `area`. The left one takes `left_share` of its width. Returns both.
    pub(crate) fn two_panels(&mut self, area: Rect, left_share: f32) -> [Rect; 2] {
        let left = area.left_part((area.w * left_share).floor());
        let right = Rect::between(vec2(left.right() + 6.0, area.y), area.max());
        self.panel(left);
        self.panel(right);
        [left, right]
    }

    /// The part of the window between a screen's heading and its hints.
    pub(crate) fn area_below_heading(&self) -> Rect {
        let bottom_right = self.area().max() - vec2(10.0, HINT_BAR_HEIGHT + 6.0);
        Rect::between(vec2(10.0, 32.0), bottom_right)
    }

    /// Draws the highlight behind a selected row. Text on it should be [`colors::INK`].
    pub(crate) fn highlight(&mut self, row: Rect) {
        self.fill_rounded(row, colors::BRONZE);
        self.fill_rounded(row.top_part(row.h - 1.0), colors::BRASS);
        let shine = Rect::new(row.x + 1.0, row.y, row.w - 2.0, 1.0);
        self.fill(shine, colors::ACCENT);
    }

    /// Fills `area` except for its four corner pixels.
    pub(crate) fn fill_rounded(&mut self, area: Rect, color: Color) {
        let sides = area.row(area.y + 1.0, area.h - 2.0);
        self.fill(sides.left_part(1.0), color);
        self.fill(area.column(area.x + 1.0, area.w - 2.0), color);
        self.fill(sides.right_part(1.0), color);
    }

    /// Draws a bar that is `fraction` (0 to 1) full.
    pub(crate) fn progress_bar(&mut self, area: Rect, fraction: f32, color: Color) {
        let filled_width = (area.w * fraction.clamp(0.0, 1.0)).ceil();
        self.fill(area, colors::INK);
        self.fill(area.left_part(filled_width), color);
    }

    /// Draws a panel with a title in the middle of the window. Returns the area for its content,
    /// which is of `content_size` if the window has room for that.
    pub(crate) fn dialog(&mut self, title: impl Display, content_size: Vec2) -> Rect {
        let border_size = vec2(
            2.0 * DIALOG_PADDING,
            2.0 * DIALOG_PADDING + DIALOG_TITLE_HEIGHT,
        );
        let max_size = self.area().size() - vec2(4.0, HINT_BAR_HEIGHT + 4.0);
        let size = (content_size + border_size).min(max_size);
        let panel = self.centered(size).moved(vec2(0.0, -HINT_BAR_HEIGHT / 2.0));
        self.panel(panel);

        let title_at = vec2(panel.center().x, panel.y + DIALOG_PADDING);
        let style = TextStyle::new(1.0, colors::ACCENT).centered().shadowed();
        self.text_styled(title, title_at, style);

        let content_offset = vec2(DIALOG_PADDING, DIALOG_PADDING + DIALOG_TITLE_HEIGHT);
        Rect::at(panel.min() + content_offset, size - border_size)
    }

    /// Shows a message in a dialog. Returns whether the player has dismissed it.
    pub(crate) fn message_dialog(&mut self, title: &str, message: &str) -> bool {
        if self.wrapped_size(message, self.area().w - 48.0).y > self.area().h - 56.0 {
            self.set_pixel_size(PixelSize::Small);
        }
        self.hints(&[KeyHint::accept("OK")]);
        let width = (self.area().w - 48.0).min(400.0);
        let height = self.wrapped_size(message, width).y;
        let content = self.dialog(title, vec2(width, height));
        self.text_wrapped(message, content.min(), content.w, colors::TEXT);
        self.dismissed()
    }

    /// Whether the player pressed Return or Escape, or clicked anywhere.
    pub(crate) fn dismissed(&mut self) -> bool {
        self.back() || self.pressed(Key::RETURN) || self.clicked(self.area())
    }

    /// The size of the key cap for `label`.
    pub(crate) fn key_cap_size(&self, label: impl Display) -> Vec2 {
        let width = self.text_width(label) + 6.0;
        vec2(width.max(11.0), LINE_HEIGHT)
    }

    /// Draws a picture of a key, from its top left. Returns its width.
    pub(crate) fn key_cap(&mut self, label: impl Display + Copy, at: Vec2) -> f32 {
        let cap = Rect::at(at, self.key_cap_size(label));
        self.fill_rounded(cap, colors::DIM);
        self.fill_rounded(cap.top_part(cap.h - 1.0), colors::TEXT);
        self.text_centered(label, vec2(cap.center().x, cap.y), colors::INK);
        cap.w
    }
}
