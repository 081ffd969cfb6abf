//! What may be solid in a map whose names do not say, and the order in which that is looked for.

use std::path::PathBuf;

use rustc_hash::FxHashSet;

use super::by_names::has_named_ground;
use super::outer_wall::outer_wall;
use super::terrain_layer::terrain_layers;
use super::tile_data::{
    bare_shapes, flagged_tiles, neighbours_tiles, shaped_tiles, unmarked_tiles,
};
use crate::game::View;
use crate::tools::import::input::PlanInput;
use crate::tools::import::names::vocabulary::NameMeaning;
use crate::tools::import::neighbour_evidence::NeighbourEvidence;
use crate::tools::import::play_area::FilledLayer;
use crate::tools::import::reading::Reading;
use crate::tools::import::role::{Confidence, Role};
use crate::tools::import::scan::{RoleHint, ScannedLayer, TileFilter};

/// No more tile layers than this are compared.
const MAX_LAYERS: usize = 16;

/// Tiles, each as its tileset's picture and its id there.
pub(crate) type KnownTiles = FxHashSet<(PathBuf, u32)>;

/// Gives the grounds that one kind of evidence suggests, the likeliest first.
type GroundFinder = fn(&GroundSearch<'_, '_, '_>) -> Vec<Ground>;

/// The reading `named` with each ground that is found added to it, the likeliest first.
pub(super) fn find_grounds<'a>(
    input: PlanInput<'a>,
    named: Reading<'a>,
    neighbours: &NeighbourEvidence<'_>,
) -> impl Iterator<Item = Reading<'a>> {
    ground_finders(input, &named).iter().flat_map(move |find| {
        let search = GroundSearch {
            input,
            reading: &named,
            neighbours,
        };
        let grounds = find(&search).into_iter();
        grounds
            .map(|ground| ground.added_to(&named))
            .collect::<Vec<_>>()
    })
}

/// The finders that are worth asking, the surest first.
fn ground_finders(input: PlanInput<'_>, named: &Reading<'_>) -> &'static [GroundFinder] {
    const BY_SHAPES: GroundFinder = |search| shaped_tiles(search.reading).if_any();
    match named.view {
        _ if !input.may_guess(Role::Solid) => &[],
        View::Top if has_named_ground(named) => &[],
        // A ship in free flight needs no walls.
        View::Top if input.settings.flight => &[BY_SHAPES],
        View::Top => &[
            BY_SHAPES,
            bare_shapes,
            unmarked_tiles,
            flagged_tiles,
            neighbours_tiles,
            outer_wall,
        ],
        View::Side => &[BY_SHAPES, bare_shapes, neighbours_tiles, terrain_layers],
    }
}

/// What a finder looks at.
pub(super) struct GroundSearch<'a, 's, 'n> {
    pub input: PlanInput<'a>,
    /// What the names say.
    pub reading: &'s Reading<'a>,
    pub neighbours: &'s NeighbourEvidence<'n>,
}

impl<'a> GroundSearch<'a, '_, '_> {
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
