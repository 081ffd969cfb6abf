//! Finds what is solid from the map's shape, where its names do not tell.

use std::collections::BTreeMap;

use super::cast::{Boldness, Cast};
use super::ground::Ground;
use super::home::{Home, Patch, share, share_of};
use super::look::Looks;
use super::reading::Filter;
use super::role::{Role, Trust};
use super::rules::Meaning;
use super::survey::{LayerFacts, Survey, has_shapes};
use crate::base::{IVec2, PixelRect, Rect, ivec2};
use crate::content::model::map::{Cells, Gid, Shape};
use crate::engine::physics::Surface;
use crate::game::View;

/// A layer this full has its sky or floor painted in.
const FULL: f32 = 0.95;
/// No more layers than this are compared.
const MAX_LAYERS: usize = 16;
const MAX_TILES: usize = 512;

/// A layer guessed to be solid may hold more than solids: its own sky, or flowers beside the tiles that have shapes.
pub fn narrow_solid_layers(survey: &mut Survey<'_>, home: &Home<'_>) {
    let Some(window) = home.windows(false).next() else {
        return;
    };
    let is_guessed_solid =
        |id: &u32| survey.is_guess(*id) && survey.reading(*id).meaning.role.is_footing();
    let layers = home
        .tile_layers(survey)
        .filter_map(|(_, facts, cells)| Some((facts.reading.filter(is_guessed_solid)?, cells)));
    for (id, cells) in layers.take(MAX_LAYERS).collect::<Vec<_>>() {
        let (tiles, map) = (Patch::of_tiles(window, [cells]), survey.map);
        let (counts, reading) = (
            count_tiles(tiles.values.iter().copied()),
            &mut survey.readings[id as usize],
        );
        let filled: usize = counts.values().sum();
        let shaped = counts
            .iter()
            .filter(|(number, _)| has_shapes(map, Gid(**number)))
            .map(|(_, count)| count)
            .sum();
        let is_buried = |(cell, gid): &(IVec2, Gid)| {
            !gid.is_empty()
                && (!tiles.get(*cell - IVec2::Y).is_empty() || cell.y == home.cells.bottom() - 1)
        };
        if reading.meaning.trust == Trust::Weak
            && share(tiles.iter().filter(is_buried).count(), filled) > 0.3
        {
            // `Platforms` that are thick, or are the floor, are no ledges.
            reading.meaning.role = Role::Solid;
        }
        if reading.meaning.trust == Trust::Weak && shaped < filled && share(shaped, filled) > 0.6 {
            reading.filter = Filter::Shaped;
            reading.evidence += ", where its tiles have collision shapes";
        } else if share(filled, tiles.values.len()) > FULL
            && window == home.cells
            && window.size().min_element() >= 5
        {
            let open = open_tiles(&tiles, &Looks::new(map));
            if open.len() == counts.len() {
                reading.meaning.role = Role::Background;
            }
            reading.filter = Filter::Except(open);
            reading.evidence += ", but for the tile that fills it";
        }
    }
}

/// A layer of water or lava is often painted right across, under the land.
pub fn drain_covered_layers(survey: &mut Survey<'_>, home: &Home<'_>) {
    let Some(window) = home.windows(true).next() else {
        return;
    };
    let is_liquid = |id: &u32| {
        survey.is_guess(*id)
            && matches!(survey.reading(*id).meaning.role, Role::Water | Role::Hazard)
    };
    let liquids = home
        .tile_layers(survey)
        .filter_map(|(index, facts, cells)| Some((facts.reading.filter(is_liquid)?, index, cells)));
    let is_covered = |&(_, index, cells): &(u32, usize, &Cells)| {
        let above = home
            .tile_layers(survey)
            .filter(|(other, facts, _)| *other > index && facts.flat.visible);
        let (own, land) = (
            Patch::of_tiles(window, [cells]),
            Patch::of_tiles(window, above.map(|(.., cells)| cells)),
        );
        let filled = || own.iter().filter(|(_, gid)| !gid.is_empty());
        share(filled().count(), own.values.len()) > 0.5
            && share_of(filled().map(|(cell, _)| !land.get(cell).is_empty())) > 0.2
    };
    for (id, ..) in liquids
        .take(MAX_LAYERS)
        .filter(is_covered)
        .collect::<Vec<_>>()
    {
        survey.readings[id as usize].meaning.role = Role::Background;
    }
}

