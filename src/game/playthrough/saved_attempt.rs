//! Saves an attempt that is under way, and goes on with it in a later run of the program.
//!
//! No flag is saved. Each room is read again and given its changes, as in a reload, and the flags follow from that.

use std::path::Path;
use std::sync::Arc;

use path_clean::PathClean;
use serde::{Deserialize, Serialize};

use super::{Caveats, LevelChoice, Playthrough, Room, START_ROOM, room_name};
use crate::base::{Color, Micros, Vec2};
use crate::game::level::{Level, RoomChanges};

/// An attempt as it was when the player left it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedAttempt {
    time: Micros,
    /// The bits of its [`Caveats`].
    caveats: u8,
    keys_held: Vec<Color>,
    owed_keys: Vec<Color>,
    /// The name of the place at which the hero came into its room.
    entrance: Arc<str>,
    /// Where a death would have returned its feet to.
    checkpoint: [f32; 2],
    /// The room that the hero was in.
    room: SavedRoom,
    /// The rooms that it had left, oldest first.
    visited: Vec<SavedRoom>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedRoom {
    /// See [`room_name`].
    name: String,
    fingerprint: u64,
    changes: Arc<RoomChanges>,
}

impl Playthrough {
    /// The present attempt, to save. None if it is won, has got nowhere, or has met no wiring.
    pub(crate) fn saved_attempt(&self) -> Option<SavedAttempt> {
        if self.level.is_over() || !self.uses_wiring() {
            return None;
        }
        let changes = self.changes_to_save();
        let mut visited = Vec::new();
        for room in self.visited.iter() {
            visited.push(SavedRoom {
                name: self.name_of(&room.choice, &room.identity),
                fingerprint: room.fingerprint,
                changes: Arc::clone(&room.changes),
            });
        }
        let checkpoint = self.level.checkpoint();
        let is_at_start = visited.is_empty() && checkpoint == self.room.plan.start;
        if is_at_start && !changes.has_objects() {
            return None;
        }
        Some(SavedAttempt {
            time: self.attempt_time(),
            caveats: self.caveats.bits(),
            keys_held: self.level.keys_held().to_vec(),
            owed_keys: self.owed_keys.clone(),
            entrance: Arc::clone(&self.entrance),
            checkpoint: checkpoint.to_array(),
            room: SavedRoom {
                name: self.name_of(&self.room.choice, &self.room.identity),
                fingerprint: self.room.plan.fingerprint(),
                changes: Arc::new(changes),
            },
            visited,
        })
    }

    /// Goes on with `saved`, as after a death. Call it before the first tick.
    pub(crate) fn restore(&mut self, saved: &SavedAttempt) {
        self.attempt_began = self.time - saved.time.max(Micros::ZERO);
        self.caveats |= Caveats::from_bits_truncate(saved.caveats);
        self.owed_keys.clone_from(&saved.owed_keys);
        self.level.set_keys_held(&saved.keys_held);
        for room in &saved.visited {
            self.restore_room(room);
        }
        if let Some(room) = self.restore_room(&saved.room) {
            let mut level = self.resume(&room);
            return_to_saved_place(&mut level, saved);
            self.entrance = Arc::clone(&saved.entrance);
            self.switch_to(room, level);
        } else {
            let start = Arc::clone(&self.start);
            let level = self.resume(&start);
            self.switch_to(start, level);
        }
        self.level.refill_hearts();
    }

    fn uses_wiring(&self) -> bool {
        let is_wired = !self.level.wiring().circuit().is_empty();
        is_wired || self.visited.iter().any(|room| room.is_wired)
    }

    /// A bell whose song has not been cleared yet is saved as not rung.
    fn changes_to_save(&self) -> RoomChanges {
        if self.song.is_none() {
            return self.level.changes();
        }
        let mut level = self.level.clone();
        level.take_back_bell();
        level.changes()
    }

    fn name_of(&self, choice: &LevelChoice, identity: &Path) -> String {
        if identity == self.start.identity {
            return START_ROOM.to_owned();
        }
        room_name(&choice.path.clean(), &self.start.choice.path.clean())
    }

    fn choice_named(&self, name: &str) -> LevelChoice {
        let start = &self.start.choice;
        if name == START_ROOM {
            return start.clone();
        }
        let folder = start.path.parent().unwrap_or(Path::new(""));
        LevelChoice::at(folder.join(name).clean())
    }

    /// Adds a saved room to those that have been visited. Returns it as it is now, if it can be read.
    fn restore_room(&mut self, saved: &SavedRoom) -> Option<Arc<Room>> {
        let choice = self.choice_named(&saved.name);
        let identity = self.loader.source.identity(&choice.path);
        // After an edit, two names may lead to one file.
        self.visited.remove(&identity);
        let read = if identity == self.start.identity {
            Ok(Arc::clone(&self.start))
        } else {
            self.loader.read(choice.clone())
        };
        let room = match read {
            Ok(room) => room,
            Err(error) => {
                self.report(error, "the saved game goes on without this room");
                self.note_edit();
                let changes = Arc::clone(&saved.changes);
                self.visited
                    .add_unread(choice, identity, saved.fingerprint, changes);
                return None;
            }
        };
        if room.plan.fingerprint() != saved.fingerprint {
            self.note_edit();
        }
        let mut level = self.loader.level(&room, &saved.changes);
        // The hero's keys pass through each room, which corrects them for any edit.
        level.take_belongings(&self.level);
        level.settle_keys(&mut self.owed_keys);
        self.level.take_belongings(&level);
        self.visited.add(Arc::clone(&room), level);
        Some(room)
    }
}

/// An edit may have walled the saved place in. So in an edited room it is used only if a checkpoint still stands there.
fn return_to_saved_place(level: &mut Level, saved: &SavedAttempt) {
    let feet = Vec2::from_array(saved.checkpoint);
    let is_unedited = level.plan().fingerprint() == saved.room.fingerprint;
    if level.has_room_at(feet) && (is_unedited || level.has_checkpoint_at(feet)) {
        level.put_hero_at(feet);
    } else {
        level.arrive_at(&saved.entrance);
    }
}
