//! What all sprite components share: culling, and placing a quad on an actor.

use crate::base::{Color, PixelRect, Rect, Vec2};
use crate::content::model::map::BlendMode;
use crate::engine::actor::{Actor, DrawContext, draw_order};
use crate::engine::render::Quad;

/// A sprite's draw order, colour and flips. Scale and rotation are the actor's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Lower is further back.
    pub draw_order: i32,
    /// A tint, which multiplies colour and alpha. A fully transparent one hides the sprite.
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
    /// A look with no tint and no flips.
    pub const fn at_order(draw_order: i32) -> Self {
        Self {
            draw_order,
            color: Color::WHITE,
            flip_x: false,
            flip_y: false,
            blend: BlendMode::Normal,
        }
    }

    /// The draw order, if `area` may be in `view`. `area` is relative to the actor, before scale and rotation.
    pub fn draw_order_in_view(&self, actor: &Actor, area: Rect, view: Rect) -> Option<i32> {
        if self.color.a == 0 {
            return None;
        }
        let may_be_in_view = view.grown(reach(actor, area)).contains(actor.position);
        may_be_in_view.then_some(self.draw_order)
    }

    /// The pixels outside which `area` does not show, for [`Component::idle_area`](crate::actor::Component::idle_area).
    pub fn bounds(actor: &Actor, area: Rect) -> PixelRect {
        let feet = Rect::at(actor.position, Vec2::ZERO);
        feet.grown(reach(actor, area) + 1.0).covering_pixels()
    }

    /// Draws `quad`, whose destination is relative to the actor, before scale and rotation.
    pub fn draw(&self, mut quad: Quad, actor: &Actor, context: &mut DrawContext<'_>) {
        let mut scale = actor.scale;
        if self.flip_x {
            scale.x = -scale.x;
        }
        if self.flip_y {
            scale.y = -scale.y;
        }

        // A negative scale swaps the corners.
        let corner = (quad.destination.min() * scale).round();
        let opposite = (quad.destination.max() * scale).round();
        let mut area = Rect::between(corner.min(opposite), corner.max(opposite));
        if actor.rotation != 0.0 {
            let center = Vec2::from_angle(actor.rotation).rotate(area.center());
            area = Rect::around(center, area.size());
        }
        quad.destination = context.camera.rect_to_canvas(area.moved(actor.position));

        quad.flip_x ^= scale.x < 0.0;
        quad.flip_y ^= scale.y < 0.0;
        // A mirror on one axis reverses the quad's own rotation.
        quad.rotation *= (scale.x * scale.y).signum();
        quad.rotation += actor.rotation;
        quad.color = self.color;
        quad.blend = self.blend;
        context.frame.world.push(quad);
    }
}

/// No rotation and no interpolation can take any of `area` further from the actor than this.
fn reach(actor: &Actor, area: Rect) -> f32 {
    let far_corner = area.min().abs().max(area.max().abs());
    (far_corner * actor.scale.abs() + actor.moved().abs()).element_sum()
}
