//! What a component is handed when it draws.

use crate::base::Micros;
use crate::engine::render::{Camera, Frame};

/// Where components draw, and which moment they show.
pub struct DrawContext<'a> {
    /// The frame to add quads to.
    pub frame: &'a mut Frame,
    /// Turns map pixels into the frame's pixels.
    pub camera: Camera,
    /// The time that the frame shows.
    pub time: Micros,
    /// How far to interpolate from the tick before the last (0) to the last tick (1).
    pub progress: f32,
    /// Whether everything at [`draw_order::ACTOR`](super::draw_order::ACTOR) is sorted so that lower on the map is
    /// nearer, as in a view from above.
    pub by_depth: bool,
}
