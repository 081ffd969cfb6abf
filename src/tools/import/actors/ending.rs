//! Finds the end of a foreign level in which no word names one.

use std::collections::BTreeMap;

use crate::base::{Rect, Vec2, vec2};
use crate::content::model::map::{MapObject, Properties, Shape};
use crate::game::View;
use crate::game::plan::{Guess, GuessKind, Spawn, SpawnSource};
use crate::tools::import::input::PlanInput;
use crate::tools::import::names::vocabulary::GOAL;
use crate::tools::import::readings::Reading;
use crate::tools::import::role::Role;
use crate::tools::import::start::{StartSpace, nearest_foothold};

/// An end is at least this fraction of the map's longer side away from the start.
const FAR: f32 = 0.5;
/// A thing is at most this many tiles on a side. Anything larger is a zone.
const MAX_THING_TILES: f32 = 4.0;
/// A map with more kinds of unknown things than this has too many to choose from.
const MAX_KINDS: usize = 3;
/// A level that is run through from left to right is at least this many times as wide as it is high.
const MIN_ASPECT: f32 = 1.3;
/// The size of a goal at the map's edge, in tiles.
const EDGE_GOAL: Vec2 = vec2(1.0, 6.0);

/// The goal of a level that is one of several, and has neither a goal nor a door.
pub(super) fn guess_end(
    input: PlanInput<'_>,
    reading: &Reading<'_>,
    space: &StartSpace<'_>,
    start: Vec2,
) -> Option<(Spawn, Guess)> {
    let may_guess =
        input.can_try() && input.may_guess(Role::Actor(GOAL)) && input.classes.is_empty();
    if !may_guess || !input.folder.is_in_a_series() {
        return None;
    }
    if let Some(spawn) = lone_thing(input, reading, start) {
        let layer = input.scan.layers[spawn.layer].flat.layer;
        let place = spawn.source.place_in(layer).to_string();
        let guess = end_guess(&place, "since it is one of a kind and far from the start");
        return Some((spawn, guess));
    }
    if reading.view == View::Top {
        return None;
    }
    let area = far_edge(input, space, start)?;
    let spawn = Spawn::without_source(GOAL, area, input.area.cell_at(area.center()));
    let evidence = "since the levels are numbered and it is open";
    Some((spawn, end_guess("the right edge", evidence)))
}

fn end_guess(place: &str, evidence: &str) -> Guess {
    Guess {
        kind: GuessKind::Role,
        claim: format!("the level ends at {place}"),
        evidence: evidence.to_owned(),
        change: "goal = []".into(),
    }
}

/// The farthest object that has a name or a class but no role, and is the only one of its kind.
fn lone_thing(input: PlanInput<'_>, reading: &Reading<'_>, start: Vec2) -> Option<Spawn> {
    let max_side = input.area.grid.tile_size.max_element() as f32 * MAX_THING_TILES;
    let mut by_kind: BTreeMap<&str, Vec<Spawn>> = BTreeMap::new();
    for layer in &input.scan.layers {
        for (index, (object, hint)) in layer.objects().enumerate() {
            let area = layer.box_of(input.map, object);
            if reading.role_in(layer, hint, object.gid).is_some()
                || area.size().max_element() > max_side
            {
                continue;
            }
            let Some(kind) = kind_of(object) else {
                continue;
            };
            by_kind.entry(kind).or_default().push(Spawn {
                class: GOAL,
                area,
                layer: layer.index,
                source: SpawnSource::Object(index),
                properties: Some(Box::new(Properties::default())),
            });
        }
    }
    by_kind.retain(|_, things| things.len() == 1);
    if by_kind.len() > MAX_KINDS {
        return None;
    }
    let distance = |spawn: &Spawn| spawn.area.center().distance(start);
    let things = by_kind.into_values().flatten();
    let farthest = things.max_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let is_far = distance(&farthest) >= input.area.bounds.size().max_element() as f32 * FAR;
    is_far.then_some(farthest)
}

fn kind_of(object: &MapObject) -> Option<&str> {
    if matches!(object.shape, Shape::Text(_) | Shape::Polyline(_)) {
        return None;
    }
    let mut words = [object.class.as_str(), &object.name].into_iter();
    let word = words.find(|word| !word.is_empty())?;
    Some(word.trim_end_matches(|character: char| character.is_ascii_digit()))
}

/// The ground at the right edge, if the hero starts on the left and no wall closes the level there.
fn far_edge(input: PlanInput<'_>, space: &StartSpace<'_>, start: Vec2) -> Option<Rect> {
    let bounds = input.area.bounds.to_rect();
    if bounds.w < bounds.h * MIN_ASPECT || bounds.right() - start.x < bounds.w * FAR {
        return None;
    }
    let size = EDGE_GOAL * input.area.grid.tile_size.as_vec2();
    let feet = nearest_foothold(space, vec2(bounds.right(), start.y))?;
    let area = Rect::new(bounds.right() - size.x, feet.y - size.y, size.x, size.y);
    (feet.x >= area.x).then_some(area)
}
