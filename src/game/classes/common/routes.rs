//! Puts actors on the lines that are drawn for them.

use super::properties::{PHASE, SPEED};
use crate::base::{TICKS_PER_SECOND, Vec2};
use crate::engine::actor::Blueprint;
use crate::engine::components::{Route, RouteComponent};
use crate::game::rules::Play;
use crate::game::spawn::{Property, Spawning};

pub(crate) const BEATS: Property = Property::number(
    "beats",
    0.0,
    (0.0, 1024.0),
    "beats for one trip, in place of `speed`",
);

/// Makes `actor` travel along `route` at `speed`, with its feet `offset` from the line.
pub(crate) fn follow_route(actor: &mut Blueprint, route: Route, speed: f32, offset: Vec2) {
    let travel = RouteComponent {
        trips_per_tick: trips_per_tick(&route, speed),
        route,
        head_start: 0.0,
        eased: false,
        offset,
    };
    add_route(actor, travel);
}

/// [`follow_route`], timed by the properties [`BEATS`] and [`PHASE`]. With no beats it goes by the `speed` property.
pub(crate) fn follow_route_on_the_beat(
    spawning: &mut Spawning<'_>,
    actor: &mut Blueprint,
    route: Route,
    speed: Property,
    offset: Vec2,
) {
    let speed = spawning.length(speed);
    let beats = f64::from(spawning.number(BEATS));
    let phase = f64::from(spawning.number(PHASE));
    let beats_per_tick = Play::beats_per_tick(spawning.plan);
    let is_timed = beats > 0.0;
    let rate = if is_timed {
        let max_speed = SPEED.range.1 * spawning.plan.metrics.scale;
        (beats_per_tick / beats).min(trips_per_tick(&route, max_speed))
    } else {
        trips_per_tick(&route, speed)
    };
    let travel = RouteComponent {
        route,
        trips_per_tick: rate,
        head_start: -phase / beats_per_tick * rate,
        eased: is_timed,
        offset,
    };
    add_route(actor, travel);
}

fn trips_per_tick(route: &Route, speed: f32) -> f64 {
    f64::from(speed) / f64::from(TICKS_PER_SECOND) / f64::from(route.length())
}

fn add_route(actor: &mut Blueprint, travel: RouteComponent) {
    actor.actor.teleport(travel.position_at(0));
    actor.add(travel);
}
