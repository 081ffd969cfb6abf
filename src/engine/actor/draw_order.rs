//! The usual draw orders. Lower is further back, and any number works.

/// The first map layer behind the actors. Each next layer is one higher.
pub const BEHIND: i32 = -100_000;
/// Doors, signs and the like.
pub const PROP: i32 = 70;
/// Coins and keys.
pub const PICKUP: i32 = 80;
/// Enemies.
pub const ENEMY: i32 = 90;
/// The player. In a view from above, everything that is sorted by depth.
pub const ACTOR: i32 = 100;
/// Dust and sparks.
pub const EFFECT: i32 = 200;
/// The first map layer in front of the actors.
pub const FRONT: i32 = 10_000;
/// Light and weather, over all layers.
pub const AIR: i32 = 200_000;
