//! Matches the player's records to levels as they are now.
//!
//! A record lists the rooms that its win went through, each with a fingerprint. It counts only while all of them are
//! unchanged, so an edited level, or another project's level of the same name, starts afresh. No record is dropped.

use std::collections::BTreeMap;
use std::path::Path;

use crate::content::model::progress::{Record, RoomVersions, StoredRecord};
use crate::game::app::Services;
use crate::game::playthrough::{Caveats, LevelChoice, LevelLoader, Playthrough, Room};
use crate::game::{FixtureKind, Level};

/// What a record calls the room that its win began in.
const START_ROOM: &str = "";

/// The best of the `stored` records that were set in `room` as it is now. `level` is that room at its start.
pub fn best(
    stored: &[StoredRecord],
    loader: &LevelLoader,
    room: &Room,
    level: &Level,
) -> Option<Record> {
    let mut fingerprints = BTreeMap::from([(START_ROOM, Some(room.plan.fingerprint()))]);
    let mut best: Option<Record> = None;
    for StoredRecord { record, rooms } in stored {
        let is_current = rooms.iter().all(|(name, fingerprint)| {
            let now = fingerprints
                .entry(name)
                .or_insert_with(|| read_fingerprint(loader, room, name));
            *now == Some(*fingerprint)
        });
        if is_current && (!rooms.is_empty() || may_be_from(record, level)) {
            best = Some(best.map_or(*record, |best| best.merged(*record)));
        }
    }
    best
}

/// Ties a record from format version 1, which names no rooms, to the first level at its path that it fits.
pub fn claim_old_record(playthrough: &Playthrough, services: &mut Services) {
    let key = services.progress_key(&playthrough.start().choice.path);
    let mut stored = services.progress.records_of(&key).iter();
    if stored
        .any(|stored| stored.rooms.is_empty() && may_be_from(&stored.record, playthrough.level()))
    {
        let rooms = room_versions(playthrough);
        services
            .progress
            .change(move |progress| progress.claim_old_record(&key, &rooms));
    }
}

/// Notes a win, and gives the level's best before it.
pub fn add_win(playthrough: &Playthrough, services: &mut Services) -> Option<Record> {
    let start = playthrough.start();
    let key = services.progress_key(&start.choice.path);
    let mut stored = services.progress.records_of(&key).to_vec();
    // One that is still unclaimed did not fit when the level began.
    stored.retain(|stored| !stored.rooms.is_empty());
    let best_before = best(&stored, playthrough.loader(), start, playthrough.level());

    let totals = playthrough.totals();
    let time = playthrough
        .caveats()
        .is_empty()
        .then(|| playthrough.attempt_time());
    let record = Record {
        time,
        coins: totals.coins,
        coins_in_level: totals.total_coins,
    };
    let win = StoredRecord {
        record,
        rooms: room_versions(playthrough),
    };
    let opens_the_story = !playthrough
        .caveats()
        .intersects(Caveats::SHORTCUT | Caveats::SKIPPED_SONG);
    services.progress.change(move |progress| {
        progress.add_record(&key, &win);
        if opens_the_story {
            progress.cleared.insert(key.clone());
        }
    });
    best_before
}

/// Rooms are named from the start's folder, so that a record outlives a move of the game.
fn room_versions(playthrough: &Playthrough) -> RoomVersions {
    let start = &playthrough.start().identity;
    let folder = start.parent().unwrap_or(Path::new(""));
    let mut versions = RoomVersions::new();
    for (identity, fingerprint) in playthrough.rooms() {
        let relative =
            pathdiff::diff_paths(identity, folder).unwrap_or_else(|| identity.to_owned());
        let name = relative
            .to_string_lossy()
            .replace(std::path::MAIN_SEPARATOR, "/");
        versions.insert(
            if identity == start {
                START_ROOM.to_owned()
            } else {
                name
            },
            fingerprint,
        );
    }
    versions
}

fn read_fingerprint(loader: &LevelLoader, start: &Room, name: &str) -> Option<u64> {
    let path = start.identity.parent()?.join(name);
    Some(
        loader
            .source
            .plan(&LevelChoice::at(path))
            .ok()?
            .fingerprint(),
    )
}

/// Whether the number of coins in a record can be that of `level`.
fn may_be_from(record: &Record, level: &Level) -> bool {
    let has_exit = level
        .fixtures()
        .iter()
        .any(|fixture| matches!(fixture.kind, FixtureKind::Exit(_)));
    let own_coins = level.tally().total_coins;
    if has_exit || level.has_spawners() {
        record.coins_in_level >= own_coins
    } else {
        record.coins_in_level == own_coins
    }
}
