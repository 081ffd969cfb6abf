//! An enemy that jumps on the beat.

use super::enemy::Patrol;
use super::foe::{GRAVITY, enlist, give_legs, has_ground_ahead};
use super::parts::{RANGE, SPEED, SPRITE, show};
use super::{Class, ClassTraits, Property, Spawning};
use crate::base::{Result, Vec2, vec2};
use crate::engine::actor::{Blueprint, Component, Cx};
use crate::engine::components::{CollisionComponent, MoveComponent};
use crate::game::{Hop, Play, View, Walker};

const EVERY: Property = Property::number("beats", 2.0, (0.25, 1024.0), "beats between hops");
const HEIGHT: Property = Property::number("height", 32.0, (0.0, 1024.0), "how high it hops");

pub const CLASS: Class = Class {
    name: "hopper",
    doc: "Hops on the beat, and only to where there is ground. From above it patrols.",
    properties: &[EVERY, HEIGHT, SPEED, RANGE, SPRITE],
    spawn,
};

pub const TRAITS: ClassTraits = ClassTraits {
    is_dangerous: true,
    can_be_spawned: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = enlist(spawning, actor, "frog");
    let (speed, range, every) = (
        spawning.length(SPEED),
        spawning.length(RANGE),
        spawning.number(EVERY).into(),
    );
    let height = spawning.number(HEIGHT);
    let lift = (2.0 * GRAVITY * height).sqrt();
    let stretch = spawning.plan.metrics.stretch.y;
    let span = speed * 2.0 * lift / GRAVITY;
    let hopper = Hopper {
        every,
        leap: vec2(-speed, -lift * stretch),
        span,
        range,
        home: None,
    };
    let walker = Walker {
        size,
        speed,
        hop: Some(Hop {
            height: height * stretch,
            span,
            range,
        }),
    };
    match spawning.plan.view {
        View::Side => give_legs(spawning, actor.add(hopper), walker),
        View::Top => Patrol::new(speed, range).add_to(spawning, actor, walker),
    }
    Ok(())
}

#[derive(Clone)]
struct Hopper {
    every: f64,
    leap: Vec2,
    /// How far one hop goes.
    span: f32,
    range: f32,
    home: Option<f32>,
}

impl Component for Hopper {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let Some(&mut body) = cx.siblings.get::<CollisionComponent>() else {
            return;
        };
        let from_home = cx.actor.position.x - *self.home.get_or_insert(cx.actor.position.x);
        if body.stopped.x {
            self.leap.x = -self.leap.x;
        }
        if !body.grounded {
            return;
        }
        let play = Play::of(cx.shared);
        let hops = play.beat % self.every < Play::beats_a_tick(&play.plan);
        let mut velocity = Vec2::ZERO;
        if hops {
            let mut can_go = |speed: &f32| {
                let step = self.span.copysign(*speed);
                let stays_near = self.range == 0.0
                    || (from_home + step).abs() <= self.range.max(from_home.abs());
                stays_near && has_ground_ahead(cx, body.area(), step as i32)
            };
            let sideways = [self.leap.x, -self.leap.x].into_iter().find(&mut can_go);
            self.leap.x = sideways.unwrap_or(self.leap.x);
            velocity = self.leap.with_x(sideways.unwrap_or(0.0));
        }
        show(&mut cx.siblings, if hops { "jump" } else { "move" }, 1.0);
        if let Some(mover) = cx.siblings.get::<MoveComponent>() {
            mover.velocity = velocity;
        }
    }
}
