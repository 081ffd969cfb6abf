//! What all enemies have in common.

use super::Spawning;
use super::parts::{box_of, show};
use crate::base::{IVec2, PixelRect, Vec2, vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Component, Cx, State, draw_order};
use crate::engine::components::{CollisionComponent, Gait, Look, MoveComponent, RouteComponent};
use crate::engine::physics::Surface;
use crate::game::{Burst, FixtureKind, Play, View, Walker};

pub(super) const GRAVITY: f32 = 900.0;
const SIDE_BODY: Vec2 = vec2(12.0, 11.0);
const TOP_BODY: Vec2 = vec2(10.0, 8.0);

/// Hurts the hero at a touch, and dies of a punch or a stomp.
#[derive(Clone)]
pub struct Foe {
    /// Its box, which stands on its actor.
    pub size: IVec2,
    clip: &'static str,
    /// Its spawn, if it was placed in the map.
    index: Option<u32>,
}

impl Foe {
    /// A foe with a box of `size`.
    pub fn new(size: IVec2) -> Self {
        Self {
            size,
            clip: "move",
            index: None,
        }
    }

    fn is_stomped(play: &Play, area: PixelRect) -> bool {
        let (before, now) = (
            play.hero.previous_area.bottom(),
            play.hero.motion.body.area.bottom(),
        );
        play.plan.view == View::Side
            && !play.hero.is_reeling()
            && now > before
            && before <= area.y + area.h / 2
    }
}

impl Component for Foe {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let (play, area, moved) = (
            Play::of(cx.shared),
            box_of(cx.actor, self.size),
            cx.actor.moved(),
        );
        let center = area.to_rect().center();
        let stomped = play.hero_touches(area) && Self::is_stomped(play, area);
        if stomped || play.hero_punches(area) {
            cx.actor.state = State::Dead;
            play.announce(Effect::Hit, Burst::Poof, center);
            play.burst(Burst::Spark, center);
            play.shake(2.0);
            if stomped {
                play.hero.motion.bounce();
            }
        } else if play.hero.motion.tender_area().overlaps(area) {
            play.hurt(center);
        } else if area.y > play.plan.bounds.bottom()
            && cx.siblings.get::<RouteComponent>().is_none()
        {
            cx.actor.state = State::Dead;
            play.fallen.extend(self.index);
        }

        cx.actor.face(moved.x);
        if play.plan.view == View::Top && moved != Vec2::ZERO {
            let clip = if moved.x != 0.0 {
                "move"
            } else {
                ["move_up", "move_down"][usize::from(moved.y > 0.0)]
            };
            if std::mem::replace(&mut self.clip, clip) != clip {
                show(&mut cx.siblings, clip, 1.0);
            }
        }
    }
}

/// Makes `actor` a foe that looks like `sheet`, and returns the size of its box.
pub(super) fn enlist(spawning: &mut Spawning<'_>, actor: &mut Blueprint, sheet: &str) -> IVec2 {
    let usual = if spawning.plan.view == View::Side {
        SIDE_BODY
    } else {
        TOP_BODY
    } * spawning.plan.metrics.scale;
    let own = spawning.size_or(actor, SIDE_BODY).as_vec2() * 0.75;
    let size = if spawning.object.gid.is_empty() {
        usual
    } else {
        own.min(usual * 8.0)
    }
    .as_ivec2()
    .max(IVec2::ONE);
    spawning.dress(actor, sheet, "move", Look::at_order(draw_order::ENEMY));
    let index = (spawning.index != Spawning::NO_INDEX).then_some(spawning.index);
    actor.add(Foe {
        index,
        ..Foe::new(size)
    });
    size
}

/// Lets a foe walk, and from the side fall.
pub(super) fn give_legs(spawning: &mut Spawning<'_>, actor: &mut Blueprint, walker: Walker) {
    let size = walker.size;
    let (gait, gravity) = match spawning.plan.view {
        View::Side => (Gait::Walk, GRAVITY * spawning.plan.metrics.stretch.y),
        View::Top => (Gait::Glide, 0.0),
    };
    // Objects are often placed a little way into the floor.
    let is_free = |lift: &i32| {
        !spawning.plan.terrain.touches(
            box_of(&actor.actor, size).moved(IVec2::NEG_Y * *lift),
            Surface::SOLID,
        )
    };
    let lift = (0..size.y).find(is_free).unwrap_or(0);
    actor
        .actor
        .teleport(actor.actor.position - Vec2::Y * lift as f32);
    actor
        .add(MoveComponent {
            velocity: Vec2::ZERO,
            gravity,
        })
        .add(CollisionComponent::new(size, gait));
    spawning.declare(FixtureKind::Walker(walker), box_of(&actor.actor, size));
}

/// Whether a walker at `area` would find safe ground `distance` pixels past its front.
pub(super) fn has_ground_ahead(cx: &mut Cx<'_>, area: PixelRect, distance: i32) -> bool {
    let x = if distance > 0 {
        area.right() - 1
    } else {
        area.x
    } + distance;
    let probe = PixelRect::new(x, area.bottom() - 1, 1, area.w + 3);
    let around = cx.stage.surroundings(area, distance.abs() + probe.h);
    around.touches(probe, Surface::SOLID | Surface::ONE_WAY | Surface::LADDER)
        && !around.touches(probe, Surface::HAZARD)
}
