//! A class, and the object that its spawn function is handed.

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use super::{ClassTraits, Property, SpawnRegistry};
use crate::base::{Diagnostic, IVec2, PixelRect, Rect, Result, Vec2, did_you_mean};
use crate::content::model::map::{MapObject, Orientation, Shape};
use crate::content::model::sprites::Art;
use crate::engine::actor::Blueprint;
use crate::engine::components::Route;
use crate::game::plan::{LevelPlan, parse_size};
use crate::game::rules::{Fixture, FixtureKind};

/// The size of an object's box, whatever size the object or its sprite has.
pub(crate) const HIT_BOX: Property =
    Property::text("hit_box", "", "the size of its box, such as `12x20`");

/// A kind of object that is written in Rust. A class in a TOML file can list it as one of its components.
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

/// A class as a level uses it: one that is written in Rust, or several of those with values from a TOML file.
#[derive(Clone, Debug)]
pub struct ObjectClass {
    /// What is typed as the object's class in Tiled.
    pub name: &'static str,
    /// What it does, in a sentence.
    pub doc: String,
    /// What must be known about it before a level is set up.
    pub traits: ClassTraits,
    /// The spawn function of each runs on the same actor.
    pub(crate) components: Vec<Class>,
    /// An object whose properties are the class's values.
    pub(crate) prototype: MapObject,
}

/// What the components of one object have settled so far. The first to ask decides.
#[derive(Default)]
pub(crate) struct SpawnProgress {
    pub size: Option<IVec2>,
    pub is_dressed: bool,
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
    pub(in crate::game) spawnable_classes: &'a [&'a ObjectClass],
    pub(in crate::game) class: &'a ObjectClass,
    pub(in crate::game) progress: SpawnProgress,
    pub(in crate::game) registry: &'a mut SpawnRegistry,
}

impl Spawning<'_> {
    /// The [`Self::index`] of an actor that a spawner makes.
    pub const NO_INDEX: u32 = u32::MAX;

    /// Tells `tilebeat check` the most that the object can do within `area`. If the actor has a `RouteComponent`,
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
        let of_class = property.read_number(&self.class.prototype);
        self.or_default(value, of_class.unwrap_or(property.default_number()))
    }

    /// A length or speed that is stated for 16 px tiles, in this map's pixels.
    pub fn length(&mut self, property: Property) -> f32 {
        self.number(property) * self.plan.metrics.stretch.x
    }

    /// Yes or no.
    pub fn flag(&mut self, property: Property) -> bool {
        let value = property.read_flag(self.object);
        let of_class = property.read_flag(&self.class.prototype);
        self.or_default(value, of_class.unwrap_or(property.default_flag()))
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

    /// The size of the actor's box, which stands on its position: its `hit_box` property, else the object's own
    /// size, or for a point or a line `default`, stated for 16 px tiles.
    pub fn size_or(&mut self, actor: &mut Blueprint, default: Vec2) -> IVec2 {
        if let Some(size) = self.progress.size {
            return size;
        }
        let own_size = self.object_size_or(actor, default);
        self.settle_size(own_size)
    }

    /// Makes `size` that of the actor's box for all its components, unless the `hit_box` property gives another.
    pub(in crate::game) fn settle_size(&mut self, mut size: IVec2) -> IVec2 {
        if let Some(value) = self.object.properties.get(HIT_BOX.name) {
            let typed = value.to_text();
            if let Some(stated) = parse_size(&typed) {
                let scaled = stated.as_vec2() * self.plan.metrics.scale;
                size = scaled.round().as_ivec2().max(IVec2::ONE);
            } else if !typed.trim().is_empty() {
                self.report_word(HIT_BOX, &typed, "a size such as 12x20", []);
            }
        }
        self.progress.size = Some(size);
        size
    }

    /// [`Self::size_or`], without regard to the `hit_box` property or to other components.
    pub(in crate::game) fn object_size_or(&self, actor: &mut Blueprint, default: Vec2) -> IVec2 {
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
