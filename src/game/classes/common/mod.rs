//! The properties, components and small steps that several classes share.

mod animation;
mod boxes;
mod color;
mod enemy_combat;
mod entry_trigger;
mod patrol;
mod properties;
mod routes;
mod walking;

pub use crate::game::spawn::SPRITE;
pub use animation::{PICKUP_LOOK, PROP_LOOK, animation_of, show_clip, start_open};
pub use boxes::{DOORWAY_SIZE, TILE_SIZE, above, box_of};
pub use color::{COLOR, color_of};
pub use enemy_combat::{EnemyCombat, make_enemy};
pub use entry_trigger::EntryTrigger;
pub use patrol::Patrol;
pub use properties::{
    DIRECTION, OFF_BEATS, ON_BEATS, PHASE, RANGE, SPEED, read_cycle, read_direction,
};
pub use routes::{BEATS, follow_route, follow_route_on_the_beat};
pub use walking::{GRAVITY, has_ground_ahead, make_walker};
