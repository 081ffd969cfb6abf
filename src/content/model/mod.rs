//! Plain data that the other folders pass between them. Nothing here reads a file or a clock.

pub mod chart;
pub mod flags;
pub(crate) mod game_info;
pub mod input;
pub mod map;
pub(crate) mod medals;
pub mod pages;
pub mod picture;
pub(crate) mod progress;
pub(crate) mod shop;
pub mod sound;
pub mod sprites;
pub(crate) mod story;
