//! What the names in other games' maps mean.

mod files;
pub(crate) mod vocabulary;
mod words;

pub(crate) use files::{file_stem, picture_name};
pub(crate) use words::{NameWords, is_number, split_words};
