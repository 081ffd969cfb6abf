//! What a game sells for the coins of its story.

use super::flags::{Condition, Flags};

/// Something to buy.
#[derive(Clone, Debug)]
pub(crate) struct ShopItem {
    /// Its name, which saves know it by.
    pub title: String,
    /// What it does, in words for the player.
    pub text: String,
    /// In coins.
    pub price: u32,
    /// What it adds to the flags of the story's levels while it is in use.
    pub grants: Flags,
    /// It is not for sale until this holds.
    pub when: Option<Condition>,
}
