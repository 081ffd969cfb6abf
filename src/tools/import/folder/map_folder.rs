//! The folder of one map. Nothing is listed or read until it is asked for, and nothing twice.

use std::cell::{Cell, OnceCell, RefCell};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::map_names::{MapNames, are_in_one_series};
use crate::content::formats::Files;
use crate::content::formats::level::{self, ReadOptions};
use crate::content::model::map::{Gid, ImageSource, Map, Tileset};

/// How many of the nearest neighbours are looked into, and how many bytes of theirs.
const MAX_NEIGHBOURS: usize = 24;
const MAX_BYTES: u64 = 4 << 20;
/// How many maps of the same game are asked about it.
const MAX_MAPS_OF_THE_GAME: usize = 3;
/// A neighbour with more cells is not used.
const MAX_CELLS: u64 = 1 << 18;

/// A map, and the maps of its format that lie beside it.
pub(crate) struct MapFolder<'a> {
    pub files: &'a dyn Files,
    pub map: &'a Arc<Map>,
    names: OnceCell<MapNames>,
    nearest: OnceCell<Vec<PathBuf>>,
    /// None for one that cannot be used.
    maps_read: RefCell<FxHashMap<PathBuf, Option<Arc<Map>>>>,
    bytes_left: Cell<u64>,
}

impl<'a> MapFolder<'a> {
    pub(crate) fn new(files: &'a dyn Files, map: &'a Arc<Map>) -> Self {
        Self {
            files,
            map,
            names: OnceCell::new(),
            nearest: OnceCell::new(),
            maps_read: RefCell::default(),
            bytes_left: Cell::new(MAX_BYTES),
        }
    }

    /// Whether this map and the one at `path` are numbered like levels that are played in order.
    pub(crate) fn is_in_series_with(&self, path: &Path) -> bool {
        are_in_one_series(&self.map.path, path) && self.files.is_file(path)
    }

    /// Whether the map is one of several such levels.
    pub(crate) fn is_in_a_series(&self) -> bool {
        self.nearest().any(|path| self.is_in_series_with(path))
    }

    /// The neighbours that share a tileset with the map, and so belong to its game, the nearest first.
    pub(crate) fn maps_of_the_game(&self) -> impl Iterator<Item = Arc<Map>> {
        let maps = self.nearest().filter_map(|path| self.read(path));
        let shares_a_tileset = |other: &Arc<Map>| {
            let mut tilesets = other.tilesets.iter();
            tilesets.any(|tileset| self.own_copy_of(tileset).is_some())
        };
        maps.filter(shares_a_tileset).take(MAX_MAPS_OF_THE_GAME)
    }

    pub(crate) fn names(&self) -> &MapNames {
        self.names
            .get_or_init(|| MapNames::new(self.files, &self.map.path))
    }

    /// The neighbours that come nearest to the map in the order of their names.
    pub(crate) fn nearest(&self) -> impl Iterator<Item = &Path> {
        let find = || self.names().nearest(&self.map.path, MAX_NEIGHBOURS);
        self.nearest.get_or_init(find).iter().map(PathBuf::as_path)
    }

    /// None for a map that cannot be read, or is too large.
    pub(crate) fn read(&self, path: &Path) -> Option<Arc<Map>> {
        let mut maps_read = self.maps_read.borrow_mut();
        let entry = maps_read.entry(path.to_owned());
        entry.or_insert_with(|| self.read_anew(path)).clone()
    }

    /// No picture is decoded: a neighbour borrows those of the tilesets that it shares with the map.
    fn read_anew(&self, path: &Path) -> Option<Arc<Map>> {
        let mut file = self.files.open(path).ok()?;
        let bytes = file.seek(std::io::SeekFrom::End(0)).ok()?;
        self.bytes_left
            .set(self.bytes_left.get().checked_sub(bytes)?);
        let options = ReadOptions {
            skips_pictures: true,
            is_for_export: true,
            ..ReadOptions::default()
        };
        let mut other = level::read_with(self.files, path, &options).ok()?;
        for tileset in &mut other.tilesets {
            if let Some(own) = self.own_copy_of(tileset) {
                tileset.image.clone_from(&own.image);
            }
        }
        (other.grid.cells().area() <= MAX_CELLS).then(|| Arc::new(other))
    }

    fn own_copy_of(&self, theirs: &Tileset) -> Option<&'a Tileset> {
        let picture = picture_file(theirs)?;
        let mut tilesets = self.map.tilesets.iter();
        tilesets.find(|own| picture_file(own) == Some(picture))
    }
}

/// What is the same for a tile in every map that uses it: its tileset's picture, and its id there.
pub(crate) fn tile_identity(map: &Map, gid: Gid) -> Option<(PathBuf, u32)> {
    let (tileset, id) = map.tileset_of(gid)?;
    Some((picture_file(tileset)?.to_owned(), id))
}

/// For a collection of pictures, that of its first tile.
fn picture_file(tileset: &Tileset) -> Option<&Path> {
    let first_tile = tileset.tiles.values().next();
    let image = tileset
        .image
        .as_ref()
        .or_else(|| first_tile?.image.as_ref())?;
    match &image.source {
        ImageSource::File(path) => Some(path),
        _ => None,
    }
}
