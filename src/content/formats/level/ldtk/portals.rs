//! Portals between the levels of a project.
//!
//! A designer names a level or picks an entity. Which room that is in depends on which levels touch, so it is worked
//! out here, and written in the properties `map` and `to` that every portal has.

use super::document::EntityInstance;
use super::fields;
use super::project::ProjectLevel;
use super::room::LdtkRoom;
use crate::base::{Rect, Result, Vec2};
use crate::content::model::map::{Layer, MapObject, Shape, Value};

/// The fields in which an entity is picked as the place to arrive at.
const ENTITY_FIELDS: [&str; 2] = ["to", "destination"];
/// The fields in which a level is named.
const LEVEL_FIELDS: [&str; 2] = ["level", "map"];

/// Where in the project an entity leads.
struct PortalTarget {
    /// The index of the level.
    level: usize,
    /// None for that level's start.
    to: Option<Value>,
}

/// Sets `map` and `to` of an object whose entity leads somewhere in the project.
pub(super) fn link(
    room: &LdtkRoom<'_>,
    entity: &EntityInstance,
    object: &mut MapObject,
) -> Result<()> {
    let target = match picked_entity(room, entity)? {
        Some(target) => Some(target),
        None => named_level(room, object)?,
    };
    let Some(target) = target else {
        return Ok(());
    };
    let is_replaced = |name: &str| ENTITY_FIELDS.contains(&name) || LEVEL_FIELDS.contains(&name);
    let own = object.properties.own().iter();
    let kept = own.filter(|property| !is_replaced(&property.name));
    object.properties = kept.cloned().collect();
    if let Some(path) = room.path_to(target.level) {
        object.properties.set("map", path);
    }
    if let Some(to) = target.to {
        object.properties.set("to", to);
    } else if room.would_join(target.level) {
        let name = room.project.levels[target.level].name.as_str();
        object.properties.set("to", name);
    }
    Ok(())
}

/// In a room of several levels, a layer with a point to arrive at in each, which has the level's name.
pub(super) fn arrival_layer(room: &LdtkRoom<'_>) -> Option<Layer> {
    let mut points = Vec::new();
    for level in room.levels() {
        let area = Rect::at(arrival_in(room, level), Vec2::ZERO);
        let mut point = MapObject::new("", area).named(&level.name);
        point.shape = Shape::Point;
        // A level called `Exit` is no goal.
        point.properties.set("role", "ignore");
        points.push(point);
    }
    (points.len() > 1).then(|| Layer::objects("level names", points))
}

/// The level's start if it has one, and else its middle.
fn arrival_in(room: &LdtkRoom<'_>, level: &ProjectLevel) -> Vec2 {
    let Some((layer, entity)) = level.start() else {
        return room.center_of(level).as_vec2();
    };
    let origin = room.position_of(level) + layer.offset();
    entity.area().feet() + origin.as_vec2()
}

fn picked_entity(room: &LdtkRoom<'_>, entity: &EntityInstance) -> Result<Option<PortalTarget>> {
    for field in &entity.fields {
        let name = field.identifier.to_lowercase();
        if field.kind == "EntityRef"
            && ENTITY_FIELDS.contains(&name.as_str())
            && let Some(json) = &field.value
            && let Some(target) = fields::referenced_entity(room, json)?
        {
            return Ok(Some(PortalTarget {
                level: target.level,
                to: Some(Value::Object(target.id)),
            }));
        }
    }
    Ok(None)
}

fn named_level(room: &LdtkRoom<'_>, object: &MapObject) -> Result<Option<PortalTarget>> {
    for field in LEVEL_FIELDS {
        let Some(name) = object.properties.get(field).and_then(Value::as_str) else {
            continue;
        };
        // Other classes may mean something else by `level`, and `map` may be a file.
        let must_be_a_level = object.class == "portal" && field == "level" && !name.is_empty();
        if !must_be_a_level && room.project.level_named(name).is_none() {
            continue;
        }
        let level = room.project.find_level(name)?;
        let to = match object.properties.get("to").and_then(Value::as_str) {
            Some("") | None => None,
            Some(name) => Some(arrival_named(&room.project.levels[level], name)),
        };
        return Ok(Some(PortalTarget { level, to }));
    }
    Ok(None)
}

/// The entity with this name in a level. Failing that, it is the name, which may be that of a level's own point.
fn arrival_named(level: &ProjectLevel, name: &str) -> Value {
    match level.entity_ids.get(name) {
        Some(&id) => Value::Object(id),
        None => name.into(),
    }
}
