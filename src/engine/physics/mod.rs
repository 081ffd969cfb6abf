//! Collision between boxes and the level.
//!
//! The [`Terrain`] holds the level's fixed shapes, a [`Body`] moves through it pixel by pixel, and a [`BoxGrid`]
//! finds the moving boxes near a place.

mod body;
mod box_chunk;
mod box_grid;
mod cells;
mod collider;
mod edges;
mod known_stretch;
mod outline;
mod shape_grid;
mod surface_grid;
mod surroundings;
mod terrain;
mod terrain_builder;

pub use body::Body;
pub use box_grid::BoxGrid;
pub use collider::{Collider, Surface};
pub(crate) use known_stretch::KnownStretch;
pub use outline::Outline;
pub use shape_grid::OutlineId;
pub use surroundings::{Block, Surroundings};
pub use terrain::Terrain;
pub use terrain_builder::TerrainBuilder;
