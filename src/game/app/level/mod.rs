//! Playing a level: its clock and keys, the menus over it, and following its files as they are edited.

mod controls;
pub(super) mod records;
mod reload;
mod runner;
mod running;
mod scene;

pub use crate::game::playthrough::LevelChoice;
pub use records::best as best_record;
pub use scene::LevelScene;
