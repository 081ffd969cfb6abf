//! What the names in other games' maps mean.

mod files;
pub(crate) mod vocabulary;
mod words;

pub(crate) use files::{file_stem, map_name, picture_name};
pub(crate) use words::NameWords;
