//! Works out how to play any map, even one made for another game: its view, what is solid and where to start.
//!
//! [`plan_among`] runs the steps in order and is the place to start reading. They use these words:
//!
//! - A *role* is what a layer, tile or object is for, such as being solid or being a coin.
//! - A *hint* is one reason to give something a role, such as a layer's name.
//! - A *reading* is one way to understand the whole map: a view, and the hints that are believed in it.
//! - A *marker* is a tile or object that becomes an actor or marks the start.
//! - A *foreign* map is one that was made for another game.

mod actors;
mod appearance;
mod authorship;
mod build;
mod cell_grid;
mod choice;
mod folder;
mod fraction;
mod geometry;
mod hero_fit;
mod hero_size;
mod input;
mod layers;
mod names;
mod neighbour_evidence;
mod neighbour_tiles;
mod planner;
mod play_area;
mod reading;
mod readings;
mod reasons;
mod role;
mod role_guesses;
mod scan;
mod settings;
mod source;
mod start;
mod tiled_types;
mod trial;
mod unknown_classes;
mod view;
mod visibility;

pub use planner::{plan, plan_among};
pub use role::Role;
pub(crate) use settings::BPM_RANGE;
pub use source::level_source;
pub(crate) use tiled_types::tiled_types;
