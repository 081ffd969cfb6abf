//! From keys to commands, and back.

mod bindings;
mod keyboard;

pub use bindings::{Action, Bindings};
pub(super) use keyboard::{Keyboard, key_changes};
