//! A hint: one reason to give a layer, or some tiles or objects, a role.

use std::ops::{Index, IndexMut};

use crate::content::model::map::Layer;
use crate::game::plan::KindTable;
use crate::tools::import::names::vocabulary::NameMeaning;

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

impl HintTarget {
    /// The table under `[roles]` that names such things.
    pub(crate) fn table(self) -> KindTable {
        match self {
            Self::Layer => KindTable::Layers,
            Self::Tiles => KindTable::Tiles,
            Self::Objects => KindTable::Objects,
        }
    }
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
        }
    }

    pub(crate) fn is_guess(&self) -> bool {
        self.meaning.confidence.is_guess()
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
    /// The index of a layer that is taken as the ground for its shape alone, and the hint that says so.
    guessed_ground: Option<(usize, HintId)>,
}

impl HintTable {
    pub(crate) fn add(&mut self, hint: RoleHint) -> HintId {
        let id = HintId(self.hints.len() as u32);
        self.hints.push(hint);
        id
    }

    /// Adds a hint that a layer is the ground. It comes before any hint from that layer's name.
    pub(crate) fn add_guessed_ground(&mut self, layer_index: usize, hint: RoleHint) {
        let id = self.add(hint);
        self.guessed_ground = Some((layer_index, id));
    }

    /// The hint that this layer is the ground, if there is one.
    pub(crate) fn guessed_ground(&self, layer_index: usize) -> Option<HintId> {
        match self.guessed_ground {
            Some((ground_index, id)) if ground_index == layer_index => Some(id),
            _ => None,
        }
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
