//! The patch of shade under someone who is seen from above.

use crate::base::{Rect, Vec2, vec2};
use crate::engine::actor::{Actor, Component, DrawContext, draw_order};

/// Sets a figure on the floor. It takes its size from the map's tiles, not from its actor's squash.
#[derive(Clone)]
pub struct Shadow {
    pub scale: f32,
}

impl Component for Shadow {
    const COSMETIC: bool = true;

    fn draw_order_in_view(&self, actor: &Actor, view: Rect) -> Option<i32> {
        view.grown(8.0 * self.scale)
            .contains(actor.position)
            .then_some(draw_order::PROP)
    }

    fn draw(&self, actor: &Actor, scene: &mut DrawContext<'_>) {
        for size in [vec2(14.0, 2.0), vec2(10.0, 4.0)] {
            let area = Rect::around(
                actor.position,
                (size * self.scale / 2.0).round().max(Vec2::ONE) * 2.0,
            );
            scene
                .frame
                .world
                .fill(scene.camera.rect_to_canvas(area), super::NIGHT.faded(0.2));
        }
    }
}
