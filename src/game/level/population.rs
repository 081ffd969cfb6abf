//! Turns a level's objects into actors, each by its class.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::RoomChanges;
use super::circuit_check::finish_circuit;
use super::object_key::object_keys;
use crate::content::model::map::MapObject;
use crate::content::model::sprites::Art;
use crate::engine::actor::{ActorId, Blueprint, World};
use crate::game::classes::LevelClasses;
use crate::game::plan::{LevelPlan, Spawn, SpawnSource};
use crate::game::rules::FixtureKind;
use crate::game::spawn::{Class, OPENS, ObjectClass, SpawnProgress, SpawnRegistry, Spawning};
use crate::game::wiring::Circuit;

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
    pub circuit: Arc<Circuit>,
    /// The pages of dialogue that were read on an earlier visit, each as its object and its number.
    pub pages_read: Vec<(u32, u32)>,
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

        let classes = LevelClasses::new(&plan.classes, custom_classes);
        let mut factory = ActorFactory {
            plan,
            art,
            classes: &classes,
            spawnable_classes: classes.spawnable(),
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
            for &page in changes.pages_read.get(key).into_iter().flatten() {
                population.pages_read.push((index as u32, page));
            }
        }
        factory.link_objects(&spawns);
        // A list that grows step by step leaves its outgrown memory behind.
        factory.registry.fixtures.reserve(spawns.len());
        population.results.reserve(spawns.len());

        for (index, &spawn) in spawns.iter().enumerate() {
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
        population.circuit = Arc::new(finish_circuit(
            &mut factory.registry,
            plan,
            &spawns,
            &classes,
        ));
        population.registry = factory.registry;
        population
    }

    /// The actor that an object became, though it may have died since.
    pub(crate) fn actor_of(&self, index: u32) -> Option<ActorId> {
        match self.results.get(index as usize)? {
            SpawnResult::Actor(id) => Some(*id),
            SpawnResult::Removed | SpawnResult::Skipped => None,
        }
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

/// Runs the spawn functions of one level's objects.
struct ActorFactory<'a> {
    plan: &'a LevelPlan,
    art: &'a Art,
    classes: &'a LevelClasses,
    spawnable_classes: Vec<&'a ObjectClass>,
    registry: SpawnRegistry,
}

impl<'a> ActorFactory<'a> {
    /// A spawn's class, and its object with that class's values.
    fn look_up(&self, spawn: &Spawn) -> Option<(&'a ObjectClass, Cow<'a, MapObject>)> {
        let class = self.classes.find(spawn.class)?;
        Some((class, class.complete(self.plan.object(spawn))))
    }

    /// Notes which doors and platforms are named by an `opens` property.
    fn link_objects(&mut self, spawns: &[&Spawn]) {
        let mut linked_classes: Vec<&ObjectClass> = self.classes.all().collect();
        linked_classes.retain(|class| class.traits.can_be_opened || class.reads(OPENS.name));
        for spawn in spawns {
            if linked_classes.iter().any(|class| class.name == spawn.class)
                && let Some((class, object)) = self.look_up(spawn)
            {
                if class.traits.can_be_opened {
                    self.registry.links.add_receiver(&object);
                }
                if class.reads(OPENS.name) {
                    self.registry.links.add_opener(&object);
                }
            }
        }
    }

    fn build(&mut self, spawn: &Spawn, index: u32) -> Option<Blueprint> {
        let plan = self.plan;
        let (class, object) = self.look_up(spawn)?;
        let first_diagnostic = self.registry.diagnostics.len();
        let spawning = Spawning {
            object: &object,
            area: spawn.area,
            route: &plan.route(spawn),
            index,
            plan,
            art: self.art,
            spawnable_classes: &self.spawnable_classes,
            class,
            progress: SpawnProgress::default(),
            registry: &mut self.registry,
        };
        let blueprint = spawning.build();

        // Each component that reads a wrong value reports it.
        let mut diagnostics = self.registry.diagnostics.split_off(first_diagnostic);
        while let Some(mut diagnostic) = diagnostics.pop() {
            if !diagnostics.contains(&diagnostic) {
                diagnostic.file = plan.map.path.clone();
                diagnostic.place = plan.place(spawn);
                self.registry
                    .diagnostics
                    .insert(first_diagnostic, diagnostic);
            }
        }
        blueprint
    }
}
