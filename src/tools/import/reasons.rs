//! Notes the role of every tile and object with its reason, for those who ask what is at a point.

use super::assignment::RoleAssignment;
use super::role::Confidence;
use super::scan::{HintId, HintTarget, RoleHint, ScannedLayer, distinct_tiles};
use crate::content::model::map::Gid;
use crate::game::plan::{LayerReasons, RoleReason};

/// The reasons for each layer.
pub(crate) fn explain_roles(roles: &RoleAssignment<'_>) -> Vec<LayerReasons> {
    let layers = roles.scan.layers.iter();
    layers.map(|layer| explain_layer(roles, layer)).collect()
}

fn explain_layer(roles: &RoleAssignment<'_>, layer: &ScannedLayer<'_>) -> LayerReasons {
    let mut reasons = LayerReasons::default();
    for number in layer.cells().map(distinct_tiles).unwrap_or_default() {
        let gid = Gid(number);
        if let Some(reason) = explain(roles, layer, roles.scan.tile_hint(gid), gid) {
            reasons.tiles.insert(number, reason);
        }
    }
    for (index, (object, hint)) in layer.objects().enumerate() {
        if let Some(reason) = explain(roles, layer, hint, object.gid) {
            reasons.objects.insert(index, reason);
        }
    }
    reasons
}

fn explain(
    roles: &RoleAssignment<'_>,
    layer: &ScannedLayer<'_>,
    own_hint: Option<HintId>,
    gid: Gid,
) -> Option<RoleReason> {
    let rated = roles.role_in(layer, own_hint, gid)?;
    let ids = [own_hint].into_iter().chain(roles.layer_hints(layer));
    let mut hints: Vec<&RoleHint> = ids.flatten().map(|id| &roles.hints[id]).collect();
    hints.retain(|hint| hint.meaning.confidence == rated.confidence);
    // Platforms that turn out to be the ground have another role than their hint.
    hints.sort_by_key(|hint| hint.meaning.role != rated.role);
    let evidence = match hints.first() {
        Some(hint) => evidence_of(hint),
        None => "guessed from its collision shapes".to_owned(),
    };
    Some(RoleReason {
        role: rated.role.word(),
        evidence,
    })
}

fn evidence_of(hint: &RoleHint) -> String {
    let subject = &hint.subject;
    let evidence = &hint.evidence;
    if hint.is_guess() {
        format!("guessed for {subject}, {evidence}")
    } else if hint.meaning.confidence == Confidence::Stated {
        format!("stated in the map for {subject}")
    } else if hint.target == HintTarget::Layer {
        format!("set in the settings for {subject}")
    } else {
        format!("set in the settings for '{}'", hint.name)
    }
}
