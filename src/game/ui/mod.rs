//! Screens. They draw, and ask the app for what they need; they do no I/O.

pub mod notices;
pub mod rhythm;
pub mod screens;
pub mod settings;
pub mod toolkit;
pub mod wipe;
