//! Finds the objects of a map that name another map.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::content::formats::extension;
use crate::content::model::map::{FlatLayer, Map, MapObject, Value};
use crate::tools::import::folder::{MapFolder, is_same_map};
use crate::tools::import::names::vocabulary::{
    ARRIVAL_WORDS, ASSET_WORDS, COORDINATE_WORDS, DOORWAY_WORDS, KIND_PROPERTIES, LEAVING_WORDS,
    MAP_WORDS,
};
use crate::tools::import::names::{file_stem, is_number, split_words};
use crate::tools::import::scan::has_extent;

/// A path in a property starts at the game's top folder, which is looked for this far above the map.
const MAX_FOLDERS_UP: usize = 4;

/// A map with more objects than this is not searched for links.
const MAX_OBJECTS: usize = 20_000;

/// An object that names another map.
#[derive(Clone, Debug)]
pub(crate) struct MapLink {
    /// Its layer's index in [`Map::flat_layers`].
    pub layer: usize,
    /// Its index in that layer.
    pub object: usize,
    pub map: PathBuf,
    /// Whether it only marks where the hero comes in from that map, and is no door to it.
    pub is_arrival: bool,
    /// Whether anything but that name says that it is a way to somewhere.
    pub is_sure: bool,
    /// Whether it names no map, and was found by its partner there.
    pub is_paired: bool,
}

/// The links of `map`, which lies in `folder`.
pub(super) fn find_links(folder: &MapFolder<'_>, map: &Map) -> Vec<MapLink> {
    if map.objects().nth(MAX_OBJECTS).is_some() {
        return Vec::new();
    }
    let mut finder = MapFinder {
        far_maps: FxHashMap::default(),
        folder,
        path: &map.path,
    };
    // Many objects are alike, and each kind is looked up once.
    let mut known = FxHashMap::default();
    let mut links = Vec::new();
    let layers = map.flat_layers();
    for (layer, flat) in layers.iter().enumerate() {
        let is_in_door_layer = DOORWAY_WORDS.has_any(&split_words(&flat.layer.name));
        for (index, object) in flat.layer.object_list().iter().enumerate() {
            let properties = object.properties.iter();
            let values: Vec<_> = properties
                .map(|(key, value)| (key, value.to_text()))
                .collect();
            let kind = known.entry((layer, &object.name, &object.class, values));
            if let Some(link) = kind.or_insert_with(|| finder.link_of(object, is_in_door_layer)) {
                links.push(MapLink {
                    layer,
                    object: index,
                    ..link.clone()
                });
            }
        }
    }
    mark_points_as_arrivals(&mut links, &layers);
    links
}

/// Beside a door with a size, a point that names the same map is where the hero comes out.
fn mark_points_as_arrivals(links: &mut [MapLink], layers: &[FlatLayer<'_>]) {
    let has_size =
        |link: &MapLink| has_extent(&layers[link.layer].layer.object_list()[link.object]);
    let doors = links
        .iter()
        .filter(|link| !link.is_arrival && has_size(link));
    let maps_with_doors: FxHashSet<PathBuf> = doors.map(|door| door.map.clone()).collect();
    for link in links {
        if !has_size(link) && maps_with_doors.contains(&link.map) {
            link.is_arrival = true;
        }
    }
}

/// Finds the map that an object names.
struct MapFinder<'a> {
    folder: &'a MapFolder<'a>,
    /// The map that the object is in.
    path: &'a Path,
    /// What each text names in other folders, so that the disk is asked once.
    far_maps: FxHashMap<String, Option<PathBuf>>,
}

