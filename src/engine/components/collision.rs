//! A box that walls stop and other actors can find.

use glam::BVec2;

use super::MoveComponent;
use crate::base::{IVec2, PixelRect, Vec2};
use crate::engine::actor::{Component, Cx, update_order};
use crate::engine::physics::Body;

/// How a body meets the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// Stands on ledges, follows slopes and rides platforms.
    Walk,
    /// Only solids stop it.
    Glide,
}

/// Takes back the part of its actor's move that walls do not allow, and lists the box in
/// [`Stage::bodies`](crate::engine::actor::Stage::bodies). The actor's position is the box's feet.
#[derive(Clone, Copy, Debug)]
pub struct CollisionComponent {
    /// How it meets the level.
    pub gait: Gait,
    /// The axes on which the last move was stopped.
    pub stopped: BVec2,
    /// Whether it walks and stands on something.
    pub grounded: bool,
    body: Body,
}

impl CollisionComponent {
    /// A box of `size` pixels.
    pub fn new(size: IVec2, gait: Gait) -> Self {
        Self {
            gait,
            stopped: BVec2::FALSE,
            grounded: false,
            body: Body::standing(Vec2::ZERO, size.max(IVec2::ONE)),
        }
    }

    /// Where the box was after the last tick.
    pub fn area(&self) -> PixelRect {
        self.body.area
    }
}

impl Component for CollisionComponent {
    const ORDER: i32 = update_order::COLLIDE;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let (id, wish, size) = (cx.id(), cx.actor.moved(), self.body.area.size());
        // The actor may have been put somewhere else since the last tick.
        self.body.area = Body::standing(cx.actor.position - wish, size).area;
        let reach = (wish.abs().max_element() as i32).saturating_add(size.y / 2 + 2);
        let around = cx.stage.surroundings(self.body.area, reach);
        match self.gait {
            Gait::Glide => self.stopped = self.body.glide(&around, wish, 0),
            Gait::Walk => {
                self.body.ride(&around);
                self.stopped.x =
                    self.body
                        .walk(&around, wish.x, size.y / 4, self.grounded && wish.y >= 0.0);
                self.grounded = wish.y >= 0.0 && around.has_footing(self.body.area);
                self.stopped.y = self.grounded || self.body.fall(&around, wish.y, 0);
            }
        }
        if self.stopped.any()
            && let Some(mover) = cx.siblings.get::<MoveComponent>()
        {
            mover.velocity = Vec2::select(self.stopped, Vec2::ZERO, mover.velocity);
        }
        cx.actor.position = self.body.feet();
        cx.stage.bodies.insert(self.body.area, id);
    }
}
