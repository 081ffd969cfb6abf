//! Replacing the room that is played: restarts, reloads, and the keys that read a level another way.

use std::sync::Arc;

use super::visited_rooms::VisitedRooms;
use super::{Caveats, LevelChoice, Playthrough, PlaythroughEvent, Room};

impl Playthrough {
    /// Goes on in a new version of the current room, from where the hero is and with what it has done.
    pub fn reload(&mut self, room: Arc<Room>) {
        self.note_edit();
        self.replace_room(room);
    }

    /// [`Self::reload`] with what has been taught to the room. If that moves the start, the hero goes there.
    pub(crate) fn reload_taught(&mut self, room: Arc<Room>) {
        let has_new_start = room.plan.start != self.room.plan.start;
        self.caveats |= Caveats::at_start(&room.choice);
        self.reload(room);
        if has_new_start {
            self.level.arrive_at("");
        }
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
        self.entrance = Arc::default();
        self.owed_keys.clear();
        self.destination = None;
        self.song = None;
        self.attempt_began = self.time;
        self.caveats = Caveats::at_start(&self.start.choice);
        let level = self.loader.level(&self.start, &Arc::default());
        self.switch_to(Arc::clone(&self.start), level);
        self.events.push(PlaythroughEvent::ReplacedRoom);
    }

    pub(super) fn flip_view(&mut self) {
        self.caveats |= Caveats::SHORTCUT;
        let flipped = self.room.flipped(&*self.loader.source);
        self.replace_room(Arc::new(flipped));
        if let Some(view) = self.room.choice.flipped_view {
            self.tell(&format!(
                "To keep this view, give the map the property view = {view}"
            ));
        }
    }

    pub(super) fn next_tile_size(&mut self) {
        let map = &self.room.plan.map;
        let sizes = &map.tile_size_choices;
        if sizes.len() < 2 {
            self.tell("This level has only one tile size that fits.");
            return;
        }
        let current = sizes
            .iter()
            .position(|size| *size == map.grid.tile_size.x)
            .unwrap_or(0);
        let size = sizes[(current + 1) % sizes.len()];
        let choice = LevelChoice {
            tile_size: Some(size),
            ..self.room.choice.clone()
        };
        let room = match self.loader.read(choice) {
            Ok(room) => room,
            Err(error) => {
                self.report(error, "the tile size stays as it is");
                return;
            }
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
        self.tell(&format!(
            "To keep this size, write tile_size = {size} in the level's .toml file"
        ));
    }

    fn replace_room(&mut self, room: Arc<Room>) {
        if room.identity == self.start.identity {
            self.start = Arc::clone(&room);
        }
        let mut level = self.loader.level(&room, &Arc::new(self.level.changes()));
        level.carry_over(&self.level);
        level.settle_keys(&mut self.owed_keys);
        self.switch_to(room, level);
        self.events.push(PlaythroughEvent::ReplacedRoom);
    }

    fn tell(&mut self, message: &str) {
        self.events.push(PlaythroughEvent::Message(message.into()));
    }
}
