//! Draws an animation again and again to fill a box.

use super::{AnimSpriteComponent, Look};
use crate::base::{IVec2, PixelRect, Rect, Vec2, vec2};
use crate::engine::actor::{Actor, Component, Cx, DrawContext, update_order};

/// When the camera is zoomed far out, copies are enlarged so that at most this many lie across the view.
const MAX_COPIES_ACROSS: f32 = 128.0;

/// Fills a box that stands on its actor with copies of an animation: a platform, a row of spikes, a wall.
#[derive(Clone, Debug)]
pub struct PatternComponent {
    /// What is repeated. With clips named `left` and `right`, those are the ends of each row.
    pub sprite: AnimSpriteComponent,
    /// The size of the box, before the actor's scale. It is drawn at least one frame high.
    pub size: Vec2,
}

impl PatternComponent {
    fn frame_size(&self) -> Vec2 {
        let frame = self.sprite.sheet().frame(self.sprite.clip().first);
        frame.size().as_vec2().max(Vec2::ONE)
    }

    fn area(&self) -> Rect {
        let size = self.size.max(vec2(1.0, self.frame_size().y));
        Rect::at(size * vec2(-0.5, -1.0), size)
    }

    /// The frame for one of a row's `columns` copies.
    fn frame_in_column(&self, column: i32, columns: i32) -> u32 {
        let clips = &self.sprite.sheet().clips;
        let end_cap = if columns == 1 {
            None
        } else if column == 0 {
            clips.get("left")
        } else if column == columns - 1 {
            clips.get("right")
        } else {
            None
        };
        match end_cap {
            Some(clip) => clip.first,
            None => self.sprite.frame(),
        }
    }
}

impl Component for PatternComponent {
    const ORDER: i32 = update_order::ANIMATE;
    const COSMETIC: bool = true;

    fn update(&mut self, cx: &mut Cx<'_>) {
        self.sprite.update(cx);
    }

    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(Look::bounds(actor, self.area()))
    }

    fn catch_up(&mut self, ticks: u64) {
        self.sprite.catch_up(ticks);
    }

    fn draw_order_in_view(&self, actor: &Actor, view: Rect) -> Option<i32> {
        self.sprite
            .look
            .draw_order_in_view(actor, self.area(), view)
    }

    fn draw(&self, actor: &Actor, context: &mut DrawContext<'_>) {
        // All of this is relative to the actor, before its scale.
        let area = self.area();
        let view = context.camera.view().moved(-actor.position);
        let scale = actor.scale.abs();
        let view = Rect::between(view.min() / scale, view.max() / scale);

        // The copies are stretched a little, so that a whole number of them fills the box.
        let ideal_size = self.frame_size().max(view.size() / MAX_COPIES_ACROSS);
        let count = (area.size() / ideal_size).round().max(Vec2::ONE);
        let cell_size = area.size() / count;

        let all_cells = PixelRect::at(IVec2::ZERO, count.as_ivec2());
        let view_in_cells = Rect::at(
            (view.min() - area.min()) / cell_size,
            view.size() / cell_size,
        );
        let visible_cells = view_in_cells.covering_pixels().intersection(all_cells);
        for cell in visible_cells.points() {
            let mut quad = self.sprite.quad(self.frame_in_column(cell.x, all_cells.w));
            quad.destination = Rect::at(area.min() + cell.as_vec2() * cell_size, cell_size);
            self.sprite.look.draw(quad, actor, context);
        }
    }
}
