//! An area in which actors appear at random.

use std::sync::Arc;

use crate::base::{Diagnostic, IVec2, PixelRect, Rect, Result, TICKS_PER_SECOND, Vec2, vec2};
use crate::engine::actor::{ActorId, Blueprint, Component, Cx};
use crate::engine::physics::{Body, Surface};
use crate::game::draw::Burst;
use crate::game::rules::{Fixture, FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, ObjectClass, Property, Spawning};

const SPAWNS: Property = Property::text("spawns", "enemy", "the class of what it makes");
const EVERY: Property = Property::number("every", 3.0, (0.05, 3600.0), "seconds between tries");
const MAX: Property = Property::whole(
    "max",
    3,
    (0.0, MAX_CHILDREN as f32),
    "how many of its own may be alive",
);

const MAX_CHILDREN: usize = 32;
/// How many actors all of a level's spawners may have alive together.
const MAX_CHILDREN_IN_LEVEL: usize = 2000;
/// The room that must be free of walls for a child to appear, on 16 px tiles.
const CHILD_SIZE: Vec2 = vec2(12.0, 12.0);
const MIN_DISTANCE_FROM_HERO: f32 = 24.0;

pub(crate) const CLASS: Class = Class {
    name: "spawner",
    doc: "Makes actors at random places in its box, the same on every run; never in a wall or on the hero.",
    properties: &[SPAWNS, EVERY, MAX],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    is_dangerous: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let name = spawning.text(SPAWNS);
    let seconds = spawning.number(EVERY);
    let asked_for = spawning.number(MAX) as usize;
    let class = choose_class(spawning, &name);
    let max_children = asked_for.min(MAX_CHILDREN_IN_LEVEL - spawning.registry.max_spawned);
    if max_children < asked_for {
        let message =
            format!("a level's spawners can keep only {MAX_CHILDREN_IN_LEVEL} actors alive");
        spawning.report(Diagnostic::warning(message));
    }
    spawning.declare_scenery();
    if max_children == 0 {
        return Ok(());
    }
    let Some(class) = class else {
        return Ok(());
    };
    let Some((child, fixtures)) = spawning.build_prefab(class) else {
        return Ok(());
    };

    let spawner = Spawner {
        child: Arc::new(child),
        area: spawning.area,
        child_size: (CHILD_SIZE * spawning.plan.metrics.scale).as_ivec2(),
        period_ticks: (seconds * TICKS_PER_SECOND as f32).round() as u64,
        max_children,
        children: [ActorId::default(); MAX_CHILDREN],
    };
    for fixture in &fixtures {
        spawning.declare(kind_when_spawned(fixture), spawner.area_covered_by(fixture));
    }
    spawning.registry.prefabs.push(Arc::clone(&spawner.child));
    spawning.registry.max_spawned += max_children;
    actor.add(spawner);
    Ok(())
}

/// The class called `name`, in any letter case. If that cannot be spawned, this is reported and the default class is used.
fn choose_class<'a>(spawning: &mut Spawning<'a>, name: &str) -> Option<&'a ObjectClass> {
    let classes = spawning.spawnable_classes;
    let find = |name: &str| {
        let wanted = name.trim().to_lowercase();
        let found = classes
            .iter()
            .find(|class| class.name.to_lowercase() == wanted);
        found.copied()
    };
    if let Some(class) = find(name) {
        return Some(class);
    }
    let names: Vec<&str> = classes.iter().map(|class| class.name).collect();
    let (last, others) = names.split_last()?;
    let choices = format!("{} or {last}", others.join(", "));
    spawning.report_word(SPAWNS, name, choices, names);
    find(&SPAWNS.default.to_string())
}

/// What the solver may assume of a child, which can be anywhere in the spawner's box, or absent.
fn kind_when_spawned(fixture: &Fixture) -> FixtureKind {
    if fixture.route.is_some() {
        return FixtureKind::Unknown;
    }
    match fixture.kind {
        FixtureKind::Scenery | FixtureKind::Coin(_) | FixtureKind::Switch => FixtureKind::Scenery,
        FixtureKind::Unpredictable => FixtureKind::Unpredictable,
        FixtureKind::Bouncer | FixtureKind::Hazard => FixtureKind::Bouncer,
        FixtureKind::Walker(walker) => FixtureKind::Walker(walker),
        _ => FixtureKind::Unknown,
    }
}

#[derive(Clone)]
struct Spawner {
    child: Arc<Blueprint>,
    area: Rect,
    child_size: IVec2,
    period_ticks: u64,
    max_children: usize,
    /// A slot is free when the actor in it is dead.
    children: [ActorId; MAX_CHILDREN],
}

impl Spawner {
    /// From the bottom middle of the box to a child's feet. `share` goes from (0, 0) at the top left to (1, 1).
    fn child_offset(&self, share: Vec2) -> Vec2 {
        let free_space = (self.area.size() - self.child_size.as_vec2()).max(Vec2::ZERO);
        free_space * (share - vec2(0.5, 1.0))
    }

    /// All that a fixture of the child's blueprint may cover, wherever the child appears.
    fn area_covered_by(&self, fixture: &Fixture) -> PixelRect {
        let to_bottom_middle = self.area.feet() - self.child.actor.position;
        let to_top_left = (to_bottom_middle + self.child_offset(Vec2::ZERO)).floor();
        let to_bottom_right = (to_bottom_middle + self.child_offset(Vec2::ONE)).ceil();
        let first = fixture.area.moved(to_top_left.as_ivec2());
        let last = fixture.area.moved(to_bottom_right.as_ivec2());
        first.union(last)
    }
}

impl Component for Spawner {
    fn update(&mut self, cx: &mut Cx<'_>) {
        if !cx.stage.tick.is_multiple_of(self.period_ticks) {
            return;
        }
        let is_free = |&slot: &usize| !cx.stage.is_alive(self.children[slot]);
        let Some(slot) = (0..self.max_children).find(is_free) else {
            return;
        };
        let across = cx.stage.random.rand_float();
        let down = cx.stage.random.rand_float();
        let feet = self.area.feet() + self.child_offset(vec2(across, down));
        let body = Body::standing(feet, self.child_size);

        let play = Play::of(cx.shared);
        if play.hero_is_near(body.area, MIN_DISTANCE_FROM_HERO)
            || cx.stage.terrain.touches(body.area, Surface::SOLID)
        {
            return;
        }
        play.burst(Burst::Poof, body.area.to_rect().center());
        self.children[slot] = cx.spawn(&self.child, body.feet());
    }
}
