//! The hint that a layer gets from its own name or class, or from those of its groups.

use super::hint::RoleHint;
use crate::content::model::map::{FlatLayer, Layer, Properties, Tileset};
use crate::tools::import::names::NameWords;
use crate::tools::import::names::vocabulary::{self, KEY, NameMeaning, NameSite};
use crate::tools::import::role::{Confidence, Role};

const MAX_KEYS: usize = 8;

/// The layer, and then its groups from the innermost outward.
pub(crate) fn layer_and_groups<'a>(flat: &FlatLayer<'a>) -> impl Iterator<Item = &'a Layer> {
    std::iter::once(flat.layer).chain(flat.groups.iter().rev().copied())
}

pub(crate) fn layer_site(layer: &Layer) -> NameSite {
    if layer.cells().is_some() {
        NameSite::TILE_LAYER
    } else {
        NameSite::OBJECT_LAYER
    }
}

pub(crate) fn hint_from_layer_name(flat: &FlatLayer<'_>, is_foreign: bool) -> Option<RoleHint> {
    let layer = flat.layer;
    let (mut meaning, evidence) = layer_meaning(flat, is_foreign)?;
    if has_false_flag(&layer.properties, meaning.role, is_foreign) {
        return None;
    }
    // `Spawnpoints` holds all sorts of things, and a tile layer `Player` is often just the one at the hero's depth.
    if meaning.role == Role::Start && item_count(layer) > 1 {
        meaning.confidence = Confidence::Weak;
    }
    // A layer `Keys` with dozens of tiles is a picture of something.
    if meaning.role == Role::Actor(KEY) && layer.cells().is_some() && item_count(layer) > MAX_KEYS {
        return None;
    }
    Some(RoleHint::for_layer(layer, meaning, evidence))
}

/// The meaning of a layer, and the evidence to show for it. The first known name decides, unless it is a weak word for
/// what a later one says surely: `walls` in a group `collision` is real collision.
fn layer_meaning(flat: &FlatLayer<'_>, is_foreign: bool) -> Option<(NameMeaning, String)> {
    let site = layer_site(flat.layer);
    let mut weak: Option<(NameMeaning, String)> = None;
    for (depth, layer) in layer_and_groups(flat).enumerate() {
        for name in [&layer.class, &layer.name] {
            if name.is_empty() {
                continue;
            }
            let Some(meaning) = vocabulary::meaning(&NameWords::new(name), site, is_foreign) else {
                continue;
            };
            let evidence = if depth > 0 {
                format!("by its group '{name}'")
            } else if *name == layer.name {
                "by its name".to_owned()
            } else {
                format!("by its class '{name}'")
            };
            if let Some((first, _)) = &weak {
                if says_surely(meaning, first.role) {
                    return Some((meaning, evidence));
                }
            } else if meaning.confidence == Confidence::Weak {
                weak = Some((meaning, evidence));
            } else {
                return Some((meaning, evidence));
            }
        }
    }
    if weak.is_none() && flat.layer.class == Tileset::INT_GRID {
        let meaning = NameMeaning::in_both_views(Role::Solid, Confidence::Weak);
        return Some((meaning, "since it is an IntGrid layer".to_owned()));
    }
    weak
}

fn says_surely(meaning: NameMeaning, role: Role) -> bool {
    meaning.role == role && meaning.confidence == Confidence::Strong
}

/// Whether a property such as `collides = false` denies `role`.
fn has_false_flag(properties: &Properties, role: Role, is_foreign: bool) -> bool {
    properties
        .iter()
        .filter(|(_, value)| value.as_bool() == Some(false))
        .filter_map(|(name, _)| {
            vocabulary::meaning(&NameWords::new(name), NameSite::FLAG, is_foreign)
        })
        .any(|meaning| meaning.role == role)
}

fn item_count(layer: &Layer) -> usize {
    match layer.cells() {
        Some(cells) => cells.count(),
        None => layer.object_list().len(),
    }
}
