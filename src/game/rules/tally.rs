//! How a level stands: its outcome and its score.

use serde::Serialize;

/// Whether the hero plays on, has won or is dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The level goes on.
    Playing,
    /// The goal has been reached.
    Won,
    /// The hero is about to return to its checkpoint.
    Dead,
}

/// The numbers that a HUD shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The worth of the coins collected.
    pub coins: u32,
    /// The worth of all coins in the level.
    pub total_coins: u32,
    /// Hearts left.
    pub health: u8,
    /// How often the hero has died.
    pub deaths: u32,
    /// How many keys it holds.
    pub keys: u32,
    /// The ticks played; it stops at the goal.
    pub ticks: u64,
}

impl Tally {
    /// Counts collected coins. The total grows with them if need be, since spawned coins are not part of it.
    pub fn add_coins(&mut self, worth: u32) {
        self.coins = self.coins.saturating_add(worth);
        self.total_coins = self.total_coins.max(self.coins);
    }
}
