//! Writes a stage, with the same bytes as mkstg makes of the same map.

use std::collections::BTreeSet;

use super::layout::{
    EVENTS_START, FIELD_NAMES, MAX_CELLS, MAX_EVENTS, SLOT_PREFIX, STAGE_BYTES, StageEvent,
    StageHeader, TILE_SIZE, slot_name, slot_picture,
};
use crate::base::{IVec2, PixelRect, Result};
use crate::content::formats::level::lossy_export::{
    FormatSupport, ImpliedTileset, TileLayers, describe_tileset, quote_first_few, warn_of_losses,
};
use crate::content::formats::level::output::LevelOutput;
use crate::content::formats::level::tiled;
use crate::content::model::map::{DVec2, Gid, Layer, LayerKind, Map, MapObject, Shape};

/// How many layers of each kind a stage can hold.
const MAX_LAYERS: [(LayerKind, usize); 3] = [
    (LayerKind::Tiles, 1),
    (LayerKind::Objects, 1),
    (LayerKind::Image, 0),
];

/// Writes `map` as a stage.
pub(crate) fn write(map: &Map, output: &mut LevelOutput<'_>) -> Result<()> {
    let tiles = TileLayers::new(map)?;
    check_layer_counts(map)?;
    check_area(&tiles)?;
    let cells = match tiles.layers.first() {
        Some(layer) => tiles.encode(*layer, encode_cell)?,
        None => Vec::new(),
    };
    let events = match layers_of_kind(map, LayerKind::Objects).next() {
        Some(layer) => to_events(map, layer, output)?,
        None => Vec::new(),
    };
    let header = StageHeader {
        size: tiles.area.size(),
        slot: graphics_slot(map, output)?,
        event_count: events.len(),
    };

    let mut bytes = header.to_bytes();
    bytes.extend(cells);
    bytes.resize(EVENTS_START, 0);
    for event in &events {
        event.write(&mut bytes);
    }
    bytes.resize(STAGE_BYTES, 0);
    output.write(bytes);

    let support = FormatSupport {
        objects: true,
        layer_names: false,
    };
    warn_of_losses(&tiles, support, output);
    let implied = ImpliedTileset {
        picture: Some(&slot_picture(output.path, header.slot)),
        tile_size: Some(TILE_SIZE),
    };
    describe_tileset(map, map.tilesets.first(), &implied, output)
}

fn layers_of_kind(map: &Map, kind: LayerKind) -> impl Iterator<Item = &Layer> {
    map.all_layers().filter(move |layer| layer.kind() == kind)
}

fn check_layer_counts(map: &Map) -> Result<()> {
    for (kind, allowed) in MAX_LAYERS {
        if let Some(one_too_many) = layers_of_kind(map, kind).nth(allowed) {
            let error =
                map.error("a stage holds one tile layer and one object layer, and no other");
            return Err(error.at_part(one_too_many.label()));
        }
    }
    Ok(())
}

fn check_area(tiles: &TileLayers<'_>) -> Result<()> {
    let layer = tiles.layers.first().map(|first| first.layer);
    let top_left = tiles.area.min();
    if let Some(layer) = layer
        && top_left != IVec2::ZERO
    {
        let message = "a stage has no cells left of or above 0,0";
        return Err(tiles.cell_error(layer, top_left, message));
    }
    let cell_count = tiles.area.area();
    if cell_count <= MAX_CELLS as u64 {
        return Ok(());
    }
    let PixelRect { w, h, .. } = tiles.area;
    let message = format!("{w}x{h} is {cell_count} cells, and a stage holds {MAX_CELLS}");
    let error = tiles.map.error(message);
    match layer {
        Some(layer) => Err(error.at_part(layer.label())),
        None => Err(error),
    }
}

fn encode_cell(gid: Gid) -> Result<u8, String> {
    let number = gid.number();
    if !gid.is_empty() && gid.flags() != 0 {
        return Err(format!(
            "tile {number} is flipped ({}), and a stage holds no flips",
            gid.0
        ));
    }
    u8::try_from(number).map_err(|_| format!("tile {number} is past 255, the highest in a stage"))
}

