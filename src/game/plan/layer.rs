//! How a map is drawn in play.

use crate::base::IVec2;
use crate::engine::physics::{Outline, Surface};

/// The setting that lists the layers which play does not draw.
pub(crate) const HIDDEN_LAYERS_KEY: &str = "hidden_layers";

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
    /// Whether it is left out, because its tiles are only marks, which would cover the art.
    pub hidden: bool,
}

/// A piece of terrain that the map has no art for.
#[derive(Clone, Debug)]
pub(crate) struct StandIn {
    pub outline: Outline,
    /// Where the outline's origin is.
    pub at: IVec2,
    pub surface: Surface,
}
