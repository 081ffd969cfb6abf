//! The links from a map to its neighbours, and those that lead back.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::door_pairs::named_doors;
use super::named_maps::{MapLink, find_links};
use crate::tools::import::folder::{MapFolder, are_in_one_folder, is_same_map};

/// The links of one map.
pub(crate) struct MapLinks<'a> {
    folder: &'a MapFolder<'a>,
    /// Its objects that lead to another map, or come in from one, in file order.
    pub all: Vec<MapLink>,
    /// For each neighbour that has been searched, whether it has a door to this map.
    leads_here: RefCell<FxHashMap<PathBuf, bool>>,
}

impl<'a> MapLinks<'a> {
    /// A map that was made for us has none: its portals say where they lead.
    pub(crate) fn new(folder: &'a MapFolder<'a>, is_foreign: bool) -> Self {
        let mut links = Self {
            folder,
            all: Vec::new(),
            leads_here: RefCell::default(),
        };
        if is_foreign {
            links.all = find_links(folder, folder.map);
            links.add_paired_doors();
        }
        links
    }

    /// The link that the object with this index in this layer is.
    pub(crate) fn at(&self, layer: usize, object: usize) -> Option<&MapLink> {
        let place = |link: &MapLink| (link.layer, link.object);
        let found = self.all.binary_search_by_key(&(layer, object), place);
        Some(&self.all[found.ok()?])
    }

    /// Whether the map at `path` has a door that names this one.
    pub(crate) fn leads_here(&self, path: &Path) -> bool {
        let mut answers = self.leads_here.borrow_mut();
        let entry = answers.entry(path.to_owned());
        *entry.or_insert_with(|| self.search_for_door_to_here(path))
    }

    fn search_for_door_to_here(&self, path: &Path) -> bool {
        let Some(other) = self.folder.read(path) else {
            return false;
        };
        let here = &self.folder.map.path;
        let links = if are_in_one_folder(path, here) {
            find_links(self.folder, &other)
        } else {
            find_links(&MapFolder::new(self.folder.files, &other), &other)
        };
        let mut doors = links.iter().filter(|link| !link.is_arrival);
        doors.any(|door| is_same_map(&door.map, here))
    }

    /// Links each door that names no map to the neighbour that has its partner.
    fn add_paired_doors(&mut self) {
        let folder = self.folder;
        let mut doors = named_doors(folder.map);
        doors.retain(|door| self.at(door.layer, door.object).is_none());
        // Each of several numbered levels has an entrance and an exit, which are no pair.
        if !doors.is_empty() && folder.is_in_a_series() {
            doors.retain(|door| !door.tag.is_empty());
        }
        if doors.is_empty() {
            return;
        }
        // A map that names this one is the surer partner, and next one that has no door from here yet.
        let has_door_to = |path: &Path| {
            let mut doors = self.all.iter().filter(|link| !link.is_arrival);
            doors.any(|door| door.map == path)
        };
        let mut paths: Vec<&Path> = folder.nearest().collect();
        paths.sort_by_cached_key(|path| (!self.leads_here(path), has_door_to(path)));
        let mut map_with_door = FxHashMap::default();
        for path in paths {
            for door in folder.read(path).iter().flat_map(|map| named_doors(map)) {
                map_with_door
                    .entry((door.tag, door.leads_in))
                    .or_insert(path);
            }
        }
        for door in doors {
            if let Some(&path) = map_with_door.get(&(door.tag, !door.leads_in)) {
                self.all.push(MapLink {
                    layer: door.layer,
                    object: door.object,
                    map: path.to_owned(),
                    is_arrival: false,
                    is_sure: true,
                    is_paired: true,
                });
            }
        }
        self.all.sort_by_key(|link| (link.layer, link.object));
    }
}
