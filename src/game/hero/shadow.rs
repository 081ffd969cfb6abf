//! The patch of shade under a hero who is seen from above.

use super::HeroMetrics;
use crate::base::{Rect, Vec2, vec2};
use crate::engine::actor::{Actor, Component, DrawContext, draw_order};
use crate::game::draw::NIGHT;

/// Two rectangles that together look like an ellipse, in pixels on 16 px tiles.
const PARTS: [Vec2; 2] = [vec2(14.0, 2.0), vec2(10.0, 4.0)];
const RADIUS: f32 = 8.0;
const OPACITY: f32 = 0.2;

/// Takes its size from the map's tiles, so it does not squash and stretch with its actor.
#[derive(Clone)]
pub(crate) struct HeroShadow {
    scale: f32,
}

impl HeroShadow {
    pub(crate) fn new(metrics: &HeroMetrics) -> Self {
        Self {
            scale: metrics.scale,
        }
    }
}

impl Component for HeroShadow {
    const COSMETIC: bool = true;

    fn draw_order_in_view(&self, actor: &Actor, view: Rect) -> Option<i32> {
        let is_in_view = view.grown(RADIUS * self.scale).contains(actor.position);
        is_in_view.then_some(draw_order::PROP)
    }

    fn draw(&self, actor: &Actor, context: &mut DrawContext<'_>) {
        for size in PARTS {
            let half_size = (size * self.scale / 2.0).round().max(Vec2::ONE);
            let area = Rect::around(actor.position, half_size * 2.0);
            let on_canvas = context.camera.rect_to_canvas(area);
            context.frame.world.fill(on_canvas, NIGHT.faded(OPACITY));
        }
    }
}
