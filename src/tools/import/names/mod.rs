//! What the names in other games' maps mean.

mod files;
pub mod vocabulary;
mod words;

pub use files::{file_stem, picture_name};
pub use words::NameWords;
