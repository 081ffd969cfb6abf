//! Finds the objects of a map that name another map.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use super::map_names::{MapNames, is_number, key_of, split_words};
use crate::content::formats::{Files, extension};
use crate::content::model::map::{FlatLayer, Layer, Map, MapObject, Value};
use crate::tools::import::names::file_stem;
use crate::tools::import::names::vocabulary::{
    ARRIVAL_WORDS, ASSET_WORDS, DOORWAY_WORDS, KIND_PROPERTIES, LEAVING_WORDS, MAP_WORDS,
    PLACE_WORDS,
};
use crate::tools::import::scan::has_extent;

/// A map with more objects than this is not searched for links.
pub(super) const MAX_OBJECTS: usize = 20_000;
/// A path in a property starts at the game's top folder, which is looked for this far above the map.
const MAX_FOLDERS_UP: usize = 4;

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
}

impl MapLink {
    /// Its layer's index and its own.
    pub(super) fn place(&self) -> (usize, usize) {
        (self.layer, self.object)
    }
}

/// The links of `map`, which lies among `names`.
pub(super) fn find_links(files: &dyn Files, names: &MapNames, map: &Map) -> Vec<MapLink> {
    let mut links = Vec::new();
    if map.objects().nth(MAX_OBJECTS).is_some() {
        return links;
    }
    let mut finder = LinkFinder {
        files,
        names,
        path: &map.path,
        words: FxHashMap::default(),
        far_maps: FxHashMap::default(),
    };
    let layers = map.flat_layers();
    for (layer_index, flat) in layers.iter().enumerate() {
        for (index, object) in flat.layer.object_list().iter().enumerate() {
            if let Some((map, is_sure)) = finder.named_map(object, flat.layer) {
                links.push(MapLink {
                    layer: layer_index,
                    object: index,
                    map,
                    is_arrival: finder.has_word(&[&object.name, &object.class], ARRIVAL_WORDS),
                    is_sure,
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

struct LinkFinder<'a> {
    files: &'a dyn Files,
    names: &'a MapNames,
    /// The map that is searched.
    path: &'a Path,
    /// Many objects share a name, so each text is split once.
    words: FxHashMap<&'a str, Vec<String>>,
    /// What each text names in other folders, so that the disk is asked once.
    far_maps: FxHashMap<&'a str, Option<PathBuf>>,
}

impl<'a> LinkFinder<'a> {
    /// The other map that an object names, and [`MapLink::is_sure`].
    fn named_map(&mut self, object: &'a MapObject, layer: &'a Layer) -> Option<(PathBuf, bool)> {
        let own_names = [object.name.as_str(), &object.class];
        let mut own_texts = own_names.to_vec();
        for key in KIND_PROPERTIES {
            own_texts.extend(object.properties.get(key).and_then(Value::as_str));
        }
        let is_called_a_doorway =
            self.has_word(&own_texts, DOORWAY_WORDS) || self.has_word(&own_texts, ARRIVAL_WORDS);
        let is_doorway = is_called_a_doorway || self.has_word(&[&layer.name], DOORWAY_WORDS);

        let mut properties = object.properties.iter();
        let by_property =
            properties.find_map(|(key, value)| self.in_property(key, value, is_doorway));
        let is_sure = is_called_a_doorway || by_property.is_some();
        let mut names = own_names.into_iter();
        let map = by_property.or_else(|| names.find_map(|name| self.in_name(name, is_doorway)))?;
        let is_this_map = map.parent() == self.path.parent() && key_of(&map) == key_of(self.path);
        (!is_this_map).then_some((map, is_sure))
    }

    fn in_property(&mut self, key: &'a str, value: &'a Value, is_doorway: bool) -> Option<PathBuf> {
        if self.has_word(&[key], ASSET_WORDS) {
            return None;
        }
        let is_about_maps = self.has_word(&[key], MAP_WORDS);
        match value {
            Value::File(path) => self.is_a_map_file(path).then(|| path.to_path_buf()),
            Value::Text(text) if !is_number(text) => {
                self.in_text(text, is_about_maps || is_doorway)
            }
            Value::Text(_) | Value::Int(_) => {
                if !is_doorway || !is_about_maps || self.has_word(&[key], PLACE_WORDS) {
                    return None;
                }
                let map = self.names.numbered(self.path, value.as_int()?)?;
                Some(map.to_owned())
            }
            _ => None,
        }
    }

    /// A text that is likely to name a map may name one in another folder.
    fn in_text(&mut self, text: &'a str, is_likely: bool) -> Option<PathBuf> {
        let beside = self.in_name(text, is_likely);
        if beside.is_some() || !is_likely {
            return beside;
        }
        if !self.far_maps.contains_key(text) {
            self.far_maps.insert(text, self.elsewhere(text));
        }
        self.far_maps[text].clone()
    }

    /// The name of a doorway may have other words around that of the map.
    fn in_name(&mut self, name: &'a str, is_doorway: bool) -> Option<PathBuf> {
        let names = self.names;
        let file_name = name.rsplit(['/', '\\']).next()?;
        let stem = match file_name.rsplit_once('.') {
            Some((stem, ending)) if self.is_map_ending(ending) => stem,
            _ => file_name,
        };
        let is_leaving = self.has_word(&[stem], LEAVING_WORDS);
        let words = self.words_of(stem);
        let is_only_a_number = words.iter().all(|word| is_number(word)) && stem == file_name;
        if words.is_empty() || (is_only_a_number && !is_doorway) {
            return None;
        }
        let mut map = names.named(words);
        if map.is_none() && is_doorway {
            map = names.named_within(words);
        }
        // In `house2`, `exit_house` is the way out and not the way to `house`.
        let map = map?;
        let names_what_it_leaves = is_leaving && key_of(self.path).starts_with(&key_of(map));
        (!names_what_it_leaves).then(|| map.to_owned())
    }

    /// A map in another folder: `cave` may be `cave.tmx` further up, `cave/cave.tmx` or `cave/level.tmx`.
    fn elsewhere(&self, text: &str) -> Option<PathBuf> {
        let mut relative = PathBuf::from(text.replace('\\', "/").trim_start_matches('/'));
        relative.set_extension(self.path.extension()?);
        let in_own_folder = Path::new(&file_stem(&relative)).join(relative.file_name()?);
        let named_like_this = relative.with_extension("").join(self.path.file_name()?);
        for folder in self.path.ancestors().skip(1).take(MAX_FOLDERS_UP) {
            for path in [&relative, &in_own_folder, &named_like_this].map(|end| folder.join(end)) {
                if self.files.is_file(&path) {
                    return Some(path_clean::clean(path));
                }
            }
        }
        None
    }

    fn is_a_map_file(&self, path: &Path) -> bool {
        extension(path) == extension(self.path) && self.files.is_file(path)
    }

    /// A game often loads an export of the map that was edited.
    fn is_map_ending(&self, ending: &str) -> bool {
        let ending = ending.to_lowercase();
        ending == extension(self.path) || ["tmx", "tmj", "json", "lua"].contains(&ending.as_str())
    }

    fn has_word(&mut self, texts: &[&'a str], wanted: &[&str]) -> bool {
        let is_wanted = |word: &String| wanted.contains(&word.trim_end_matches('s'));
        texts
            .iter()
            .any(|text| self.words_of(text).iter().any(is_wanted))
    }

    fn words_of(&mut self, text: &'a str) -> &[String] {
        self.words.entry(text).or_insert_with(|| split_words(text))
    }
}
