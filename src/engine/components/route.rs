//! Moves an actor along a fixed line.

use std::sync::Arc;

use crate::base::Vec2;
use crate::engine::actor::{Component, Cx, update_order};

#[derive(Clone, Copy, Debug)]
struct RoutePoint {
    position: Vec2,
    /// Along the route, from its first point.
    distance: f32,
}

/// A polyline to travel along.
#[derive(Clone, Debug)]
pub struct Route {
    /// At least two.
    points: Arc<[RoutePoint]>,
    closed: bool,
}

impl Route {
    /// A line to go back and forth on or, if `closed`, a loop to go round. `None` if it has no length.
    pub fn new(positions: &[Vec2], closed: bool) -> Option<Self> {
        let first = *positions.first()?;
        let mut positions = positions.to_vec();
        if closed {
            positions.push(first);
        }
        let mut points = Vec::with_capacity(positions.len());
        let mut previous = first;
        let mut distance = 0.0;
        for position in positions {
            distance += previous.distance(position);
            points.push(RoutePoint { position, distance });
            previous = position;
        }
        if !distance.is_normal() {
            return None;
        }
        Some(Self {
            points: points.into(),
            closed,
        })
    }

    /// The length of one trip.
    pub fn length(&self) -> f32 {
        self.points[self.points.len() - 1].distance
    }

    /// The point `fraction` (0 to 1) of the way along.
    pub fn point(&self, fraction: f32) -> Vec2 {
        let distance = fraction * self.length();
        let passed = self
            .points
            .partition_point(|point| point.distance <= distance);
        let next = passed.clamp(1, self.points.len() - 1);
        let from = self.points[next - 1];
        let to = self.points[next];
        if to.distance <= from.distance {
            return to.position;
        }
        let along_segment = (distance - from.distance) / (to.distance - from.distance);
        from.position.lerp(to.position, along_segment)
    }
}

/// Keeps its actor on a route, on whole pixels. The position depends on the tick alone, so it never drifts.
#[derive(Clone, Debug)]
pub struct RouteComponent {
    /// The line to follow.
    pub route: Route,
    /// How much of a trip it makes in a tick.
    pub trips_per_tick: f64,
    /// How many trips it has made at tick 0.
    pub head_start: f64,
    /// Whether it slows down at each end of an open route.
    pub eased: bool,
    /// From the point on the route to the actor.
    pub offset: Vec2,
}

impl RouteComponent {
    /// How many trips it has made by a tick.
    pub fn trips_at(&self, tick: u64) -> f64 {
        tick as f64 * self.trips_per_tick + self.head_start
    }

    /// Goes on at another pace from where it is on `tick`.
    pub fn change_pace(&mut self, tick: u64, trips_per_tick: f64) {
        self.head_start = self.trips_at(tick) - tick as f64 * trips_per_tick;
        self.trips_per_tick = trips_per_tick;
    }

    /// Where the actor is on a tick.
    pub fn position_at(&self, tick: u64) -> Vec2 {
        let trips = self.trips_at(tick);
        let fraction = if self.route.closed {
            trips.rem_euclid(1.0)
        } else if self.eased {
            smoothstep(ping_pong(trips))
        } else {
            ping_pong(trips)
        };
        let position = self.route.point(fraction as f32) + self.offset;
        position.round()
    }
}

impl Component for RouteComponent {
    const ORDER: i32 = update_order::TRAVEL;

    fn update(&mut self, cx: &mut Cx<'_>) {
        // A platform carries by `Actor::moved`, which must not include a leap from wherever the actor was spawned.
        cx.actor.teleport(self.position_at(cx.stage.tick - 1));
        cx.actor.position = self.position_at(cx.stage.tick);
    }
}

/// Goes from 0 to 1 on the first trip, back to 0 on the second, and so on.
fn ping_pong(trips: f64) -> f64 {
    1.0 - (trips.rem_euclid(2.0) - 1.0).abs()
}

fn smoothstep(x: f64) -> f64 {
    x * x * (3.0 - 2.0 * x)
}
