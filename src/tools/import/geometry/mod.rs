//! Turns the roles of a map into its terrain and its markers.

mod boundary;
mod build;
mod cell_areas;
mod level_geometry;
mod objects;
mod outlines;
mod tiles;
mod whole_cells;

pub(crate) use boundary::{add_bottom_floor, add_boundary};
pub(crate) use build::build_geometry;
pub(crate) use level_geometry::{LevelGeometry, Marker};
