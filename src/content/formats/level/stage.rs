//! The mkstg stage: one tile layer and a list of events, in a fixed number of little-endian bytes.

use std::path::Path;

use super::format::LevelFormat;
use super::loader::Loader;
use super::output::LevelOutput;
use super::plain::{Holds, Sheet, SheetRequest, TileGrid, describe_sheet, some_of, warn_of_losses};
use super::tiled;
use crate::base::{Diagnostic, IVec2, PixelRect, Rect, Result, ivec2};
use crate::content::formats::beside;
use crate::content::model::map::{
    Cells, Content, DVec2, Gid, Layer, LayerKind, Map, MapObject, Properties, Shape, Value,
};

pub const FORMAT: LevelFormat = LevelFormat {
    name: "mkstg stage",
    extensions: &["stg"],
    shared_extensions: &["bin"],
    recognises: |bytes| Header::of(bytes).is_ok(),
    read,
    write: Some(write),
};

const HEADER_BYTES: usize = 16;
const MAX_CELLS: usize = 8192;
const MAX_EVENTS: usize = 1024;
const EVENT_BYTES: usize = 16;
const FILE_BYTES: usize = HEADER_BYTES + MAX_CELLS + MAX_EVENTS * EVENT_BYTES;
/// An event's fields after x and y, which are an object's properties.
const FIELDS: [&str; 6] = ["type", "cnum", "arg1", "arg2", "arg3", "arg4"];
const SLOT_PREFIX: &str = "GSLOT";
const TILE_SIZE: IVec2 = IVec2::splat(16);

struct Header {
    size: IVec2,
    slot: i32,
    events: usize,
}

impl Header {
    fn of(bytes: &[u8]) -> Result<Self> {
        let refuse = |why: String| {
            Err(Diagnostic::error(format!(
                "this is not a mkstg stage: {why}"
            )))
        };
        if bytes.len() != FILE_BYTES {
            return refuse(format!("it has {} bytes, not {FILE_BYTES}", bytes.len()));
        }
        let [width, height, slot, events] =
            std::array::from_fn(|index| i32::from_le_bytes(bytes.as_chunks().0[index]));
        if !(1..=MAX_CELLS as u64).contains(&PixelRect::new(0, 0, width, height).area()) {
            return refuse(format!(
                "it claims {width}x{height} cells, and a stage has 1 to {MAX_CELLS}"
            ));
        }
        match usize::try_from(events) {
            Ok(events) if events <= MAX_EVENTS => Ok(Self {
                size: ivec2(width, height),
                slot,
                events,
            }),
            _ => refuse(format!(
                "it claims {events} events, and a stage has 0 to {MAX_EVENTS}"
            )),
        }
    }
}

fn slot_name(slot: i32) -> String {
    format!("{SLOT_PREFIX}{slot:03}")
}

fn read(loader: &mut Loader<'_>, path: &Path) -> Result<Map> {
    let bytes = loader.read(path)?;
    let Header { size, slot, events } = Header::of(&bytes)?;
    let (cell_bytes, event_bytes) = bytes[HEADER_BYTES..].split_at(MAX_CELLS);
    let (cell_bytes, spare_cells) = cell_bytes.split_at(size.element_product() as usize);
    let (event_bytes, spare_events) = event_bytes.split_at(events * EVENT_BYTES);
    if spare_cells
        .iter()
        .chain(spare_events)
        .any(|byte| *byte != 0)
    {
        loader.note_unsupported(path, "what lies past its cells and events");
    }
    let cells = Cells::dense(
        PixelRect::at(IVec2::ZERO, size),
        cell_bytes.iter().map(|byte| Gid((*byte).into())).collect(),
    );
    let classes = match loader.setting("events").map(|s| (s.value, s.file)) {
        Some((Value::Class(classes), _)) => *classes,
        Some((_, sidecar)) => {
            return Err(
                Diagnostic::error("'events' must be a table such as { 1 = \"player\" }")
                    .in_file(sidecar),
            );
        }
        None if events == 0 => Properties::default(),
        None => {
            loader.guess_with_override(
                "events do nothing (a stage does not say what their types mean)",
                "events = { 1 = \"player\", 2 = \"coin\" }",
            );
            Properties::default()
        }
    };
    let objects = event_bytes
        .as_chunks()
        .0
        .iter()
        .zip(1..)
        .map(|(event, id)| MapObject {
            id,
            ..object_of(event, &classes)
        });
    let layers = vec![
        Layer::tiles("map", cells),
        Layer::objects("events", objects.collect()),
    ];

    let picture = format!("{}.png", slot_name(slot));
    if loader
        .setting("tileset")
        .map(|s| (s.value, s.file))
        .is_none()
    {
        loader.guess_with_override(
            format_args!("tileset = {picture} (the stage's graphics slot is {slot})"),
            "tileset = \"tiles.png\"",
        );
    }
    if loader
        .setting("tile_size")
        .map(|s| (s.value, s.file))
        .is_none()
    {
        loader.guess_with_override("tile_size = 16 (a stage does not say)", "tile_size = 32");
    }
    let request = SheetRequest {
        file: Some(beside(path, &picture)),
        tile_size: Some(TILE_SIZE),
        ..SheetRequest::default()
    };
    let mut sheet = Sheet::choose(loader, path, request)?;
    // The name is what carries the slot through other formats.
    if sheet.tileset.name != slot_name(slot) {
        (sheet.tileset.name, sheet.tileset.source) = (slot_name(slot).into(), None);
    }
    sheet.map(size, layers)
}

