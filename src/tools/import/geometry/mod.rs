//! Turns the roles of a map into its terrain and its markers.

mod boundary;
mod build;
mod level_geometry;
mod objects;
mod outlines;
mod tiles;
mod whole_cells;

pub use boundary::{add_bottom_floor, add_boundary};
pub use build::build_geometry;
pub use level_geometry::{LevelGeometry, Marker};
