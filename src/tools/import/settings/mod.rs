//! What the designer has said about a level, in its sidecars and its map properties.

mod cell_line;
mod hero_settings;
mod hidden_layers;
mod keys;
mod level_settings;
mod origin;
mod role_list;
mod role_table;

pub(crate) use level_settings::BPM_RANGE;
pub(crate) use level_settings::LevelSettings;
pub(crate) use role_list::ListEntry;
