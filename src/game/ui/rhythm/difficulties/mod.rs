//! A song's difficulties: the screen that asks for one, and the rows that it shares with the song list.

pub(super) mod rows;
mod screen;

pub(crate) use rows::PresetScores;
pub(crate) use screen::{DifficultyRequest, show};
