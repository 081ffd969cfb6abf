//! How a layer is drawn in play.

/// Where a layer is drawn, relative to the actors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Behind them.
    Behind,
    /// Among them: from above, what is lower on the screen is in front.
    Actors,
    /// In front of them.
    Front,
}

/// How one layer is drawn in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LayerPlan {
    /// Where it is drawn.
    pub depth: Depth,
    /// Whether it is left out, because its tiles only mark collision and would cover the art.
    pub hidden: bool,
}
