//! The wipe between two scenes: squares grow until they cover the window, and then shrink away.

use super::toolkit::{PixelSize, Ui, colors};
use crate::base::{IVec2, PixelRect, Rect, Vec2};
use crate::engine::main_loop::Pace;

/// The side of a full-grown square, in UI pixels.
const SQUARE: f32 = 24.0;

/// Draws the wipe. `progress` runs from -1 (not begun) through 0 (the window is covered) to 1 (finished).
pub(crate) fn draw(ui: &mut Ui, progress: f32) {
    ui.set_pixel_size(PixelSize::Large);
    ui.animate(Pace::Smooth);
    let grid = (ui.area().size() / SQUARE).ceil();
    for cell in PixelRect::at(IVec2::ZERO, grid.as_ivec2()).points() {
        // Squares at the top left are the first to grow, and also the first to shrink.
        let distance = (cell.x + cell.y) as f32 / grid.element_sum();
        let head_start = if progress < 0.0 {
            1.0 - distance
        } else {
            distance
        };
        let growth = (1.0 + head_start - 2.0 * progress.abs()).clamp(0.0, 1.0);
        let half_side = (growth * SQUARE / 2.0).round();
        if half_side > 0.0 {
            let center = (cell.as_vec2() + 0.5) * SQUARE;
            let square = Rect::around(center, Vec2::splat(2.0 * half_side));
            ui.fill(square, colors::INK);
        }
    }
}
