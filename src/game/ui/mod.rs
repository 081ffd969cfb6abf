//! The screens. Each draws itself and returns what the player asked for. None does any I/O.

mod format;
pub mod notices;
pub mod rhythm;
pub mod screens;
pub mod settings;
pub mod toolkit;
pub mod wipe;
