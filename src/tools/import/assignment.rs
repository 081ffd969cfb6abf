//! Decides, for one view, which hints apply and which of them wins where two meet.

use super::names::vocabulary;
use super::role::{Confidence, RatedRole, Role};
use super::scan::{
    HintId, HintTable, HintTarget, MapScan, RoleHint, ScannedLayer, TileFilter,
    has_collision_shapes,
};
use crate::content::model::map::Gid;
use crate::engine::physics::Surface;
use crate::game::View;

/// The role of a tile that is solid only because it has collision shapes.
const SOLID_BY_SHAPES: RatedRole = RatedRole::new(Role::Solid, Confidence::Weak);

/// Which of the reasons for something to be solid are believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SolidSources {
    /// The most trusted kind of reason that the map has.
    Best,
    /// Every reason.
    All,
    /// Only what the designer stated.
    StatedOnly,
}

/// The role of everything in a map, in one view.
pub(crate) struct RoleAssignment<'a> {
    pub scan: &'a MapScan<'a>,
    pub hints: &'a HintTable,
    pub view: View,
    /// For each hint, the role that it gives; none if it does not apply.
    roles: Vec<Option<RatedRole>>,
    /// Whether a tile is solid just for having collision shapes.
    shapes_are_solid: bool,
}

impl<'a> RoleAssignment<'a> {
    pub(crate) fn new(
        scan: &'a MapScan<'a>,
        hints: &'a HintTable,
        view: View,
        solids: SolidSources,
    ) -> Self {
        let roles = hints
            .iter()
            .map(|(_, hint)| initial_role(hint, &scan.listed_roles, view, solids))
            .collect();
        let mut assignment = Self {
            scan,
            hints,
            view,
            roles,
            shapes_are_solid: false,
        };

        // Beside real collision, a layer such as `Ground` is only art.
        let has_collision = assignment.has_real_collision();
        if solids == SolidSources::Best && has_collision {
            assignment.drop_footing_up_to(Confidence::Weak);
        }
        // `Platforms` beside some other ground are ledges. Alone, they are the ground.
        if !assignment.has_named_ground() {
            assignment.make_platforms_solid();
        }
        assignment.shapes_are_solid = match solids {
            _ if scan.listed_roles.contains(&Role::Solid) => false,
            SolidSources::StatedOnly => false,
            SolidSources::All => true,
            SolidSources::Best if has_collision => false,
            SolidSources::Best => view == View::Top || !assignment.has_named_ground(),
        };
        // A ground that was guessed from a layer's shape gives way to any other.
        if solids == SolidSources::Best && (has_collision || assignment.has_ground()) {
            assignment.drop_footing_up_to(Confidence::LastResort);
        }
        assignment
    }

    /// The role of a tile or an object in `layer`, given its own hint and its tile.
    pub(crate) fn role_in(
        &self,
        layer: &ScannedLayer<'_>,
        own_hint: Option<HintId>,
        gid: Gid,
    ) -> Option<RatedRole> {
        let own = own_hint.and_then(|id| self.role_from(id));
        let mut result = match (own, self.layer_role_for_tile(layer, gid)) {
            (Some(own), Some(of_layer)) if self.layer_wins(own, of_layer) => Some(of_layer),
            (Some(own), _) => Some(own),
            (None, of_layer) => of_layer,
        };
        if self.shapes_are_solid
            && self.yields_to_shapes(result)
            && has_collision_shapes(self.scan.map, gid)
        {
            result = Some(SOLID_BY_SHAPES);
        }
        let result = result?;
        if layer.has_parallax() && result.confidence.is_guess() {
            return None;
        }
        Some(result)
    }

    /// The role of a layer as a whole.
    pub(crate) fn layer_role(&self, layer: &ScannedLayer<'_>) -> Option<RatedRole> {
        let mut ids = self.layer_hints(layer).into_iter().flatten();
        ids.find_map(|id| self.role_from(id))
    }

    /// The hints about a layer, in the order in which they are tried.
    pub(crate) fn layer_hints(&self, layer: &ScannedLayer<'_>) -> [Option<HintId>; 2] {
        [self.hints.guessed_ground(layer.index), layer.hint]
    }

    /// Each hint that applies to something, with the role that it gives.
    pub(crate) fn applied_hints(&self) -> impl Iterator<Item = (&'a RoleHint, Role)> {
        let layer_indices = 0..self.scan.layers.len();
        let guessed_ground = layer_indices.filter_map(|index| self.hints.guessed_ground(index));
        let ids = self.scan.hints_in_use.iter().copied().chain(guessed_ground);
        ids.filter_map(|id| Some((&self.hints[id], self.role_from(id)?.role)))
    }

    /// Whether the main mass of the level is known, and not just a few crates.
    pub(crate) fn has_ground(&self) -> bool {
        self.has_named_ground() || self.layers_solid_by_shapes().next().is_some()
    }

    /// The layers in which some tiles are solid only because they have collision shapes.
    pub(crate) fn layers_solid_by_shapes(&self) -> impl Iterator<Item = &'a ScannedLayer<'a>> {
        let layers = self.scan.layers.iter();
        layers.filter(|layer| self.is_solid_by_shapes(layer))
    }

