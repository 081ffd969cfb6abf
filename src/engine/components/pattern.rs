//! An animation repeated to fill a box.

use super::AnimSpriteComponent;
use crate::base::{PixelRect, Rect, Vec2, vec2};
use crate::engine::actor::{Actor, Component, Cx, DrawContext, update_order};
use crate::engine::render::Quad;

/// Far out, a large box is drawn with fewer, larger copies.
const MAX_COPIES_A_SIDE: f32 = 128.0;

/// Fills a box that stands on its actor with copies of an animation: a platform, a row of spikes, a wall.
#[derive(Clone, Debug)]
pub struct PatternComponent {
    /// What is repeated. With clips named `left` and `right`, those are the ends of each row.
    pub sprite: AnimSpriteComponent,
    /// The box in unscaled pixels; it is never drawn lower than one frame.
    pub size: Vec2,
}

impl PatternComponent {
    fn frame_size(&self) -> Vec2 {
        self.sprite
            .sheet()
            .frame(self.sprite.clip().first)
            .size()
            .as_vec2()
            .max(Vec2::ONE)
    }

    fn area(&self) -> Rect {
        let size = self.size.max(vec2(1.0, self.frame_size().y));
        Rect::at(size * vec2(-0.5, -1.0), size)
    }
}

impl Component for PatternComponent {
    const ORDER: i32 = update_order::ANIMATE;
    const COSMETIC: bool = true;

    fn update(&mut self, cx: &mut Cx<'_>) {
        self.sprite.update(cx);
    }

    fn draw_order_in_view(&self, actor: &Actor, view: Rect) -> Option<i32> {
        self.sprite
            .look
            .draw_order_in_view(actor, self.area(), view)
    }

    fn draw(&self, actor: &Actor, scene: &mut DrawContext<'_>) {
        let (area, view) = (self.area(), scene.camera.view().moved(-actor.position));
        let view = Rect::between(
            view.min() / actor.scale.abs(),
            view.max() / actor.scale.abs(),
        );
        let count = (area.size() / self.frame_size().max(view.size() / MAX_COPIES_A_SIDE))
            .round()
            .max(Vec2::ONE);
        let cell = area.size() / count;
        let seen = Rect::at((view.min() - area.min()) / cell, view.size() / cell).covering_pixels();
        let last = count.x as i32 - 1;
        let end = |name| {
            self.sprite
                .sheet()
                .clips
                .get(name)
                .filter(|_| last > 0)
                .map(|clip| clip.first)
        };
        for copy in seen
            .intersection(PixelRect::at(Default::default(), count.as_ivec2()))
            .points()
        {
            let frame = match copy.x {
                0 => end("left"),
                column if column == last => end("right"),
                _ => None,
            };
            let destination = Rect::at(area.min() + copy.as_vec2() * cell, cell);
            let quad = self
                .sprite
                .quad(frame.unwrap_or_else(|| self.sprite.frame()));
            self.sprite.look.draw(
                Quad {
                    destination,
                    ..quad
                },
                actor,
                scene,
            );
        }
    }
}
