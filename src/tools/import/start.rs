//! Where the hero starts: where the designer says, moved if that is not safe, or else a place of our choosing.

use std::path::PathBuf;

use super::ground::Marker;
use super::places::{Places, last_true};
use super::role::{Role, Trust};
use super::settings::Settings;
use crate::base::{Diagnostic, IVec2, PixelRect, Place, Rect, Vec2, ivec2, vec2};
use crate::content::model::map::{FlatLayer, Map, MapObject, Orientation};
use crate::engine::physics::{Surface, Surroundings};
use crate::game::View;
use crate::game::plan::{
    Guess, GuessKind, SpawnSource, StartAt, feet_in, free_near, no_object_named,
    object_stands_upright,
};

/// A start further above the ground than this many tiles is put on it, so that play does not open with a long fall.
const LONGEST_DROP: i32 = 12;

/// The start, and what there is to say about it.
#[derive(Default)]
pub struct Start {
    pub feet: Vec2,
    pub guesses: Vec<Guess>,
    pub diagnostics: Vec<Diagnostic>,
}

/// A start that somebody asked for.
struct Wish {
    feet: Vec2,
    middle: Vec2,
    /// None for a wish of the moment, such as the editor's selection, which is no fault of the map.
    place: Option<(PathBuf, Place)>,
}

/// None if there is nowhere safe.
pub fn find(
    places: &Places<'_>,
    settings: &Settings<'_>,
    asked: Option<&StartAt>,
) -> Option<Start> {
    let (map, mut start) = (places.survey.map, Start::default());
    let flat = || places.survey.layers.iter().map(|facts| &facts.flat);
    let locate = |at: &StartAt| match at {
        StartAt::Object(id) => find_object(map, flat(), |object| object.id == *id)
            .ok_or_else(|| format!("no object has the id {id}")),
        StartAt::Named(name) => find_object(map, flat(), |object| object.name == name)
            .ok_or_else(|| no_object_named(map, name)),
        StartAt::Cell(cell) if !places.home.cells.contains(*cell) => {
            Err(format!("cell {},{} is outside the map", cell.x, cell.y))
        }
        StartAt::Cell(cell) => Ok(feet_and_middle(
            places.home.cell_box(*cell),
            places.home.grid.orientation == Orientation::Orthogonal,
        )),
        StartAt::Near(point) => Ok((*point, *point)),
    };
    let mut wish = None;
    match asked.map(locate) {
        Some(Ok((feet, middle))) => {
            wish = Some(Wish {
                feet,
                middle,
                place: None,
            })
        }
        Some(Err(why)) => start.diagnostics.push(Diagnostic::warning(format!(
            "{why}, so play begins at the usual start"
        ))),
        None => {}
    }
    match settings
        .start
        .as_ref()
        .filter(|_| wish.is_none())
        .map(|(at, origin)| (locate(at), origin))
    {
        Some((Ok((feet, middle)), origin)) => {
            wish = Some(Wish {
                feet,
                middle,
                place: Some((origin.file.to_owned(), origin.place())),
            })
        }
        Some((Err(why), origin)) if origin.is_specific() => {
            start.diagnostics.push(origin.warning(why))
        }
        _ => {}
    }
    let wish = wish.or_else(|| marked(places, &mut start.guesses));
    start.feet = match wish.and_then(|wish| made_safe(places, wish, &mut start)) {
        Some(feet) => feet,
        None => {
            let (feet, why) = places.best()?;
            start
                .guesses
                .push(told(places, feet, &format!("which is {why}")));
            feet
        }
    };
    Some(start)
}

fn told(places: &Places<'_>, feet: Vec2, evidence: &str) -> Guess {
    let IVec2 { x, y } = places.home.cell_at(feet - Vec2::Y);
    super::guess::guess(
        GuessKind::Start,
        format!("the hero starts in cell {x},{y}"),
        evidence,
        format!("start = [{x}, {y}]"),
    )
}

/// The feet and the middle of the first object that is `wanted`.
fn find_object<'a>(
    map: &Map,
    mut layers: impl Iterator<Item = &'a FlatLayer<'a>>,
    wanted: impl Fn(&MapObject) -> bool,
) -> Option<(Vec2, Vec2)> {
    layers.find_map(|flat| {
        let object = flat
            .layer
            .object_list()
            .iter()
            .find(|object| wanted(object))?;
        Some(stand_at(map, flat, object))
    })
}

/// The feet of a hero who stands at an object, and that object's middle.
pub fn stand_at(map: &Map, flat: &FlatLayer<'_>, object: &MapObject) -> (Vec2, Vec2) {
    feet_and_middle(
        map.object_box(object, flat.grid).moved(flat.offset),
        stands_upright(flat, Some(object)),
    )
}

/// On a slanted grid a shape lies flat on the floor, and only a picture stands.
fn stands_upright(flat: &FlatLayer<'_>, object: Option<&MapObject>) -> bool {
    flat.grid.orientation == Orientation::Orthogonal
        || object.is_some_and(|object| object_stands_upright(object, flat.grid))
}

fn feet_and_middle(area: Rect, upright: bool) -> (Vec2, Vec2) {
    (feet_in(area, upright), area.center())
}

