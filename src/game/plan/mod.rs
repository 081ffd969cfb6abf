//! How to play a map, as plain data: its view, its terrain, its start and its actors.
//!
//! The game only reads a [`LevelPlan`]. [`import::plan`](crate::import::plan) makes one.

mod ambience;
mod arrivals;
mod cell_area;
mod class_definition;
mod entrance;
mod guess;
mod hero_reach;
mod kind;
mod layer;
mod level_plan;
mod map_index;
mod overrides;
mod point;
mod reasons;
mod solid_areas;
mod spawn;
mod typed_list;

pub use ambience::Ambience;
pub(crate) use arrivals::{feet_in, free_near, no_object_named, object_stands_upright};
pub(crate) use cell_area::{CellArea, CellEffect};
pub use class_definition::ClassDefinition;
pub(crate) use class_definition::{intern, is_goal_or_portal};
pub(crate) use entrance::{Entrance, arrival_from, map_name};
pub use guess::{Guess, GuessKind};
pub use hero_reach::HeroReach;
pub use kind::{Kind, KindTable};
pub(crate) use kind::{ROLES_KEY, unique_tileset_name};
pub use layer::{Depth, LayerPlan};
pub(crate) use layer::{HIDDEN_LAYERS_KEY, StandIn};
pub(crate) use level_plan::PIXEL_COLLISION_KEY;
pub use level_plan::{LevelPlan, UnknownClass};
pub(crate) use map_index::MapIndex;
pub use overrides::{Overrides, StartAt};
pub use point::{PointFacts, Thing};
pub(crate) use point::{kinds_of, sources_in};
pub(crate) use reasons::{LayerReasons, RoleReason};
pub(crate) use solid_areas::SolidAreas;
pub use spawn::{Spawn, SpawnSource};
pub(crate) use typed_list::{parse_cell, parse_size, split_list};
