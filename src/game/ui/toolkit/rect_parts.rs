//! Cutting rectangles into rows and columns, which is how screens are laid out.

use crate::base::Rect;

/// Strips of a rectangle that keep either its full width or its full height.
pub(crate) trait RectParts {
    /// The full-width strip whose top is at `y`.
    fn row(self, y: f32, height: f32) -> Rect;
    /// The full-height strip whose left edge is at `x`.
    fn column(self, x: f32, width: f32) -> Rect;
    /// The strip along the top.
    fn top_part(self, height: f32) -> Rect;
    /// The strip along the bottom.
    fn bottom_part(self, height: f32) -> Rect;
    /// The strip along the left side.
    fn left_part(self, width: f32) -> Rect;
    /// The strip along the right side.
    fn right_part(self, width: f32) -> Rect;
}

impl RectParts for Rect {
    fn row(self, y: f32, height: f32) -> Rect {
        Rect::new(self.x, y, self.w, height)
    }

    fn column(self, x: f32, width: f32) -> Rect {
        Rect::new(x, self.y, width, self.h)
    }

    fn top_part(self, height: f32) -> Rect {
        self.row(self.y, height)
    }

    fn bottom_part(self, height: f32) -> Rect {
        self.row(self.bottom() - height, height)
    }

    fn left_part(self, width: f32) -> Rect {
        self.column(self.x, width)
    }

    fn right_part(self, width: f32) -> Rect {
        self.column(self.right() - width, width)
    }
}
