//! Gathers what is known about a map before any reading is made.

mod appearance;
mod authorship;
mod neighbours;
mod plan_input;
mod play_area;

pub(crate) use appearance::{TileAppearances, is_sky_blue, opaque_box, opaque_boxes, sky_fraction};
pub(crate) use authorship::is_foreign;
pub(crate) use neighbours::{Neighbour, NeighbourList, TileSolidity};
pub(crate) use plan_input::{PlanInput, with_input};
pub(crate) use play_area::{FilledLayer, PlayArea};
