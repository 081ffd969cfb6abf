//! Stops an actor at walls, and lets other actors find its box.

use glam::BVec2;

use super::MoveComponent;
use crate::base::{IVec2, PixelRect, Vec2};
use crate::engine::actor::{Component, Cx, update_order};
use crate::engine::physics::{Body, KnownStretch, Surroundings};

/// How a body moves through the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// Stands on ledges, follows slopes, and rides platforms and conveyors.
    Walk,
    /// Flies, or is seen from above. Only solids stop it, and a conveyor under its middle carries it.
    Glide,
}

/// Undoes the part of its actor's move that walls do not allow, and lists the box in
/// [`Stage::bodies`](crate::engine::actor::Stage::bodies).
/// The actor's position is the middle of the box's bottom edge.
#[derive(Clone, Copy, Debug)]
pub struct CollisionComponent {
    /// How it moves through the level.
    pub gait: Gait,
    /// The axes on which the last move was stopped.
    pub stopped: BVec2,
    /// Whether it walks and stands on something.
    pub grounded: bool,
    /// Whether a conveyor has carried it over an edge. It then falls straight, and cannot step back up.
    is_tipped_off: bool,
    body: Body,
    open_floor: KnownStretch,
}

impl CollisionComponent {
    /// A box of `size` pixels.
    pub fn new(size: IVec2, gait: Gait) -> Self {
        Self {
            gait,
            stopped: BVec2::FALSE,
            grounded: false,
            is_tipped_off: false,
            body: Body::standing(Vec2::ZERO, size.max(IVec2::ONE)),
            open_floor: KnownStretch::default(),
        }
    }

    /// Where the box was after the last tick.
    pub fn area(&self) -> PixelRect {
        self.body.area
    }

    fn walk(&mut self, around: &Surroundings<'_>, motion: Vec2) {
        let step_height = self.body.area.h / 4;
        let is_level_or_falling = motion.y >= 0.0;
        self.body.ride(around);
        let follows_ground = self.grounded && is_level_or_falling;
        if follows_ground {
            let is_carried = self.body.ride_conveyor(around, step_height);
            self.is_tipped_off = is_carried && !around.has_footing(self.body.area);
        }
        let distance = if self.is_tipped_off { 0.0 } else { motion.x };
        let floor = &mut self.open_floor;
        if follows_ground && self.body.walk_on_open_floor(around, distance, floor) {
            self.stopped = BVec2::new(false, true);
            self.is_tipped_off = false;
            return;
        }
        self.stopped.x = self
            .body
            .walk(around, distance, step_height, follows_ground);
        self.grounded = is_level_or_falling && around.has_footing(self.body.area);
        if self.grounded {
            self.stopped.y = true;
            self.is_tipped_off = false;
        } else {
            self.stopped.y = self.body.fall(around, motion.y, 0);
        }
    }
}

impl Component for CollisionComponent {
    const ORDER: i32 = update_order::COLLIDE;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let motion = cx.actor.moved();
        let size = self.body.area.size();
        // The actor may have been teleported since the last tick.
        self.body.area = Body::standing(cx.actor.position - motion, size).area;

        // Steps and slopes can take the body a little further than its motion.
        let margin = size.y / 2 + 2;
        let reach = (motion.abs().max_element() as i32).saturating_add(margin);
        let around = cx.stage.surroundings(self.body.area, reach);
        match self.gait {
            Gait::Glide => {
                self.body.ride_conveyor_from_above(&around);
                self.stopped = self.body.glide(&around, motion, 0);
            }
            Gait::Walk => self.walk(&around, motion),
        }

        if self.stopped.any()
            && let Some(mover) = cx.siblings.get::<MoveComponent>()
        {
            mover.velocity = Vec2::select(self.stopped, Vec2::ZERO, mover.velocity);
        }
        cx.actor.position = self.body.feet();
        let id = cx.id();
        cx.stage.bodies.insert(self.body.area, id);
    }
}
