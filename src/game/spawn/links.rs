//! The `opens` property, by which one object names a door or a platform.

use rustc_hash::FxHashSet;

use super::Property;
use crate::content::model::map::MapObject;
use crate::game::wiring::Condition;

pub(crate) const OPENS: Property = Property::text(
    "opens",
    "",
    "the name of a door or a platform that it works",
);

/// The names and ids that a level's `opens` properties give, and those that its doors and platforms have.
///
/// It is filled before any object is spawned, since a bell may come before or after its door in the file.
#[derive(Default)]
pub(crate) struct ObjectLinks {
    targets: FxHashSet<String>,
    receivers: FxHashSet<String>,
}

impl ObjectLinks {
    pub(crate) fn add_opener(&mut self, object: &MapObject) {
        self.targets.extend(opened_by(object));
    }

    pub(crate) fn add_receiver(&mut self, object: &MapObject) {
        self.receivers.extend(spellings(object));
    }

    pub(crate) fn has_receiver(&self, target: &str) -> bool {
        self.receivers.contains(target)
    }

    /// The condition that an object which names `receiver` is on; none if no object names it.
    pub(crate) fn condition_for(&self, receiver: &MapObject) -> Option<Condition> {
        let mut ways = Vec::new();
        for target in spellings(receiver) {
            if self.targets.contains(&target) {
                ways.push(Condition::is_set(link_flag(&target)));
            }
        }
        (!ways.is_empty()).then_some(Condition::Or(ways))
    }
}

/// The names or ids in an object's `opens` property, which may be a list.
pub(super) fn opened_by(object: &MapObject) -> Vec<String> {
    let Some(value) = object.properties.get(OPENS.name) else {
        return Vec::new();
    };
    let targets = value.items().iter().map(|item| item.to_text().into_owned());
    targets.filter(|target| !is_unset(target)).collect()
}

/// The flag, private to the room, that an object sets by `opens = target`.
pub(crate) fn link_flag(target: &str) -> String {
    format!("#opens {target}")
}

/// Whether a reference to an object names none. Tiled writes an unset one as 0.
pub(super) fn is_unset(target: &str) -> bool {
    target.is_empty() || target == "0"
}

fn spellings(object: &MapObject) -> [String; 2] {
    [object.name.to_string(), object.id.to_string()]
}
