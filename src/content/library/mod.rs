//! The user's files: finding them, watching them and writing them safely.

mod art;
mod atomic;
mod folders;
mod game_files;
pub mod kind;
mod pictures;
mod retry;
pub mod saves;
pub mod songs;
mod temp_file;
mod watch;

pub use art::{art_files, read_art};
pub use atomic::{
    check_replaceable, prepare_to_write, real_path, write_atomically, write_atomically_with,
};
pub use folders::Folders;
pub use game_files::{GameFiles, built_in};
pub use pictures::load_picture;
pub use watch::{Wake, Watch};
