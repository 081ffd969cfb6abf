//! Lets actors that only wait sleep, so that they cost nothing, and wakes them before anyone could tell.

use std::any::Any;
use std::sync::Arc;

use slotmap::SecondaryMap;

use super::sleepers::{IdleAreas, Sleepers, Wakefulness};
use super::state::State;
use super::world::World;
use crate::base::PixelRect;
use crate::engine::physics::BoxGrid;

/// How long an actor stays awake once it is left alone. This is longer than a frame, so one in view stays awake.
const TICKS_TO_FALL_ASLEEP: u64 = 6;
/// The cells of the sleepers' index are this many times as wide as a usual body.
const BODIES_PER_CELL: i32 = 4;

impl World {
    /// Puts to sleep every actor whose components are all [idle](super::Component::idle_area). Call it once, when the
    /// world has been filled. Actors that are spawned later never sleep.
    ///
    /// A sleeping actor costs no time on a tick or a frame. It wakes when its area meets the *focus* or the camera's
    /// view, and when it is borrowed to be changed. `focus` reads the focus, such as the space around the player,
    /// from the state that is passed to [`Self::update`].
    pub fn let_idle_actors_sleep(&mut self, focus: fn(&dyn Any) -> PixelRect) {
        let body_size = self.stage.bodies.cell_side();
        let mut areas = IdleAreas {
            by_place: BoxGrid::new(body_size.saturating_mul(BODIES_PER_CELL)),
            by_actor: SecondaryMap::with_capacity(self.actors.len()),
        };
        self.apply_changes();
        for index in 0..self.actors.len() {
            self.wake(index, self.columns.len());
            self.wakefulness[index] = Wakefulness::Busy;
            if self.actors[index].state != State::Dead
                && let Some(area) = self.idle_area(index)
            {
                let id = self.stage.ids[index];
                areas.by_place.insert(area, id);
                areas.by_actor.insert(id, area);
                self.put_to_sleep(index);
            }
        }
        for column in &mut self.columns {
            column.has_sleepers = !column.rows.is_all_awake();
        }
        self.sleepers = Some(Sleepers {
            areas: Arc::new(areas),
            focus,
            woken_focus: None,
        });
    }

    /// How many actors a tick has work for: the living ones that do not sleep.
    pub fn awake_count(&self) -> usize {
        self.awake.len()
    }

    /// All that an actor's components reach. `None` if one of them is busy.
    fn idle_area(&self, index: usize) -> Option<PixelRect> {
        let actor = &self.actors[index];
        let mut area = PixelRect::default();
        for column in &self.columns {
            area = area.union(column.rows.idle_area(index as u32, actor)?);
        }
        Some(area)
    }

    fn put_to_sleep(&mut self, index: usize) {
        let actor = &mut self.actors[index];
        actor.previous_position = actor.position;
        self.wakefulness[index] = Wakefulness::Asleep(self.update_count);
        self.awake.set(index, false);
        self.mark_rows(index);
    }

    /// Between ticks, puts those back to sleep that have been left alone for a while.
    pub(super) fn let_woken_actors_sleep(&mut self) {
        let Some(sleepers) = &mut self.sleepers else {
            return;
        };
        sleepers.woken_focus = None;
        let mut next = 0;
        while let Some(index) = self.awake.first_from(next) {
            next = index + 1;
            if let Wakefulness::Woken(update) = self.wakefulness[index]
                && self.update_count - update >= TICKS_TO_FALL_ASLEEP
                && self.can_be_woken_again(index)
            {
                self.put_to_sleep(index);
            }
        }
    }

    /// An actor that is busy for now, or has left the area under which it is listed, must stay awake.
    fn can_be_woken_again(&self, index: usize) -> bool {
        let (Some(sleepers), Some(area)) = (&self.sleepers, self.idle_area(index)) else {
            return false;
        };
        let listed = sleepers.areas.by_actor[self.stage.ids[index]];
        area.is_empty() || listed.intersection(area) == area
    }

    /// Wakes the actors at the focus, which any component may have moved. The first `columns_done` columns have
    /// already had this tick.
    pub(super) fn wake_at_focus(&mut self, shared: &dyn Any, columns_done: usize) {
        let Some(sleepers) = &mut self.sleepers else {
            return;
        };
        let focus = (sleepers.focus)(shared);
        if sleepers.woken_focus != Some(focus) {
            sleepers.woken_focus = Some(focus);
            self.wake_in(focus, columns_done);
        }
    }

    pub(super) fn wake_in(&mut self, area: PixelRect, columns_done: usize) {
        // Taken out for a moment, so that the world can change while they are searched.
        let Some(sleepers) = self.sleepers.take() else {
            return;
        };
        sleepers.areas.by_place.for_each_overlap(area, |_, id| {
            if let Some(index) = self.index_of(id) {
                self.wake(index as usize, columns_done);
            }
        });
        self.sleepers = Some(sleepers);
    }

    /// Wakes an actor, or keeps it awake.
    pub(super) fn wake(&mut self, index: usize, columns_done: usize) {
        match self.wakefulness[index] {
            Wakefulness::Busy => return,
            Wakefulness::Woken(_) => {}
            Wakefulness::Asleep(last_update) => {
                if self.actors[index].state == State::Active {
                    self.catch_up(index, self.update_count - last_update, columns_done);
                }
                self.awake.set(index, true);
                self.mark_rows(index);
            }
        }
        self.wakefulness[index] = Wakefulness::Woken(self.update_count);
    }

    /// Tells an actor's components how many updates they have missed. `ticks` includes the one that is under way.
    fn catch_up(&mut self, index: usize, ticks: u64, columns_done: usize) {
        for (number, column) in self.columns.iter_mut().enumerate() {
            let is_still_to_update = number >= columns_done;
            let missed = ticks - u64::from(is_still_to_update);
            column.rows.catch_up(index as u32, missed);
        }
    }
}
