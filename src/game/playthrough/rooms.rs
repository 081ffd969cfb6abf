//! Changing the room that is played: portals, restarts, reloads, and the keys that read a level another way.

use std::path::Path;
use std::sync::Arc;

use super::{Caveats, LevelChoice, Playthrough, PlaythroughEvent, Room, VisitedRooms};
use crate::base::{Diagnostic, Micros, Result};
use crate::content::model::input::KeyEvent;
use crate::game::{Bindings, Level};

impl Playthrough {
    /// While the hero stands in a portal to another level: the work of reading that level, to do on any thread.
    /// Play waits until its result is given to [`Self::finish_travel`].
    pub fn travel_work(&self) -> Option<impl FnOnce() -> Result<Arc<Room>> + Send + use<>> {
        let map = &self.destination.as_ref()?.map;
        let identity = self.loader.source.identity(map);
        let visited = self.visited.find(&identity);
        let choice =
            visited.map_or_else(|| LevelChoice::at(&**map), |visited| visited.choice.clone());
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
                    return self.report(error, "the portal stays shut");
                };
                self.report(error, "this is the last version that could be read");
                last_good
            }
        };
        if room.identity == self.room.identity {
            self.level.arrive_at(&destination.to);
            return;
        }
        let mut level = self.resume(&room);
        level.arrive_at(&destination.to);
        let (left_room, left_level) = self.switch_to(room, level);
        self.visited.add(left_room, left_level);
        self.events.push(PlaythroughEvent::EnteredRoom);
    }

    /// Goes on in a new version of the current room, from where the hero is and with what it has done.
    pub fn reload(&mut self, room: Arc<Room>) {
        self.note_edit();
        self.replace_room(room);
    }

    /// Begins a new attempt.
    pub(super) fn restart(&mut self) {
        match self.loader.refresh(&self.start) {
            Ok(start) if Arc::ptr_eq(&start, &self.start) => {}
            Ok(start) => {
                self.start = start;
                self.was_edited = true;
            }
            Err(error) => self.report(error, "this is the last version that could be read"),
        }
        self.visited = VisitedRooms::default();
        self.destination = None;
        self.attempt_began = self.time;
        self.caveats = Caveats::at_start(&self.start.choice);
        let level = self.loader.level(&self.start, &Arc::default());
        self.switch_to(Arc::clone(&self.start), level);
        self.events.push(PlaythroughEvent::ReplacedRoom);
    }

    pub(super) fn flip_view(&mut self) {
        self.caveats |= Caveats::SHORTCUT;
        self.replace_room(Arc::new(self.room.flipped(&*self.loader.source)));
        if let Some(view) = self.room.choice.flipped_view {
            self.tell(format!(
                "To keep this view, give the map the property view = {view}"
            ));
        }
    }

    pub(super) fn next_tile_size(&mut self) {
        let map = &self.room.plan.map;
        let sizes = &map.tile_size_choices;
        if sizes.len() < 2 {
            return self.tell("This level has only one tile size that fits.");
        }
        let current = sizes
            .iter()
            .position(|size| *size == map.grid.tile_size.x)
            .unwrap_or(0);
        let size = sizes[(current + 1) % sizes.len()];
        let room = match self.loader.read(LevelChoice {
            tile_size: Some(size),
            ..self.room.choice.clone()
        }) {
            Ok(room) => room,
            Err(error) => return self.report(error, "the tile size stays as it is"),
        };
        if room.identity == self.start.identity {
            self.start = room;
            self.restart();
        } else {
            self.caveats |= Caveats::EDITED;
            self.replace_room(room);
            // Every position has changed with the size.
            self.level.arrive_at("");
        }
        self.tell(format!(
            "To keep this size, write tile_size = {size} in the level's .toml file"
        ));
    }

    /// The version of a room that is in memory, if any.
    fn known_room(&self, identity: &Path) -> Option<Arc<Room>> {
        if identity == self.room.identity {
            return Some(Arc::clone(&self.room));
        }
        let (room, _) = self.visited.find(identity)?.whole.as_ref()?;
        Some(Arc::clone(room))
    }

    /// The level of a room that the hero is about to enter, with the hero's belongings in it.
    fn resume(&mut self, room: &Arc<Room>) -> Level {
        let Some(visited) = self.visited.remove(&room.identity) else {
            let mut level = self.loader.level(room, &Arc::default());
            level.take_belongings(&self.level);
            return level;
        };
        match &visited.whole {
            Some((left_room, left_level)) if Arc::ptr_eq(left_room, room) => {
                let mut level = left_level.clone();
                level.take_belongings(&self.level);
                level
            }
            whole => {
                if whole.is_some() || visited.fingerprint != room.plan.fingerprint() {
                    self.note_edit();
                }
                let mut level = self.loader.level(room, &visited.changes);
                level.take_belongings(&self.level);
                level.settle_keys();
                level
            }
        }
    }

    fn replace_room(&mut self, room: Arc<Room>) {
        if room.identity == self.start.identity {
            self.start = Arc::clone(&room);
        }
        let mut level = self.loader.level(&room, &Arc::new(self.level.changes()));
        level.carry_over(&self.level);
        level.settle_keys();
        self.switch_to(room, level);
        self.events.push(PlaythroughEvent::ReplacedRoom);
    }

    /// Makes `level` the one that is played, and gives back the one that was.
    fn switch_to(&mut self, room: Arc<Room>, level: Level) -> (Arc<Room>, Level) {
        let old_room = std::mem::replace(&mut self.room, room);
        let old_level = std::mem::replace(&mut self.level, level);
        self.level_began = self.time - Micros::from_ticks(self.level.ticks());
        self.level.release_keys();
        let time = self.level_time();
        for &key in &self.held {
            self.level.key(
                KeyEvent {
                    time,
                    key,
                    down: true,
                },
                Bindings::standard(),
            );
        }
        (old_room, old_level)
    }

    fn note_edit(&mut self) {
        self.caveats |= Caveats::EDITED;
        self.was_edited = true;
    }

    fn tell(&mut self, message: impl Into<Arc<str>>) {
        self.events.push(PlaythroughEvent::Message(message.into()));
    }

    fn report(&mut self, mut error: Diagnostic, consequence: &str) {
        error.message = format!("{}; {consequence}", error.message);
        self.events
            .push(PlaythroughEvent::Diagnostic(Box::new(error)));
    }
}
