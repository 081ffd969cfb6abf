//! The software blitter. It draws exported maps, the world in every window, and all of a window that has no GPU.

mod blend_modes;
mod canvas;
mod rasteriser;
mod sampler;
mod scanline;

pub use canvas::Canvas;
pub use rasteriser::{Rasteriser, rasterise};
pub(super) use scanline::Shading;
