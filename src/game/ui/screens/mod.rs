//! The title screen, the story's screens and the screens around a level.

pub mod about;
pub mod ending;
pub mod hud;
mod key_bindings;
pub mod level_list;
pub mod loading;
pub mod options;
pub mod pause;
mod record;
pub mod results;
pub mod title;
pub mod world_map;
