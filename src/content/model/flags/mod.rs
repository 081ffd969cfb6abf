//! Flags, which are counts with names, and the conditions on them. Levels and `game.toml` write both alike.

mod condition;
mod counts;
mod given;
mod settings;
mod words;

pub(crate) use condition::{Condition, FlagRange, Truth};
pub use counts::Flags;
pub(crate) use counts::{
    COINS, COMPASS, ENEMIES, KEYS, all_of, is_own_counter, is_private, missing, picked, picked_id,
};
pub use given::GivenFlags;
pub(crate) use settings::{FlagSetting, parse_flags, parse_settings};
