//! The title screen, the story's screens and the screens around a level.

pub(crate) mod about;
pub(crate) mod ending;
pub(crate) mod hud;
mod key_bindings;
pub(crate) mod lesson;
pub(crate) mod level_list;
pub(crate) mod loading;
pub(crate) mod options;
pub(crate) mod pause;
mod record;
pub(crate) mod results;
pub(crate) mod shop;
pub(crate) mod title;
pub(crate) mod world_map;