impl MapFinder<'_> {
    /// The link that an object is, without the object's place.
    fn link_of(&mut self, object: &MapObject, is_in_door_layer: bool) -> Option<MapLink> {
        let mut words = [split_words(&object.name), split_words(&object.class)].concat();
        let is_arrival = ARRIVAL_WORDS.has_any(&words);
        for key in KIND_PROPERTIES {
            if let Some(kind) = object.properties.get(key).and_then(Value::as_str) {
                words.extend(split_words(kind));
            }
        }
        let is_called_a_door = DOORWAY_WORDS.has_any(&words) || ARRIVAL_WORDS.has_any(&words);
        let is_door = is_called_a_door || is_in_door_layer;

        let mut properties = object.properties.iter();
        let by_property = properties.find_map(|(key, value)| self.in_property(key, value, is_door));
        let is_sure = is_called_a_door || by_property.is_some();
        let map = by_property
            .or_else(|| self.in_name(&object.name, is_door))
            .or_else(|| self.in_name(&object.class, is_door))?;
        (!is_same_map(&map, self.path)).then_some(MapLink {
            layer: 0,
            object: 0,
            map,
            is_arrival,
            is_sure,
            is_paired: false,
        })
    }

    fn in_property(&mut self, key: &str, value: &Value, is_door: bool) -> Option<PathBuf> {
        let key = split_words(key);
        let is_about_maps = MAP_WORDS.has_any(&key);
        match value {
            _ if ASSET_WORDS.has_any(&key) => None,
            Value::File(path) => self.is_a_map_file(path).then(|| path.to_path_buf()),
            Value::Text(text) if !is_number(text) => self.in_text(text, is_about_maps || is_door),
            Value::Text(_) | Value::Int(_)
                if is_door && is_about_maps && !COORDINATE_WORDS.has_any(&key) =>
            {
                let map = self.folder.names().numbered(self.path, value.as_int()?)?;
                Some(map.to_owned())
            }
            _ => None,
        }
    }

    /// A text with a folder in it is first taken for a path. A door's text may name a map in another folder too.
    fn in_text(&mut self, text: &str, is_door: bool) -> Option<PathBuf> {
        let may_be_a_map = is_door || self.is_map_ending(&extension(Path::new(text)));
        if may_be_a_map
            && text.contains(['/', '\\'])
            && let Some(map) = self.elsewhere(text)
        {
            return Some(map);
        }
        match self.in_name(text, is_door) {
            None if is_door => self.elsewhere(text),
            found => found,
        }
    }

    /// The name of a door may have other words around that of the map.
    fn in_name(&self, name: &str, is_door: bool) -> Option<PathBuf> {
        let file_name = name.rsplit(['/', '\\']).next()?;
        let stem = match file_name.rsplit_once('.') {
            Some((stem, ending)) if self.is_map_ending(ending) => stem,
            _ => file_name,
        };
        let words = split_words(stem);
        let is_only_a_number = words.iter().all(|word| is_number(word)) && stem == file_name;
        if words.is_empty() || (is_only_a_number && !is_door) {
            return None;
        }
        let names = self.folder.names();
        let map = match names.named(&words) {
            None if is_door => names.named_within(&words)?,
            whole => whole?,
        };
        // In `house2`, `exit_house` is the way out and not the way to `house`.
        let own_words = split_words(&file_stem(self.path));
        let names_what_it_leaves = LEAVING_WORDS.has_any(&words)
            && !words.iter().any(|word| word == "to")
            && own_words.starts_with(&split_words(&file_stem(map)));
        (!names_what_it_leaves).then(|| map.to_owned())
    }

    fn elsewhere(&mut self, text: &str) -> Option<PathBuf> {
        if !self.far_maps.contains_key(text) {
            self.far_maps
                .insert(text.to_owned(), self.search_above(text));
        }
        self.far_maps[text].clone()
    }

    /// A map in another folder: `cave` may be `cave.tmx` further up, `cave/cave.tmx` or `cave/level.tmx`.
    fn search_above(&self, text: &str) -> Option<PathBuf> {
        let mut relative = PathBuf::from(text.replace('\\', "/").trim_start_matches('/'));
        if relative.extension().is_some() && !self.is_map_ending(&extension(&relative)) {
            return None;
        }
        relative.set_extension(self.path.extension()?);
        let in_own_folder = Path::new(&file_stem(&relative)).join(relative.file_name()?);
        let named_like_this = relative.with_extension("").join(self.path.file_name()?);
        for folder in self.path.ancestors().skip(1).take(MAX_FOLDERS_UP) {
            for path in [&relative, &in_own_folder, &named_like_this].map(|end| folder.join(end)) {
                if self.folder.files.is_file(&path) {
                    return Some(path_clean::clean(path));
                }
            }
        }
        None
    }

    fn is_a_map_file(&self, path: &Path) -> bool {
        extension(path) == extension(self.path) && self.folder.files.is_file(path)
    }

    /// A game often loads an export of the map that was edited.
    fn is_map_ending(&self, ending: &str) -> bool {
        let ending = ending.to_lowercase();
        ending == extension(self.path) || ["tmx", "tmj", "json", "lua"].contains(&ending.as_str())
    }
}
