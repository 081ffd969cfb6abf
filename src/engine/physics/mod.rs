//! Boxes against the level: its fixed shapes, the pixel mover and overlap queries.

mod body;
mod box_grid;
mod outline;
mod surroundings;
mod terrain;

pub use body::Body;
pub use box_grid::BoxGrid;
pub use outline::Outline;
pub use surroundings::{Block, Surroundings};
pub use terrain::{Collider, OutlineId, Surface, Terrain, TerrainBuilder};
