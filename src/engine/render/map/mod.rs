//! Draws maps as Tiled does.
//!
//! One painter turns any region of any layers into quads. The window's [`MapRenderer`] asks it for the blocks that
//! scroll into view, and a [`MapExport`] for one band after another, so the two always agree.

mod cell_order;
mod export;
mod image_layer;
mod layer_cache;
mod object_layer;
mod outlines;
mod painter;
mod pass;
mod renderer;
mod text_object;
mod tile_animation;
mod tile_layer;
mod tile_sprite;
mod tile_stats;
mod viewport;

pub use export::{MapExport, render_area, render_map};
pub use painter::HiddenParts;
pub use renderer::MapRenderer;
pub(crate) use tile_sprite::tile_quad;
