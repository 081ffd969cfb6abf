//! Changes an enemy's values as its health falls.

use std::cmp::Reverse;
use std::sync::Arc;

use super::health::HEALTH;
use crate::base::{Diagnostic, Result};
use crate::content::model::map::Value;
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Component, Cx, update_order};
use crate::engine::components::RouteComponent;
use crate::game::classes::common::EnemyCombat;
use crate::game::draw::Burst;
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

pub(crate) const PHASES: Property = Property::text(
    "phases",
    "",
    "tables of other values, each with the `health` at which it begins",
);
pub(crate) const MAX_PHASES: usize = 16;
const PHASE_SHAKE: f32 = 4.0;

pub(crate) const CLASS: Class = Class {
    name: "phases",
    doc: "Takes other values as its health falls, as a boss does.",
    properties: &[PHASES],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    can_be_spawned: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    spawning.declare(FixtureKind::Unpredictable, spawning.area.covering_pixels());
    let Some(Value::List(tables)) = spawning.object.properties.get(PHASES.name) else {
        return Ok(());
    };
    if !spawning.class.reads(HEALTH.name) {
        return Err(Diagnostic::error(
            "its class has phases, but no 'health' component",
        ));
    }
    let mut phases = Vec::new();
    for table in tables.iter().take(MAX_PHASES) {
        let Value::Class(changes) = table.plain() else {
            continue;
        };
        let health = changes.int_or(HEALTH.name, 0)?;
        let mut changes = changes.clone();
        // A phase has no phases of its own.
        changes.set(PHASES.name, false);
        if let Some(blueprint) = spawning.build_changed(&changes) {
            let health = health.max(0) as u32;
            phases.push(BossPhase { health, blueprint });
        }
    }
    phases.sort_by_key(|phase| Reverse(phase.health));
    actor.add(Phases {
        phases: phases.into(),
        begun: 0,
    });
    Ok(())
}

struct BossPhase {
    /// It begins when this much is left.
    health: u32,
    /// The actor's components as they are in this phase.
    blueprint: Blueprint,
}

#[derive(Clone)]
struct Phases {
    phases: Arc<[BossPhase]>,
    /// How many of them have begun.
    begun: usize,
}

impl Component for Phases {
    /// After the hit that begins a phase.
    const ORDER: i32 = update_order::REACT + 2;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let Some(phase) = self.phases.get(self.begun) else {
            return;
        };
        let Some(before) = cx.siblings.get::<EnemyCombat>().cloned() else {
            return;
        };
        if before.health.is_some_and(|health| health > phase.health) {
            return;
        }
        let tick = cx.stage.tick;
        let trips = cx
            .siblings
            .get::<RouteComponent>()
            .map(|route| route.trips_at(tick));
        self.begun += 1;
        cx.siblings.replace_from(&phase.blueprint);

        // It goes on from where it is, with the health that it has.
        if let Some(combat) = cx.siblings.get::<EnemyCombat>() {
            combat.health = before.health;
            combat.full_health = before.full_health;
            combat.dazed_ticks = before.dazed_ticks;
        }
        if let Some(route) = cx.siblings.get::<RouteComponent>()
            && let Some(trips) = trips
        {
            route.head_start += trips - route.trips_at(tick);
        }
        let play = Play::of(cx.shared);
        play.announce(Effect::Mimic, Burst::Poof, cx.actor.position);
        play.shake(PHASE_SHAKE);
    }
}
