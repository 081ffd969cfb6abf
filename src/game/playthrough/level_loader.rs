//! From a level's path to a level that is ready to play.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::room::with_unsaved_edits;
use super::{LevelChoice, LevelSource, Room};
use crate::base::Result;
use crate::content::model::map::Map;
use crate::content::model::sprites::Art;
use crate::game::level::{Level, LevelOptions, RoomChanges};
use crate::game::rules::FixtureKind;

/// Menus look no further into a level than this.
const MAX_ROOMS_VISITED: usize = 100;

/// Reads rooms and sets them up, on any thread.
#[derive(Clone)]
pub struct LevelLoader {
    /// Where levels come from.
    pub source: Arc<dyn LevelSource>,
    /// The sprite sheets.
    pub art: Arc<Art>,
    /// How each level is set up.
    pub options: LevelOptions,
}

impl LevelLoader {
    /// Reads a level as it is now.
    pub fn read(&self, choice: LevelChoice) -> Result<Arc<Room>> {
        let mut plan = self.source.plan(&choice)?;
        if !choice.unsaved_edits.is_empty() {
            let map = with_unsaved_edits(Map::clone(&plan.map), &choice);
            plan = self.source.plan_map(map, &choice.overrides_in_force());
        }
        let identity = self.source.identity(&choice.path);
        let stamp = self.source.stamp(&plan);
        Ok(Arc::new(Room {
            choice,
            identity,
            plan,
            stamp,
        }))
    }

    /// `room` itself if its files are unchanged, and else its new version, unless that is more broken.
    pub fn refresh(&self, room: &Arc<Room>) -> Result<Arc<Room>> {
        if self.source.stamp(&room.plan) == room.stamp {
            return Ok(Arc::clone(room));
        }
        let fresh = self.read(room.choice.clone())?;
        match fresh.new_error(room) {
            Some(error) => Err(error),
            None => Ok(fresh),
        }
    }

    /// Calls `visit` for `start` and for each room that portals lead to from it. One that cannot be read is left out.
    pub(crate) fn visit_rooms(&self, start: &Arc<Room>, mut visit: impl FnMut(&Room, &Level)) {
        let mut seen = BTreeSet::from([start.identity.clone()]);
        let mut waiting = vec![Arc::clone(start)];
        while let Some(room) = waiting.pop() {
            let level = self.level(&room, &Arc::default());
            visit(&room, &level);
            for fixture in level.fixtures() {
                if let FixtureKind::Exit(destination) = &fixture.kind
                    && seen.len() < MAX_ROOMS_VISITED
                    && seen.insert(self.source.identity(&destination.map))
                {
                    waiting.extend(self.read(LevelChoice::at(&*destination.map)));
                }
            }
        }
    }

    /// The room at its start, but for what the hero has changed in it.
    pub fn level(&self, room: &Room, changes: &Arc<RoomChanges>) -> Level {
        let art = room.plan.map.edited_art.as_ref().unwrap_or(&self.art);
        Level::with_changes(
            Arc::clone(&room.plan),
            Arc::clone(art),
            &self.options,
            changes,
        )
    }
}
