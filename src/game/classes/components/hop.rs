//! Jumps on the beat.

use crate::base::{PixelRect, Result, Vec2, vec2};
use crate::engine::actor::{Blueprint, Component, Cx, Stage};
use crate::engine::components::{CollisionComponent, MoveComponent};
use crate::game::classes::common::{
    GRAVITY, Patrol, RANGE, SPEED, SPRITE, has_ground_ahead, make_creature, make_walker, show_clip,
};
use crate::game::rules::{Hop, Play, View, Walker};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const EVERY: Property = Property::number("beats", 2.0, (0.25, 1024.0), "beats between hops");
const HEIGHT: Property = Property::number("height", 32.0, (0.0, 1024.0), "how high it hops");

pub(crate) const CLASS: Class = Class {
    name: "hop",
    doc: "Hops on the beat, and only to where there is ground. From above it patrols.",
    properties: &[EVERY, HEIGHT, SPEED, RANGE, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    roams: true,
    can_be_spawned: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = make_creature(spawning, actor);
    let speed = spawning.length(SPEED);
    let range = spawning.length(RANGE);
    let beats_per_hop = f64::from(spawning.number(EVERY));
    let height = spawning.number(HEIGHT);

    let stretch = spawning.plan.metrics.stretch.y;
    let upward_speed = (2.0 * GRAVITY * height).sqrt();
    let span = speed * 2.0 * upward_speed / GRAVITY;
    let hop = Hop {
        height: height * stretch,
        span,
        range,
    };
    let walker = Walker {
        size,
        speed,
        hop: Some(hop),
    };
    if spawning.plan.view == View::Top {
        Patrol::new(speed, range).add_to(spawning, actor, walker);
        return Ok(());
    }
    actor.add(Hopper {
        hop,
        beats_per_hop,
        take_off: vec2(-speed, -upward_speed * stretch),
        origin_x: None,
    });
    make_walker(spawning, actor, walker);
    Ok(())
}

#[derive(Clone)]
struct Hopper {
    hop: Hop,
    beats_per_hop: f64,
    /// The velocity of its next hop, if there is ground that way.
    take_off: Vec2,
    /// Where it was on its first tick.
    origin_x: Option<f32>,
}

impl Hopper {
    /// It hops onward, or else back, or else on the spot.
    fn choose_velocity(&mut self, stage: &mut Stage, area: PixelRect, from_origin: f32) -> Vec2 {
        for sideways in [self.take_off.x, -self.take_off.x] {
            let distance = self.hop.span.copysign(sideways);
            // One that was pushed out of its range may still hop back toward it.
            let limit = self.hop.range.max(from_origin.abs());
            let stays_in_range = self.hop.range == 0.0 || (from_origin + distance).abs() <= limit;
            if stays_in_range && has_ground_ahead(stage, area, distance as i32) {
                self.take_off.x = sideways;
                return self.take_off;
            }
        }
        self.take_off.with_x(0.0)
    }
}

impl Component for Hopper {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let Some(&mut body) = cx.siblings.get::<CollisionComponent>() else {
            return;
        };
        let origin_x = *self.origin_x.get_or_insert(cx.actor.position.x);
        if body.stopped.x {
            self.take_off.x = -self.take_off.x;
        }
        if !body.grounded {
            return;
        }
        let mut velocity = Vec2::ZERO;
        if Play::of(cx.shared).is_on_beat(self.beats_per_hop) {
            velocity = self.choose_velocity(cx.stage, body.area(), cx.actor.position.x - origin_x);
            show_clip(&mut cx.siblings, "jump", 1.0);
        } else {
            show_clip(&mut cx.siblings, "move", 1.0);
        }
        if let Some(mover) = cx.siblings.get::<MoveComponent>() {
            mover.velocity = velocity;
        }
    }
}
