//! Ready-made components that any game can use, one to a file.
//!
//! | To | add |
//! | --- | --- |
//! | show a picture or an animation | [`SpriteComponent`], [`AnimSpriteComponent`], [`PatternComponent`] |
//! | show a map, or one of its tiles | [`TileMapComponent`], [`TileSpriteComponent`] |
//! | show a parallax background | [`BGSpriteComponent`] |
//! | move | [`MoveComponent`], [`RouteComponent`] |
//! | follow the player's keys | [`InputComponent`] |
//! | stop at walls | [`CollisionComponent`] |

mod anim_sprite;
mod bg_sprite;
mod collision;
mod input;
mod look;
mod movement;
mod pattern;
mod route;
mod sprite;
mod tile_map;
mod tile_sprite;

pub use anim_sprite::AnimSpriteComponent;
pub use bg_sprite::BGSpriteComponent;
pub use collision::{CollisionComponent, Gait};
pub use input::InputComponent;
pub use look::Look;
pub use movement::MoveComponent;
pub use pattern::PatternComponent;
pub use route::{Route, RouteComponent};
pub use sprite::SpriteComponent;
pub use tile_map::TileMapComponent;
pub use tile_sprite::TileSpriteComponent;
