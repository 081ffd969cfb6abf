//! Pairs doors by their own names, where those are not the names of maps: `enter_shop` leads to the map that has an
//! `exit_shop`.

use std::path::{Path, PathBuf};

use super::links::MapLink;
use super::map_names::split_words;
use crate::content::model::map::Map;
use crate::tools::import::names::vocabulary::{ARRIVAL_WORDS, ENTERING_WORDS, LEAVING_WORDS};
use crate::tools::import::scan::has_extent;

/// How many objects of a map are looked at.
const MAX_OBJECTS: usize = 5000;

/// An object that is named as the way into something, or out of it.
pub(super) struct NamedDoor {
    layer: usize,
    object: usize,
    /// The rest of its name.
    tag: String,
    leads_in: bool,
}

/// Points are left out, since they only mark where the hero comes out.
pub(super) fn named_doors(map: &Map) -> Vec<NamedDoor> {
    let mut doors = Vec::new();
    for (layer, flat) in map.flat_layers().iter().enumerate() {
        let objects = flat.layer.object_list().iter().enumerate();
        for (index, object) in objects.take(MAX_OBJECTS) {
            let mut words = split_words(&object.name);
            let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));
            let leads_in = has(ENTERING_WORDS);
            if leads_in == has(LEAVING_WORDS) || has(ARRIVAL_WORDS) || !has_extent(object) {
                continue;
            }
            let direction = if leads_in {
                ENTERING_WORDS
            } else {
                LEAVING_WORDS
            };
            words.retain(|word| !direction.contains(&word.as_str()));
            doors.push(NamedDoor {
                layer,
                object: index,
                tag: words.concat(),
                leads_in,
            });
        }
    }
    doors
}

impl NamedDoor {
    /// Its layer's index and its own.
    pub(super) fn place(&self) -> (usize, usize) {
        (self.layer, self.object)
    }

    /// False for a plain `exit`.
    pub(super) fn has_a_tag(&self) -> bool {
        !self.tag.is_empty()
    }

    /// The link to the first of `neighbours` that has the other door of its pair.
    pub(super) fn link(&self, neighbours: &[(&Path, Vec<NamedDoor>)]) -> Option<MapLink> {
        let is_partner = |other: &Self| other.tag == self.tag && other.leads_in != self.leads_in;
        let mut neighbours = neighbours.iter();
        let (path, _) = neighbours.find(|(_, doors)| doors.iter().any(is_partner))?;
        Some(MapLink {
            layer: self.layer,
            object: self.object,
            map: PathBuf::from(path),
            is_arrival: false,
            is_sure: true,
        })
    }
}
