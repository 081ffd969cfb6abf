//! Lists the likely readings of a map: what its names say or, if they give no ground, each thing that might be one.

mod art;
mod by_names;
mod candidates;
mod layer_corrections;
mod named_solids;
mod outer_wall;
mod reading;
mod sky;
mod terrain_layer;
mod tile_data;

pub(crate) use by_names::named_reading;
pub(crate) use candidates::likely_readings;
pub(crate) use reading::Reading;
pub(crate) use tile_data::tiles_by_solidity;
