//! Matches the player's records to levels as they are now.
//!
//! A record lists the rooms that its win went through, each with a fingerprint. It counts only while all of them are
//! unchanged, so an edited level, or another project's level of the same name, starts afresh. No record is dropped.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::Micros;
use crate::content::model::progress::{
    FlagCounts, Progress, Record, RoomVersions, Standing, StoredRecord,
};
use crate::game::app::Services;
use crate::game::playthrough::{
    Caveats, LevelChoice, LevelLoader, Playthrough, Room, START_ROOM, room_name,
};
use crate::game::{Fixture, FixtureKind, Level};

/// The fingerprints that rooms have now. Each room is read at most once.
struct CurrentRooms<'a> {
    loader: &'a LevelLoader,
    start: &'a Room,
    /// By the room's name in a record. None for a room that cannot be read.
    fingerprints: BTreeMap<String, Option<u64>>,
}

impl<'a> CurrentRooms<'a> {
    fn new(loader: &'a LevelLoader, start: &'a Room) -> Self {
        let mut fingerprints = BTreeMap::new();
        fingerprints.insert(START_ROOM.to_owned(), Some(start.plan.fingerprint()));
        Self {
            loader,
            start,
            fingerprints,
        }
    }

    fn are_unchanged(&mut self, rooms: &RoomVersions) -> bool {
        for (name, fingerprint) in rooms {
            if !self.fingerprints.contains_key(name) {
                let current = self.read_fingerprint(name);
                self.fingerprints.insert(name.clone(), current);
            }
            if self.fingerprints[name] != Some(*fingerprint) {
                return false;
            }
        }
        true
    }

    fn read_fingerprint(&self, name: &str) -> Option<u64> {
        let path = self.start.identity.parent()?.join(name);
        let plan = self.loader.source.plan(&LevelChoice::at(path)).ok()?;
        Some(plan.fingerprint())
    }
}

/// What the level that is being played is saved under.
pub(crate) fn progress_key(playthrough: &Playthrough, services: &Services) -> String {
    let path = &playthrough.start().choice.path;
    services.files.progress_key(path)
}

/// How the player stands in the level that begins in `room`, and is saved under `key`.
pub(crate) fn standing(
    key: &str,
    progress: &Progress,
    loader: &LevelLoader,
    room: &Arc<Room>,
) -> Standing {
    let mut standing = Standing {
        medals: room.plan.medals,
        pages_found: progress.pages_of(key),
        ..Standing::default()
    };
    loader.visit_rooms(room, |visited, level| {
        standing.pages = standing.pages.union(level.pages_placed());
        if visited.identity == room.identity {
            standing.record = best_record(progress.records_of(key), loader, room, level);
        }
    });
    standing
}

/// The best of the `stored` records that were set in `room` as it is now. `level` is that room at its start.
fn best_record(
    stored: &[StoredRecord],
    loader: &LevelLoader,
    room: &Room,
    level: &Level,
) -> Option<Record> {
    let mut current_rooms = CurrentRooms::new(loader, room);
    let mut best: Option<Record> = None;
    for candidate in stored {
        let counts = if candidate.is_from_version_1() {
            coins_fit(&candidate.record, level)
        } else {
            current_rooms.are_unchanged(&candidate.rooms)
        };
        if counts {
            best = match best {
                Some(best) => Some(best.merged(candidate.record)),
                None => Some(candidate.record),
            };
        }
    }
    best
}

/// Ties a record from format version 1, which names no rooms, to the first level at its path that it fits.
pub(crate) fn claim_old_record(playthrough: &Playthrough, services: &mut Services) {
    let key = progress_key(playthrough, services);
    let fits = |stored: &StoredRecord| {
        stored.is_from_version_1() && coins_fit(&stored.record, playthrough.level())
    };
    if services.progress.records_of(&key).iter().any(fits) {
        let rooms = room_versions(playthrough);
        let progress = &mut services.progress;
        progress.change(move |progress| progress.claim_old_record(&key, &rooms));
    }
}

/// The best time in the level that is being played, as it is now.
pub(crate) fn best_time(playthrough: &Playthrough, services: &Services) -> Option<Micros> {
    let start = playthrough.start();
    let key = progress_key(playthrough, services);
    let mut stored = services.progress.records_of(&key).to_vec();
    // An old record that is still unclaimed did not fit when the level began.
    stored.retain(|stored| !stored.is_from_version_1());
    if stored.is_empty() {
        return None;
    }
    best_record(&stored, playthrough.loader(), start, playthrough.level())?.time
}

/// Adds a win to the player's progress.
pub(crate) fn save_win(playthrough: &Playthrough, services: &mut Services) {
    let key = progress_key(playthrough, services);
    let caveats = playthrough.caveats();
    let totals = playthrough.totals();
    let win = StoredRecord {
        record: Record {
            time: caveats.is_empty().then_some(playthrough.attempt_time()),
            coins: totals.coins,
            coins_in_level: totals.total_coins,
        },
        rooms: room_versions(playthrough),
    };
    let counts_as_cleared = !caveats.intersects(Caveats::SHORTCUT | Caveats::SKIPPED_SONG);
    let mut flags = FlagCounts::new();
    for (name, count) in playthrough.lasting_flags().iter() {
        flags.insert(name.to_owned(), count);
    }
    services.progress.change(move |progress| {
        progress.add_record(&key, &win);
        if counts_as_cleared {
            progress.cleared.insert(key.clone());
            progress.set_flags(&key, &flags);
        }
    });
}

fn room_versions(playthrough: &Playthrough) -> RoomVersions {
    let start = &playthrough.start().identity;
    let mut versions = RoomVersions::new();
    for (room, fingerprint) in playthrough.rooms() {
        versions.insert(room_name(room, start), fingerprint);
    }
    versions
}

/// Whether a win of `level` could have counted as many coins as `record` did. Other rooms and spawners add to them.
fn coins_fit(record: &Record, level: &Level) -> bool {
    let is_exit = |fixture: &Fixture| matches!(fixture.kind, FixtureKind::Exit(_));
    let has_exit = level.fixtures().iter().any(is_exit);
    let own_coins = level.tally().total_coins;
    if has_exit || level.has_spawners() {
        record.coins_in_level >= own_coins
    } else {
        record.coins_in_level == own_coins
    }
}
