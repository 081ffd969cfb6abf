//! Writes the `map` element.

use super::layers::write_layers;
use super::moving::warn_of_moving;
use super::sink::ElementSink;
use super::tilesets::write_tileset;
use super::writer::TiledWriter;
use crate::base::Result;
use crate::content::model::map::{Grid, Keyword, Map, Orientation};

/// Writes a whole map.
pub(crate) fn write_map(
    writer: &mut TiledWriter<'_, '_, impl ElementSink>,
    map: &Map,
) -> Result<()> {
    writer.open_root("map");
    writer.optional_text("class", &map.class);
    write_grid(writer, &map.grid);
    writer.optional_number("parallaxoriginx", map.parallax_origin.x, 0.0);
    writer.optional_number("parallaxoriginy", map.parallax_origin.y, 0.0);
    if let Some(color) = map.background {
        writer.text("backgroundcolor", &color.to_string());
    }
    write_next_id(
        writer,
        map,
        "nextlayerid",
        map.all_layers().map(|layer| layer.id),
    );
    write_next_id(
        writer,
        map,
        "nextobjectid",
        map.objects().map(|object| object.id),
    );
    writer.extra_attributes(&map.extras, &map.path);
    writer.extra_children(&map.extras, &map.path);
    writer.properties(&map.properties);
    writer.sink.start_list("tileset");
    for tileset in &map.tilesets {
        write_tileset(writer, tileset, &map.path)?;
    }
    write_layers(writer, &map.layers, map)?;
    writer.close();
    warn_of_moving(map, writer.output);
    Ok(())
}

fn write_grid(writer: &mut TiledWriter<'_, '_, impl ElementSink>, grid: &Grid) {
    writer.text("orientation", grid.orientation.word());
    writer.text("renderorder", grid.render_order.word());
    writer.size(grid.size);
    writer.tile_size(grid.tile_size);
    writer.flag("infinite", grid.infinite);
    if grid.orientation == Orientation::Hexagonal {
        writer.number("hexsidelength", grid.hex_side);
    }
    if grid.is_staggered() {
        writer.text("staggeraxis", grid.stagger_axis.word());
        writer.text("staggerindex", grid.stagger_index.word());
    }
    writer.optional_number("skewx", grid.skew.x, 0);
    writer.optional_number("skewy", grid.skew.y, 0);
}

/// Writes the editor's next free id: the one that the map was read with, unless an id in use has reached that.
fn write_next_id(
    writer: &mut TiledWriter<'_, '_, impl ElementSink>,
    map: &Map,
    key: &str,
    used_ids: impl Iterator<Item = u32>,
) {
    let first_unused = used_ids.max().unwrap_or(0).saturating_add(1);
    let stated = map.extras.attribute(key).unwrap_or_default();
    writer.number(key, first_unused.max(stated.parse().unwrap_or(1)));
}
