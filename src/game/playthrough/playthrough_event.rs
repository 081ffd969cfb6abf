//! What a playthrough tells the program around it.

use std::sync::Arc;

use crate::base::Diagnostic;
use crate::content::model::sound::Effect;

/// Something for the program around a playthrough to play or show.
#[derive(Clone, Debug, PartialEq)]
pub enum PlaythroughEvent {
    /// A sound.
    Sound(Effect),
    /// Something to tell the player.
    Message(Arc<str>),
    /// A file could not be read.
    Diagnostic(Box<Diagnostic>),
    /// The hero came into another room.
    EnteredRoom,
    /// The room was restarted, reloaded or flipped.
    ReplacedRoom,
}
