//! The rooms that the hero has left.

use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::{LevelChoice, Room};
use crate::game::level::{Level, RoomChanges};
use crate::game::wiring::Flags;

/// How many rooms stay in memory exactly as they were left. Earlier ones are read again, and their changes applied.
const MAX_KEPT_ROOMS: usize = 8;

/// A room that the hero has left.
pub(super) struct VisitedRoom {
    pub choice: LevelChoice,
    pub identity: PathBuf,
    /// See [`LevelPlan::fingerprint`](crate::game::plan::LevelPlan::fingerprint).
    pub fingerprint: u64,
    pub changes: Arc<RoomChanges>,
    /// What it adds to the flags of other rooms.
    pub flags: Flags,
    /// Whether any of its objects sets or reads a flag.
    pub is_wired: bool,
    /// See [`progress_hash`].
    pub progress: u64,
    /// None once it is no longer one of the last [`MAX_KEPT_ROOMS`].
    pub kept: Option<KeptRoom>,
}

/// A room exactly as the hero left it.
pub(super) struct KeptRoom {
    pub room: Arc<Room>,
    pub level: Level,
}

/// Every room that the hero has left, oldest first. Copies share the rooms, so a search can copy it cheaply.
#[derive(Clone, Default)]
pub(super) struct VisitedRooms {
    rooms: Vec<Arc<VisitedRoom>>,
}

impl VisitedRooms {
    pub(crate) fn add(&mut self, room: Arc<Room>, level: Level) {
        self.rooms.push(Arc::new(VisitedRoom {
            choice: room.choice.clone(),
            identity: room.identity.clone(),
            fingerprint: room.plan.fingerprint(),
            changes: Arc::new(level.changes()),
            flags: level.wiring().lasting_flags(),
            is_wired: !level.wiring().circuit().is_empty(),
            progress: progress_hash(&room, &level),
            kept: Some(KeptRoom { room, level }),
        }));
        let Some(oldest) = self.rooms.len().checked_sub(MAX_KEPT_ROOMS + 1) else {
            return;
        };
        let old = &self.rooms[oldest];
        self.rooms[oldest] = Arc::new(VisitedRoom {
            choice: old.choice.clone(),
            identity: old.identity.clone(),
            changes: Arc::clone(&old.changes),
            flags: old.flags.clone(),
            kept: None,
            fingerprint: old.fingerprint,
            is_wired: old.is_wired,
            progress: old.progress,
        });
    }

    /// Adds a room that cannot be read now. It sets no flags, but its changes are there if it is mended.
    pub(crate) fn add_unread(
        &mut self,
        choice: LevelChoice,
        identity: PathBuf,
        fingerprint: u64,
        changes: Arc<RoomChanges>,
    ) {
        self.rooms.push(Arc::new(VisitedRoom {
            choice,
            identity,
            fingerprint,
            changes,
            flags: Flags::default(),
            // It may be the only room that is, and then its changes would not be saved again.
            is_wired: true,
            progress: 0,
            kept: None,
        }));
    }

    pub(crate) fn find(&self, identity: &Path) -> Option<&VisitedRoom> {
        self.iter().find(|room| room.identity == identity)
    }

    pub(crate) fn remove(&mut self, identity: &Path) -> Option<Arc<VisitedRoom>> {
        let index = self.iter().position(|room| room.identity == identity)?;
        Some(self.rooms.remove(index))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &VisitedRoom> {
        self.rooms.iter().map(Arc::as_ref)
    }
}

/// A hash of the ways that have been opened in a room; 0 if there are none, as in a room that was never entered.
pub(super) fn progress_hash(room: &Room, level: &Level) -> u64 {
    let pages_read = level.wiring().pages_read();
    if level.used().is_empty() && pages_read.is_empty() {
        0
    } else {
        FxBuildHasher.hash_one((&room.identity, level.used(), pages_read))
    }
}
