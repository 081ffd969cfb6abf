//! Loads a `.world` file: many maps, joined into one that has a group for each.

use std::path::{Path, PathBuf};

use super::file::{Parsers, read_file};
use super::map::read_map;
use super::tileset_list::{append_tileset, first_gid_of_same_file};
use crate::base::{Diagnostic, IVec2, Result, limits};
use crate::content::formats::extension;
use crate::content::formats::level::budget::LimitCounter;
use crate::content::formats::level::loader::Loader;
use crate::content::formats::level::paths::{resolve, stem};
use crate::content::formats::level::tiled::document::context::{FileContext, TiledFileKind};
use crate::content::formats::level::tiled::document::world::WorldDocument;
use crate::content::formats::level::tiled::extensions::is_map_extension;
use crate::content::formats::level::tiled::json;
use crate::content::model::map::{Content, Gid, Group, Layer, Map, SubMap};

const WORLD_PARSERS: Parsers<WorldDocument> = Parsers {
    kind: TiledFileKind::World,
    xml: None,
    json: json::read_world,
};

/// One map of a world.
struct PlacedMap {
    path: PathBuf,
    position: IVec2,
}

/// The first number of one tileset, in a map and in the world.
struct TilesetMove {
    in_map: u32,
    in_world: u32,
}

/// Reads a world. A map that cannot be read is reported and left out.
pub(crate) fn read_world(loader: &mut Loader<'_>, path: &Path) -> Result<Map> {
    let mut world = Map::default();
    let mut first_error = None;
    let mut layers = LimitCounter::new(limits::WORLD_LAYERS);
    for placed in read_file(loader, path, &WORLD_PARSERS, find_maps)? {
        let outcome = read_map(loader, &placed.path);
        // Each map may have as many layers as it could by itself. Its group is one more.
        layers.spend(loader.budget.layers.take() + 1)?;
        match outcome {
            Ok(map) => add_map(&mut world, map, placed.position, loader)?,
            Err(error) => {
                loader.report(error.clone());
                first_error.get_or_insert(error);
            }
        }
    }
    if world.layers.is_empty() {
        return Err(first_error.unwrap_or_else(|| Diagnostic::error("the world has no maps")));
    }
    let bounds = world.pixel_bounds();
    check_position(bounds.min())?;
    check_position(bounds.max())?;
    // The world has the first map's grid, but its cells may lie anywhere.
    let tile_size = world.grid.tile_size;
    world.grid.size = (bounds.size() + tile_size - 1) / tile_size;
    world.grid.infinite = true;
    Ok(world)
}

/// The listed maps, then those that the patterns find.
fn find_maps(document: WorldDocument, file: &mut FileContext<'_, '_>) -> Result<Vec<PlacedMap>> {
    let mut maps = Vec::new();
    for listed in document.maps {
        maps.push(PlacedMap {
            path: resolve(file.path, &listed.file_name),
            position: listed.position,
        });
    }
    let folder = file.path.parent().unwrap_or(Path::new(""));
    for pattern in document.patterns {
        for entry in file.loader.files.list(folder) {
            // A map's sidecar and its recorded win have the map's name in theirs.
            if entry.is_folder || !is_map_extension(&extension(&entry.path)) {
                continue;
            }
            let name = entry.path.file_name().unwrap_or_default();
            if let Some(position) = pattern.position(&name.to_string_lossy()) {
                let path = entry.path;
                maps.push(PlacedMap { path, position });
            }
        }
        limits::WORLD_MAPS.check(maps.len() as u64)?;
    }
    Ok(maps)
}

fn check_position(position: IVec2) -> Result<()> {
    let distance = position.as_i64vec2().abs().max_element();
    limits::COORDINATE.check(distance as u64)
}

/// Adds a map to the world as a group.
fn add_map(world: &mut Map, mut map: Map, position: IVec2, loader: &mut Loader<'_>) -> Result<()> {
    check_position(position)?;
    let moves = move_tilesets(&mut map, world, loader)?;
    if moves.iter().any(|moved| moved.in_map != moved.in_world) {
        map.for_each_layer(|layer| renumber_layer(layer, &moves));
    }
    if world.layers.is_empty() {
        world.grid = map.grid;
        world.background = map.background;
        world.properties = map.properties.clone();
    }
    let name = stem(&map.path);
    let group = Group {
        layers: map.layers,
        map: Some(SubMap {
            path: map.path,
            grid: map.grid,
        }),
    };
    let mut layer = Layer::new(&name, Content::Group(group));
    layer.offset = position.as_dvec2();
    layer.properties = map.properties;
    world.layers.push(layer);
    Ok(())
}

/// Moves a map's tilesets to the world, but for those that it already has from the same file.
fn move_tilesets(
    map: &mut Map,
    world: &mut Map,
    loader: &mut Loader<'_>,
) -> Result<Vec<TilesetMove>> {
    let mut moves = Vec::new();
    for tileset in map.tilesets.drain(..) {
        let in_map = tileset.first_gid;
        let in_world = match first_gid_of_same_file(world, &tileset) {
            Some(first_gid) => {
                loader.budget.tilesets.refund(1);
                loader
                    .budget
                    .tile_entries
                    .refund(tileset.tiles.len() as u64);
                first_gid
            }
            None => append_tileset(world, tileset)?,
        };
        moves.push(TilesetMove { in_map, in_world });
    }
    Ok(moves)
}

fn renumber_layer(layer: &mut Layer, moves: &[TilesetMove]) {
    match &mut layer.content {
        Content::Tiles(cells) => cells.replace(|gid| renumber(gid, moves)),
        Content::Objects(content) => {
            for object in &mut content.objects {
                object.gid = renumber(object.gid, moves);
            }
        }
        Content::Image(_) | Content::Group(_) => {}
    }
}

fn renumber(gid: Gid, moves: &[TilesetMove]) -> Gid {
    let count_up_to_gid = moves.partition_point(|moved| moved.in_map <= gid.number());
    match moves[..count_up_to_gid].last() {
        Some(moved) => gid.with_number(gid.number() - moved.in_map + moved.in_world),
        None => gid,
    }
}
