//! Going through a portal into another room.

use std::path::Path;
use std::sync::Arc;

use super::{LevelChoice, Playthrough, PlaythroughEvent, Room};
use crate::base::Result;
use crate::game::level::Level;

impl Playthrough {
    /// While the hero stands in a portal to another level: the work of reading that level, to do on any thread.
    /// Play waits until its result is given to [`Self::finish_travel`].
    pub fn travel_work(&self) -> Option<impl FnOnce() -> Result<Arc<Room>> + Send + use<>> {
        let map = &self.destination.as_ref()?.map;
        let identity = self.loader.source.identity(map);
        let choice = match self.visited.find(&identity) {
            Some(visited) => visited.choice.clone(),
            None => LevelChoice::at(map.to_path_buf()),
        };
        let known = self.known_room(&identity);
        let loader = self.loader.clone();
        Some(move || match known {
            Some(room) => loader.refresh(&room),
            None => loader.read(choice),
        })
    }

    /// Takes the hero through the portal that it stands in, into the room that [`Self::travel_work`] has read.
    pub fn finish_travel(&mut self, read: Result<Arc<Room>>) {
        let Some(destination) = self.destination.take() else {
            return;
        };
        let room = match read {
            Ok(room) => room,
            Err(error) => {
                let identity = self.loader.source.identity(&destination.map);
                let Some(last_good) = self.known_room(&identity) else {
                    self.report(error, "the portal stays shut");
                    return;
                };
                self.report(error, "this is the last version that could be read");
                last_good
            }
        };
        self.entrance = Arc::clone(&destination.to);
        if room.identity == self.room.identity {
            self.level.arrive_at(&destination.to);
            return;
        }
        let mut level = self.resume(&room);
        level.arrive_at(&destination.to);
        self.visited.add(Arc::clone(&self.room), self.level.clone());
        self.switch_to(room, level);
        self.events.push(PlaythroughEvent::EnteredRoom);
    }

    /// The version of a room that is in memory, if any.
    fn known_room(&self, identity: &Path) -> Option<Arc<Room>> {
        if identity == self.room.identity {
            return Some(Arc::clone(&self.room));
        }
        let kept = self.visited.find(identity)?.kept.as_ref()?;
        Some(Arc::clone(&kept.room))
    }

    /// The level of a room that the hero is about to enter, with the hero's belongings in it.
    pub(super) fn resume(&mut self, room: &Arc<Room>) -> Level {
        let Some(visited) = self.visited.remove(&room.identity) else {
            let mut level = self.loader.level(room, &Arc::default());
            level.take_belongings(&self.level);
            return level;
        };
        if let Some(kept) = &visited.kept
            && Arc::ptr_eq(&kept.room, room)
        {
            let mut level = kept.level.clone();
            level.take_belongings(&self.level);
            return level;
        }
        // A room that is still in memory is read again only if its files have changed.
        if visited.kept.is_some() || visited.fingerprint != room.plan.fingerprint() {
            self.note_edit();
        }
        let mut level = self.loader.level(room, &visited.changes);
        level.take_belongings(&self.level);
        level.settle_keys(&mut self.owed_keys);
        level
    }
}
