//! Loads a map.

use std::path::Path;

use super::cells::decompress_large_layers;
use super::classes::{complete_class_values, complete_class_values_in_extras};
use super::file::{Parsers, read_file};
use super::inheritance::inherit;
use super::layers::LayerLoader;
use super::parts::load_listed_tileset;
use super::tileset_list::insert_tileset;
use crate::base::Result;
use crate::content::formats::level::loader::Loader;
use crate::content::formats::level::tiled::document::context::{FileContext, TiledFileKind};
use crate::content::formats::level::tiled::document::map::MapDocument;
use crate::content::formats::level::tiled::{json, xml};
use crate::content::model::map::Map;

const MAP_PARSERS: Parsers<MapDocument> = Parsers {
    kind: TiledFileKind::Map,
    xml: Some(xml::read_map),
    json: json::read_map,
};

/// Reads a map in either syntax, with all files that it names.
pub(crate) fn read_map(loader: &mut Loader<'_>, path: &Path) -> Result<Map> {
    read_file(loader, path, &MAP_PARSERS, load_map)
}

fn load_map(mut document: MapDocument, file: &mut FileContext<'_, '_>) -> Result<Map> {
    let mut map = document.map;
    map.path = file.path.to_owned();
    complete_class_values(&mut map.properties, file);
    complete_class_values_in_extras(&mut map.extras, file);

    // The map's own tilesets come first, since a template's tileset is numbered after them.
    for tileset in document.tilesets {
        let offset = tileset.offset;
        let listed = load_listed_tileset(tileset, map.grid.tile_size, file)?;
        file.offset = offset;
        insert_tileset(&mut map, listed, file.loader)?;
    }

    decompress_large_layers(&mut document.layers, &map.grid, &mut file.loader.budget);
    let mut layer_loader = LayerLoader::new(&mut map);
    let mut layers = Vec::new();
    for layer in document.layers {
        layers.push(layer_loader.load(layer, file)?);
    }
    map.layers = layers;

    inherit(&mut map, file.syntax, file.loader);
    Ok(map)
}
