//! The usual values of [`Component::ORDER`](super::Component::ORDER). Lower updates first, and any number works.

/// Things that follow a fixed path move along it.
pub const TRAVEL: i32 = 50;
/// Platforms and doors add their blocks to the stage.
pub const BLOCK: i32 = 100;
/// The player and the enemies choose their velocities.
pub const STEER: i32 = 200;
/// Velocities move actors.
pub const MOVE: i32 = 300;
/// Walls stop them.
pub const COLLIDE: i32 = 400;
/// Things react to being touched.
pub const REACT: i32 = 500;
/// Animations advance.
pub const ANIMATE: i32 = 900;
