//! The curtain between two screens.

use super::toolkit::{Density, Pace, Ui, colors};
use crate::base::{PixelRect, Rect, Vec2};

const TILE: f32 = 24.0;

/// Covers the window with growing tiles, from the left. `progress` runs from -1 (open) through 0 (shut) to 1 (open).
pub fn draw(ui: &mut Ui, progress: f32) {
    ui.set_density(Density::Large);
    ui.animate(Pace::Smooth);
    let tiles = (ui.area().size() / TILE).ceil();
    for tile in PixelRect::at(Default::default(), tiles.as_ivec2()).points() {
        let along = (tile.x + tile.y) as f32 / tiles.element_sum();
        let lead = if progress < 0.0 { 1.0 - along } else { along };
        let grown = (1.0 + lead - 2.0 * progress.abs()).clamp(0.0, 1.0);
        let side = (grown * TILE / 2.0).round() * 2.0;
        if side > 0.0 {
            ui.fill(
                Rect::around((tile.as_vec2() + 0.5) * TILE, Vec2::splat(side)),
                colors::INK,
            );
        }
    }
}
