//! What enemies that go on foot have in common.

use super::box_of;
use crate::base::{IVec2, PixelRect, Vec2};
use crate::engine::actor::{Blueprint, Stage};
use crate::engine::components::{CollisionComponent, Gait, MoveComponent};
use crate::engine::physics::{KnownStretch, Surface, Terrain};
use crate::game::plan::LevelPlan;
use crate::game::rules::{FixtureKind, View, Walker};
use crate::game::spawn::Spawning;

/// Pixels a second squared, on 16 px tiles.
pub(crate) const GRAVITY: f32 = 900.0;
/// How much more than its own width a walker looks down for ground.
const EXTRA_PROBE_DEPTH: i32 = 3;

/// Stands an enemy on the floor, gives it a body, and declares how it walks.
pub(crate) fn make_walker(spawning: &mut Spawning<'_>, actor: &mut Blueprint, walker: Walker) {
    let plan = spawning.plan;
    let lift = lift_out_of_floor(&plan.terrain, box_of(&actor.actor, walker.size));
    let feet = actor.actor.position - Vec2::Y * lift as f32;
    actor.actor.teleport(feet);

    add_moving_body(plan, actor, walker.size);
    spawning.declare(
        FixtureKind::Walker(walker),
        box_of(&actor.actor, walker.size),
    );
}

/// Lets `actor` move by its velocity, be stopped by walls, and from the side fall.
pub(crate) fn add_moving_body(plan: &LevelPlan, actor: &mut Blueprint, size: IVec2) {
    let (gait, gravity) = match plan.view {
        View::Side => (Gait::Walk, GRAVITY * plan.metrics.stretch.y),
        View::Top => (Gait::Glide, 0.0),
    };
    actor.add(MoveComponent {
        velocity: Vec2::ZERO,
        gravity,
    });
    actor.add(CollisionComponent::new(size, gait));
}

/// Objects are often placed a little way into the floor. This is how many pixels free `body`, or 0 if none do.
fn lift_out_of_floor(terrain: &Terrain, body: PixelRect) -> i32 {
    let is_free = |&lift: &i32| !terrain.touches(body.moved(IVec2::NEG_Y * lift), Surface::SOLID);
    (0..body.h).find(is_free).unwrap_or(0)
}

/// Whether a walker at `area` would find safe ground `distance` pixels past its front; negative is to the left.
pub(crate) fn has_ground_ahead(stage: &mut Stage, area: PixelRect, distance: i32) -> bool {
    has_known_ground_ahead(stage, area, distance, &mut KnownStretch::default())
}

/// The same, but it skips the search where `known` has cached a yes for this `distance`.
#[inline]
pub(crate) fn has_known_ground_ahead(
    stage: &mut Stage,
    area: PixelRect,
    distance: i32,
    known: &mut KnownStretch,
) -> bool {
    let front = if distance > 0 {
        area.right() - 1
    } else {
        area.x
    };
    let depth = area.w + EXTRA_PROBE_DEPTH;
    let probe = PixelRect::new(front + distance, area.bottom() - 1, 1, depth);
    let around = stage.surroundings(area, distance.abs() + depth);
    let is_safe = || {
        around.touches(probe, Surface::SOLID | Surface::ONE_WAY | Surface::LADDER)
            && !around.touches(probe, Surface::HAZARD)
    };
    if around.blocks.is_empty() {
        known.holds(area, is_safe)
    } else {
        is_safe()
    }
}