/// The most trusted start marker; of equals, the first. A word such as `spawn` counts only if it is used once.
fn marker(markers: &[Marker]) -> Option<&Marker> {
    let starts = || markers.iter().filter(|marker| marker.role == Role::Start);
    starts()
        .rev()
        .max_by_key(|marker| marker.trust)
        .filter(|marker| marker.trust > Trust::Weak || starts().count() == 1)
}

fn marked(places: &Places<'_>, guesses: &mut Vec<Guess>) -> Option<Wish> {
    let layers = &places.survey.layers;
    let object_of = |marker: &Marker| match marker.source {
        SpawnSource::Object(index) => layers[marker.layer].flat.layer.object_list().get(index),
        SpawnSource::Cell(..) => None,
    };
    // A `spawn` that has a class or properties makes monsters.
    let is_bare = |object: &MapObject| object.class.is_empty() && object.properties.is_empty();
    let believed = marker(places.markers)
        .filter(|marker| marker.trust > Trust::Weak || object_of(marker).is_none_or(is_bare));
    let Some(marker) = believed else {
        let is_main_door = |object: &MapObject| object.name == "main" && object.class == "door";
        let (feet, middle) = find_object(
            places.survey.map,
            layers.iter().map(|facts| &facts.flat),
            is_main_door,
        )?;
        guesses.push(told(places, feet, "at the door named 'main'"));
        return Some(Wish {
            feet,
            middle,
            place: None,
        });
    };
    let flat = &layers[marker.layer].flat;

    let (feet, middle) = feet_and_middle(marker.area, stands_upright(flat, object_of(marker)));
    let place = marker.source.place_in(flat.layer);
    if marker.trust < Trust::Stated {
        guesses.push(told(places, feet, &format!("by the name of {place}")));
    }
    Some(Wish {
        feet,
        middle,
        place: (marker.trust > Trust::Weak).then(|| (places.survey.map.path.clone(), place)),
    })
}

fn made_safe(places: &Places<'_>, wish: Wish, start: &mut Start) -> Option<Vec2> {
    let Places {
        terrain, metrics, ..
    } = *places;
    let is_buried = [ivec2(-1, -1), ivec2(0, -1), ivec2(-1, 0), IVec2::ZERO]
        .into_iter()
        .all(|side| {
            terrain.touches(
                PixelRect::at(
                    wish.middle.round().as_ivec2().saturating_add(side),
                    IVec2::ONE,
                ),
                Surface::SOLID,
            )
        });
    let free = free_near(terrain, metrics, wish.feet);
    let landed = free.and_then(|feet| landing(places, feet));
    let feet = landed.or_else(|| {
        places
            .floor_near(wish.feet)
            .filter(|_| metrics.view == View::Side)
    });
    let diagnostic = match (is_buried, landed) {
        (true, _)
            if !places.home.cells.contains(places.home.cell_at(wish.middle))
                && !places.survey.map.is_world() =>
        {
            Diagnostic::error("the start is outside the map")
        }
        (true, _) => Diagnostic::error("the start is inside a wall"),
        (false, None) => Diagnostic::warning("the start has no safe ground under it"),
        (false, Some(_)) => return feet,
    };
    if let Some((file, place)) = wish.place {
        start.guesses.extend(feet.map(|feet| {
            told(
                places,
                feet,
                &format!("the nearest safe place, since {}", diagnostic.message),
            )
        }));
        start.diagnostics.push(diagnostic.in_file(file).at(place));
    }
    feet
}

/// Where a hero put at `feet` is to start, if it comes to no harm there.
fn landing(places: &Places<'_>, feet: Vec2) -> Option<Vec2> {
    let Places {
        terrain,
        metrics,
        home,
        ..
    } = *places;
    let body = metrics.body_at(feet);
    let is_harmful = |area: PixelRect| terrain.touches(area, Surface::HAZARD);
    if metrics.view == View::Top {
        return (!is_harmful(body)).then_some(feet);
    }
    let tile = home.grid.tile_size;
    let shaft = |depth: i32| PixelRect::new(body.x, body.bottom(), body.w, depth);
    let deepest = tile.y.saturating_mul(1 << 12);
    let drop = match Surroundings::from_terrain(terrain).has_footing(body) {
        true => 0,
        false => last_true(deepest, |depth| {
            !terrain.touches(
                shaft(depth),
                Surface::SOLID | Surface::ONE_WAY | Surface::WATER | Surface::LADDER,
            )
        }),
    };
    let may_carry = |marker: &Marker| {
        marker.role.traits().carries_hero
            && marker
                .area
                .grown(tile.x as f32 * 2.0)
                .overlaps(shaft(drop.min(tile.y * LONGEST_DROP)).to_rect())
    };
    if places.markers.iter().any(may_carry) {
        return Some(feet);
    }
    let is_safe = drop < deepest && !is_harmful(body.union(shaft(drop + 1)));
    is_safe.then(|| {
        feet + vec2(
            0.0,
            if drop > tile.y * LONGEST_DROP {
                drop as f32
            } else {
                0.0
            },
        )
    })
}
