//! Helps the writers of formats that hold little but tile numbers: CSV, stage and Quoyle.
//!
//! A writer takes the cells from [`TileLayers`], then calls [`warn_of_losses`] and [`describe_tileset`].

mod losses;
mod tile_layers;
mod tileset_keys;

pub(crate) use losses::{FormatSupport, quote_first_few, warn_of_losses};
pub(crate) use tile_layers::{TileLayer, TileLayers};
pub(crate) use tileset_keys::{ImpliedTileset, describe_tileset};
