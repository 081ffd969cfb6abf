//! The classes in a map that mean nothing to us.

use rustc_hash::FxHashMap;

use super::cast::Cast;
use super::role::Role;
use super::spawns::{Source, place_of};
use crate::base::{Place, nearest_word};

/// Past this many, a list of them would not be read.
const MAX_KINDS: usize = 200;

/// A class that has no role. Its objects show as they do in the editor, and do nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownKind {
    /// The class as it is typed.
    pub class: String,
    /// How many objects have it.
    pub count: usize,
    /// Where the first of them is.
    pub first: Place,
}

impl UnknownKind {
    /// The class of ours that it may be a slip of.
    pub fn nearest(&self) -> Option<&'static str> {
        nearest_word(&self.class, Role::words())
    }
}

pub fn kinds(cast: &Cast<'_>) -> Vec<UnknownKind> {
    let (mut kinds, mut places) = (Vec::<UnknownKind>::new(), FxHashMap::default());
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
                let first = place_of(facts.flat.layer, Source::Object(index));
                kinds.push(UnknownKind {
                    class: object.class.to_string(),
                    count: 0,
                    first,
                });
            }
            if let Some(&place) = places.get(object.class.as_str()) {
                kinds[place].count += 1;
            }
        }
    }
    kinds
}
