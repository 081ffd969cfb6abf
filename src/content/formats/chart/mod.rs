//! Reads charts in every supported format, from files, folders and archives, and writes them as TJA or CSV.

mod archive;
mod builder;
mod csv;
mod format;
mod limits;
mod osu;
mod pack_ini;
mod read;
mod stepmania;
mod tja;
mod unsupported;
mod values;
mod walk;
mod write;
mod written;

pub use archive::{is_archive, read_through_archives, through_archives};
pub use format::{is_listed, recognise};
pub use pack_ini::pack_sync_offset;
pub use read::{read, read_file, why_empty};
pub use unsupported::is_unsupported_archive;
pub use values::stem;
pub use walk::{SongFolder, walk};
pub use write::{nth_chart, write};
pub use written::WrittenChart;
