//! The player's songs: listing them, finding their audio, loading them and checking them.

mod audio;
mod check;
mod scan;
mod scenery;
mod sync;

pub use audio::{Audio, find_all_audio, is_audio, load_audio, missing};
pub use check::check;
pub use scan::{SongIndex, scan};
pub use scenery::{backdrop, load_picture, scale_to_cover};
pub use sync::{audio_start, audio_starts, decoder_delay, read_retimed};
