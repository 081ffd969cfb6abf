//! The user's files: finding them, watching them and writing them safely.

mod art;
mod atomic;
pub(crate) mod folders;
mod game_files;
pub(crate) mod kind;
mod pictures;
mod retry;
pub(crate) mod saves;
pub(crate) mod songs;
mod temp_file;
mod watch;

pub(crate) use art::art_files;
pub use art::read_art;
pub(crate) use atomic::{
    check_replaceable, prepare_to_write, real_path, write_atomically, write_atomically_with,
};
pub(crate) use folders::Folders;
pub use game_files::{GameFiles, built_in};
pub use pictures::load_picture;
pub(crate) use watch::{Wake, Watch};
