//! What the player has achieved in levels and in the story.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::flags::Flags;
use super::medals::{Medal, MedalTimes};
use super::pages::PageSet;
use crate::base::Micros;

/// The [fingerprint](super::map::Map::fingerprint) of each room that a win went through, by the room's name.
pub(crate) type RoomVersions = BTreeMap<String, u64>;

/// The count of each flag, by its name.
pub(crate) type FlagCounts = BTreeMap<String, i32>;

/// The best that a level has been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// The quickest win without an assist.
    pub time: Option<Micros>,
    /// The most coins in one win.
    pub coins: u32,
    /// How many coins the level had then.
    pub coins_in_level: u32,
}

impl Record {
    /// A record with the better time of the two, and the better count of coins.
    pub(crate) fn merged(self, other: Self) -> Self {
        let time = match (self.time, other.time) {
            (Some(own), Some(others)) => Some(own.min(others)),
            _ => self.time.or(other.time),
        };
        let with_more_coins = if other.coins >= self.coins {
            other
        } else {
            self
        };
        Self {
            time,
            ..with_more_coins
        }
    }
}

/// How the player stands in a level as it is now, and what is left to earn there.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Standing {
    /// The best play so far.
    pub record: Option<Record>,
    /// The times that earn its medals.
    pub medals: Option<MedalTimes>,
    /// The pages that it has.
    pub pages: PageSet,
    /// Those that the player has.
    pub pages_found: PageSet,
}

impl Standing {
    /// The best time that counts.
    pub(crate) fn best_time(&self) -> Option<Micros> {
        self.record?.time
    }

    /// The medal that it has earned.
    pub(crate) fn medal(&self) -> Option<Medal> {
        self.medals?.earned(self.best_time())
    }
}

/// A record, and the version of the level that it was set in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredRecord {
    /// The record.
    #[serde(flatten)]
    pub record: Record,
    /// The rooms of its win.
    pub rooms: RoomVersions,
}

impl StoredRecord {
    /// Whether it comes from format version 1, which named no rooms, and has not been given any since.
    pub(crate) fn is_from_version_1(&self) -> bool {
        self.rooms.is_empty()
    }
}

/// All that the player has achieved. Levels and songs are known by their paths.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The levels that have been won and the story's songs that have been passed. They open the story's next stops.
    pub cleared: BTreeSet<String>,
    /// For each level, a record for each version of it.
    pub records: BTreeMap<String, Vec<StoredRecord>>,
    /// For each level, the flags that its latest win left for later levels. Format version 2 had none.
    #[serde(default)]
    pub flags: BTreeMap<String, FlagCounts>,
    /// For each level, the pages that have been found in it. Format version 3 had none of this and what follows.
    #[serde(default)]
    pub pages: BTreeMap<String, PageSet>,
    /// What has been bought in the shop, by its title.
    #[serde(default)]
    pub purchases: BTreeMap<String, Purchase>,
    /// The lessons that have been shown, by their names.
    #[serde(default)]
    pub lessons: BTreeSet<String>,
}

/// An item of the shop that the player owns.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Purchase {
    /// What it cost at the time.
    pub price: u32,
    /// False while the player has put it away.
    pub is_in_use: bool,
}

/// [`Progress`] in format version 1, which had one record for each level.
#[derive(Deserialize)]
struct ProgressVersion1 {
    cleared: BTreeSet<String>,
    records: BTreeMap<String, Record>,
}

impl Progress {
    /// Reads format version 1.
    pub(crate) fn from_version_1(json: &str) -> serde_json::Result<Self> {
        let old: ProgressVersion1 = serde_json::from_str(json)?;
        let mut records = BTreeMap::new();
        for (level, record) in old.records {
            let rooms = RoomVersions::new();
            records.insert(level, vec![StoredRecord { record, rooms }]);
        }
        Ok(Self {
            cleared: old.cleared,
            records,
            ..Self::default()
        })
    }

    /// The pages that have been found in a level.
    pub(crate) fn pages_of(&self, level: &str) -> PageSet {
        self.pages.get(level).copied().unwrap_or_default()
    }

    /// Adds to the pages that have been found in a level.
    pub(crate) fn add_pages(&mut self, level: &str, pages: PageSet) {
        let all = self.pages_of(level).union(pages);
        self.pages.insert(level.to_owned(), all);
    }

    /// The flags that the latest win of a level has left.
    pub(crate) fn flags_of(&self, level: &str) -> Flags {
        let mut flags = Flags::default();
        for (name, count) in self.flags.get(level).into_iter().flatten() {
            flags.add(name, *count);
        }
        flags
    }

    /// The most coins in one win of any version of a level, so that an edit takes none away.
    pub(crate) fn most_coins_of(&self, level: &str) -> u32 {
        let records = self.records_of(level).iter();
        let most = records.map(|stored| stored.record.coins).max();
        most.unwrap_or(0)
    }

    /// Replaces the flags that a level leaves for later ones, so that a second win does not double a counter.
    pub(crate) fn set_flags(&mut self, level: &str, flags: &FlagCounts) {
        if flags.is_empty() {
            self.flags.remove(level);
        } else {
            self.flags.insert(level.to_owned(), flags.clone());
        }
    }

    /// The records of every version of a level.
    pub(crate) fn records_of(&self, level: &str) -> &[StoredRecord] {
        match self.records.get(level) {
            Some(records) => records,
            None => &[],
        }
    }

    /// Adds a win to the record of its version of the level, keeping what was better before.
    pub(crate) fn add_record(&mut self, level: &str, win: &StoredRecord) {
        let records = self.records.entry(level.to_owned()).or_default();
        match records.iter_mut().find(|stored| stored.rooms == win.rooms) {
            Some(stored) => stored.record = stored.record.merged(win.record),
            None => records.push(win.clone()),
        }
    }

    /// Makes a level's record from format version 1 the record of the version with these `rooms`.
    pub(crate) fn claim_old_record(&mut self, level: &str, rooms: &RoomVersions) {
        let Some(records) = self.records.get_mut(level) else {
            return;
        };
        let Some(index) = records.iter().position(StoredRecord::is_from_version_1) else {
            return;
        };
        let mut claimed = records.remove(index);
        claimed.rooms = rooms.clone();
        self.add_record(level, &claimed);
    }
}
