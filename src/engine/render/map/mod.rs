//! Draws maps as Tiled does.
//!
//! One painter turns any region of any layers into quads. The window's [`MapRenderer`] asks it for the
//! blocks that scroll into view and an [`MapExport`] for one band after another, so the two always agree.

mod cache;
mod cell_order;
mod export;
mod image_layer;
mod look;
mod object_layer;
mod outlines;
mod painter;
mod pass;
mod renderer;
mod survey;
mod text_object;
mod tile_layer;

pub use export::{MapExport, render_area, render_map, thumbnail};
pub use look::tile_quad;
pub use painter::HiddenParts;
pub use renderer::MapRenderer;
