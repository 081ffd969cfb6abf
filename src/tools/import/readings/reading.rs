//! One way to understand a map: a view and the hints that are believed. It says which wins where two of them meet.

use crate::content::model::map::Gid;
use crate::engine::physics::Surface;
use crate::game::View;
use crate::tools::import::input::{FilledLayer, PlayArea};
use crate::tools::import::names::vocabulary::{NameMeaning, PORTAL};
use crate::tools::import::role::{Confidence, RatedRole, Role};
use crate::tools::import::scan::{
    HintId, HintTable, MapScan, RoleHint, ScannedLayer, TileFilter, has_collision_shapes,
};

/// No more tile layers than this are compared.
const MAX_POSSIBLE_GROUNDS: usize = 16;

/// The role of everything in a map, in one view.
#[derive(Clone)]
pub(crate) struct Reading<'a> {
    pub scan: &'a MapScan<'a>,
    pub view: View,
    /// The scan's hints, corrected for this reading, and then those of its grounds.
    pub hints: HintTable,
    /// For each layer, the hint that it is solid for what it holds and not for its name.
    grounds: Vec<Option<HintId>>,
}

impl<'a> Reading<'a> {
    /// The reading that believes all of `hints`.
    pub(crate) fn new(scan: &'a MapScan<'a>, view: View, hints: HintTable) -> Self {
        Self {
            scan,
            view,
            hints,
            grounds: vec![None; scan.layers.len()],
        }
    }

    /// Takes the tiles of a layer that pass `filter` to be solid. That comes before any hint from its name.
    pub(super) fn add_ground(
        &mut self,
        layer: &ScannedLayer<'_>,
        filter: TileFilter,
        evidence: &str,
    ) {
        let meaning = NameMeaning::in_both_views(Role::Solid, Confidence::Weak);
        let mut hint = RoleHint::for_layer(layer.flat.layer, meaning, evidence.to_owned());
        hint.filter = filter;
        self.grounds[layer.index] = Some(self.hints.add(hint));
    }

    /// A copy with one more ground.
    pub(super) fn with_ground(
        &self,
        layer: &ScannedLayer<'_>,
        filter: TileFilter,
        evidence: &str,
    ) -> Self {
        let mut reading = self.clone();
        reading.add_ground(layer, filter, evidence);
        reading
    }

    pub(super) fn has_found_ground(&self) -> bool {
        self.grounds.iter().any(Option::is_some)
    }

    /// Many maps call their only terrain `foreground` or `background`, so such a name does not rule a layer out.
    pub(super) fn could_be_ground(&self, layer: &ScannedLayer<'_>) -> bool {
        let is_soft =
            |rated: RatedRole| rated.role.is_scenery() && rated.confidence < Confidence::Strong;
        self.layer_role(layer).is_none_or(is_soft) && !layer.has_parallax()
    }

