//! Playing a level: its clock and keys, the menus over it, reloading it when its files are edited, and teaching it.

mod active;
mod autosave;
mod ghost;
mod keys;
mod pages;
mod records;
mod reload;
mod report;
mod runner;
mod scene;
mod teach_edits;
mod teach_effects;
mod teach_history;
mod teaching;
mod zoom;

pub(crate) use records::standing;
pub(crate) use runner::StoryVisit;
pub use scene::LevelScene;
