//! An area in which actors appear at random.

use std::sync::Arc;

use super::parts::TILE;
use super::{Class, ClassTraits, Property, Spawning};
use crate::base::{Diagnostic, IVec2, PixelRect, Rect, Result, TICKS_PER_SECOND, Vec2};
use crate::content::model::map::MapObject;
use crate::engine::actor::{ActorId, Blueprint, Component, Cx};
use crate::engine::physics::{Body, Surface};
use crate::game::cast::MAX_BORN;
use crate::game::{Burst, FixtureKind, Play};

const MAX_CHILDREN: usize = 32;
const SPAWNS: Property = Property::text(
    "spawns",
    "enemy",
    "`enemy`, `chaser`, `flyer`, `hopper` or `coin`",
);
const EVERY: Property = Property::number("every", 3.0, (0.05, 3600.0), "seconds between tries");
const MAX: Property = Property::whole(
    "max",
    3,
    (0.0, MAX_CHILDREN as f32),
    "how many of its own may be alive",
);
const CHILDREN: [&str; 5] = ["enemy", "chaser", "flyer", "hopper", "coin"];
const ELBOW_ROOM: f32 = 24.0;

pub const CLASS: Class = Class {
    name: "spawner",
    doc: "Makes actors at random places in its box, the same on every run; never in a wall or on the hero.",
    properties: &[SPAWNS, EVERY, MAX],
    spawn,
};

pub const TRAITS: ClassTraits = ClassTraits {
    is_dangerous: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let (mut name, every, asked) = (
        spawning.text(SPAWNS),
        spawning.number(EVERY),
        spawning.number(MAX) as usize,
    );
    let is_guest = spawning
        .cast
        .custom_classes
        .iter()
        .any(|class| class.name == name);
    if !is_guest && !CHILDREN.contains(&name.as_str()) {
        spawning.report_word(
            SPAWNS,
            &name,
            "enemy, chaser, flyer, hopper or coin",
            CHILDREN,
        );
        name = CHILDREN[0].into();
    }
    let most = asked.min(MAX_BORN - spawning.cast.most_born);
    if most < asked {
        spawning.report(Diagnostic::warning(format!(
            "a level's spawners can keep only {MAX_BORN} actors alive"
        )));
    }
    spawning.declare_scenery();
    let Some(class) = spawning.cast.class(&name).filter(|_| most > 0) else {
        return Ok(());
    };
    let size = (TILE * 0.75 * spawning.plan.metrics.scale).as_ivec2();
    let Some(child) = build_child(spawning, class, size) else {
        return Ok(());
    };
    spawning.cast.prefabs.push(Arc::clone(&child));
    spawning.cast.most_born += most;
    let period = (every * TICKS_PER_SECOND as f32).round() as u64;
    actor.add(Spawner {
        child,
        area: spawning.area,
        size,
        period,
        most,
        children: [ActorId::default(); MAX_CHILDREN],
    });
    Ok(())
}

/// Makes the blueprint of the spawner's children, and declares what they do wherever they may appear.
fn build_child(spawning: &mut Spawning<'_>, class: Class, size: IVec2) -> Option<Arc<Blueprint>> {
    let total_coins = spawning.cast.total_coins;
    let known = spawning.cast.fixtures.len();
    let child = Spawning {
        object: &MapObject::default(),
        area: Rect::default(),
        route: &[],
        index: Spawning::NO_INDEX,
        plan: spawning.plan,
        art: spawning.art,
        class,
        cast: spawning.cast,
    };
    let child = child.build();
    spawning.cast.total_coins = total_coins;
    let child = child?;

    let slack = (spawning.area.size() - size.as_vec2()).max(Vec2::ZERO);
    let to_bottom_middle = spawning.area.feet() - child.actor.position;
    let first = (to_bottom_middle - slack * Vec2::new(0.5, 1.0))
        .floor()
        .as_ivec2();
    let last = (to_bottom_middle + slack * Vec2::new(0.5, 0.0))
        .ceil()
        .as_ivec2();
    for fixture in spawning.cast.fixtures.split_off(known) {
        let kind = match fixture.kind {
            _ if fixture.route.is_some() => FixtureKind::Unknown,
            FixtureKind::Scenery | FixtureKind::Coin(_) => FixtureKind::Scenery,
            FixtureKind::Bouncer | FixtureKind::Hazard => FixtureKind::Bouncer,
            FixtureKind::Walker(walker) => FixtureKind::Walker(walker),
            _ => FixtureKind::Unknown,
        };
        spawning.declare(
            kind,
            PixelRect::union(fixture.area.moved(first), fixture.area.moved(last)),
        );
    }
    Some(Arc::new(child))
}

#[derive(Clone)]
struct Spawner {
    child: Arc<Blueprint>,
    area: Rect,
    size: IVec2,
    period: u64,
    most: usize,
    children: [ActorId; MAX_CHILDREN],
}

impl Component for Spawner {
    fn update(&mut self, cx: &mut Cx<'_>) {
        if !cx.stage.tick.is_multiple_of(self.period) {
            return;
        }
        let Some(slot) = self.children[..self.most]
            .iter_mut()
            .find(|child| !cx.stage.is_alive(**child))
        else {
            return;
        };
        let (play, size) = (Play::of(cx.shared), self.size.as_vec2());
        let share = Vec2::new(cx.stage.random.rand_float(), cx.stage.random.rand_float());
        let slack = (self.area.size() - size).max(Vec2::ZERO);
        let body = Body::standing(
            self.area.feet() + slack * (share - Vec2::new(0.5, 1.0)),
            self.size,
        );
        let crowds_hero = play.hero_touches(body.area.grown(play.plan.metrics.pixels(ELBOW_ROOM)));
        if !crowds_hero && !cx.stage.terrain.touches(body.area, Surface::SOLID) {
            *slot = cx.stage.spawn(&self.child, body.feet());
            play.burst(Burst::Poof, body.area.to_rect().center());
        }
    }
}
