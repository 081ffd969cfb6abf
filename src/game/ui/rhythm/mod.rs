//! The screens of the rhythm mode.

pub mod backdrop;
pub mod calibration;
mod dancer;
pub mod difficulties;
pub mod field;
pub mod hud;
mod judgement;
pub mod options;
pub mod pause;
mod plots;
pub mod results;
mod score_panel;
pub mod select;
mod skin;
pub mod song_list;
