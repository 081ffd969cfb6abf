//! What a class's spawn function is handed: the object, its checked properties and ways to give it a look.

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use super::parts::{SPRITE, file_of};
use super::{Class, Property, PropertyValue};
use crate::base::{Diagnostic, IVec2, PixelRect, Rect, Result, Vec2, nearest_word};
use crate::content::model::map::{MapObject, Orientation, Shape};
use crate::content::model::sprites::Art;
use crate::engine::actor::{Blueprint, draw_order};
use crate::engine::components::{
    AnimSpriteComponent, Look, PatternComponent, Route, RouteComponent, TileSpriteComponent,
};
use crate::game::cast::{SpawnRegistry, Tag};
use crate::game::plan::LevelPlan;
use crate::game::{Fixture, FixtureKind, View};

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
    pub(in crate::game) class: Class,
    pub(in crate::game) cast: &'a mut SpawnRegistry,
}

impl Spawning<'_> {
    /// The [`Self::index`] of an actor that a spawner makes.
    pub const NO_INDEX: u32 = u32::MAX;

    pub(in crate::game) fn build(mut self) -> Option<Blueprint> {
        let mut blueprint = Blueprint::at(self.area.feet());
        let known = self.cast.fixtures.len();
        if let Err(error) = (self.class.spawn)(&mut self, &mut blueprint) {
            self.cast.fixtures.truncate(known);
            self.report(error);
            return None;
        }
        if self.cast.fixtures.len() == known {
            self.declare(FixtureKind::Unknown, self.area.covering_pixels());
        }
        if let Some(route) = blueprint.get_mut::<RouteComponent>() {
            let route = Arc::new(route.clone());
            for fixture in &mut self.cast.fixtures[known..] {
                fixture.route = Some(Arc::clone(&route));
            }
        }
        blueprint.add(Tag {
            class: self.class.name,
            name: self.object.name.clone(),
        });
        Some(blueprint)
    }

    /// Tells `tilebeat check` what the object does within `area`. If the actor has a [`RouteComponent`], the box
    /// travels with it. Nothing is proved about a level in which a class declares nothing.
    pub fn declare(&mut self, kind: FixtureKind, area: PixelRect) {
        self.cast.fixtures.push(Fixture {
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

    /// Whether the object called [`Play::mark_progress`](crate::game::Play::mark_progress) before its room was
    /// reloaded, so that it should start as it ended. An actor that died is left out without its class's help.
    pub fn was_used(&self) -> bool {
        self.cast.was_used(self.index)
    }

    /// Reports a problem with this object; the map and the place are filled in.
    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.cast.diagnostics.push(diagnostic);
    }

    /// Reports that a text property is none of the `known` words.
    pub fn report_word<'k>(
        &mut self,
        property: Property,
        typed: &str,
        what: impl Display,
        known: impl IntoIterator<Item = &'k str>,
    ) {
        let hint = nearest_word(typed, known)
            .map(|word| format!("; did you mean '{word}'?"))
            .unwrap_or_default();
        self.report(Diagnostic::warning(format!(
            "property '{}' must be {what}, not '{typed}'{hint}",
            property.name
        )));
    }

    fn or_default<T>(&mut self, value: Result<T>, default: T) -> T {
        value.map_err(|error| self.report(error)).unwrap_or(default)
    }

    /// A number, inside the property's range.
    pub fn number(&mut self, property: Property) -> f32 {
        let Property {
            name,
            range: (least, most),
            ..
        } = property;
        let (default, value) = match property.default {
            PropertyValue::Whole(default) => (
                default as f32,
                self.object.int_or(name, default as i32).map(|n| n as f32),
            ),
            PropertyValue::Number(default) => (default, self.object.float_or(name, default)),
            _ => (least, self.object.float_or(name, least)),
        };
        let value = value.and_then(|value| match (least..=most).contains(&value) {
            true => Ok(value),
            false => Err(Diagnostic::error(format!(
                "property '{name}' must be from {least} to {most}, not {value}"
            ))),
        });
        self.or_default(value, default)
    }

    /// A length or speed that is stated for 16 px tiles, in this map's pixels.
    pub fn length(&mut self, property: Property) -> f32 {
        self.number(property) * self.plan.metrics.stretch.x
    }

    /// Yes or no.
    pub fn flag(&mut self, property: Property) -> bool {
        let default = property.default == PropertyValue::Flag(true);
        self.or_default(self.object.bool_or(property.name, default), default)
    }

    /// Text.
    pub fn text(&mut self, property: Property) -> String {
        let default = property.default.to_string();
        let text = self
            .object
            .text_or(property.name, &default)
            .map(|text| text.into_owned());
        self.or_default(text, default)
    }

    /// A file, if one is named.
    pub fn file(&mut self, property: Property) -> Option<Arc<Path>> {
        file_of(&self.plan.map, self.object, property.name).map(Arc::from)
    }

    /// Its polyline or polygon, if it has one of some length.
    pub fn line(&self) -> Option<Route> {
        Route::new(self.route, matches!(self.object.shape, Shape::Polygon(_)))
    }

    /// The size of the actor's box, which stands on its position: the object's own, or for a point or a
    /// line `default`, stated for 16 px tiles.
    pub fn size_or(&mut self, actor: &mut Blueprint, default: Vec2) -> IVec2 {
        let (own, default) = (self.area.size(), default * self.plan.metrics.scale);
        let is_box = self.route.is_empty() && own.min_element() >= 1.0;
        let mut size = if is_box { own } else { default };
        if is_box
            && self.object.gid.is_empty()
            && self.plan.map.grid.orientation == Orientation::Isometric
        {
            // The bottom of a diamond's box is a corner that it shares with its neighbours.
            actor
                .actor
                .teleport(self.area.center() + Vec2::Y * own.y / 4.0);
            size /= 2.0;
        }
        size.round().as_ivec2().max(IVec2::ONE)
    }

    /// Shows the object's tile if it has one; else the sheet that its `sprite` property names, else `sheet`.
    pub fn dress(&mut self, actor: &mut Blueprint, sheet: &str, clip: &str, look: Look) {
        if let Some(sprite) = self.sprite(actor, sheet, clip, look) {
            actor.add(sprite);
        }
    }

    /// [`Self::dress`], with the sheet repeated to fill a box of `size`.
    pub fn dress_box(
        &mut self,
        actor: &mut Blueprint,
        sheet: &str,
        clip: &str,
        look: Look,
        size: IVec2,
    ) {
        if let Some(sprite) = self.sprite(actor, sheet, clip, look) {
            actor.add(PatternComponent {
                sprite,
                size: size.as_vec2() / self.plan.metrics.scale,
            });
        }
    }

    fn sprite(
        &mut self,
        actor: &mut Blueprint,
        sheet: &str,
        clip: &str,
        mut look: Look,
    ) -> Option<AnimSpriteComponent> {
        if !self.object.visible && look.draw_order == draw_order::PROP {
            return None;
        }
        if self.plan.view == View::Top && look.draw_order >= draw_order::PROP {
            look.draw_order = draw_order::ACTOR;
        }
        if !self.object.gid.is_empty() {
            self.add_tile(actor, Look::at_order(look.draw_order));
            return None;
        }
        let named = self.text(SPRITE);
        let sheets = &self.art.sheets;
        let sheet = match named.as_str() {
            "none" => return None,
            named if sheets.contains_key(named) => self.art.sheet(named),
            named => {
                if !named.is_empty() && !sheets.is_empty() {
                    self.report_word(
                        SPRITE,
                        named,
                        "a sprite sheet's name",
                        sheets.keys().map(String::as_str),
                    );
                }
                self.art.sheet(sheet)
            }
        };
        let usual = [clip, "move", "idle", "on"]
            .into_iter()
            .find_map(|name| sheet.clips.get(name));
        let clip = usual
            .or(sheet.clips.values().next())
            .copied()
            .unwrap_or_else(|| sheet.clip(clip));
        actor.actor.scale = Vec2::splat(self.plan.metrics.scale);
        Some(AnimSpriteComponent::new(sheet, clip).with_look(look))
    }

    fn add_tile(&self, actor: &mut Blueprint, look: Look) {
        let MapObject {
            gid,
            rotation,
            size,
            opacity,
            ..
        } = *self.object;
        let size = if rotation == 0.0 {
            self.area.size()
        } else {
            size.as_vec2()
        };
        actor.add(TileSpriteComponent {
            map: Arc::clone(&self.plan.map),
            gid,
            area: Rect::around(self.area.center() - actor.actor.position, size),
            rotation: rotation.to_radians() as f32,
            look: Look {
                color: look.color.faded(opacity),
                ..look
            },
        });
    }
}
