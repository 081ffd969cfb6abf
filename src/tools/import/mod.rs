//! Works out how to play any map, even one made for another game: its view, what is solid and where to start.
//!
//! Start reading at [`plan_among`], which runs the steps. Each has its folders:
//!
//! 1. `input` gathers what the map says: its `settings`, its `folder`, its `links` to other maps, and a `scan` of its
//!    `names`.
//! 2. `view` adds up the clues to the view.
//! 3. `readings` lists what may be solid in a view.
//! 4. `level` builds one reading: its `geometry`, `start`, `actors` and `drawing`, and the words that `explain` it.
//! 5. `trial` plays a foreign map's levels with the solver, keeps the best, and fits the hero to it.
//!
//! They use these words:
//!
//! - A *role* is what a layer, tile or object is for, such as being solid or being a coin.
//! - A *hint* is one reason to give something a role, such as a layer's name.
//! - A *reading* is one way to understand the whole map: a view, and the hints that are believed in it.
//! - A *marker* is a tile or object that becomes an actor or marks the start.
//! - A *foreign* map is one that was made for another game.

mod actors;
mod cell_grid;
mod drawing;
mod explain;
mod folder;
mod fraction;
mod geometry;
mod input;
mod level;
mod links;
mod names;
mod planner;
mod readings;
mod role;
mod scan;
mod settings;
mod source;
mod start;
mod tiled_types;
mod trial;
mod view;

pub(crate) use names::vocabulary::{GOAL, PORTAL};
pub(crate) use planner::plan_untried;
pub use planner::{plan, plan_among};
pub use role::Role;
pub(crate) use settings::BPM_RANGE;
pub use source::level_source;
pub(crate) use tiled_types::tiled_types;
