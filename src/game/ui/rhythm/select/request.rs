//! What the player can ask for on the song select screen.

use crate::content::model::chart::{Arrangement, Modifiers};
use crate::game::rhythm::SongStyle;

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SongSelectRequest {
    /// To play the selected chart.
    Play(SongStyle),
    /// To practise the selected chart.
    Practise(SongStyle),
    /// To watch the game play the selected chart.
    Autoplay(SongStyle),
    /// To watch one of the selected chart's plays. The oldest is number 0.
    Watch(SongStyle, usize),
    /// To sort and filter the list like this.
    Arrange(Arrangement),
    /// To play with this rate and mirror from now on.
    Modify(Modifiers),
    /// To make the selected song a favourite, or no longer one.
    ToggleFavourite,
    /// To have a song selected at random.
    Random,
    /// To see the options.
    Options,
    /// To leave the list.
    Back,
}
