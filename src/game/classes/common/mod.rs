//! The properties, components and small steps that several classes share.

mod animation;
mod boxes;
mod color;
mod creature;
mod enemy_combat;
mod entry_trigger;
mod patrol;
mod properties;
mod routes;
mod walking;

pub(crate) use crate::game::spawn::{OPENS, SETS, SPRITE};
pub(crate) use animation::{
    PICKUP_LOOK, PROP_LOOK, animation_of, block_clip, show_clip, show_open, show_switched,
    start_open, start_with_clip,
};
pub use boxes::box_of;
pub(crate) use boxes::{DOORWAY_SIZE, TILE_SIZE, above};
pub(crate) use color::COLOR;
pub use color::color_of;
pub(crate) use creature::make_creature;
pub use enemy_combat::EnemyCombat;
pub(crate) use enemy_combat::combat_of;
pub(crate) use entry_trigger::EntryTrigger;
pub(crate) use patrol::Patrol;
pub(crate) use properties::{
    DIRECTION, OFF_BEATS, ON_BEATS, PHASE, RANGE, SPEED, read_cycle, read_direction,
    read_directions,
};
pub(crate) use routes::{BEATS, follow_route, follow_route_on_the_beat};
pub(crate) use walking::{GRAVITY, add_moving_body, has_ground_ahead, make_walker};
