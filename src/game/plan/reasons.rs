//! Which role each tile and object of a map has, and why.

use rustc_hash::FxHashMap;

use super::spawn::SpawnSource;

/// A role, and the reason for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RoleReason {
    /// The role's word, such as `one_way`.
    pub role: &'static str,
    /// Such as `by the layer's name`.
    pub evidence: String,
    /// The class, name or id under which the settings give an object that role, if they do.
    pub setting: Option<String>,
}

/// The roles in one layer. What has no role is left out.
#[derive(Clone, Debug, Default)]
pub(crate) struct LayerReasons {
    /// By tile number.
    pub tiles: FxHashMap<u32, RoleReason>,
    /// By the object's index in the layer.
    pub objects: FxHashMap<usize, RoleReason>,
}

impl LayerReasons {
    pub(crate) fn get(&self, source: SpawnSource) -> Option<&RoleReason> {
        match source {
            SpawnSource::Object(index) => self.objects.get(&index),
            SpawnSource::Cell(_, gid) => self.tiles.get(&gid.number()),
        }
    }
}
