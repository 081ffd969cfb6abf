//! Reads charts in every supported format, from files, folders and archives, and writes them as TJA, CSV, `.sm` or `.osu`.

mod archive;
mod builder;
mod csv;
mod format;
mod limits;
mod moved_name;
mod osu;
mod osu_keysounds;
mod osu_scroll;
mod osu_write;
mod pack_ini;
mod read;
mod recording;
mod stepmania;
mod tja;
mod unsupported;
mod values;
mod walk;
mod write;
mod written;

pub(crate) use archive::{is_archive, read_through_archives, through_archives};
pub(crate) use format::{game_of_format, is_listed, recognise};
pub(crate) use moved_name::is_in_archive;
pub(crate) use pack_ini::pack_sync_offset;
pub use read::read;
pub(crate) use read::{read_corrected, read_file, why_empty};
pub(crate) use recording::{ChartedRecording, HeardRecording, is_recording};
pub(crate) use unsupported::is_unsupported_archive;
pub(crate) use values::stem;
pub(crate) use walk::{SongFolder, walk};
pub(crate) use write::nth_chart;
pub use write::write;
pub use written::WrittenChart;
