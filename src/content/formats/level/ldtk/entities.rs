//! Turns entities into objects.

use heck::ToSnakeCase;

use super::document::{EntityInstance, EntityTile, LayerInstance};
use super::fields::{self, FieldContext, GridPoint};
use super::portals;
use super::project::ProjectLevel;
use super::room::LdtkRoom;
use super::tilesets::{self, ProjectTilesets};
use crate::base::{PixelRect, Result};
use crate::content::formats::level::loader::Loader;
use crate::content::model::map::{Gid, MapObject, Shape, Value, dvec2};

/// The tile size for which the lengths in properties are stated.
const UNIT_TILE: f64 = 16.0;
/// Words in the classes whose route is that of their top edge, and of their middle. For all others it is their feet.
const LEDGE_WORDS: [&str; 3] = ["platform", "lift", "elevator"];
const FLOATING_WORDS: [&str; 3] = ["flyer", "hazard", "saw"];

/// An object for each entity of a layer, in map pixels.
pub(super) fn read(
    loader: &mut Loader<'_>,
    room: &LdtkRoom<'_>,
    tilesets: &mut ProjectTilesets,
    level: &ProjectLevel,
    layer: &LayerInstance,
) -> Result<Vec<MapObject>> {
    loader.budget.objects.spend(layer.entities.len() as u64)?;
    let context = FieldContext {
        room,
        origin: room.position_of(level) + layer.offset(),
        cell_size: layer.grid_size,
    };
    let mut objects = Vec::new();
    for entity in &layer.entities {
        let locate = |error| {
            let part = format!(
                "entity '{}' at {},{}",
                entity.identifier, entity.px.x, entity.px.y
            );
            level.locate_part(error, &part)
        };
        let mut object = to_object(loader, &context, tilesets, entity).map_err(locate)?;
        // One wrong portal need not stop the level from being played.
        if let Err(error) = portals::link(room, entity, &mut object) {
            loader.report(locate(error));
            loader.check_diagnostic_count()?;
        }
        objects.push(object);
    }
    Ok(objects)
}

fn to_object(
    loader: &mut Loader<'_>,
    context: &FieldContext<'_>,
    tilesets: &mut ProjectTilesets,
    entity: &EntityInstance,
) -> Result<MapObject> {
    let area = entity.area().moved(context.origin.as_vec2());
    let mut object = MapObject::new(&entity.identifier.to_snake_case(), area);
    object.id = context.room.project.entities[&entity.iid].id;
    object.properties = context.read(loader, &entity.fields)?;
    if let Some(name) = object.properties.get("name").and_then(Value::as_str) {
        object.name = name.into();
    }
    let points = route_points(entity)?;
    if !points.is_empty() {
        add_route(&mut object, entity, &points, context);
    } else if let Some(tile) = &entity.tile {
        object.gid = picture_tile(loader, context.room, tilesets, tile)?;
    }
    Ok(object)
}

/// The first list of points that has any.
fn route_points(entity: &EntityInstance) -> Result<Vec<GridPoint>> {
    for field in &entity.fields {
        if field.kind == "Array<Point>"
            && let Some(json) = &field.value
        {
            let points: Vec<Option<GridPoint>> = fields::parse(json, "a list of points")?;
            let points: Vec<GridPoint> = points.into_iter().flatten().collect();
            if !points.is_empty() {
                return Ok(points);
            }
        }
    }
    Ok(Vec::new())
}

/// Makes an object a polyline, from where it stands to where it would stand in the cell of each point.
fn add_route(
    object: &mut MapObject,
    entity: &EntityInstance,
    points: &[GridPoint],
    context: &FieldContext<'_>,
) {
    let has_word = |words: [&str; 3]| object.class.split('_').any(|word| words.contains(&word));
    let is_ledge = has_word(LEDGE_WORDS);
    let share_of_height = if is_ledge {
        0.0
    } else if has_word(FLOATING_WORDS) {
        0.5
    } else {
        1.0
    };
    let start = object.size * dvec2(0.5, share_of_height);
    let cell_size = f64::from(context.cell_size);
    let mut line = vec![start];
    for point in points {
        let pivot_there = (point.cell().as_dvec2() + entity.pivot()) * cell_size;
        line.push(start + pivot_there - entity.px.as_dvec2());
    }
    line.dedup();
    object.shape = Shape::Polyline(line.into());
    // A polyline has no size, so a platform takes its width from a property.
    if is_ledge && object.properties.get("width").is_none() {
        let scale = f64::from(context.room.grid.tile_size.x) / UNIT_TILE;
        object.properties.set("width", object.size.x / scale);
    }
}

/// The tile that shows an entity's picture; empty if that is one of the editor's icons.
fn picture_tile(
    loader: &mut Loader<'_>,
    room: &LdtkRoom<'_>,
    tilesets: &mut ProjectTilesets,
    tile: &EntityTile,
) -> Result<Gid> {
    let definition = tilesets::find_definition(room, tile.tileset_uid)?;
    let Some(image) = tilesets::picture(loader, room, definition)? else {
        return Ok(Gid::EMPTY);
    };
    let rect = tile.src_rect.unwrap_or([tile.x, tile.y, tile.w, tile.h]);
    let [x, y, width, height] = rect.map(i32::from);
    tilesets.part(loader, &image, PixelRect::new(x, y, width, height))
}
