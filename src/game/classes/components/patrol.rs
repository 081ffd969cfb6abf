//! Walks to and fro, or along a line.

use crate::base::{Result, Vec2};
use crate::engine::actor::Blueprint;
use crate::game::classes::common::{
    DIRECTION, Patrol, RANGE, SPEED, SPRITE, box_of, follow_route, make_creature, read_direction,
};
use crate::game::rules::{FixtureKind, Walker};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const WALK_SPEED: Property = SPEED.defaulting_to(30.0);
const PATROL_RANGE: Property = RANGE
    .defaulting_to(0.0)
    .described_as("how far it goes each way; 0 is up to a wall or an edge");

pub(crate) const CLASS: Class = Class {
    name: "patrol",
    doc: "Patrols, and turns at walls, edges and other enemies. A polyline is the route of its feet.",
    properties: &[WALK_SPEED, PATROL_RANGE, DIRECTION, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    roams: true,
    can_be_spawned: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = make_creature(spawning, actor);
    let speed = spawning.length(WALK_SPEED);
    let range = spawning.length(PATROL_RANGE);
    let heading = read_direction(spawning, DIRECTION);
    if let Some(route) = spawning.line() {
        follow_route(actor, route, speed, Vec2::ZERO);
        spawning.declare(FixtureKind::Bouncer, box_of(&actor.actor, size));
    } else {
        let walker = Walker {
            size,
            speed,
            hop: None,
        };
        let mut patrol = Patrol::new(speed, range);
        patrol.heading = heading;
        patrol.add_to(spawning, actor, walker);
    }
    Ok(())
}
