//! Lists the classes in a map that mean nothing to us.

use rustc_hash::FxHashMap;

use crate::base::nearest_word;
use crate::game::plan::{SpawnSource, UnknownClass};
use crate::tools::import::readings::Reading;
use crate::tools::import::role::Role;

/// Nobody would read a longer list.
const MAX_CLASSES: usize = 200;

/// The classes of the objects that have no role, in the order in which they first occur.
pub(crate) fn find_unknown_classes(reading: &Reading<'_>) -> Vec<UnknownClass> {
    let mut unknown: Vec<UnknownClass> = Vec::new();
    let mut list_indices: FxHashMap<&str, usize> = FxHashMap::default();
    for layer in &reading.scan.layers {
        for (index, (object, hint)) in layer.objects().enumerate() {
            let class = object.class.as_str();
            if class.is_empty() || hint.is_some() {
                continue;
            }
            let role_from_layer = reading.role_in(layer, None, object.gid);
            if role_from_layer.is_some_and(|rated| !rated.role.is_scenery()) {
                continue;
            }
            if let Some(&list_index) = list_indices.get(class) {
                unknown[list_index].count += 1;
            } else if unknown.len() < MAX_CLASSES {
                list_indices.insert(class, unknown.len());
                unknown.push(UnknownClass {
                    class: class.to_owned(),
                    count: 1,
                    first: SpawnSource::Object(index).place_in(layer.flat.layer),
                    nearest: nearest_word(
                        class,
                        Role::words().chain(reading.scan.own_classes.iter().copied()),
                    ),
                });
            }
        }
    }
    unknown
}
