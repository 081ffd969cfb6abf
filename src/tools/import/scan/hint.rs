//! A hint: one reason to give a layer, or some tiles or objects, a role.

use std::ops::{Index, IndexMut};

use crate::content::model::map::{Layer, MapObject, Shape};
use crate::tools::import::names::vocabulary::NameMeaning;
use crate::tools::import::role::RatedRole;

/// What a hint is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum HintTarget {
    /// One layer.
    Layer,
    /// All tiles that share a class or a property.
    Tiles,
    /// All objects that share a class, a name or a property.
    Objects,
}

/// The tiles of a layer that a hint about that layer applies to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TileFilter {
    All,
    /// All but these numbers, which are sorted.
    Except(Vec<u32>),
    /// These numbers, which are sorted. An object that is not a tile has the number 0.
    Only(Vec<u32>),
    /// Those that have collision shapes.
    WithShapes,
}

/// One reason to give something a role.
#[derive(Clone, Debug)]
pub(crate) struct RoleHint {
    pub meaning: NameMeaning,
    pub target: HintTarget,
    pub filter: TileFilter,
    /// The target, as messages name it: `layer 'walls'`.
    pub subject: String,
    /// The target, as a list in a sidecar would name it: `walls`.
    pub name: String,
    /// The reason, as messages give it: `by its name`.
    pub evidence: String,
    /// Whether it is about objects that are only shapes, which are drawn for a purpose and never as art.
    pub is_about_shapes: bool,
    /// A reading turns this off where it knows better.
    pub is_believed: bool,
}

impl RoleHint {
    /// A hint about all of a layer.
    pub(crate) fn for_layer(layer: &Layer, meaning: NameMeaning, evidence: String) -> Self {
        Self {
            meaning,
            target: HintTarget::Layer,
            filter: TileFilter::All,
            subject: layer.label(),
            name: layer.name.to_string(),
            evidence,
            is_about_shapes: layer.object_list().iter().any(is_shape),
            is_believed: true,
        }
    }

    /// The role that it gives; none if it is not believed.
    pub(crate) fn role(&self) -> Option<RatedRole> {
        let rated = RatedRole::new(self.meaning.role, self.meaning.confidence);
        self.is_believed.then_some(rated)
    }

    pub(crate) fn is_guess(&self) -> bool {
        self.meaning.confidence.is_guess()
    }
}

/// Whether an object covers some of the map and shows no picture or text.
pub(crate) fn is_shape(object: &MapObject) -> bool {
    object.gid.is_empty() && has_extent(object)
}

/// Whether an object is a line or a polygon, as a route is.
pub(crate) fn is_line(object: &MapObject) -> bool {
    matches!(object.shape, Shape::Polyline(_) | Shape::Polygon(_))
}

/// False for a point and for text.
pub(crate) fn has_extent(object: &MapObject) -> bool {
    match object.shape {
        Shape::Polygon(_) | Shape::Polyline(_) => true,
        Shape::Text(_) => false,
        _ => !object.gid.is_empty() || object.size.abs().max_element() > 0.0,
    }
}

/// A hint's index in its [`HintTable`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HintId(u32);

impl HintId {
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// All hints for a map.
///
/// Layers, tiles and objects hold only ids. So a pass can make a corrected copy of this small table, and the scan of
/// the map stays as it is.
#[derive(Clone, Debug, Default)]
pub(crate) struct HintTable {
    hints: Vec<RoleHint>,
}

impl HintTable {
    pub(crate) fn add(&mut self, hint: RoleHint) -> HintId {
        let id = HintId(self.hints.len() as u32);
        self.hints.push(hint);
        id
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut RoleHint> {
        self.hints.iter_mut()
    }

    /// Every hint, in the order in which they were added.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (HintId, &RoleHint)> {
        (0..).map(HintId).zip(&self.hints)
    }
}

impl Index<HintId> for HintTable {
    type Output = RoleHint;

    fn index(&self, id: HintId) -> &RoleHint {
        &self.hints[id.index()]
    }
}

impl IndexMut<HintId> for HintTable {
    fn index_mut(&mut self, id: HintId) -> &mut RoleHint {
        &mut self.hints[id.index()]
    }
}
