//! The classes in a map that mean nothing to us.

use rustc_hash::FxHashMap;

use super::cast::Cast;
use super::role::Role;
use crate::base::nearest_word;
use crate::game::plan::{SpawnSource, UnknownClass};

/// Past this many, a list of them would not be read.
const MAX_KINDS: usize = 200;

pub fn kinds(cast: &Cast<'_>) -> Vec<UnknownClass> {
    let (mut kinds, mut places) = (Vec::<UnknownClass>::new(), FxHashMap::default());
    for facts in &cast.survey.layers {
        for (index, (object, own)) in facts
            .flat
            .layer
            .object_list()
            .iter()
            .zip(&facts.objects)
            .enumerate()
        {
            if object.class.is_empty()
                || own.is_some()
                || cast
                    .part(facts, None, object.gid)
                    .is_some_and(|(role, _)| !role.is_scenery())
            {
                continue;
            }
            if kinds.len() < MAX_KINDS && !places.contains_key(object.class.as_str()) {
                places.insert(object.class.as_str(), kinds.len());
                let first = SpawnSource::Object(index).place_in(facts.flat.layer);
                kinds.push(UnknownClass {
                    class: object.class.to_string(),
                    count: 0,
                    first,
                    nearest: nearest_word(&object.class, Role::words()),
                });
            }
            if let Some(&place) = places.get(object.class.as_str()) {
                kinds[place].count += 1;
            }
        }
    }
    kinds
}
