//! Runs the spawn functions of a class's components.

use std::sync::Arc;

use super::object_class::overriding;
use super::{ObjectClass, SPRITE, SpawnProgress, Spawning};
use crate::base::{PixelRect, Rect};
use crate::content::model::map::{MapObject, Name, Properties};
use crate::engine::actor::{Actor, Blueprint, Component, draw_order};
use crate::engine::components::{Look, RouteComponent};
use crate::game::rules::{Fixture, FixtureKind};

/// Says which class an actor is of, and what its object is called.
#[derive(Clone)]
pub(crate) struct ClassTag {
    pub class: &'static str,
    /// Most objects have none, and this is the form in which that takes the least memory.
    pub name: Option<Box<Name>>,
}

impl Component for ClassTag {
    const COSMETIC: bool = true;

    fn idle_area(&self, _: &Actor) -> Option<PixelRect> {
        Some(PixelRect::default())
    }
}

impl Spawning<'_> {
    /// The object's actor. None if a component refuses the object.
    pub(in crate::game) fn build(mut self) -> Option<Blueprint> {
        let first_fixture = self.registry.fixtures.len();
        let first_source = self.registry.circuit.sources.len();
        self.add_wires();
        let Some(mut blueprint) = self.add_components() else {
            self.registry.fixtures.truncate(first_fixture);
            self.registry.circuit.sources.truncate(first_source);
            return None;
        };
        if !self.has_declared_all(first_fixture) {
            self.declare(FixtureKind::Unknown, self.area.covering_pixels());
        }
        if let Some(route) = blueprint.get_mut::<RouteComponent>() {
            let route = Arc::new(route.clone());
            for fixture in &mut self.registry.fixtures[first_fixture..] {
                fixture.route = Some(Arc::clone(&route));
            }
        }
        let name = &self.object.name;
        blueprint.add(ClassTag {
            class: self.class.name,
            name: (!name.is_empty()).then(|| Box::new(name.clone())),
        });
        Some(blueprint)
    }

    /// Builds an actor of `class` with its default properties, to be spawned during play. The fixtures that it
    /// declares are returned and not kept, since it has no place yet.
    pub(in crate::game) fn build_prefab(
        &mut self,
        class: &ObjectClass,
    ) -> Option<(Blueprint, Vec<Fixture>)> {
        let first_fixture = self.registry.fixtures.len();
        let prefab = Spawning {
            area: Rect::default(),
            route: &[],
            index: Self::NO_INDEX,
            class,
            ..self.for_object(&class.prototype)
        };
        let blueprint = prefab.build()?;
        let fixtures = self.registry.fixtures.split_off(first_fixture);
        Some((blueprint, fixtures))
    }

    /// Builds the same object again with other values. It declares nothing and is wired to nothing.
    pub(in crate::game) fn build_changed(&mut self, changes: &Properties) -> Option<Blueprint> {
        let mut object = self.object.clone();
        object.properties = overriding(changes, &self.object.properties);
        let fixture_count = self.registry.fixtures.len();
        let source_count = self.registry.circuit.sources.len();
        let blueprint = self.for_object(&object).add_components();
        self.registry.fixtures.truncate(fixture_count);
        self.registry.circuit.sources.truncate(source_count);
        blueprint
    }

    fn for_object<'o>(&'o mut self, object: &'o MapObject) -> Spawning<'o> {
        Spawning {
            object,
            area: self.area,
            route: self.route,
            index: self.index,
            plan: self.plan,
            art: self.art,
            spawnable_classes: self.spawnable_classes,
            class: self.class,
            progress: SpawnProgress::default(),
            registry: self.registry,
        }
    }

    fn add_components(&mut self) -> Option<Blueprint> {
        let mut blueprint = Blueprint::at(self.area.feet());
        for component in &self.class.components {
            if let Err(error) = (component.spawn)(self, &mut blueprint) {
                self.report(error);
                return None;
            }
        }
        let has_own_sprite = self.class.prototype.properties.get(SPRITE.name).is_some();
        if has_own_sprite {
            self.dress(&mut blueprint, "", "idle", Look::at_order(draw_order::PROP));
        }
        Some(blueprint)
    }

    /// Whether the fixtures from `first` on tell all that the object does. A goal that walks off, say, would not.
    fn has_declared_all(&self, first: usize) -> bool {
        let fixtures = &self.registry.fixtures[first..];
        let allows_for_roaming = |fixture: &Fixture| {
            matches!(
                fixture.kind,
                FixtureKind::Walker(_)
                    | FixtureKind::Bouncer
                    | FixtureKind::Scenery
                    | FixtureKind::Unpredictable
            )
        };
        let stays = !self.class.traits.roams;
        !fixtures.is_empty() && (stays || fixtures.iter().all(allows_for_roaming))
    }
}
