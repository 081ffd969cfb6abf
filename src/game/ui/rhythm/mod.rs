//! The screens of the rhythm mode.

pub(crate) mod backdrop;
pub(crate) mod beat;
pub(crate) mod calibration;
mod dancer;
pub(crate) mod difficulties;
pub(crate) mod drill;
pub(crate) mod drum;
pub(crate) mod field;
pub(crate) mod hud;
mod judgement;
pub(crate) mod key_help;
pub(crate) mod lane_table;
pub(crate) mod options;
pub(crate) mod pause;
mod plots;
pub(crate) mod results;
pub(crate) mod run;
mod score_panel;
pub(crate) mod select;
mod skin;
pub(crate) mod song_list;
