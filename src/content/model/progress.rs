//! What the player has achieved in levels and in the story.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::base::Micros;

/// The [fingerprint](super::map::Map::fingerprint) of each room that a win went through, by the room's name.
pub type RoomVersions = BTreeMap<String, u64>;

/// All that the player has achieved in levels and in the story, by path.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The levels won and the performances passed. They open the story's next stops.
    pub cleared: BTreeSet<String>,
    /// A record for each version of each level.
    pub records: BTreeMap<String, Vec<StoredRecord>>,
}

/// The best that a level has been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The quickest win without assistance.
    pub time: Option<Micros>,
    /// The most coins in one win.
    pub coins: u32,
    /// How many coins the level had then.
    pub coins_in_level: u32,
}

/// A record, and the version of the level that it was set in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredRecord {
    /// The record.
    #[serde(flatten)]
    pub record: Record,
    /// Empty for a record from format version 1.
    pub rooms: RoomVersions,
}

impl Record {
    /// The better time and the better coins of the two.
    pub fn merged(self, other: Self) -> Self {
        let richer = if other.coins >= self.coins {
            other
        } else {
            self
        };
        Self {
            time: self.time.into_iter().chain(other.time).min(),
            ..richer
        }
    }
}

impl Progress {
    /// Reads format version 1, which had one record for each path.
    pub fn from_version_1(json: &str) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct Version1 {
            cleared: BTreeSet<String>,
            records: BTreeMap<String, Record>,
        }
        let old: Version1 = serde_json::from_str(json)?;
        let mut progress = Self {
            cleared: old.cleared,
            ..Self::default()
        };
        for (level, record) in old.records {
            progress.add_record(
                &level,
                &StoredRecord {
                    record,
                    rooms: RoomVersions::new(),
                },
            );
        }
        Ok(progress)
    }

    /// The records of every version of a level.
    pub fn records_of(&self, level: &str) -> &[StoredRecord] {
        self.records.get(level).map_or(&[], Vec::as_slice)
    }

    /// Notes a win, keeping what was better before.
    pub fn add_record(&mut self, level: &str, win: &StoredRecord) {
        let records = self.records.entry(level.to_owned()).or_default();
        match records.iter_mut().find(|stored| stored.rooms == win.rooms) {
            Some(stored) => stored.record = stored.record.merged(win.record),
            None => records.push(win.clone()),
        }
    }

    /// Files a level's record from format version 1 under these rooms.
    pub fn claim_old_record(&mut self, level: &str, rooms: &RoomVersions) {
        let Some(records) = self.records.get_mut(level) else {
            return;
        };
        let Some(index) = records.iter().position(|stored| stored.rooms.is_empty()) else {
            return;
        };
        let record = records.remove(index).record;
        self.add_record(
            level,
            &StoredRecord {
                record,
                rooms: rooms.clone(),
            },
        );
    }
}
