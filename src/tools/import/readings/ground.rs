//! What may be solid in a map whose names do not say.

use std::path::PathBuf;

use rustc_hash::FxHashSet;

use crate::tools::import::input::PlanInput;
use crate::tools::import::names::vocabulary::NameMeaning;
use crate::tools::import::play_area::FilledLayer;
use crate::tools::import::reading::Reading;
use crate::tools::import::role::{Confidence, Role};
use crate::tools::import::scan::{RoleHint, ScannedLayer, TileFilter};

/// No more tile layers than this are compared.
const MAX_LAYERS: usize = 16;

/// Tiles, each as its tileset's picture and its id there.
pub(crate) type KnownTiles = FxHashSet<(PathBuf, u32)>;

/// What a finder looks at.
pub(super) struct GroundSearch<'a, 's> {
    pub input: PlanInput<'a>,
    /// What the names say.
    pub reading: &'s Reading<'a>,
    /// Gives the tiles that are solid in the map's neighbours.
    pub known_tiles: &'s dyn Fn() -> KnownTiles,
}

impl<'a> GroundSearch<'a, '_> {
    /// Many maps call their only terrain `foreground` or `background`, so such a name does not rule a layer out.
    pub(super) fn could_be_ground(&self, layer: &ScannedLayer<'_>) -> bool {
        let role = self.reading.layer_role(layer);
        let has_no_firm_role = role
            .is_none_or(|rated| rated.role.is_scenery() && rated.confidence < Confidence::Strong);
        has_no_firm_role && !layer.has_parallax()
    }

    /// The tile layers that could be the ground, from front to back.
    pub(super) fn tile_layers(&self) -> impl Iterator<Item = &'a FilledLayer<'a>> {
        let front_to_back = self.input.area.tile_layers.iter().rev();
        front_to_back
            .filter(|layer| self.could_be_ground(layer.scanned))
            .take(MAX_LAYERS)
    }
}

/// Parts of layers that are taken to be solid together.
#[derive(Default)]
pub(super) struct Ground {
    /// Each with its layer's index.
    hints: Vec<(usize, RoleHint)>,
}

impl Ground {
    /// The ground that is a part of one layer.
    pub(super) fn from_layer(layer: &ScannedLayer<'_>, filter: TileFilter, evidence: &str) -> Self {
        let mut ground = Self::default();
        ground.add(layer, filter, evidence);
        ground
    }

    pub(super) fn add(&mut self, layer: &ScannedLayer<'_>, filter: TileFilter, evidence: &str) {
        let meaning = NameMeaning::in_both_views(Role::Solid, Confidence::Weak);
        let mut hint = RoleHint::for_layer(layer.flat.layer, meaning, evidence.to_owned());
        hint.filter = filter;
        self.hints.push((layer.index, hint));
    }

    /// A list of this ground, or of none if it is empty.
    pub(super) fn if_any(self) -> Vec<Self> {
        if self.hints.is_empty() {
            Vec::new()
        } else {
            vec![self]
        }
    }

    pub(super) fn added_to<'a>(self, reading: &Reading<'a>) -> Reading<'a> {
        let mut reading = reading.clone();
        for (layer_index, hint) in self.hints {
            reading.add_ground(layer_index, hint);
        }
        reading
    }
}
