//! Turns a plan's spawns into actors, and keeps what classes need to know of each other meanwhile.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::changes::object_keys;
use super::classes::{self, Class, Spawning};
use super::plan::{LevelPlan, Spawn, SpawnSource};
use super::play::RungBell;
use super::{Fixture, RoomChanges};
use crate::base::Diagnostic;
use crate::content::model::map::Name;
use crate::content::model::sprites::Art;
use crate::engine::actor::{ActorId, Blueprint, Component, World};

/// How many actors all of a level's spawners may have alive together.
pub const MAX_BORN: usize = 2000;

/// What an actor is called.
#[derive(Clone)]
pub struct Tag {
    pub class: &'static str,
    pub name: Name,
}

impl Component for Tag {
    const COSMETIC: bool = true;
}

/// What became of a spawn when its level was set up.
#[derive(Clone, Copy)]
pub enum Placement {
    Actor(ActorId),
    /// The hero removed it on an earlier visit.
    Removed,
    /// Its class refused it, or another class took its object.
    Skipped,
}

/// What spawning a level's objects found.
#[derive(Default)]
pub struct SpawnRegistry {
    pub diagnostics: Vec<Diagnostic>,
    pub total_coins: u32,
    /// Classes from outside the crate.
    pub custom_classes: Vec<Class>,
    /// The layer and index of each object that one of those took.
    pub guest_objects: FxHashSet<(usize, usize)>,
    /// What the spawners make.
    pub prefabs: Vec<Arc<Blueprint>>,
    /// How many of those can be alive at once.
    pub most_born: usize,
    /// The speed of each image layer that a backdrop names.
    pub strips: FxHashMap<String, f32>,
    /// A number for each door that a bell names.
    pub bell_doors: FxHashMap<String, u32>,
    /// The names and ids of all doors.
    pub doors: FxHashSet<String>,
    /// The spawns of the classes from outside the crate. Their indices follow those of the plan's.
    pub guest_spawns: Vec<Spawn>,
    /// One for each spawn.
    pub placements: Vec<Placement>,
    /// What the classes have declared.
    pub fixtures: Vec<Fixture>,
    /// The spawns that opened a way on an earlier visit, ascending.
    pub used: Vec<u32>,
    /// The bells among those.
    pub rung: Vec<RungBell>,
    /// The signals of those bells.
    pub rung_signals: FxHashSet<u32>,
}

impl SpawnRegistry {
    pub fn spawn_all(
        plan: &LevelPlan,
        art: &Art,
        custom_classes: &[Class],
        changes: &RoomChanges,
        world: &mut World,
    ) -> Self {
        let mut cast = Self {
            custom_classes: custom_classes.to_vec(),
            ..Self::default()
        };
        let guest_spawns = cast.find_guests(plan);
        let spawns = || plan.spawns.iter().chain(&guest_spawns);
        let keys = if changes.has_no_objects() {
            Vec::new()
        } else {
            object_keys(plan, spawns())
        };
        cast.used = (0..keys.len() as u32)
            .filter(|&index| changes.used.contains(&keys[index as usize]))
            .collect();
        cast.list_doors(plan);
        for (index, spawn) in spawns().enumerate() {
            let is_removed = keys
                .get(index)
                .is_some_and(|key| changes.removed.contains(key));
            let placement = match cast.build(plan, art, spawn, index) {
                None => Placement::Skipped,
                Some(_) if is_removed => Placement::Removed,
                Some(blueprint) => Placement::Actor(world.spawn(&blueprint)),
            };
            cast.placements.push(placement);
        }
        for kind in &cast.prefabs {
            world.register(kind);
        }
        cast.guest_spawns = guest_spawns;
        cast
    }

    pub fn was_used(&self, index: u32) -> bool {
        self.used.binary_search(&index).is_ok()
    }

    fn build(
        &mut self,
        plan: &LevelPlan,
        art: &Art,
        spawn: &Spawn,
        index: usize,
    ) -> Option<Blueprint> {
        if let SpawnSource::Object(object) = spawn.source
            && index < plan.spawns.len()
            && self.guest_objects.contains(&(spawn.layer, object))
        {
            return None;
        }
        let class = self.class(spawn.class)?;
        let object = plan.object(spawn);
        let route = plan.route(spawn);
        let known = self.diagnostics.len();
        let spawning = Spawning {
            object: &object,
            area: spawn.area,
            route: &route,
            index: index as u32,
            plan,
            art,
            class,
            cast: self,
        };
        let blueprint = spawning.build();
        for diagnostic in &mut self.diagnostics[known..] {
            diagnostic.file = plan.map.path.clone();
            diagnostic.place = plan.place(spawn);
        }
        blueprint
    }

    pub fn class(&self, name: &str) -> Option<Class> {
        self.custom_classes
            .iter()
            .find(|class| class.name == name)
            .or_else(|| classes::find(name))
            .copied()
    }

    fn find_guests(&mut self, plan: &LevelPlan) -> Vec<Spawn> {
        let mut spawns = Vec::new();
        for (layer, flat) in plan.map.flat_layers().iter().enumerate() {
            for (index, object) in flat.layer.object_list().iter().enumerate() {
                let word = if object.class.is_empty() {
                    &object.name
                } else {
                    &object.class
                };
                if let Some(class) = self
                    .custom_classes
                    .iter()
                    .find(|class| class.name.eq_ignore_ascii_case(word))
                {
                    let area = plan.map.object_box(object, flat.grid).moved(flat.offset);
                    spawns.push(Spawn {
                        class: class.name,
                        area,
                        layer,
                        source: SpawnSource::Object(index),
                        properties: None,
                    });
                    self.guest_objects.insert((layer, index));
                }
            }
        }
        spawns
    }

    /// A bell may come before or after its door in the file.
    fn list_doors(&mut self, plan: &LevelPlan) {
        for (index, spawn) in plan.spawns.iter().enumerate() {
            if !["bell", "door"].contains(&spawn.class) {
                continue;
            }
            let object = plan.object(spawn);
            if spawn.class == "door" {
                self.doors
                    .extend([object.name.to_string(), object.id.to_string()]);
            } else if let Some(door) = object
                .text_or("opens", "")
                .ok()
                .filter(|door| !classes::is_unset(door))
            {
                let number = self.bell_doors.len() as u32;
                let signal = *self.bell_doors.entry(door.into_owned()).or_insert(number);
                if self.was_used(index as u32) {
                    self.rung_signals.insert(signal);
                }
            }
        }
    }
}
