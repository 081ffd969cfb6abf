//! A ledge that carries.

use super::parts::{BEATS, DIRECTION, PHASE, PROP, RANGE, SPEED, SPRITE, box_of};
use super::{Class, ClassTraits, Property, PropertyValue, Spawning};
use crate::base::{IVec2, Result, Vec2, vec2};
use crate::engine::actor::{Blueprint, Component, Cx, update_order};
use crate::engine::components::Route;
use crate::engine::physics::{Block, Surface};
use crate::game::FixtureKind;

const WIDTH: Property = Property::number("width", 48.0, (4.0, 4096.0), "its width on a polyline");
const TRIP: Property = Property {
    doc: "how far a box goes",
    ..RANGE
};
const WAY: Property = Property {
    default: PropertyValue::Text("right"),
    ..DIRECTION
};
const THICKNESS: f32 = 8.0;

pub const CLASS: Class = Class {
    name: "moving_platform",
    doc: "A one-way ledge that carries. A polyline is the route of its top middle; a polygon is a ring.",
    properties: &[WIDTH, SPEED, BEATS, PHASE, TRIP, WAY, SPRITE],
    spawn,
};

pub const TRAITS: ClassTraits = ClassTraits {
    carries_hero: true,
    is_moving_ledge: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let width = spawning.number(WIDTH);
    let size = spawning.size_or(actor, vec2(width, THICKNESS));
    spawning.dress_box(
        actor.add(Platform { size }),
        "platform",
        "middle",
        PROP,
        size,
    );
    spawning.declare(FixtureKind::Ledge, box_of(&actor.actor, size));
    let to_feet = Vec2::Y * size.y as f32;
    let (top, trip) = (
        actor.actor.position - to_feet,
        spawning.direction(WAY) * spawning.length(TRIP),
    );
    if let Some(route) = spawning
        .line()
        .or_else(|| Route::new(&[top, top + trip], false))
    {
        let travel = spawning.travel_on_the_beat(route, SPEED, to_feet);
        spawning.follow(actor, travel);
    }
    Ok(())
}

#[derive(Clone)]
struct Platform {
    size: IVec2,
}

impl Component for Platform {
    const ORDER: i32 = update_order::BLOCK;

    fn update(&mut self, cx: &mut Cx<'_>) {
        // One-way, so that it can never squeeze the hero against a wall.
        let (area, moved) = (box_of(cx.actor, self.size), cx.actor.moved().as_ivec2());
        cx.stage.add_block(Block {
            area,
            surface: Surface::ONE_WAY,
            moved,
        });
    }
}