    /// The tile layers that could be the ground, from front to back.
    pub(super) fn possible_grounds<'p>(&self, area: &PlayArea<'p>) -> Vec<FilledLayer<'p>> {
        let front_to_back = area.tile_layers.iter().rev().copied();
        let possible = front_to_back.filter(|layer| self.could_be_ground(layer.scanned));
        possible.take(MAX_POSSIBLE_GROUNDS).collect()
    }

    /// The role of a tile or an object in `layer`, given its own hint and its tile.
    pub(crate) fn role_in(
        &self,
        layer: &ScannedLayer<'_>,
        own_hint: Option<HintId>,
        gid: Gid,
    ) -> Option<RatedRole> {
        let own = own_hint.and_then(|id| self.hints[id].role());
        let result = match (own, self.layer_role_for_tile(layer, gid)) {
            (Some(own), Some(of_layer)) if self.layer_wins(own, of_layer) => of_layer,
            (Some(own), _) => own,
            (None, of_layer) => of_layer?,
        };
        if layer.has_parallax() && result.confidence.is_guess() {
            return None;
        }
        Some(result)
    }

    /// The role of a layer as a whole.
    pub(crate) fn layer_role(&self, layer: &ScannedLayer<'_>) -> Option<RatedRole> {
        self.layer_hints(layer).find_map(RoleHint::role)
    }

    /// The hints about a layer that are believed, in the order in which they are tried.
    pub(crate) fn layer_hints(&self, layer: &ScannedLayer<'_>) -> impl Iterator<Item = &RoleHint> {
        let ids = [self.grounds[layer.index], layer.hint]
            .into_iter()
            .flatten();
        ids.map(|id| &self.hints[id])
            .filter(|hint| hint.is_believed)
    }

    /// Each hint that is believed and applies to something.
    pub(crate) fn applied_hints(&self) -> impl Iterator<Item = &RoleHint> {
        let grounds = self.grounds.iter().flatten();
        let ids = self.scan.hints_in_use.iter().chain(grounds);
        ids.map(|&id| &self.hints[id])
            .filter(|hint| hint.is_believed)
    }

    fn layer_role_for_tile(&self, layer: &ScannedLayer<'_>, gid: Gid) -> Option<RatedRole> {
        let mut hints = self.layer_hints(layer);
        hints
            .find(|hint| self.passes_filter(&hint.filter, gid))?
            .role()
    }

    fn passes_filter(&self, filter: &TileFilter, gid: Gid) -> bool {
        match filter {
            TileFilter::All => true,
            TileFilter::Except(numbers) => numbers.binary_search(&gid.number()).is_err(),
            TileFilter::Only(numbers) => numbers.binary_search(&gid.number()).is_ok(),
            TileFilter::WithShapes => has_collision_shapes(self.scan.map, gid),
        }
    }

    /// Whether the role of a layer wins over the own role of a tile or an object in it.
    fn layer_wins(&self, own: RatedRole, layer: RatedRole) -> bool {
        if own.confidence >= Confidence::Listed && own.confidence >= layer.confidence {
            return false;
        }
        if !layer.confidence.is_guess() {
            return stated_layer_wins(own, layer, self.view);
        }
        if !own.confidence.is_guess() {
            return false;
        }
        match (own.role, layer.role) {
            // Nothing in a layer such as `particles` is what its name says, but a start or a door may lie among routes.
            (Role::Start | Role::Actor(PORTAL), Role::Ignore) => false,
            (_, Role::Ignore) => true,
            (Role::Solid, Role::Foreground) => layer.confidence == Confidence::Strong,
            (Role::Solid, Role::Background) => {
                self.view == View::Side || layer.confidence == Confidence::Strong
            }
            // A layer such as `spawns` holds all sorts of things.
            (Role::Solid, Role::Start) => false,
            // From above, water whose tiles have real collision is a wall.
            (Role::Solid, Role::Water) if self.view == View::Top && self.scan.is_foreign => {
                own.confidence < Confidence::Strong
            }
            // A solid tile in a layer such as `ladders` is a ladder.
            (Role::Solid, _) => true,
            // Water or scenery in a collision layer blocks the way.
            (Role::Water | Role::Foreground | Role::Background, Role::Solid) => {
                layer.confidence == Confidence::Strong && own.confidence < Confidence::Strong
            }
            _ => false,
        }
    }
}

/// Whether a role that the designer gave a layer wins over the own role of a tile or an object in it.
fn stated_layer_wins(own: RatedRole, layer: RatedRole, view: View) -> bool {
    if layer.role.is_scenery() {
        return own.role.is_footing() || (own.role.is_floor() && view == View::Side);
    }
    // Ice in a solid layer is solid anyway, and stays slippery.
    if layer.role == Role::Solid
        && own.role.surface(view, Gid::EMPTY).contains(Surface::SOLID)
        && own.role.is_floor()
    {
        return false;
    }
    if layer.confidence >= Confidence::Listed || layer.role == Role::Ignore {
        return true;
    }
    own.confidence.is_guess() && (own.role == Role::Solid || own.role.is_scenery())
}