    fn is_solid_by_shapes(&self, layer: &ScannedLayer<'_>) -> bool {
        let is_footing = self
            .layer_role(layer)
            .is_some_and(|rated| rated.role.is_footing());
        if !self.shapes_are_solid || is_footing {
            return false;
        }
        let has_solid_shapes = |gid: Gid, hint: Option<HintId>| {
            !gid.is_empty()
                && hint.is_none()
                && self.role_in(layer, None, gid) == Some(SOLID_BY_SHAPES)
        };
        let mut tiles = layer.notable_tiles.iter().copied().map(Gid);
        let mut objects = layer.objects();
        tiles.any(|gid| has_solid_shapes(gid, self.scan.tile_hint(gid)))
            || objects.any(|(object, hint)| has_solid_shapes(object.gid, hint))
    }

    fn role_from(&self, id: HintId) -> Option<RatedRole> {
        self.roles[id.index()]
    }

    fn layer_role_for_tile(&self, layer: &ScannedLayer<'_>, gid: Gid) -> Option<RatedRole> {
        for id in self.layer_hints(layer) {
            if let Some(id) = id
                && let Some(role) = self.role_from(id)
                && self.passes_filter(&self.hints[id].filter, gid)
            {
                return Some(role);
            }
        }
        None
    }

    fn passes_filter(&self, filter: &TileFilter, gid: Gid) -> bool {
        match filter {
            TileFilter::All => true,
            TileFilter::Except(numbers) => numbers.binary_search(&gid.number()).is_err(),
            TileFilter::Only(numbers) => numbers.binary_search(&gid.number()).is_ok(),
            TileFilter::WithShapes => has_collision_shapes(self.scan.map, gid),
        }
    }

    /// Whether collision shapes make a tile solid in spite of this role. From above, a layer such as `decoration` often
    /// holds trees that block the way.
    fn yields_to_shapes(&self, rated: Option<RatedRole>) -> bool {
        let Some(rated) = rated else {
            return true;
        };
        rated.role == Role::Background
            && self.view == View::Top
            && rated.confidence <= Confidence::Normal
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
            (Role::Solid, Role::Foreground) => false,
            (Role::Solid, Role::Background) => {
                self.view == View::Side || layer.confidence == Confidence::Strong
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

    fn solid_hints(&self) -> impl Iterator<Item = &'a RoleHint> {
        self.applied_hints()
            .filter(|&(_, role)| role == Role::Solid)
            .map(|(hint, _)| hint)
    }

    /// Whether the map says what collides, apart from its art.
    fn has_real_collision(&self) -> bool {
        self.solid_hints()
            .any(|hint| match hint.meaning.confidence {
                Confidence::LastResort | Confidence::Weak | Confidence::Assigned => false,
                Confidence::Normal => self.view == View::Top && hint.target == HintTarget::Objects,
                Confidence::Stated => hint.target != HintTarget::Objects,
                Confidence::Strong | Confidence::Listed => true,
            })
    }

    /// Whether a name gives the ground. From the side, crates and obstacles only stand on it.
    fn has_named_ground(&self) -> bool {
        self.solid_hints()
            .any(|hint| match hint.meaning.confidence {
                Confidence::LastResort => false,
                Confidence::Weak | Confidence::Normal => {
                    self.view == View::Top || !vocabulary::is_prop(&hint.name)
                }
                Confidence::Strong | Confidence::Stated | Confidence::Listed => true,
                Confidence::Assigned => hint.target == HintTarget::Layer,
            })
    }

    fn drop_footing_up_to(&mut self, confidence: Confidence) {
        for slot in &mut self.roles {
            if slot.is_some_and(|rated| rated.role.is_footing() && rated.confidence <= confidence) {
                *slot = None;
            }
        }
    }

    fn make_platforms_solid(&mut self) {
        for rated in self.roles.iter_mut().flatten() {
            if rated.role == Role::OneWay && rated.confidence == Confidence::Weak {
                rated.role = Role::Solid;
            }
        }
    }
}

/// The role that a hint gives, before it is weighed against the others.
fn initial_role(
    hint: &RoleHint,
    listed_roles: &[Role],
    view: View,
    solids: SolidSources,
) -> Option<RatedRole> {
    let rated = RatedRole::new(hint.meaning.role, hint.meaning.confidence);
    if hint.meaning.only_in == Some(view.flipped()) {
        return None;
    }
    if !hint.is_guess() {
        return Some(rated);
    }
    // `Platforms` may turn out to be the ground, so a list of solids replaces that guess too.
    let is_platform = rated == RatedRole::new(Role::OneWay, Confidence::Weak);
    let is_replaced_by_list =
        listed_roles.contains(&rated.role) || (is_platform && listed_roles.contains(&Role::Solid));
    let is_unwanted = solids == SolidSources::StatedOnly && rated.role.is_footing();
    (!is_replaced_by_list && !is_unwanted).then_some(rated)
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
