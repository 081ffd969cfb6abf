//! What the command line or the player asks of a level.

use crate::base::{IVec2, Vec2};
use crate::game::View;

/// What the command line or the player asks for, which wins over all that the map says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    /// The view.
    pub view: Option<View>,
    /// The start.
    pub start: Option<StartAt>,
    /// Whether to note the reason for every role, which [`PointFacts`](super::PointFacts) tells.
    pub explains_roles: bool,
}

/// A place to start at.
#[derive(Clone, Debug, PartialEq)]
pub enum StartAt {
    /// The object with this id.
    Object(u32),
    /// The first object with this name.
    Named(String),
    /// A cell.
    Cell(IVec2),
    /// The safe place nearest to a point, in projected map pixels.
    Near(Vec2),
}
