//! Writes tilesets and pictures.

use std::path::Path;

use super::objects::write_objects;
use super::sink::ElementSink;
use super::writer::TiledWriter;
use crate::base::{IVec2, Result};
use crate::content::formats::picture;
use crate::content::model::map::{AnimationFrame, Image, ImageSource, TileData, Tileset};

/// Names the tileset's file if other programs can find it, and otherwise writes the tileset in full.
pub(crate) fn write_tileset(
    writer: &mut TiledWriter<'_, '_, impl ElementSink>,
    tileset: &Tileset,
    map_file: &Path,
) -> Result<()> {
    writer.open("tileset");
    writer.number("firstgid", tileset.first_gid);
    match &tileset.source {
        Some(source) => match writer.output.linkable(source) {
            Some(on_disk) => writer.path("source", &on_disk),
            None => write_tileset_content(writer, tileset, source)?,
        },
        None => write_tileset_content(writer, tileset, map_file)?,
    }
    writer.close();
    Ok(())
}

/// Fills the open `tileset` element. The tileset was read from the file `source`.
pub(crate) fn write_tileset_content(
    writer: &mut TiledWriter<'_, '_, impl ElementSink>,
    tileset: &Tileset,
    source: &Path,
) -> Result<()> {
    write_settings(writer, tileset);
    writer.extra_attributes(&tileset.extras, source);
    if tileset.tile_offset != IVec2::ZERO {
        writer.open("tileoffset");
        writer.position(tileset.tile_offset);
        writer.close();
    }
    writer.properties(&tileset.properties);
    if let Some(image) = &tileset.image {
        write_image(writer, image, &tileset.name)?;
    }
    // Terrain types must come before the tiles that use them.
    writer.extra_children(&tileset.extras, source);
    for (id, tile) in &tileset.tiles {
        write_tile(writer, *id, tile, &tileset.name, source)?;
    }
    Ok(())
}

fn write_settings(writer: &mut TiledWriter<'_, '_, impl ElementSink>, tileset: &Tileset) {
    writer.text("name", &tileset.name);
    writer.optional_text("class", &tileset.class);
    // Tiled refuses a JSON tileset of no size, even a collection.
    writer.tile_size(tileset.tile_size.max(IVec2::ONE));
    writer.number_needed_in_json("spacing", tileset.spacing, 0);
    writer.number_needed_in_json("margin", tileset.margin, 0);
    let sheet_size = tileset.sheet_size();
    let tile_count = match tileset.image {
        Some(_) => sheet_size.as_dvec2().element_product(),
        None => tileset.tiles.len() as f64,
    };
    writer.number("tilecount", tile_count);
    if tileset.extras.attribute("columns").is_none() {
        writer.number("columns", sheet_size.x);
    }
    writer.optional_keyword("objectalignment", tileset.alignment);
    writer.optional_keyword("tilerendersize", tileset.render_size);
    writer.optional_keyword("fillmode", tileset.fill_mode);
}

fn write_tile(
    writer: &mut TiledWriter<'_, '_, impl ElementSink>,
    id: u32,
    tile: &TileData,
    tileset_name: &str,
    source: &Path,
) -> Result<()> {
    writer.open("tile");
    writer.number("id", id);
    writer.optional_text("type", &tile.class);
    if let Some(part) = tile.part {
        writer.position(part.min());
        writer.size(part.size());
    }
    writer.extra_attributes(&tile.extras, source);
    writer.properties(&tile.properties);
    if let Some(image) = &tile.image {
        write_image(writer, image, &format!("{tileset_name:.30}-{id}"))?;
    }
    if !tile.shapes.is_empty() {
        writer.open("objectgroup");
        writer.text("draworder", "index");
        writer.visibility(true, 1.0);
        write_objects(writer, &tile.shapes);
        writer.close();
    }
    if !tile.animation.is_empty() {
        write_animation(writer, &tile.animation);
    }
    writer.close();
    Ok(())
}

fn write_animation(writer: &mut TiledWriter<'_, '_, impl ElementSink>, frames: &[AnimationFrame]) {
    writer.open("animation");
    for frame in frames {
        writer.open("frame");
        writer.number("tileid", frame.tile);
        writer.number("duration", frame.millis);
        writer.close();
    }
    writer.close();
}

/// Writes an `image`. If it needs a file and has none, one called `name` is written beside the output.
pub(crate) fn write_image(
    writer: &mut TiledWriter<'_, '_, impl ElementSink>,
    image: &Image,
    name: &str,
) -> Result<()> {
    writer.open("image");
    match &image.source {
        // Only XML can embed a picture.
        ImageSource::Embedded(bytes) if !writer.is_json() => {
            writer.optional_text("format", picture::extension_of(bytes).unwrap_or_default());
            write_key_and_size(writer, image);
            writer.open("data");
            writer.text("encoding", "base64");
            writer
                .sink
                .text(&base64_simd::STANDARD.encode_to_string(bytes));
            writer.close();
        }
        _ => {
            let file = writer.output.picture_file(image, name)?;
            writer.path("source", &file);
            write_key_and_size(writer, image);
        }
    }
    writer.close();
    Ok(())
}

fn write_key_and_size(writer: &mut TiledWriter<'_, '_, impl ElementSink>, image: &Image) {
    if let Some(color) = image.color_key {
        let text = color.to_string();
        if writer.is_json() {
            writer.text("trans", &text);
        } else {
            writer.text("trans", text.trim_start_matches('#'));
        }
    }
    if image.size != IVec2::ZERO {
        writer.size(image.size);
    }
}
