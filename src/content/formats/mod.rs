//! Bytes to and from [`model`](crate::content::model). Nothing here opens a file: readers are handed [`Files`].

pub mod chart;
mod files;
pub(crate) mod game_file;
pub mod keys;
pub mod level;
pub mod picture;
pub mod sound;
pub mod sprites;
pub(crate) mod text;

pub use files::{Files, FolderEntry, MemoryFiles, ReadSeek};
pub(crate) use files::{absolute, beside, extension};
