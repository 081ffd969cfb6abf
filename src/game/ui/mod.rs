//! The screens. Each draws itself and returns what the player asked for. None does any I/O.

mod format;
pub(crate) mod notices;
pub(crate) mod rhythm;
pub(crate) mod screens;
pub(crate) mod settings;
pub(crate) mod teach;
pub(crate) mod toolkit;
pub(crate) mod wipe;
