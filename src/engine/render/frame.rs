//! All that the window shows at one moment.

use super::DrawList;
use crate::base::{Color, IVec2, Rect, Vec2};

/// More than a busy frame has. Memory that is reserved and never touched costs nothing.
const RESERVED_QUADS: usize = 1 << 14;

/// All that one frame shows: the world, enlarged to fill the window, and the overlay in front of it.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The window's size in pixels.
    pub size: IVec2,
    /// What is behind everything.
    pub background: Color,
    /// The level, on a canvas whose pixels are `world_scale` window pixels wide.
    pub world: DrawList,
    /// Window pixels for each pixel of the world's canvas; at least 1.
    pub world_scale: f32,
    /// Menus, text and the note field, in window pixels.
    pub overlay: DrawList,
    /// True if the world's first quads cover the canvas and include the background, so that it need not be cleared.
    pub(super) background_is_drawn: bool,
}

impl Frame {
    /// An empty frame for a window of `size`.
    pub fn new(size: IVec2) -> Self {
        Self {
            size,
            background: Color::BLACK,
            world: DrawList::with_capacity(RESERVED_QUADS),
            world_scale: 1.0,
            overlay: DrawList::with_capacity(RESERVED_QUADS),
            background_is_drawn: false,
        }
    }

    /// Empties it for the next frame, keeping its memory.
    pub fn reset(&mut self, size: IVec2) {
        self.size = size;
        self.background = Color::BLACK;
        self.world_scale = 1.0;
        self.background_is_drawn = false;
        self.world.clear();
        self.overlay.clear();
    }

    /// The size of the canvas that the world is drawn on.
    pub fn canvas_size(&self) -> IVec2 {
        canvas_size(self.size, self.world_scale)
    }

    /// Where the enlarged canvas lies in the window. Its last row and column may overhang.
    pub fn canvas_area(&self) -> Rect {
        Rect::at(Vec2::ZERO, self.canvas_size().as_vec2() * self.world_scale)
    }
}

/// The size of the smallest canvas that covers `window` when it is enlarged by `world_scale`.
pub(super) fn canvas_size(window: IVec2, world_scale: f32) -> IVec2 {
    (window.as_vec2() / world_scale).ceil().as_ivec2()
}
