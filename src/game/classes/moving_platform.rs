//! A ledge that carries.

use super::common::{
    BEATS, DIRECTION, PHASE, PROP_LOOK, RANGE, SPEED, SPRITE, box_of, follow_route_on_the_beat,
    read_direction,
};
use crate::base::{IVec2, Result, Vec2, vec2};
use crate::engine::actor::{Blueprint, Component, Cx, update_order};
use crate::engine::components::{Route, RouteComponent};
use crate::engine::physics::{Block, Surface};
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Property, PropertyValue, Spawning};

const WIDTH: Property = Property::number("width", 48.0, (4.0, 4096.0), "its width on a polyline");
const TRIP_LENGTH: Property = RANGE.described_as("how far a box goes");
const TRIP_DIRECTION: Property = Property {
    default: PropertyValue::Text("right"),
    ..DIRECTION
};
const THICKNESS: f32 = 8.0;

pub(crate) const CLASS: Class = Class {
    name: "moving_platform",
    doc: "A one-way ledge that carries. A polyline is the route of its top middle; a polygon is a ring. A wired one moves while its condition holds.",
    properties: &[
        WIDTH,
        SPEED,
        BEATS,
        PHASE,
        TRIP_LENGTH,
        TRIP_DIRECTION,
        SPRITE,
    ],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    carries_hero: true,
    is_moving_ledge: true,
    can_be_opened: true,
    uses_condition: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let width = spawning.number(WIDTH);
    let size = spawning.size_or(actor, vec2(width, THICKNESS));
    actor.add(MovingPlatform { size });
    spawning.dress_box(actor, "platform", "middle", PROP_LOOK, size);
    spawning.declare(FixtureKind::Ledge, box_of(&actor.actor, size));

    let top_to_feet = Vec2::Y * size.y as f32;
    let top = actor.actor.position - top_to_feet;
    let direction = read_direction(spawning, TRIP_DIRECTION);
    let length = spawning.length(TRIP_LENGTH);
    let straight_trip = Route::new(&[top, top + direction * length], false);
    if let Some(route) = spawning.line().or(straight_trip) {
        follow_route_on_the_beat(spawning, actor, route, SPEED, top_to_feet);
    }
    if spawning.has_condition()
        && let Some(route) = actor.get_mut::<RouteComponent>()
    {
        let motor = Motor {
            index: spawning.index,
            trips_per_tick: route.trips_per_tick,
        };
        route.trips_per_tick = 0.0;
        actor.add(motor);
    }
    Ok(())
}

/// Starts and stops a platform by its condition.
#[derive(Clone)]
struct Motor {
    index: u32,
    /// Its pace while it runs.
    trips_per_tick: f64,
}

impl Component for Motor {
    const ORDER: i32 = update_order::TRAVEL - 1;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let is_running = Play::of(cx.shared).wiring.gate(self.index) == Some(true);
        let pace = if is_running { self.trips_per_tick } else { 0.0 };
        if let Some(route) = cx.siblings.get::<RouteComponent>()
            && route.trips_per_tick != pace
        {
            route.change_pace(cx.stage.tick - 1, pace);
        }
    }
}

#[derive(Clone)]
struct MovingPlatform {
    size: IVec2,
}

impl Component for MovingPlatform {
    const ORDER: i32 = update_order::BLOCK;

    fn update(&mut self, cx: &mut Cx<'_>) {
        cx.stage.add_block(Block {
            area: box_of(cx.actor, self.size),
            // One-way, so that it can never squeeze the hero against a wall.
            surface: Surface::ONE_WAY,
            moved: cx.actor.moved().as_ivec2(),
        });
    }
}
