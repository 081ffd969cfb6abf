//! Flags, and the conditions on them that switch objects on and off.
//!
//! There is one mechanism. An object is *on* or *off*: a lever is on while it is pulled, and an enemy once it is
//! beaten. While it is on, it adds to each *flag* that its `sets` property names, so a flag is a count. An object's
//! `when` property is a *condition* on flags, and is called its *gate*.
//!
//! No flag is stored: each is worked out from the objects that are on. So an edit to a map can leave none stale.

mod circuit;
mod condition;
mod cycles;
mod flags;
mod settings;
mod state;
mod words;

pub(crate) use circuit::{Circuit, FlagSource, Gate};
pub(crate) use condition::{Condition, FlagRange, Truth};
pub use flags::Flags;
pub(crate) use flags::{
    COINS, ENEMIES, KEYS, all_of, is_own_counter, is_private, missing, picked, picked_id,
};
pub(crate) use settings::{FlagSetting, parse_settings};
pub(crate) use state::{RoomCounts, Wiring};
