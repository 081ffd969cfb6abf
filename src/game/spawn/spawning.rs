//! A class, and the object that its spawn function is handed.

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use super::{Property, SpawnRegistry};
use crate::base::{Diagnostic, IVec2, PixelRect, Rect, Result, Vec2, did_you_mean};
use crate::content::model::map::{MapObject, Name, Orientation, Shape};
use crate::content::model::sprites::Art;
use crate::engine::actor::{Blueprint, Component};
use crate::engine::components::{Route, RouteComponent};
use crate::game::plan::LevelPlan;
use crate::game::rules::{Fixture, FixtureKind};

/// A kind of object.
#[derive(Clone, Copy, Debug)]
pub struct Class {
    /// What is typed as the object's class in Tiled.
    pub name: &'static str,
    /// What it does, in a sentence.
    pub doc: &'static str,
    /// What tunes it.
    pub properties: &'static [Property],
    /// Adds its components. On an error the object is left out and the error is reported.
    pub spawn: fn(&mut Spawning<'_>, &mut Blueprint) -> Result<()>,
}

/// Says which class an actor is of, and what its object is called.
#[derive(Clone)]
pub(crate) struct ClassTag {
    pub class: &'static str,
    pub name: Name,
}

impl Component for ClassTag {
    const COSMETIC: bool = true;
}

/// One object that is becoming an actor.
///
/// A bad property value is reported with the map, the object and the property, and its default is used.
pub struct Spawning<'a> {
    /// The object as the map has it.
    pub object: &'a MapObject,
    /// Its box in map pixels; of no size for a point.
    pub area: Rect,
    /// The points of its polyline or polygon, if it is one.
    pub route: &'a [Vec2],
    /// A number that no other object of the level has.
    pub index: u32,
    /// What was worked out about the map.
    pub plan: &'a LevelPlan,
    /// The game's sprite sheets.
    pub art: &'a Art,
    /// The classes whose actors may be made during play.
    pub(in crate::game) spawnable_classes: &'a [Class],
    pub(in crate::game) registry: &'a mut SpawnRegistry,
}

impl Spawning<'_> {
    /// The [`Self::index`] of an actor that a spawner makes.
    pub const NO_INDEX: u32 = u32::MAX;

    /// Runs the spawn function of `class`. None if that refuses the object.
    pub(in crate::game) fn build(mut self, class: Class) -> Option<Blueprint> {
        let mut blueprint = Blueprint::at(self.area.feet());
        let first_fixture = self.registry.fixtures.len();
        if let Err(error) = (class.spawn)(&mut self, &mut blueprint) {
            self.registry.fixtures.truncate(first_fixture);
            self.report(error);
            return None;
        }
        if self.registry.fixtures.len() == first_fixture {
            self.declare(FixtureKind::Unknown, self.area.covering_pixels());
        }
        if let Some(route) = blueprint.get_mut::<RouteComponent>() {
            let route = Arc::new(route.clone());
            for fixture in &mut self.registry.fixtures[first_fixture..] {
                fixture.route = Some(Arc::clone(&route));
            }
        }
        blueprint.add(ClassTag {
            class: class.name,
            name: self.object.name.clone(),
        });
        Some(blueprint)
    }

    /// Builds an actor of `class` with its default properties, to be spawned during play. The fixtures that it
    /// declares are returned and not kept, since it has no place yet.
    pub(in crate::game) fn build_prefab(
        &mut self,
        class: Class,
    ) -> Option<(Blueprint, Vec<Fixture>)> {
        let first_fixture = self.registry.fixtures.len();
        let prefab = Spawning {
            object: &MapObject::default(),
            area: Rect::default(),
            route: &[],
            index: Self::NO_INDEX,
            plan: self.plan,
            art: self.art,
            spawnable_classes: self.spawnable_classes,
            registry: self.registry,
        };
        let blueprint = prefab.build(class)?;
        let fixtures = self.registry.fixtures.split_off(first_fixture);
        Some((blueprint, fixtures))
    }

    /// Tells `tilebeat check` the most that the object can do within `area`. If the actor has a [`RouteComponent`],
    /// the box travels with it; if it moves in another way, give a box that covers its whole path.
    /// Nothing is proved about a level in which a class declares nothing.
    pub fn declare(&mut self, kind: FixtureKind, area: PixelRect) {
        self.registry.fixtures.push(Fixture {
            kind,
            area,
            route: None,
            index: self.index,
        });
    }

    /// Declares that the object does not change where the hero can go.
    pub fn declare_scenery(&mut self) {
        self.declare(FixtureKind::Scenery, PixelRect::default());
    }

    /// Whether the object called [`Play::mark_used`](crate::game::Play::mark_used) before its room was reloaded, so
    /// that it should start as it ended. An actor that died is left out without its class's help.
    pub fn was_used(&self) -> bool {
        self.registry.was_used(self.index)
    }

    /// Reports an error or a warning about this object; the map and the place are filled in.
    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.registry.diagnostics.push(diagnostic);
    }

    /// Reports that a text property is none of the `known` words. `what` says what it must be.
    pub fn report_word<'k>(
        &mut self,
        property: Property,
        typed: &str,
        what: impl Display,
        known: impl IntoIterator<Item = &'k str>,
    ) {
        let name = property.name;
        let hint = did_you_mean(typed, known);
        let message = format!("property '{name}' must be {what}, not '{typed}'{hint}");
        self.report(Diagnostic::warning(message));
    }

    /// A number, inside the property's range.
    pub fn number(&mut self, property: Property) -> f32 {
        let value = property.read_number(self.object);
        self.or_default(value, property.default_number())
    }

    /// A length or speed that is stated for 16 px tiles, in this map's pixels.
    pub fn length(&mut self, property: Property) -> f32 {
        self.number(property) * self.plan.metrics.stretch.x
    }

    /// Yes or no.
    pub fn flag(&mut self, property: Property) -> bool {
        let value = property.read_flag(self.object);
        self.or_default(value, property.default_flag())
    }

    /// Text.
    pub fn text(&mut self, property: Property) -> String {
        let value = property.read_text(self.object);
        self.or_default(value, property.default.to_string())
    }

    /// A file, if one is named.
    pub fn file(&mut self, property: Property) -> Option<Arc<Path>> {
        let path = property.read_file(&self.plan.map, self.object)?;
        Some(path.into())
    }

    /// Its polyline or polygon, if it has one of some length.
    pub fn line(&self) -> Option<Route> {
        let is_ring = matches!(self.object.shape, Shape::Polygon(_));
        Route::new(self.route, is_ring)
    }

    /// The size of the actor's box, which stands on its position: the object's own, or for a point or a
    /// line `default`, stated for 16 px tiles.
    pub fn size_or(&mut self, actor: &mut Blueprint, default: Vec2) -> IVec2 {
        let mut size = self.area.size();
        let is_box = self.route.is_empty() && size.min_element() >= 1.0;
        let is_isometric = self.plan.map.grid.orientation == Orientation::Isometric;
        if !is_box {
            size = default * self.plan.metrics.scale;
        } else if is_isometric && self.object.gid.is_empty() {
            // The bottom of a diamond's box is a corner that it shares with its neighbours.
            let feet = self.area.center() + Vec2::Y * size.y / 4.0;
            actor.actor.teleport(feet);
            size /= 2.0;
        }
        size.round().as_ivec2().max(IVec2::ONE)
    }

    fn or_default<T>(&mut self, value: Result<T>, default: T) -> T {
        match value {
            Ok(value) => value,
            Err(error) => {
                self.report(error);
                default
            }
        }
    }
}
