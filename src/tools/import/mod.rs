//! Works out how to play a map: its view, what is solid and where to start.
//!
//! `settings` holds what the designer said and `rules` what names mean. A `survey` applies both to the map; a
//! `cast` picks the readings that hold in one view; `ground` builds the terrain; and `stage` tries these until
//! the hero has somewhere to start.

mod cast;
mod fallback;
mod ground;
mod guess;
mod home;
mod layers;
mod look;
mod places;
mod planner;
mod reading;
mod regions;
mod role;
mod rules;
mod settings;
mod shapes;
mod sheets;
mod source;
mod spawns;
mod stage;
mod start;
mod survey;
mod unknown;
mod viewpoint;
mod words;

pub use planner::plan;
pub use role::Role;
pub use source::level_source;
