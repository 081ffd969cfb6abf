//! Playing a level: its clock and keys, the menus over it, and reloading it when its files are edited.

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
mod zoom;

pub(crate) use records::standing;
pub(crate) use runner::StoryVisit;
pub use scene::LevelScene;
