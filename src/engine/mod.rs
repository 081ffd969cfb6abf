//! All that any 2D game could use. It knows no rule of tilebeat.

pub mod actor;
pub mod audio;
pub mod components;
pub mod input;
pub mod main_loop;
pub mod physics;
pub mod platform;
pub mod render;
