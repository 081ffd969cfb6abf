//! Writes layers and their cells.

use std::collections::BTreeSet;
use std::io::{self, Write};

use flate2::write::ZlibEncoder;

use super::objects::write_objects;
use super::sink::ElementSink;
use super::tilesets::write_image;
use super::writer::TiledWriter;
use crate::base::{Color, Diagnostic, IVec2, PixelRect, Result, ivec2};
use crate::content::model::map::{Cells, Content, DVec2, Gid, Keyword, Layer, Map};

/// A layer with more cells than this is compressed, since as text it would near the limit on a file's size.
const MAX_CELLS_AS_TEXT: u64 = 2048 * 2048;
const CHUNK_SIDE: i32 = Cells::CHUNK_SIDE;

/// Writes the layers of `map`, or of one of its groups.
pub(crate) fn write_layers(
    writer: &mut TiledWriter<'_, '_, impl ElementSink>,
    layers: &[Layer],
    map: &Map,
) -> Result<()> {
    writer.sink.start_list("layer");
    for layer in layers {
        write_layer(writer, layer, map).map_err(|error| error.at_part(layer.label()))?;
    }
    Ok(())
}

fn write_layer(
    writer: &mut TiledWriter<'_, '_, impl ElementSink>,
    layer: &Layer,
    map: &Map,
) -> Result<()> {
    writer.open(match layer.content {
        Content::Tiles(_) => "layer",
        Content::Objects(_) => "objectgroup",
        Content::Image(_) => "imagelayer",
        Content::Group(_) => "group",
    });
    let area = match layer.cells() {
        Some(cells) if !map.grid.infinite => map.grid.cells().union(cells.used_bounds()),
        _ => map.grid.cells(),
    };
    write_settings(writer, layer, area);
    writer.extra_attributes(&layer.extras, &map.path);
    writer.properties(&layer.properties);
    match &layer.content {
        Content::Tiles(cells) if map.grid.infinite => write_chunks(writer, cells),
        Content::Tiles(cells) => write_rectangle(writer, cells, area)?,
        Content::Objects(content) => write_objects(writer, &content.objects),
        Content::Image(content) => {
            if let Some(image) = &content.image {
                write_image(writer, image, &layer.name)?;
            }
        }
        Content::Group(group) => write_layers(writer, &group.layers, map)?,
    }
    writer.close();
    Ok(())
}

fn write_settings(
    writer: &mut TiledWriter<'_, '_, impl ElementSink>,
    layer: &Layer,
    area: PixelRect,
) {
    writer.optional_number("id", layer.id, 0);
    writer.text("name", &layer.name);
    writer.optional_text("class", &layer.class);
    writer.number_needed_in_json("x", area.x, 0);
    writer.number_needed_in_json("y", area.y, 0);
    match &layer.content {
        Content::Tiles(_) => writer.size(area.size()),
        Content::Objects(content) if writer.is_json() => {
            writer.text("draworder", content.draw_order.word())
        }
        Content::Objects(content) => writer.optional_keyword("draworder", content.draw_order),
        Content::Image(content) => {
            writer.optional_flag("repeatx", content.repeat_x, false);
            writer.optional_flag("repeaty", content.repeat_y, false);
        }
        Content::Group(_) => {}
    }
    writer.visibility(layer.visible, layer.opacity);
    if layer.tint != Color::WHITE {
        writer.text("tintcolor", &layer.tint.to_string());
    }
    writer.optional_keyword("mode", layer.blend);
    // Without `offsetx`, Tiled ignores an image layer's `offsety`.
    if layer.offset != DVec2::ZERO {
        writer.number("offsetx", layer.offset.x);
        writer.number("offsety", layer.offset.y);
    }
    writer.optional_number("parallaxx", layer.parallax.x, 1.0);
    writer.optional_number("parallaxy", layer.parallax.y, 1.0);
}

fn write_rectangle(
    writer: &mut TiledWriter<'_, '_, impl ElementSink>,
    cells: &Cells,
    area: PixelRect,
) -> Result<()> {
    writer.budget.cells.spend(area.area())?;
    let gids = cells.rectangle(area);
    if area.area() <= MAX_CELLS_AS_TEXT {
        open_csv_data(writer);
        writer.sink.cells(&gids, area.w as usize);
    } else {
        let bytes = compress(gids).map_err(Diagnostic::error)?;
        writer.open("data");
        writer.text("encoding", "base64");
        writer.text("compression", "zlib");
        writer
            .sink
            .text(&base64_simd::STANDARD.encode_to_string(bytes));
    }
    writer.close();
    Ok(())
}

fn write_chunks(writer: &mut TiledWriter<'_, '_, impl ElementSink>, cells: &Cells) {
    open_csv_data(writer);
    writer.sink.start_list("chunk");
    for area in chunk_areas(cells) {
        let gids = cells.rectangle(area);
        if gids.iter().all(|gid| gid.is_empty()) {
            continue;
        }
        writer.open("chunk");
        writer.position(area.min());
        writer.size(area.size());
        writer.sink.cells(&gids, CHUNK_SIDE as usize);
        writer.close();
    }
    writer.close();
}

/// The chunks that may hold tiles, row by row.
fn chunk_areas(cells: &Cells) -> Vec<PixelRect> {
    let mut rows_and_columns = BTreeSet::new();
    for patch in cells.patches() {
        let covered = Cells::chunks_around(patch);
        let chunks = PixelRect::at(covered.min() / CHUNK_SIDE, covered.size() / CHUNK_SIDE);
        for chunk in chunks.points() {
            rows_and_columns.insert((chunk.y, chunk.x));
        }
    }
    let mut areas = Vec::new();
    for (row, column) in rows_and_columns {
        let corner = ivec2(column, row) * CHUNK_SIDE;
        areas.push(PixelRect::at(corner, IVec2::splat(CHUNK_SIDE)));
    }
    areas
}

fn open_csv_data(writer: &mut TiledWriter<'_, '_, impl ElementSink>) {
    writer.open("data");
    if !writer.is_json() {
        writer.text("encoding", "csv");
    }
}

fn compress(mut gids: Vec<Gid>) -> io::Result<Vec<u8>> {
    for gid in &mut gids {
        gid.0 = gid.0.to_le();
    }
    let mut encoder = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytemuck::cast_slice(&gids))?;
    encoder.finish()
}