/// `Platforms` beside real collision are its art where that covers them, and ledges of their own where it does not.
pub fn keep_uncovered_ledges(survey: &mut Survey<'_>, home: &Home<'_>) {
    let cast = Cast::new(survey, View::Side, Boldness::Usual);
    let is_dropped = |facts: &&LayerFacts<'_>| {
        facts
            .reading
            .is_some_and(|id| survey.reading(id).meaning.role == Role::OneWay)
            && cast.layer_part(facts).is_none()
            && home.holds(facts)
    };
    let dropped: Vec<_> = survey
        .layers
        .iter()
        .filter(is_dropped)
        .take(MAX_LAYERS)
        .collect();
    if dropped.is_empty() {
        return;
    }
    let ground = Ground::of(&cast);
    let is_uncovered = |facts: &&LayerFacts<'_>| {
        let cells = facts
            .flat
            .layer
            .cells()
            .into_iter()
            .flat_map(|cells| cells.iter())
            .map(|(cell, _)| home.cell_box(cell));
        let objects = facts
            .flat
            .layer
            .object_list()
            .iter()
            .map(|object| survey.map.object_box(object, home.grid));
        let is_covered = |area: Rect| {
            ground
                .terrain()
                .touches(area.covering_pixels(), Surface::SOLID | Surface::ONE_WAY)
        };
        share_of(cells.chain(objects).take(MAX_TILES).map(is_covered)) < 0.25
    };
    for id in dropped
        .into_iter()
        .filter(is_uncovered)
        .filter_map(|facts| facts.reading)
        .collect::<Vec<_>>()
    {
        survey.readings[id as usize].meaning.trust = Trust::Plain;
    }
}

/// If the names give no ground in `view`, looks for the likeliest.
pub fn find_ground(survey: &mut Survey<'_>, home: &Home<'_>, view: View, looks: &mut Looks<'_>) {
    let cast = Cast::new(survey, view, Boldness::Usual);
    if cast.has_ground() || survey.settled.contains(&Role::Solid) {
        return;
    }
    let is_free: Vec<bool> = survey
        .layers
        .iter()
        .map(|facts| is_unclaimed(&cast, facts))
        .collect();
    let Some(window) = home.windows(false).next() else {
        return;
    };
    let layers = home
        .tile_layers(survey)
        .rev()
        .filter(|(index, ..)| is_free[*index])
        .take(MAX_LAYERS);
    let layers: Vec<_> = layers.map(|(index, _, cells)| (index, cells)).collect();
    let mut layers = layers
        .into_iter()
        .map(|(index, cells)| (index, Patch::of_tiles(window, [cells])));
    let bare = survey
        .layers
        .iter()
        .enumerate()
        .find(|(index, facts)| is_free[*index] && holds_bare_shapes(facts));
    let found = match (bare, view) {
        (Some((index, _)), _) => Some((
            index,
            Filter::Only(vec![0]),
            "by its shapes, which have no name or class",
        )),
        (None, View::Side) => best_terrain(layers, survey, looks),
        (None, View::Top) if window == home.cells => {
            layers.find_map(|(index, tiles)| outer_wall(index, &tiles))
        }
        (None, View::Top) => None,
    };
    if let Some((index, filter, evidence)) = found {
        let meaning = Meaning {
            role: Role::Solid,
            trust: Trust::LastResort,
            only: Some(view),
        };
        survey.fall_back_on(index, meaning, evidence, filter);
    }
}

