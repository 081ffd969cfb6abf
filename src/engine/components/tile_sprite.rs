//! Draws one of a map's tiles.

use std::sync::Arc;

use super::Look;
use crate::base::{PixelRect, Rect};
use crate::content::model::map::{Gid, Map};
use crate::engine::actor::{Actor, Component, DrawContext};
use crate::engine::render::map::tile_quad;

/// Draws a tile with its flips and its animation, so that an object looks as it does in the editor.
#[derive(Clone)]
pub struct TileSpriteComponent {
    /// The map whose tilesets hold it.
    pub map: Arc<Map>,
    /// The tile.
    pub gid: Gid,
    /// Where it goes, relative to the actor and before its scale.
    pub area: Rect,
    /// Radians clockwise about the middle of `area`.
    pub rotation: f32,
    /// Draw order, colour and flips.
    pub look: Look,
}

impl Component for TileSpriteComponent {
    const COSMETIC: bool = true;

    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(Look::bounds(actor, self.area))
    }

    fn draw_order_in_view(&self, actor: &Actor, view: Rect) -> Option<i32> {
        self.look.draw_order_in_view(actor, self.area, view)
    }

    fn draw(&self, actor: &Actor, context: &mut DrawContext<'_>) {
        if let Some(mut quad) = tile_quad(&self.map, self.gid, self.area, context.time) {
            quad.rotation += self.rotation;
            self.look.draw(quad, actor, context);
        }
    }
}
