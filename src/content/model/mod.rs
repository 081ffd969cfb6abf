//! Plain data that the other folders pass between them. Nothing here reads a file or a clock.

pub mod chart;
pub(crate) mod game_info;
pub mod input;
pub mod map;
pub mod picture;
pub(crate) mod progress;
pub mod sound;
pub mod sprites;
pub(crate) mod story;