type Found = (usize, Filter, &'static str);

/// Many maps call their only terrain `foreground` or `background`, so those guesses leave a layer free.
fn is_unclaimed(cast: &Cast<'_>, facts: &LayerFacts<'_>) -> bool {
    facts.is_fixed()
        && cast
            .layer_part(facts)
            .is_none_or(|(role, trust)| role.is_scenery() && trust < Trust::Strong)
}

fn holds_bare_shapes(facts: &LayerFacts<'_>) -> bool {
    let objects = facts.flat.layer.object_list();
    let bare = objects.iter().filter(|object| {
        let has_extent = match object.shape {
            Shape::Rectangle => object.size.min_element() > 0.0,
            ref shape => matches!(shape, Shape::Polygon(_) | Shape::Polyline(_)),
        };
        has_extent
            && object.gid.is_empty()
            && object.name.is_empty()
            && object.class.is_empty()
            && object.properties.is_empty()
    });
    let bare = bare.count();
    facts.reading.is_none() && bare >= 4 && share(bare, objects.len()) >= 0.8
}

/// The layer with the most to walk along; of two alike, the front one.
fn best_terrain(
    layers: impl Iterator<Item = (usize, Patch<Gid>)>,
    survey: &Survey<'_>,
    looks: &mut Looks<'_>,
) -> Option<Found> {
    let scored = layers.filter_map(|(index, tiles)| {
        let counts = count_tiles(tiles.values.iter().copied());
        let is_full = share(counts.values().sum(), tiles.values.len()) > FULL;
        let mut open = if is_full {
            open_tiles(&tiles, looks)
        } else {
            Vec::new()
        };
        open.extend(
            counts
                .keys()
                .take(MAX_TILES)
                .filter(|&&number| !looks.of(Gid(number)).is_wide),
        );
        open.sort_unstable();
        let solid = Patch::from_fn(tiles.area, |cell| {
            !tiles.get(cell).is_empty() && open.binary_search(&tiles.get(cell).number()).is_err()
        });
        let is_top =
            |cell: IVec2| solid.get(cell) && !solid.get(cell - IVec2::Y) && cell.y > solid.area.y;
        let walkway = solid
            .area
            .points()
            .filter(|&cell| is_top(cell) && is_top(cell + IVec2::X))
            .count();
        let named = survey.layers[index]
            .reading
            .map(|id| survey.reading(id).meaning.role);
        let weight = if named == Some(Role::Background) {
            0.25
        } else {
            1.0
        } * if is_full { 0.5 } else { 1.0 };
        let place = 0.75_f32.powi(
            survey.layers[index + 1..]
                .iter()
                .filter(|facts| facts.is_used && facts.flat.layer.cells().is_some())
                .take(3)
                .count() as i32,
        );
        (walkway > 0).then_some((walkway as f32 * weight * place, index, open))
    });
    let (_, index, open) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((
        index,
        Filter::Except(open),
        "by its shape, which has the most to stand on",
    ))
}

/// A layer that rings the map is its walls; in a full layer, so are the tiles that ring it.
fn outer_wall(index: usize, tiles: &Patch<Gid>) -> Option<Found> {
    let inside = tiles.area.grown(-1);
    let rim = || {
        tiles
            .iter()
            .filter(|(cell, _)| !inside.contains(*cell))
            .map(|(_, gid)| gid)
    };
    if inside.size().min_element() < 3 || share_of(rim().map(|gid| !gid.is_empty())) < 0.85 {
        return None;
    }
    if share_of(inside.points().map(|cell| tiles.get(cell).is_empty())) > 0.12 {
        return Some((index, Filter::All, "by its shape, which rings the map"));
    }
    let on_rim = count_tiles(rim());
    let is_usual = |count: usize| on_rim.len() <= 12 && (count > 3 || on_rim.len() >= 8);
    let walls: Vec<u32> = on_rim
        .iter()
        .filter(|(_, count)| is_usual(**count))
        .map(|(number, _)| *number)
        .collect();
    let is_wall = |gid: Gid| walls.binary_search(&gid.number()).is_ok();
    let next_ring = inside
        .points()
        .filter(|cell| !inside.grown(-1).contains(*cell));
    let is_thin = share_of(next_ring.map(|cell| is_wall(tiles.get(cell)))) < 0.5;
    (is_thin && share_of(rim().map(is_wall)) >= 0.9).then_some((
        index,
        Filter::Only(walls),
        "where it has the tiles that ring the map",
    ))
}

/// The tile that most fills the upper half of a layer, and those that are painted on its colour, in order.
fn open_tiles(tiles: &Patch<Gid>, looks: &Looks<'_>) -> Vec<u32> {
    let upper = PixelRect::at(tiles.area.min(), tiles.area.size() / ivec2(1, 2)).grown(-1);
    let counts = count_tiles(upper.points().map(|cell| tiles.get(cell)));
    let Some((&sky, _)) = counts.iter().max_by_key(|(_, count)| **count) else {
        return Vec::new();
    };
    let all = count_tiles(tiles.values.iter().copied());
    let is_flat = all.len() <= MAX_TILES && looks.sky_in(Gid(sky), Gid(sky)) > 0.9;
    all.into_keys()
        .filter(|&number| number == sky || is_flat && looks.sky_in(Gid(number), Gid(sky)) > 0.3)
        .collect()
}

fn count_tiles(gids: impl Iterator<Item = Gid>) -> BTreeMap<u32, usize> {
    let mut counts = rustc_hash::FxHashMap::default();
    gids.filter(|gid| !gid.is_empty())
        .for_each(|gid| *counts.entry(gid.number()).or_default() += 1);
    counts.into_iter().collect()
}
