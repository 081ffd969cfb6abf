//! What the player can ask for while teaching.

use std::path::PathBuf;

use crate::base::Vec2;
use crate::content::model::input::Key;
use crate::content::model::map::SaveScope;
use crate::game::plan::Kind;

/// Opens the screen from a level, and closes it.
pub(crate) const TEACH_KEY: Key = Key::F5;

/// What the player wants of the map that is being taught.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TeachRequest {
    /// To give these kinds the role with this word. A blank one turns a line of cells off.
    SetRole(Vec<Kind>, &'static str),
    /// To be asked where these kinds lead.
    ChooseDoorMap(Vec<Kind>),
    /// To make these kinds doors to this map.
    MakeDoor(Vec<Kind>, PathBuf),
    /// To choose a place in this map that these kinds lead to.
    ChooseDoorPlace(Vec<Kind>),
    /// To make these kinds doors to this point.
    MakeDoorToPlace(Vec<Kind>, Vec2),
    /// To start at this point, in projected map pixels.
    MoveStart(Vec2),
    /// To have the goal at this point.
    MoveGoal(Vec2),
    /// To do without the goal that no tile or object stands for.
    RemoveGoal,
    /// To leave the layer with this index out of the picture, or to draw it again.
    HideOrShow(usize),
    /// To see the map in the other view.
    FlipView,
    /// To have solid tiles collide by their pixels, or by their cells again.
    FlipPixelCollision,
    /// To jump this many steps higher.
    StepJump(i32),
    /// To have the next set of extra jumps.
    NextExtraJumps,
    /// To make the hero this many steps larger.
    StepSize(i32),
    /// To take back the last change.
    Undo,
    /// To play again, after being asked about any changes.
    Leave,
    /// To save the changes and play.
    Save(SaveScope),
    /// To play without the changes.
    Discard,
    /// To play with changes that could not be saved.
    PlayUnsaved,
    /// To close the dialog and go on teaching.
    CloseDialog,
}
