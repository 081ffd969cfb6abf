//! Walking to and fro.

use super::walking::{has_known_ground_ahead, make_walker};
use crate::base::{PixelRect, Vec2};
use crate::engine::actor::{Blueprint, Component, Cx, Stage};
use crate::engine::components::{CollisionComponent, Gait, MoveComponent};
use crate::engine::physics::KnownStretch;
use crate::game::rules::{Play, View, Walker};
use crate::game::spawn::Spawning;

/// In a crowd it looks at only this many neighbours, so that a heap of enemies costs no more than a row.
const MAX_NEIGHBOURS: usize = 8;

/// Walks on until a wall, an edge, another enemy or the end of its range, and then turns round.
#[derive(Clone)]
pub(crate) struct Patrol {
    pub heading: Vec2,
    speed: f32,
    /// How far it goes each way from its origin; 0 is no limit.
    range: f32,
    /// Where it was on its first tick, which for a spawned actor is not known sooner.
    origin: Option<Vec2>,
    /// Whether it has met another lately.
    is_in_crowd: bool,
    /// Where it has found ground ahead, going left and going right.
    safe_ground: [KnownStretch; 2],
}

impl Patrol {
    /// A patrol that sets out to the left.
    pub(crate) fn new(speed: f32, range: f32) -> Self {
        Self {
            heading: Vec2::NEG_X,
            speed,
            range,
            origin: None,
            is_in_crowd: false,
            safe_ground: Default::default(),
        }
    }

    /// Adds this to `actor`, with all else that it needs to walk.
    pub(crate) fn add_to(
        mut self,
        spawning: &mut Spawning<'_>,
        actor: &mut Blueprint,
        walker: Walker,
    ) {
        if spawning.plan.view == View::Side && self.heading.x == 0.0 {
            self.heading = Vec2::NEG_X;
        }
        actor.add(self);
        make_walker(spawning, actor, walker);
    }

    fn must_turn(&mut self, cx: &mut Cx<'_>, body: &CollisionComponent, from_origin: Vec2) -> bool {
        let area = body.area();
        let has_hit_wall = if self.heading.x == 0.0 {
            body.stopped.y
        } else {
            body.stopped.x
        };
        let has_left_range = self.range > 0.0 && from_origin.dot(self.heading) >= self.range;
        has_hit_wall
            || has_left_range
            || self.is_blocked(cx, body)
            || (body.grounded && !self.has_ground_ahead(cx.stage, area))
    }

    fn has_ground_ahead(&mut self, stage: &mut Stage, area: PixelRect) -> bool {
        let direction = self.heading.x as i32;
        let known = &mut self.safe_ground[usize::from(direction > 0)];
        has_known_ground_ahead(stage, area, direction, known)
    }

    /// Whether another body is in its way. In a crowd, walkers with the same box and heading share one answer a tick.
    fn is_blocked(&mut self, cx: &mut Cx<'_>, body: &CollisionComponent) -> bool {
        let area = body.area();
        if !self.is_in_crowd || !body.grounded {
            return self.meets_another(cx.stage, area);
        }
        let known = &mut Play::of(cx.shared).blocked_ways;
        let way = (area, self.heading.as_ivec2());
        *known
            .entry(way)
            .or_insert_with(|| self.meets_another(cx.stage, area))
    }

    fn meets_another(&mut self, stage: &Stage, area: PixelRect) -> bool {
        let mut neighbours = 0;
        let mut is_ahead = false;
        stage.bodies.any(area, |other, _| {
            neighbours += 1;
            let toward_other = (other.min() - area.min()).as_vec2();
            is_ahead = toward_other.dot(self.heading) > 0.0;
            is_ahead || neighbours == MAX_NEIGHBOURS
        });
        // Its own box is one of them.
        self.is_in_crowd = is_ahead || neighbours > 1;
        is_ahead
    }
}

impl Component for Patrol {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let Some(&mut body) = cx.siblings.get::<CollisionComponent>() else {
            return;
        };
        let origin = *self.origin.get_or_insert(cx.actor.position);
        let mut velocity = self.heading * self.speed;
        if self.must_turn(cx, &body, cx.actor.position - origin) {
            self.heading = -self.heading;
            // After a turn it stands for a tick, so that one on a narrow perch stays there.
            velocity = Vec2::ZERO;
        }
        if let Some(mover) = cx.siblings.get::<MoveComponent>() {
            match body.gait {
                Gait::Walk => mover.velocity.x = velocity.x,
                Gait::Glide => mover.velocity = velocity,
            }
        }
    }
}