fn object_of(event: &[u8; EVENT_BYTES], classes: &Properties) -> MapObject {
    let [x, y, fields @ ..]: [i16; 8] =
        std::array::from_fn(|index| i16::from_le_bytes(event.as_chunks().0[index]));
    let class = classes
        .get(&fields[0].to_string())
        .map(Value::to_text)
        .unwrap_or_default();
    let point = MapObject {
        shape: Shape::Point,
        ..MapObject::new(&class, Rect::new(x.into(), y.into(), 0.0, 0.0))
    };
    let set = FIELDS
        .into_iter()
        .zip(fields)
        .filter(|(name, value)| *value != 0 || *name == FIELDS[0]);
    set.fold(point, |object, (name, value)| {
        object.with(name, i32::from(value))
    })
}

fn write(map: &Map, output: &mut LevelOutput<'_>) -> Result<()> {
    let grid = TileGrid::of(map)?;
    let refuse = |why: String| Diagnostic::error(why).in_file(&map.path);
    for kind in [LayerKind::Tiles, LayerKind::Objects, LayerKind::Image] {
        let mut layers = map.all_layers().filter(|layer| layer.kind() == kind);
        if let Some(extra) = layers.nth(usize::from(kind != LayerKind::Image)) {
            return Err(refuse(
                "a stage holds one tile layer and one object layer, and no other".into(),
            )
            .at_part(extra.label()));
        }
    }
    let PixelRect { x, y, w, h } = grid.area;
    if let Some((layer, _)) = grid
        .layers
        .first()
        .filter(|_| grid.area.min() != IVec2::ZERO)
    {
        return Err(grid.refuse(
            layer,
            ivec2(x, y),
            "a stage has no cells left of or above 0,0",
        ));
    }
    if grid.area.area() > MAX_CELLS as u64 {
        let error = refuse(format!(
            "{w}x{h} is {} cells, and a stage holds {MAX_CELLS}",
            grid.area.area()
        ));
        return Err(grid
            .layers
            .iter()
            .fold(error, |error, (layer, _)| error.at_part(layer.label())));
    }
    let cells = if grid.layers.is_empty() {
        Vec::new()
    } else {
        grid.convert(0, cell)?
    };
    let object_layer = map
        .all_layers()
        .find(|layer| matches!(layer.content, Content::Objects(_)));
    let events = object_layer
        .map_or(Ok(Vec::new()), |layer| events_of(layer, output))
        .map_err(|error| error.in_file(&map.path))?;
    let slot = slot_of(map, output).map_err(|error| error.in_file(&map.path))?;

    let mut bytes = [w, h, slot, events.len() as i32]
        .map(i32::to_le_bytes)
        .concat();
    bytes.extend(cells);
    bytes.resize(HEADER_BYTES + MAX_CELLS, 0);
    bytes.extend(
        events
            .as_flattened()
            .iter()
            .flat_map(|field| field.to_le_bytes()),
    );
    bytes.resize(FILE_BYTES, 0);
    output.write(bytes);
    warn_of_losses(
        &grid,
        Holds {
            objects: true,
            layer_names: false,
        },
        output,
    );
    let picture = beside(output.path, &format!("{}.png", slot_name(slot)));
    describe_sheet(
        map,
        map.tilesets.first(),
        (Some(&picture), Some(TILE_SIZE)),
        output,
    )
}

