//! The user's files: finding them, watching them and writing them safely.

mod art;
mod atomic;
mod disk;
pub(crate) mod folders;
mod game;
mod game_files;
pub(crate) mod kind;
mod locate;
pub(crate) mod pack;
mod pictures;
mod retry;
pub(crate) mod saves;
mod sidecar_save;
pub(crate) mod songs;
mod temp_file;
mod watch;

pub(crate) use art::art_files;
pub use art::read_art;
pub(crate) use atomic::{
    check_replaceable, prepare_to_write, real_path, write_atomically, write_atomically_with,
};
pub(crate) use folders::Folders;
pub(crate) use game::{first_level, game_file_path, game_identity, read_game};
pub(crate) use game_files::starts_with_content_folder;
pub use game_files::{GameFiles, built_in};
pub(crate) use locate::{Located, default_game, is_foreign_folder, locate, named_game};
pub use pictures::load_picture;
pub(crate) use sidecar_save::{SidecarChange, revert_save, save_edits, set_edits_aside};
pub(crate) use watch::{Wake, Watch};
