//! How a picture is put on an actor, shared by all sprite components.

use crate::base::{Color, Rect, Vec2};
use crate::content::model::map::BlendMode;
use crate::engine::actor::{Actor, DrawContext, draw_order};
use crate::engine::render::Quad;

/// A sprite's draw order, colour and flips. Scale and rotation are the actor's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Lower is further back.
    pub draw_order: i32,
    /// Multiplies colour and alpha; fully transparent hides it.
    pub color: Color,
    /// Mirrored left to right about the actor.
    pub flip_x: bool,
    /// Mirrored top to bottom about the actor.
    pub flip_y: bool,
    /// How it combines with what is behind it.
    pub blend: BlendMode,
}

impl Default for Look {
    fn default() -> Self {
        Self::at_order(draw_order::ACTOR)
    }
}

impl Look {
    /// A plain look at a draw order.
    pub const fn at_order(draw_order: i32) -> Self {
        Self {
            draw_order,
            color: Color::WHITE,
            flip_x: false,
            flip_y: false,
            blend: BlendMode::Normal,
        }
    }

    /// The draw order, if `area`, in unscaled pixels from the actor, may be in `view` however it is turned.
    pub fn draw_order_in_view(&self, actor: &Actor, area: Rect, view: Rect) -> Option<i32> {
        let arm = area.min().abs().max(area.max().abs()) * actor.scale.abs() + actor.moved().abs();
        (self.color.a > 0 && view.grown(arm.element_sum()).contains(actor.position))
            .then_some(self.draw_order)
    }

    /// Draws `quad`, whose destination is in unscaled pixels from the actor.
    pub fn draw(&self, quad: Quad, actor: &Actor, scene: &mut DrawContext<'_>) {
        let mirror = |flip: bool| if flip { -1.0 } else { 1.0 };
        let scale = actor.scale * Vec2::new(mirror(self.flip_x), mirror(self.flip_y));
        let [a, b] =
            [quad.destination.min(), quad.destination.max()].map(|corner| (corner * scale).round());
        let mut area = Rect::between(a.min(b), a.max(b));
        if actor.rotation != 0.0 {
            area = Rect::around(
                Vec2::from_angle(actor.rotation).rotate(area.center()),
                area.size(),
            );
        }
        scene.frame.world.push(Quad {
            destination: scene.camera.rect_to_canvas(area.moved(actor.position)),
            flip_x: quad.flip_x != (scale.x < 0.0),
            flip_y: quad.flip_y != (scale.y < 0.0),
            rotation: quad.rotation * (scale.x * scale.y).signum() + actor.rotation,
            color: self.color,
            blend: self.blend,
            ..quad
        });
    }
}
