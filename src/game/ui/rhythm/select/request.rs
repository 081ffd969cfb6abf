//! What the player can ask for on the song select screen.

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SongSelectRequest {
    /// To play the selected chart.
    Play,
    /// To practise the selected chart.
    Practise,
    /// To watch the game play the selected chart.
    Autoplay,
    /// To watch one of the selected chart's plays. The oldest is number 0.
    Watch(usize),
    /// To see the options.
    Options,
    /// To leave the list.
    Back,
}
