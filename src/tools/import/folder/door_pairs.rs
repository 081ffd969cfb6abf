//! Pairs doors by their own names, where those are not the names of maps: `enter_shop` leads to the map that has an
//! `exit_shop`.

use super::map_names::split_words;
use crate::content::model::map::{Map, MapObject};
use crate::tools::import::names::vocabulary::{ARRIVAL_WORDS, ENTERING_WORDS, LEAVING_WORDS};
use crate::tools::import::scan::has_extent;

/// How many objects of a layer are looked at.
const MAX_OBJECTS: usize = 5000;

/// The name of a way into something, or out of it.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct DoorName {
    /// What it leads into or out of. It is empty for a plain `exit`.
    pub tag: String,
    leads_in: bool,
}

impl DoorName {
    /// None for a point too, since that only marks where the hero comes out.
    fn from_object(object: &MapObject) -> Option<Self> {
        let mut words = split_words(&object.name);
        let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));
        let leads_in = has(ENTERING_WORDS);
        if leads_in == has(LEAVING_WORDS) || has(ARRIVAL_WORDS) || !has_extent(object) {
            return None;
        }
        words.retain(|word| {
            !ENTERING_WORDS.contains(&word.as_str()) && !LEAVING_WORDS.contains(&word.as_str())
        });
        let tag = words.concat();
        Some(Self { tag, leads_in })
    }

    /// The name of the other door of its pair.
    pub(super) fn partner(self) -> Self {
        Self {
            tag: self.tag,
            leads_in: !self.leads_in,
        }
    }
}

/// The objects that have such names, each as its layer's index and its own.
pub(super) fn named_doors(map: &Map) -> Vec<((usize, usize), DoorName)> {
    let mut doors = Vec::new();
    for (layer, flat) in map.flat_layers().iter().enumerate() {
        let objects = flat.layer.object_list().iter().enumerate();
        for (index, object) in objects.take(MAX_OBJECTS) {
            if let Some(name) = DoorName::from_object(object) {
                doors.push(((layer, index), name));
            }
        }
    }
    doors
}
