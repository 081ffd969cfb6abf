//! Turns maps, sprites and text into a draw list, and a draw list into pixels.

mod camera;
mod draw_list;
mod frame;
pub mod map;
mod quad;
pub(crate) mod raster;
mod rgba;
pub mod text;

pub use camera::Camera;
pub use draw_list::DrawList;
pub use frame::Frame;
pub use quad::Quad;
pub(crate) use raster::Canvas;
pub use raster::{Rasteriser, rasterise};
pub(crate) use rgba::make_straight_rgba;
