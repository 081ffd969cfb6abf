//! Flags, and the conditions on them that switch objects on and off.
//!
//! There is one mechanism. An object is *on* or *off*: a lever is on while it is pulled, and an enemy once it is
//! beaten. While it is on, it adds to each *flag* that its `sets` property names, so a flag is a count. An object's
//! `when` property is a *condition* on flags, and is called its *gate*.
//!
//! No flag is stored: each is worked out from the objects that are on. So an edit to a map can leave none stale.

mod circuit;
mod cycles;
mod state;

pub use crate::content::model::flags::Flags;
pub(crate) use crate::content::model::flags::{
    COINS, COMPASS, Condition, ENEMIES, FlagRange, FlagSetting, KEYS, Truth, all_of,
    is_own_counter, is_private, missing, parse_settings, picked, picked_id,
};
pub(crate) use circuit::{Circuit, ConditionalMove, FlagSource, Gate, PlacedPage};
pub(crate) use state::{RoomCounts, Wiring};
