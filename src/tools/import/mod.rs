//! Works out how to play any map, even one made for another game: its view, what is solid and where to start.
//!
//! [`plan`] runs the passes in order and is the place to start reading. They use these words:
//!
//! - A *role* is what a layer, tile or object is for, such as being solid or being a coin.
//! - A *hint* is one reason to give something a role, such as a layer's name.
//! - A *candidate* is one way to read the map: a view, and how much of the guessed collision to use.
//! - A *marker* is a tile or object that becomes an actor or marks the start.

mod actors;
mod appearance;
mod assignment;
mod candidate;
mod cell_grid;
mod fraction;
mod geometry;
mod hero_size;
mod hints;
mod input;
mod layers;
mod names;
mod planner;
mod play_area;
mod reasons;
mod role;
mod role_guesses;
mod scan;
mod settings;
mod source;
mod start;
mod tiled_types;
mod unknown_classes;
mod view;

pub use planner::plan;
pub use role::Role;
pub(crate) use settings::BPM_RANGE;
pub use source::level_source;
pub(crate) use tiled_types::tiled_types;
