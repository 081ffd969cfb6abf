//! The screens of the rhythm mode.

pub mod backdrop;
pub mod calibration;
pub mod difficulties;
pub mod field;
pub mod hud;
mod look;
pub mod options;
pub mod pause;
mod plots;
pub mod results;
pub mod select;
mod song_card;
pub mod song_list;
