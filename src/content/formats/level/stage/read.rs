//! Reads a stage. Its cells become a tile layer, and its events point objects.

use std::path::Path;

use super::layout::{
    CELLS_START, EVENT_BYTES, EVENTS_START, FIELD_NAMES, StageEvent, StageHeader, TILE_SIZE,
    slot_name, slot_picture,
};
use crate::base::{Diagnostic, IVec2, PixelRect, Rect, Result};
use crate::content::formats::level::level_tileset::{LevelTileset, TilesetRequest};
use crate::content::formats::level::loader::Loader;
use crate::content::model::map::{Cells, Gid, Layer, Map, MapObject, Properties, Shape, Value};

/// Reads the stage at `path`.
pub(crate) fn read(loader: &mut Loader<'_>, path: &Path) -> Result<Map> {
    let bytes = loader.read(path)?;
    let header = StageHeader::parse(&bytes)?;
    let area = PixelRect::at(IVec2::ZERO, header.size);
    let cell_room = &bytes[CELLS_START..EVENTS_START];
    let event_room = &bytes[EVENTS_START..];
    let (cell_bytes, unused_cells) = cell_room.split_at(area.area() as usize);
    let (event_bytes, unused_events) = event_room.split_at(header.event_count * EVENT_BYTES);
    let mut unused = unused_cells.iter().chain(unused_events);
    if unused.any(|byte| *byte != 0) {
        loader.note_unsupported(path, "what lies past its cells and events");
    }

    let gids = cell_bytes.iter().map(|byte| Gid(u32::from(*byte)));
    let cells = Cells::dense(area, gids.collect());
    let classes = event_classes(loader, header.event_count)?;
    let (events, _) = event_bytes.as_chunks();
    let mut objects = Vec::new();
    for (event, id) in events.iter().zip(1..) {
        objects.push(to_object(&StageEvent::from_bytes(event), id, &classes));
    }
    let layers = vec![
        Layer::tiles("map", cells),
        Layer::objects("events", objects),
    ];
    choose_tileset(loader, path, header.slot)?.into_map(header.size, layers)
}

/// The class for each type of event, from the sidecar's `events`.
fn event_classes(loader: &mut Loader<'_>, event_count: usize) -> Result<Properties> {
    let Some(setting) = loader.setting("events") else {
        if event_count > 0 {
            loader.guess_with_override(
                "events do nothing (a stage does not say what their types mean)",
                "events = { 1 = \"player\", 2 = \"coin\" }",
            );
        }
        return Ok(Properties::default());
    };
    let Value::Class(classes) = setting.value else {
        let error = Diagnostic::error("'events' must be a table such as { 1 = \"player\" }");
        return Err(error.in_file(setting.file));
    };
    Ok(*classes)
}

fn to_object(event: &StageEvent, id: u32, classes: &Properties) -> MapObject {
    let [event_type, ..] = event.fields;
    let class = classes.get(&event_type.to_string());
    let class = class.map(Value::to_text).unwrap_or_default();
    let point = Rect::new(event.x.into(), event.y.into(), 0.0, 0.0);
    let mut object = MapObject::new(&class, point);
    object.id = id;
    object.shape = Shape::Point;
    for (name, value) in FIELD_NAMES.into_iter().zip(event.fields) {
        if value != 0 || name == "type" {
            object.properties.set(name, i32::from(value));
        }
    }
    object
}

fn choose_tileset(loader: &mut Loader<'_>, stage: &Path, slot: i32) -> Result<LevelTileset> {
    let name = slot_name(slot);
    if loader.setting("tileset").is_none() {
        loader.guess_with_override(
            format_args!("tileset = {name}.png (the stage's graphics slot is {slot})"),
            "tileset = \"tiles.png\"",
        );
    }
    if loader.setting("tile_size").is_none() {
        loader.guess_with_override("tile_size = 16 (a stage does not say)", "tile_size = 32");
    }
    let request = TilesetRequest {
        file: Some(slot_picture(stage, slot)),
        tile_size: Some(TILE_SIZE),
        ..TilesetRequest::default()
    };
    let mut chosen = LevelTileset::choose(loader, &request)?;
    // Other formats keep the slot in the tileset's name. A renamed tileset no longer matches its file.
    if chosen.tileset.name != name {
        chosen.tileset.name = name.into();
        chosen.tileset.source = None;
    }
    Ok(chosen)
}
