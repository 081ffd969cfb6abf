//! The player's songs: listing them, finding their audio and pictures, and checking them.

mod audio;
mod check;
mod group;
mod index;
mod keysounds;
mod last_list;
mod new_chart;
mod pictures;
mod rating;
mod recordings;
mod scan;
mod skins;
mod sync;

pub(crate) use audio::{find_all_audio, is_audio, load_audio, missing_audio};
pub use check::check;
pub(crate) use check::{AudioFolders, check_among};
pub(crate) use index::SongIndex;
pub(crate) use keysounds::load_keysounds;
pub(crate) use last_list::{load_last_list, store_last_list};
pub(crate) use new_chart::{new_chart_path, save_new_chart};
pub(crate) use pictures::{backdrop, background, load_picture, scale_to_cover};
pub(crate) use rating::{list_charts, rate_chart, rated_chart};
pub(crate) use scan::scan;
pub(crate) use skins::{SKIN_FOLDER, read_skin, skin_names};
pub(crate) use sync::{audio_start, audio_starts, decoder_delay, retime};
