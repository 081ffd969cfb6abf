//! Lists the likely readings of a map: what its names say or, if they give no ground, each thing that might be one.
//!
//! The *ground* is the main mass of what is solid. Whether a layer such as `Ground` is solid is settled in this order:
//!
//! 1. Its word gives it a weak hint, which holds only from the side: `names/vocabulary.rs`.
//! 2. If its sky is painted in, those tiles are left out: `layer_corrections`.
//! 3. If real collision or shapes cover it, it is only their picture: `art`.
//! 4. Other layers are offered with it or in its place, each with some doubt: `candidates`.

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
