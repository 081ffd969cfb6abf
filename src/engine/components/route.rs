//! Travel along a line.

use std::sync::Arc;

use crate::base::Vec2;
use crate::engine::actor::{Component, Cx, update_order};

/// Points to travel through, each with its distance from the first.
#[derive(Clone, Debug)]
pub struct Route {
    stops: Arc<[(f32, Vec2)]>,
    closed: bool,
}

impl Route {
    /// A line to go up and down, or if `closed` a ring to go round. `None` if it has no length.
    pub fn new(points: &[Vec2], closed: bool) -> Option<Self> {
        let (mut distance, mut last) = (0.0, *points.first()?);
        let stop = |point: &Vec2| {
            distance += std::mem::replace(&mut last, *point).distance(*point);
            (distance, *point)
        };
        let stops = points
            .iter()
            .chain(points.first().filter(|_| closed))
            .map(stop)
            .collect();
        distance.is_normal().then_some(Self { stops, closed })
    }

    /// The length of one trip.
    pub fn length(&self) -> f32 {
        self.stops[self.stops.len() - 1].0
    }

    /// The point `share` (0 to 1) of the way along.
    pub fn point(&self, share: f32) -> Vec2 {
        let distance = share * self.length();
        let next = self
            .stops
            .partition_point(|stop| stop.0 <= distance)
            .clamp(1, self.stops.len() - 1);
        let ((from, a), (to, b)) = (self.stops[next - 1], self.stops[next]);
        if to > from {
            a.lerp(b, (distance - from) / (to - from))
        } else {
            b
        }
    }
}

/// Keeps its actor on a route, on whole pixels. The place is a function of the tick alone, so it never drifts.
#[derive(Clone, Debug)]
pub struct RouteComponent {
    /// The way.
    pub route: Route,
    /// How much of a trip it makes in a tick.
    pub trips_per_tick: f64,
    /// How many trips it has made at tick 0.
    pub head_start: f64,
    /// Whether it slows at each end of a line.
    pub eased: bool,
    /// From the point on the route to the actor.
    pub offset: Vec2,
}

impl RouteComponent {
    /// Where the actor is on a tick.
    pub fn position_at(&self, tick: u64) -> Vec2 {
        let trips = tick as f64 * self.trips_per_tick + self.head_start;
        let share = if self.route.closed {
            trips.rem_euclid(1.0)
        } else {
            1.0 - (trips.rem_euclid(2.0) - 1.0).abs()
        };
        let share = if self.eased && !self.route.closed {
            share * share * (3.0 - 2.0 * share)
        } else {
            share
        };
        (self.route.point(share as f32) + self.offset).round()
    }
}

impl Component for RouteComponent {
    const ORDER: i32 = update_order::TRAVEL;

    fn update(&mut self, cx: &mut Cx<'_>) {
        cx.actor.teleport(self.position_at(cx.stage.tick - 1));
        cx.actor.position = self.position_at(cx.stage.tick);
    }
}
