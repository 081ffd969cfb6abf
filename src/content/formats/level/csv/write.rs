//! Writes a map as one CSV file, or as a folder with a file for each tile layer.

use super::folder::is_csv;
use crate::base::{PixelRect, Result};
use crate::content::formats::level::lossy_export::{
    FormatSupport, ImpliedTileset, TileLayer, TileLayers, describe_tileset, quote_first_few,
    warn_of_losses,
};
use crate::content::formats::level::numbers::write_rows;
use crate::content::formats::level::output::LevelOutput;
use crate::content::formats::level::paths::{safe_name, stem};
use crate::content::model::map::{Cells, Gid, Layer, Map};

/// Writes a folder if the output's name ends in a slash, and otherwise one file.
pub(crate) fn write(map: &Map, output: &mut LevelOutput<'_>) -> Result<()> {
    let mut tiles = TileLayers::new(map)?;
    let tileset = tiles.only_tileset()?;
    let first_gid = tileset.map_or(1, |tileset| tileset.first_gid);
    let mut support = FormatSupport {
        objects: false,
        layer_names: true,
    };
    if output.is_folder() {
        write_folder(&tiles, first_gid, output);
    } else {
        keep_one_layer(&mut tiles, output)?;
        write_file(&tiles, first_gid, output);
        // The reader names the layer after the file.
        let file_stem = stem(output.path);
        support.layer_names = tiles.layers.iter().any(|one| one.layer.name == file_stem);
    }
    warn_of_losses(&tiles, support, output);
    describe_tileset(map, tileset, &ImpliedTileset::default(), output)
}

/// Drops empty layers if there are too many layers, and fails if there still are.
fn keep_one_layer(tiles: &mut TileLayers<'_>, output: &mut LevelOutput<'_>) -> Result<()> {
    if tiles.layers.len() > 1 {
        tiles.layers.retain(|layer| !layer.cells.is_empty());
        output.left_out("empty tile layers");
    }
    if tiles.layers.len() <= 1 {
        return Ok(());
    }
    let names: Vec<_> = tiles.layers.iter().map(|each| &each.layer.name).collect();
    Err(tiles.map.error(format!(
        "a CSV file holds one tile layer, and this has {}; convert to '{}/' for a folder with one file for each",
        quote_first_few(&names),
        output.path.with_extension("").display()
    )))
}

fn write_file(tiles: &TileLayers<'_>, first_gid: u32, output: &mut LevelOutput<'_>) {
    let text = match tiles.layers.first() {
        Some(layer) => layer_text(layer.cells, tiles.area, first_gid),
        None => layer_text(&Cells::default(), tiles.area, first_gid),
    };
    output.write(text);
}

fn write_folder(tiles: &TileLayers<'_>, first_gid: u32, output: &mut LevelOutput<'_>) {
    // A folder with no file would not be a level.
    let empty = TileLayer {
        layer: &Layer::tiles("tiles", Cells::default()),
        cells: &Cells::default(),
    };
    let layers = if tiles.layers.is_empty() {
        &[empty]
    } else {
        tiles.layers.as_slice()
    };
    let mut names = Vec::new();
    for TileLayer { layer, cells } in layers {
        let name = unused_name(&layer.name, &names);
        if name != layer.name {
            output.warn(format_args!("{} is saved as '{name}'", layer.label()));
        }
        let text = layer_text(cells, tiles.area, first_gid);
        output.write_inside(&format!("{name}.csv"), text);
        names.push(name);
    }
    for entry in output.files.list(output.path) {
        if is_csv(&entry.path) && !names.contains(&stem(&entry.path)) {
            output.warn(format_args!(
                "'{}' was there before, and is a layer of the level too",
                entry.path.display()
            ));
        }
    }
    output.set_sidecar_key("layers", names);
}

/// A file name for the next layer. If an earlier layer has it, in any letter case, the layer's number is added.
fn unused_name(layer_name: &str, earlier: &[String]) -> String {
    let is_taken = |name: &str| {
        let name = name.to_lowercase();
        earlier.iter().any(|other| other.to_lowercase() == name)
    };
    let mut name = safe_name(layer_name);
    while is_taken(&name) {
        name = format!("{name}-{}", earlier.len() + 1);
    }
    name
}

fn layer_text(cells: &Cells, area: PixelRect, first_gid: u32) -> Vec<u8> {
    let gids = cells.rectangle(area);
    let ids = gids.into_iter().map(|gid| exported_id(gid, first_gid));
    let mut text = Vec::new();
    write_rows(&mut text, ids, area.w as usize, b"\n");
    text.push(b'\n');
    text
}

/// As Tiled exports it: -1 for empty, and flip flags in the top bits of a signed number.
fn exported_id(gid: Gid, first_gid: u32) -> i64 {
    if gid.is_empty() {
        return -1;
    }
    let Gid(bits) = gid.with_number(gid.number() - first_gid);
    bits.cast_signed().into()
}
