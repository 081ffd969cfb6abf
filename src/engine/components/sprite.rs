//! Draws a still picture.

use std::sync::Arc;

use super::Look;
use crate::base::{PixelRect, Rect, Vec2};
use crate::content::model::picture::Picture;
use crate::engine::actor::{Actor, Component, DrawContext};
use crate::engine::render::Quad;

/// Draws part of a picture at its actor's position, scale and rotation.
#[derive(Clone, Debug)]
pub struct SpriteComponent {
    /// The picture.
    pub picture: Arc<Picture>,
    /// The part of it that shows.
    pub source: PixelRect,
    /// Where that goes, relative to the actor and before its scale.
    pub area: Rect,
    /// Draw order, colour and flips.
    pub look: Look,
}

impl SpriteComponent {
    /// The part `source` of a picture, centred on the actor.
    pub fn new(picture: &Arc<Picture>, source: PixelRect) -> Self {
        let area = Rect::around(Vec2::ZERO, source.size().as_vec2());
        Self {
            picture: Arc::clone(picture),
            source,
            area,
            look: Look::default(),
        }
    }
}

impl Component for SpriteComponent {
    const COSMETIC: bool = true;

    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(Look::bounds(actor, self.area))
    }

    fn draw_order_in_view(&self, actor: &Actor, view: Rect) -> Option<i32> {
        self.look.draw_order_in_view(actor, self.area, view)
    }

    fn draw(&self, actor: &Actor, context: &mut DrawContext<'_>) {
        let quad = Quad::new(&self.picture, self.source, self.area);
        self.look.draw(quad, actor, context);
    }
}