/// The number after `GSLOT` in the first tileset's name.
fn graphics_slot(map: &Map, output: &mut LevelOutput<'_>) -> Result<i32> {
    let name = map.tilesets.first().map_or("", |tileset| &tileset.name);
    if let Some(rest) = name.strip_prefix(SLOT_PREFIX) {
        return parse_leading_number(rest).map_err(|reason| map.error(reason));
    }
    let message = format!(
        "a stage's graphics slot comes from its tileset's name, such as {}, and this one is '{name}'",
        slot_name(12)
    );
    // Only in Tiled does the user choose that name.
    if [tiled::TMX.name, tiled::TMJ.name].contains(&map.format) {
        return Err(map.error(message));
    }
    output.warn(format_args!("{message}; slot 0 is used"));
    Ok(0)
}

/// The number that `text` starts with, or 0 if it starts with none, as C's `atoi` reads it.
fn parse_leading_number(text: &str) -> Result<i32, String> {
    let sign_length = usize::from(text.starts_with('-'));
    let after_sign = text[sign_length..].bytes();
    let digit_count = after_sign.take_while(u8::is_ascii_digit).count();
    if digit_count == 0 {
        return Ok(0);
    }
    let number = &text[..sign_length + digit_count];
    number
        .parse()
        .map_err(|_| format!("the graphics slot {number:.40} is past 32 bits"))
}

fn to_events(map: &Map, layer: &Layer, output: &mut LevelOutput<'_>) -> Result<Vec<StageEvent>> {
    let objects = layer.object_list();
    let error_at = |object: &MapObject, message: String| {
        let place = format!("{}, {}", layer.label(), object.label());
        map.error(message).at_part(place)
    };
    if let Some(one_too_many) = objects.get(MAX_EVENTS) {
        let count = objects.len();
        let message = format!("there are {count} objects, and a stage holds {MAX_EVENTS}");
        return Err(error_at(one_too_many, message));
    }
    warn_of_object_losses(objects, output);
    let mut events = Vec::new();
    for object in objects {
        match to_event(object) {
            Ok(event) => events.push(event),
            Err(reason) => return Err(error_at(object, reason)),
        }
    }
    Ok(events)
}

/// An event lies at its object's bottom centre.
fn to_event(object: &MapObject) -> Result<StageEvent, String> {
    // mkstg cuts each number toward zero before it adds them.
    let position = object.position.as_i64vec2();
    let size = object.size.as_i64vec2();
    let x = to_16_bits("x", position.x + size.x / 2)?;
    let y = to_16_bits("y", position.y + size.y)?;
    let mut fields = [0; FIELD_NAMES.len()];
    for (field, name) in fields.iter_mut().zip(FIELD_NAMES) {
        let Some(value) = object.properties.get(name) else {
            continue;
        };
        let Some(number) = value.as_int() else {
            return Err(format!("{name} is '{value}', which is not a whole number"));
        };
        *field = to_16_bits(name, number)?;
    }
    Ok(StageEvent { x, y, fields })
}

fn to_16_bits(name: &str, value: i64) -> Result<i16, String> {
    i16::try_from(value)
        .map_err(|_| format!("{name} is {value}, and a stage holds -32768 to 32767"))
}

fn warn_of_object_losses(objects: &[MapObject], output: &mut LevelOutput<'_>) {
    let any = |test: fn(&MapObject) -> bool| objects.iter().any(test);
    if any(|object| !object.gid.is_empty()) {
        output.warn(
            "a tile object's event is its height below it, as mkstg has it, and its tile is left out",
        );
    }
    if any(is_more_than_a_point) {
        output.left_out(
            "objects' names, classes, sizes, shapes, turns and hiding; an event is a bottom centre",
        );
    }
    if any(|object| object.position.fract() != DVec2::ZERO) {
        output.left_out("fractions of a pixel in objects' positions");
    }
    if any(|object| object.opacity != 1.0 || object.template.is_some()) {
        output.left_out("objects' opacity and their links to templates");
    }
    let others = other_property_names(objects);
    if !others.is_empty() {
        output.left_out(format_args!(
            "object properties other than {} ({})",
            FIELD_NAMES.join(", "),
            quote_first_few(&others)
        ));
    }
}

fn is_more_than_a_point(object: &MapObject) -> bool {
    !object.name.is_empty()
        || !object.class.is_empty()
        || object.size != DVec2::ZERO
        || object.rotation != 0.0
        || !object.visible
        || !matches!(object.shape, Shape::Point | Shape::Rectangle)
}

/// The names of the properties that are no field of an event, sorted.
fn other_property_names(objects: &[MapObject]) -> Vec<&str> {
    let mut names = BTreeSet::new();
    for object in objects {
        for (name, _) in object.properties.iter() {
            if !FIELD_NAMES.contains(&name) {
                names.insert(name);
            }
        }
    }
    names.into_iter().collect()
}
