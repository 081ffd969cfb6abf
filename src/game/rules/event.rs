//! What a level asks of the program around it.

use std::path::Path;
use std::sync::Arc;

use super::Destination;
use crate::content::model::sound::Effect;

/// Something that the program around a level should act on.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A sound to play.
    Sound(Effect),
    /// The hero entered a portal to another level.
    Travel(Destination),
    /// A bell with a chart was rung.
    Bell {
        /// The chart's file or folder.
        chart: Arc<Path>,
    },
    /// Something to tell the player.
    Message(Arc<str>),
}