fn cell(gid: Gid) -> Result<u8, String> {
    match gid.number() {
        number if number != 0 && gid.flags() != 0 => Err(format!(
            "tile {number} is flipped ({}), and a stage holds no flips",
            gid.0
        )),
        number => u8::try_from(number)
            .map_err(|_| format!("tile {number} is past 255, the highest in a stage")),
    }
}

/// The number after `GSLOT` in the first tileset's name.
fn slot_of(map: &Map, output: &mut LevelOutput<'_>) -> Result<i32> {
    let name = map.tilesets.first().map_or("", |tileset| &tileset.name);
    let Some(rest) = name.strip_prefix(SLOT_PREFIX) else {
        let message = format!(
            "a stage's graphics slot comes from its tileset's name, such as {}, and this one is '{name}'",
            slot_name(12)
        );
        // Only in Tiled does the user choose that name.
        if [tiled::TMX.name, tiled::TMJ.name].contains(&map.format) {
            return Err(Diagnostic::error(message));
        }
        output.warn(format_args!("{message}; slot 0 is used"));
        return Ok(0);
    };
    let length = rest
        .bytes()
        .enumerate()
        .take_while(|(at, byte)| byte.is_ascii_digit() || (*at, *byte) == (0, b'-'))
        .count();
    match &rest[..length] {
        "" | "-" => Ok(0),
        digits => digits.parse().map_err(|_| {
            Diagnostic::error(format!("the graphics slot {digits:.40} is past 32 bits"))
        }),
    }
}

fn events_of(layer: &Layer, output: &mut LevelOutput<'_>) -> Result<Vec<[i16; 8]>> {
    let objects = layer.object_list();
    let place = |object: &MapObject| format!("{}, {}", layer.label(), object.label());
    if let Some(extra) = objects.get(MAX_EVENTS) {
        return Err(Diagnostic::error(format!(
            "there are {} objects, and a stage holds {MAX_EVENTS}",
            objects.len()
        ))
        .at_part(place(extra)));
    }
    if objects.iter().any(|object| !object.gid.is_empty()) {
        output.warn("a tile object's event is its height below it, as mkstg has it, and its tile is left out");
    }
    if objects.iter().any(|object| {
        !object.name.is_empty()
            || !object.class.is_empty()
            || object.size != DVec2::ZERO
            || object.rotation != 0.0
            || !object.visible
            || !matches!(object.shape, Shape::Point | Shape::Rectangle)
    }) {
        output.left_out(
            "objects' names, classes, sizes, shapes, turns and hiding; an event is a bottom centre",
        );
    }
    if objects
        .iter()
        .any(|object| object.position.fract() != DVec2::ZERO)
    {
        output.left_out("fractions of a pixel in objects' positions");
    }
    if objects
        .iter()
        .any(|object| object.opacity != 1.0 || object.template.is_some())
    {
        output.left_out("objects' opacity and their links to templates");
    }
    let mut others: Vec<_> = objects
        .iter()
        .flat_map(|object| object.properties.iter())
        .map(|(name, _)| name)
        .filter(|name| !FIELDS.contains(name))
        .collect();
    others.sort_unstable();
    others.dedup();
    if !others.is_empty() {
        output.left_out(format_args!(
            "object properties other than {} ({})",
            FIELDS.join(", "),
            some_of(&others)
        ));
    }
    objects
        .iter()
        .map(|object| event_of(object).map_err(|why| Diagnostic::error(why).at_part(place(object))))
        .collect()
}

fn event_of(object: &MapObject) -> Result<[i16; 8], String> {
    let fit = |name: &str, value: i64| {
        i16::try_from(value)
            .map_err(|_| format!("{name} is {value}, and a stage holds -32768 to 32767"))
    };
    // Each number is cut toward zero before the sum, for the same bytes as mkstg.
    let (position, size) = (object.position.as_i64vec2(), object.size.as_i64vec2());
    let mut event = [
        fit("x", position.x + size.x / 2)?,
        fit("y", position.y + size.y)?,
        0,
        0,
        0,
        0,
        0,
        0,
    ];
    for (field, name) in event[2..].iter_mut().zip(FIELDS) {
        if let Some(value) = object.properties.get(name) {
            *field = fit(
                name,
                value
                    .as_int()
                    .ok_or_else(|| format!("{name} is '{value}', which is not a whole number"))?,
            )?;
        }
    }
    Ok(event)
}
