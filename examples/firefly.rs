//! Adds a component and an object class, and opens the game with them.
//!
//! `cargo run --example firefly` plays `examples/firefly.tmx`. More arguments go to `tilebeat play`.

use std::f32::consts::TAU;
use std::process::ExitCode;

use tilebeat::actor::{Blueprint, Component, Cx, draw_order, update_order};
use tilebeat::base::{IVec2, Result, TICK_SECONDS, Vec2, vec2};
use tilebeat::components::Look;
use tilebeat::game::classes::{Class, Property, Spawning, box_of};
use tilebeat::game::{Burst, Play};
use tilebeat::model::sound::Effect;

/// A general component: it knows its actor and nothing of this game.
#[derive(Clone)]
struct OrbitComponent {
    center: Vec2,
    radius: f32,
    turns_per_second: f32,
}

impl Component for OrbitComponent {
    const ORDER: i32 = update_order::MOVE;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let angle = cx.stage.tick as f32 * TICK_SECONDS * self.turns_per_second * TAU;
        cx.actor.position = self.center + Vec2::from_angle(angle) * self.radius;
        cx.actor.face(cx.actor.moved().x);
    }
}

/// A hero who rises faster than this has just been lifted.
const LIFTED_SPEED: f32 = 200.0;

/// A rule of the game: it reaches the hero and the score through `Play`.
#[derive(Clone)]
struct Catch {
    size: IVec2,
}

impl Component for Catch {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        if play.hero_touches(box_of(cx.actor, self.size))
            && play.hero.motion.velocity.y > -LIFTED_SPEED
        {
            play.hero.motion.launch(64.0);
            play.announce(Effect::Spring, Burst::Sparkle, cx.actor.position);
        }
    }
}

const RADIUS: Property = Property::number("radius", 12.0, (0.0, 256.0), "how wide it circles");
const TURNS: Property = Property::number("turns", 0.5, (-4.0, 4.0), "turns a second");

const FIREFLY: Class = Class {
    name: "firefly",
    doc: "Circles, and lifts the hero who catches it.",
    properties: &[RADIUS, TURNS],
    spawn: spawn_firefly,
};

fn spawn_firefly(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, vec2(16.0, 16.0));
    let (radius, turns_per_second) = (spawning.length(RADIUS), spawning.number(TURNS));
    actor
        .add(OrbitComponent {
            center: actor.actor.position,
            radius,
            turns_per_second,
        })
        .add(Catch { size });
    spawning.dress(actor, "moth", "move", Look::at_order(draw_order::PICKUP));
    Ok(())
}

fn main() -> ExitCode {
    let level = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/firefly.tmx");
    let arguments = ["tilebeat", "play", level]
        .map(Into::into)
        .into_iter()
        .chain(std::env::args_os().skip(1));
    tilebeat::cli::run_with(arguments, vec![FIREFLY])
}
