//! Notes the role of every tile and object with its reason, for those who ask what is at a point.

use crate::content::model::map::Gid;
use crate::game::plan::{LayerReasons, RoleReason};
use crate::tools::import::readings::Reading;
use crate::tools::import::role::Confidence;
use crate::tools::import::scan::{HintId, HintTarget, RoleHint, ScannedLayer, distinct_tiles};

/// The reasons for each layer.
pub(crate) fn explain_roles(reading: &Reading<'_>) -> Vec<LayerReasons> {
    let layers = reading.scan.layers.iter();
    layers.map(|layer| explain_layer(reading, layer)).collect()
}

fn explain_layer(reading: &Reading<'_>, layer: &ScannedLayer<'_>) -> LayerReasons {
    let mut reasons = LayerReasons::default();
    for number in layer.cells().map(distinct_tiles).unwrap_or_default() {
        let gid = Gid(number);
        if let Some(reason) = explain(reading, layer, reading.scan.tile_hint(gid), gid) {
            reasons.tiles.insert(number, reason);
        }
    }
    for (index, (object, hint)) in layer.objects().enumerate() {
        if let Some(reason) = explain(reading, layer, hint, object.gid) {
            reasons.objects.insert(index, reason);
        }
    }
    reasons
}

fn explain(
    reading: &Reading<'_>,
    layer: &ScannedLayer<'_>,
    own_hint: Option<HintId>,
    gid: Gid,
) -> Option<RoleReason> {
    let rated = reading.role_in(layer, own_hint, gid)?;
    let own = own_hint.map(|id| &reading.hints[id]);
    let mut hints = own.into_iter().chain(reading.layer_hints(layer));
    let hint = hints.find(|hint| hint.role() == Some(rated))?;
    let is_set = hint.target == HintTarget::Objects && rated.confidence >= Confidence::Listed;
    Some(RoleReason {
        role: rated.role.word(),
        evidence: evidence_of(hint),
        setting: is_set.then(|| hint.name.clone()),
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
