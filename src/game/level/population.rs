//! Turns a level's objects into actors, each by its class.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::RoomChanges;
use super::object_key::object_keys;
use crate::content::model::map::MapObject;
use crate::content::model::sprites::Art;
use crate::engine::actor::{ActorId, Blueprint, World};
use crate::game::classes;
use crate::game::plan::{LevelPlan, Spawn, SpawnSource};
use crate::game::rules::FixtureKind;
use crate::game::spawn::{Class, SpawnRegistry, Spawning};

/// What became of a spawn when its level was set up.
#[derive(Clone, Copy)]
pub(crate) enum SpawnResult {
    Actor(ActorId),
    /// The hero removed it on an earlier visit.
    Removed,
    /// Its class refused it, or another class took its object.
    Skipped,
}

/// The objects that a level was set up with.
#[derive(Default)]
pub(crate) struct Population {
    /// The spawns of the classes from outside the crate. Their indices follow those of the plan's.
    pub custom_spawns: Vec<Spawn>,
    /// The layer and the index of each object that one of those classes took.
    pub custom_objects: FxHashSet<(usize, usize)>,
    /// One for each spawn.
    pub results: Vec<SpawnResult>,
    pub registry: SpawnRegistry,
    /// What the hero had changed before.
    pub earlier_changes: Arc<RoomChanges>,
}

impl Population {
    /// Adds an actor to `world` for each object, but for those that `changes` has removed.
    pub(crate) fn spawn(
        world: &mut World,
        plan: &LevelPlan,
        art: &Art,
        custom_classes: &[Class],
        changes: &Arc<RoomChanges>,
    ) -> Self {
        let mut population = Self {
            earlier_changes: Arc::clone(changes),
            ..Self::default()
        };
        population.find_custom_objects(plan, custom_classes);
        let spawns: Vec<&Spawn> = plan
            .spawns
            .iter()
            .chain(&population.custom_spawns)
            .collect();

        let mut factory = ActorFactory {
            plan,
            art,
            custom_classes,
            spawnable_classes: spawnable_classes(custom_classes),
            registry: SpawnRegistry::default(),
        };
        let mut keys = Vec::new();
        if changes.has_objects() {
            keys = object_keys(plan, spawns.iter().copied());
        }
        for (index, key) in keys.iter().enumerate() {
            if changes.used.contains(key) {
                factory.registry.used.push(index as u32);
            }
        }
        factory.link_objects();

        for (index, spawn) in spawns.into_iter().enumerate() {
            if index < plan.spawns.len() && population.is_taken_by_custom_class(spawn) {
                population.results.push(SpawnResult::Skipped);
                continue;
            }
            // A removed object is built all the same, so that what it declares is known.
            let was_removed = keys
                .get(index)
                .is_some_and(|key| changes.removed.contains(key));
            let result = match factory.build(spawn, index as u32) {
                None => SpawnResult::Skipped,
                Some(_) if was_removed => SpawnResult::Removed,
                Some(blueprint) => SpawnResult::Actor(world.spawn(&blueprint)),
            };
            population.results.push(result);
        }
        for prefab in &factory.registry.prefabs {
            world.register(prefab);
        }
        population.registry = factory.registry;
        population
    }

    /// The worth of all coins that are placed in the map.
    pub(crate) fn total_coins(&self) -> u32 {
        let mut total: u32 = 0;
        for fixture in &self.registry.fixtures {
            if let FixtureKind::Coin(worth) = fixture.kind {
                total = total.saturating_add(worth);
            }
        }
        total
    }

    /// The plan knows only the built-in classes, so the objects of the others are looked for here.
    fn find_custom_objects(&mut self, plan: &LevelPlan, custom_classes: &[Class]) {
        for (layer, flat) in plan.map.flat_layers().iter().enumerate() {
            for (index, object) in flat.layer.object_list().iter().enumerate() {
                let Some(class) = class_of(object, custom_classes) else {
                    continue;
                };
                self.custom_spawns.push(Spawn {
                    class: class.name,
                    area: plan.map.object_box(object, flat.grid).moved(flat.offset),
                    layer,
                    source: SpawnSource::Object(index),
                    properties: None,
                });
                self.custom_objects.insert((layer, index));
            }
        }
    }

    fn is_taken_by_custom_class(&self, spawn: &Spawn) -> bool {
        match spawn.source {
            SpawnSource::Object(index) => self.custom_objects.contains(&(spawn.layer, index)),
            SpawnSource::Cell(..) => false,
        }
    }
}

/// An object with no class goes by its name.
fn class_of<'a>(object: &MapObject, classes: &'a [Class]) -> Option<&'a Class> {
    let word = if object.class.is_empty() {
        &object.name
    } else {
        &object.class
    };
    classes
        .iter()
        .find(|class| class.name.eq_ignore_ascii_case(word))
}

/// The built-in classes that say so, and every class from outside the crate.
fn spawnable_classes(custom_classes: &[Class]) -> Vec<Class> {
    let mut spawnable = classes::spawnable();
    spawnable.retain(|class| {
        custom_classes
            .iter()
            .all(|custom| custom.name != class.name)
    });
    spawnable.extend_from_slice(custom_classes);
    spawnable
}

/// Runs the spawn functions of one level's objects.
struct ActorFactory<'a> {
    plan: &'a LevelPlan,
    art: &'a Art,
    custom_classes: &'a [Class],
    spawnable_classes: Vec<Class>,
    registry: SpawnRegistry,
}

impl ActorFactory<'_> {
    /// Notes which objects send signals to which, as their classes' traits say.
    fn link_objects(&mut self) {
        for (index, spawn) in self.plan.spawns.iter().enumerate() {
            if let Some(property) = classes::traits(spawn.class).signal_property
                && let Ok(target) = property.read_text(&self.plan.object(spawn))
            {
                let has_sent = self.registry.was_used(index as u32);
                self.registry.links.add_sender(target, has_sent);
            }
        }
        for spawn in &self.plan.spawns {
            if classes::traits(spawn.class).receives_signals {
                self.registry.links.add_receiver(&self.plan.object(spawn));
            }
        }
    }

    fn build(&mut self, spawn: &Spawn, index: u32) -> Option<Blueprint> {
        let plan = self.plan;
        let class = classes::find_with_custom(spawn.class, self.custom_classes)?;
        let first_diagnostic = self.registry.diagnostics.len();
        let spawning = Spawning {
            object: &plan.object(spawn),
            area: spawn.area,
            route: &plan.route(spawn),
            index,
            plan,
            art: self.art,
            spawnable_classes: &self.spawnable_classes,
            registry: &mut self.registry,
        };
        let blueprint = spawning.build(*class);
        for diagnostic in &mut self.registry.diagnostics[first_diagnostic..] {
            diagnostic.file = plan.map.path.clone();
            diagnostic.place = plan.place(spawn);
        }
        blueprint
    }
}
