//! Doors that come in pairs by their own names: `enter_shop` leads to the map that has an `exit_shop`.

use crate::content::model::map::Map;
use crate::tools::import::names::split_words;
use crate::tools::import::names::vocabulary::{ARRIVAL_WORDS, ENTERING_WORDS, LEAVING_WORDS};
use crate::tools::import::scan::has_extent;

/// How many objects of a layer are looked at.
const MAX_OBJECTS: usize = 5000;

/// An object that is named as the way into something, or out of it.
pub(super) struct NamedDoor {
    pub layer: usize,
    pub object: usize,
    /// What it leads into or out of. It is empty for a plain `exit`.
    pub tag: String,
    pub leads_in: bool,
}

/// A point is not one of them, since it only marks where the hero comes out.
pub(super) fn named_doors(map: &Map) -> Vec<NamedDoor> {
    let mut doors = Vec::new();
    for (layer, flat) in map.flat_layers().iter().enumerate() {
        for (index, object) in flat
            .layer
            .object_list()
            .iter()
            .enumerate()
            .take(MAX_OBJECTS)
        {
            let mut words = split_words(&object.name);
            let leads_in = ENTERING_WORDS.has_any(&words);
            let leads_out = LEAVING_WORDS.has_any(&words);
            if leads_in == leads_out || ARRIVAL_WORDS.has_any(&words) || !has_extent(object) {
                continue;
            }
            words.retain(|word| !ENTERING_WORDS.has(word) && !LEAVING_WORDS.has(word));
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
