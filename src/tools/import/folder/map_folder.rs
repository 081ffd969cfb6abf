//! The folder of one map. Nothing is listed or read until it is asked for, and nothing twice.

use std::cell::{Cell, OnceCell, RefCell};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::door_pairs::named_doors;
use super::links::{MAX_OBJECTS, MapLink, find_links};
use super::map_names::{MapNames, are_in_one_series, key_of};
use crate::content::formats::Files;
use crate::content::formats::level::{self, ReadOptions};
use crate::content::model::map::{Gid, ImageSource, Map, Tileset};

/// How many of the nearest neighbours are looked into, and how many bytes of theirs.
const MAX_NEIGHBOURS: usize = 24;
const MAX_BYTES: u64 = 4 << 20;
/// A neighbour with more cells is not used.
const MAX_CELLS: u64 = 1 << 18;

/// A map, and the maps of its format that lie beside it.
pub(crate) struct MapFolder<'a> {
    pub files: &'a dyn Files,
    map: &'a Map,
    names: OnceCell<MapNames>,
    links: OnceCell<Vec<MapLink>>,
    nearest: OnceCell<Vec<PathBuf>>,
    /// For each map that has been searched, whether it has a door to this one.
    leads_here: RefCell<FxHashMap<PathBuf, bool>>,
    /// None for one that cannot be used.
    maps_read: RefCell<FxHashMap<PathBuf, Option<Arc<Map>>>>,
    bytes_left: Cell<u64>,
}

impl<'a> MapFolder<'a> {
    pub(crate) fn new(files: &'a dyn Files, map: &'a Map) -> Self {
        Self {
            files,
            map,
            names: OnceCell::new(),
            links: OnceCell::new(),
            nearest: OnceCell::new(),
            leads_here: RefCell::default(),
            maps_read: RefCell::default(),
            bytes_left: Cell::new(MAX_BYTES),
        }
    }

    /// The map's objects that name another map, in file order.
    pub(crate) fn links(&self) -> &[MapLink] {
        self.links.get_or_init(|| {
            let object_count = self.map.objects().take(MAX_OBJECTS + 1).count();
            if object_count == 0 || object_count > MAX_OBJECTS {
                return Vec::new();
            }
            let mut links = find_links(self.files, self.names(), self.map);
            links.extend(self.paired_links(&links));
            links.sort_by_key(MapLink::place);
            links
        })
    }

    /// The links of the doors that have none in `by_name`, but have a partner in a neighbour.
    fn paired_links(&self, by_name: &[MapLink]) -> Vec<MapLink> {
        let mut doors = named_doors(self.map);
        doors.retain(|(place, _)| by_name.binary_search_by_key(place, MapLink::place).is_err());
        // Each of several numbered levels has an entrance and an exit, which are no pair.
        if self.is_in_a_series() {
            doors.retain(|(_, name)| !name.tag.is_empty());
        }
        if doors.is_empty() {
            return Vec::new();
        }
        // A map that names this one is the surer partner.
        let mut paths: Vec<&Path> = self.nearest().collect();
        paths.sort_by_cached_key(|path| !self.leads_here(path));
        let mut map_with_door = FxHashMap::default();
        for path in paths {
            let Some(other) = self.read(path) else {
                continue;
            };
            for (_, name) in named_doors(&other) {
                map_with_door.entry(name).or_insert(path);
            }
        }

        let mut links = Vec::new();
        for ((layer, object), name) in doors {
            if let Some(&path) = map_with_door.get(&name.partner()) {
                links.push(MapLink {
                    layer,
                    object,
                    map: path.to_owned(),
                    is_arrival: false,
                    is_sure: true,
                });
            }
        }
        links
    }

    /// The link that the object with this index in this layer is.
    pub(crate) fn link_at(&self, layer: usize, object: usize) -> Option<&MapLink> {
        let links = self.links();
        let found = links.binary_search_by_key(&(layer, object), MapLink::place);
        Some(&links[found.ok()?])
    }

    /// The neighbours that have a door to this map, the nearest first.
    pub(crate) fn maps_leading_here(&self) -> impl Iterator<Item = &Path> {
        self.nearest().filter(|path| self.leads_here(path))
    }

    /// Whether the map at `path` has a door to this one.
    pub(crate) fn leads_here(&self, path: &Path) -> bool {
        let mut answers = self.leads_here.borrow_mut();
        let entry = answers.entry(path.to_owned());
        *entry.or_insert_with(|| self.search_for_door_to_here(path))
    }

    fn search_for_door_to_here(&self, path: &Path) -> bool {
        let Some(other) = self.read(path) else {
            return false;
        };
        let own_key = key_of(&self.map.path);
        let mut links = find_links(self.files, self.names(), &other).into_iter();
        links.any(|link| !link.is_arrival && key_of(&link.map) == own_key)
    }

    /// Whether this map and the one at `path` are numbered like levels that are played in order.
    pub(crate) fn is_in_series_with(&self, path: &Path) -> bool {
        are_in_one_series(&self.map.path, path)
    }

    /// Whether the map is one of several such levels.
    pub(crate) fn is_in_a_series(&self) -> bool {
        self.nearest().any(|path| self.is_in_series_with(path))
    }

    /// The neighbours that share a tileset with the map, and so belong to its game, the nearest first.
    pub(crate) fn maps_of_the_game(&self) -> impl Iterator<Item = Arc<Map>> {
        let maps = self.nearest().filter_map(|path| self.read(path));
        maps.filter(|other| {
            let mut tilesets = other.tilesets.iter();
            tilesets.any(|tileset| self.own_copy_of(tileset).is_some())
        })
    }

    fn names(&self) -> &MapNames {
        self.names
            .get_or_init(|| MapNames::new(self.files, &self.map.path))
    }

    /// The neighbours that come nearest to the map in the order of their names.
    fn nearest(&self) -> impl Iterator<Item = &Path> {
        let find = || self.names().nearest(&self.map.path, MAX_NEIGHBOURS);
        self.nearest.get_or_init(find).iter().map(PathBuf::as_path)
    }

    fn read(&self, path: &Path) -> Option<Arc<Map>> {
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
