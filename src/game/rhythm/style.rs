//! The two ways to play a chart.

/// How a chart is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SongStyle {
    /// Its notes fall down lanes.
    #[default]
    Notes,
    /// The hero runs through a level that is made from it.
    Run,
}
