//! How each layer is drawn in play.

use super::cast::Cast;
use super::ground::Ground;
use super::home::share;
use super::role::{Role, Trust};
use super::rules;
use super::survey::{LayerFacts, distinct_tiles};
use crate::base::{IVec2, PixelRect};
use crate::content::model::map::{Gid, ImageSource, LayerKind, Orientation};
use crate::game::View;
use crate::game::plan::{Depth, Guess, GuessKind, LayerPlan};

/// How much of a layer is looked at to see whether it is full.
const SAMPLE: IVec2 = IVec2::splat(128);

pub fn arrange(cast: &Cast<'_>, ground: &Ground, guesses: &mut Vec<Guess>) -> Vec<LayerPlan> {
    let layers = &cast.survey.layers;
    // In a map made for us, the layer that holds the hero is where the designer sees it.
    let own_start = ground
        .markers
        .iter()
        .find(|marker| marker.role == Role::Start && marker.trust == Trust::Stated);
    let hero_layer = own_start
        .map(|marker| marker.layer)
        .filter(|&layer| layers[layer].flat.layer.cells().is_none());
    let mut plans: Vec<LayerPlan> = Vec::new();
    for (index, facts) in layers.iter().enumerate() {
        let is_solid = ground.solid_layers[index];
        let depth = match cast.layer_part(facts) {
            Some((Role::Foreground, trust))
                if trust >= Trust::Stated || !would_cover_all(facts) =>
            {
                Depth::Front
            }
            Some((Role::Background, trust)) if trust >= Trust::Stated => Depth::Behind,
            _ if cast.view == View::Top && stands_up(cast, facts, is_solid) => Depth::Actors,
            _ if hero_layer.is_some_and(|hero| index > hero)
                && !is_solid
                && !would_cover_all(facts) =>
            {
                Depth::Front
            }
            _ => Depth::Behind,
        };
        let hidden = facts.flat.visible && is_marker_layer(cast, facts);
        if hidden {
            let (claim, name) = (
                format!("{} is not drawn", facts.flat.layer.label()),
                &facts.flat.layer.name,
            );
            guesses.push(super::guess::guess(
                GuessKind::HiddenLayer,
                claim,
                "since its tiles only mark collision",
                format!("solid = [{name:?}]"),
            ));
        }
        plans.push(LayerPlan { depth, hidden });
    }
    plans
}

fn would_cover_all(facts: &LayerFacts<'_>) -> bool {
    let is_full = facts.flat.layer.cells().is_none_or(|cells| {
        let corner = PixelRect::at(cells.bounds().min(), cells.bounds().size().min(SAMPLE));
        let filled = cells
            .runs(corner)
            .map(|(_, gids)| gids.iter().filter(|gid| !gid.is_empty()).count());
        share(filled.sum(), corner.area() as usize) > 0.8
    });
    is_full && facts.flat.layer.kind() != LayerKind::Objects && facts.flat.opacity > 0.8
}

/// Whether, from above, the hero can walk behind what is in a layer.
fn stands_up(cast: &Cast<'_>, facts: &LayerFacts<'_>, is_solid: bool) -> bool {
    let grid = facts.flat.grid;
    let has_tall_tiles = || {
        cast.survey
            .map
            .tilesets
            .iter()
            .any(|set| set.tile_size.y > grid.tile_size.y)
    };
    match facts.flat.layer.cells() {
        Some(_) if rules::is_among_actors(&facts.flat.layer.name) => true,
        Some(_) => {
            is_solid
                && has_tall_tiles()
                && (grid.orientation != Orientation::Orthogonal || !would_cover_all(facts))
                && cast.layer_part(facts).is_some()
        }
        None => {
            let is_backdrop = cast
                .layer_part(facts)
                .is_some_and(|(role, _)| role == Role::Background)
                || !facts.is_fixed();
            !is_backdrop
                && facts
                    .flat
                    .layer
                    .object_list()
                    .iter()
                    .any(|object| !object.gid.is_empty())
        }
    }
}

fn is_marker_layer(cast: &Cast<'_>, facts: &LayerFacts<'_>) -> bool {
    let map = cast.survey.map;
    let Some(cells) = facts
        .flat
        .layer
        .cells()
        .filter(|_| cast.layer_part(facts) == Some((Role::Solid, Trust::Strong)))
    else {
        return false;
    };
    let marker_sets = map.tilesets.iter().filter(|set| {
        let file = set.image.as_ref().and_then(|image| {
            if let ImageSource::File(path) = &image.source {
                path.file_stem()
            } else {
                None
            }
        });
        rules::is_marker_art(&set.name)
            || file.is_some_and(|stem| rules::is_marker_art(&stem.to_string_lossy()))
    });
    let marker_sets: Vec<u32> = marker_sets.map(|set| set.first_gid).collect();
    let is_marker = |number: u32| {
        map.tileset_of(Gid(number))
            .is_some_and(|(set, _)| marker_sets.contains(&set.first_gid))
    };
    let has_other_art = cast
        .survey
        .layers
        .iter()
        .filter(|other| other.flat.visible && other.flat.layer.kind() != LayerKind::Objects)
        .nth(1)
        .is_some();
    has_other_art
        && (facts.flat.opacity < 0.9
            || !marker_sets.is_empty() && distinct_tiles(cells).into_iter().all(is_marker))
}
