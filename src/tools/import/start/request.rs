//! Finds the start that the command line, a setting or a marker asks for.

use std::cmp::Reverse;
use std::path::PathBuf;

use rustc_hash::FxHashMap;

use super::space::StartSpace;
use crate::base::{Diagnostic, Place, Rect, Vec2};
use crate::content::model::map::{MapObject, Orientation};
use crate::game::plan::{Overrides, StartAt, feet_in, no_object_named, object_stands_upright};
use crate::tools::import::geometry::Marker;
use crate::tools::import::names::vocabulary;
use crate::tools::import::role::Confidence;
use crate::tools::import::scan::MapScan;
use crate::tools::import::settings::LevelSettings;

/// Where in the level's files a start is asked for.
pub(crate) struct RequestOrigin {
    pub file: PathBuf,
    pub place: Place,
}

/// A start that somebody has asked for, which may not be safe.
pub(crate) struct StartRequest {
    pub feet: Vec2,
    /// The middle of the object or cell.
    pub middle: Vec2,
    /// What to blame if it is not safe. None if that is not the designer's mistake, as with the editor's selection.
    pub origin: Option<RequestOrigin>,
    /// Why it is taken as the start, if that is a guess.
    pub evidence: Option<String>,
}

impl StartRequest {
    pub(crate) fn at_point(point: Vec2) -> Self {
        Self {
            feet: point,
            middle: point,
            origin: None,
            evidence: None,
        }
    }

    fn in_box(area: Rect, is_upright: bool) -> Self {
        Self {
            feet: feet_in(area, is_upright),
            ..Self::at_point(area.center())
        }
    }
}

/// The first of the overrides, the `start` setting and the markers that names a place in the map. Each that names
/// something else adds to `warnings`.
pub(crate) fn find_request(
    space: &StartSpace<'_>,
    overrides: &Overrides,
    settings: &LevelSettings<'_>,
    warnings: &mut Vec<Diagnostic>,
) -> Option<StartRequest> {
    if let Some(at) = &overrides.start {
        match locate(space, at) {
            Ok(request) => return Some(request),
            Err(why) => {
                let message = format!("{why}, so play begins at the usual start");
                warnings.push(Diagnostic::warning(message));
            }
        }
    }
    if let Some(setting) = &settings.start {
        match locate(space, &setting.at) {
            Ok(mut request) => {
                request.origin = Some(RequestOrigin {
                    file: setting.origin.path.to_owned(),
                    place: setting.origin.place(),
                });
                return Some(request);
            }
            Err(why) if setting.origin.is_for_this_map() => {
                warnings.push(setting.origin.warning(why))
            }
            Err(_) => {}
        }
    }
    match best_marker(space) {
        Some(marker) => Some(marker_request(space.scan, marker)),
        None => main_door_request(space.scan),
    }
}

/// The error says why there is no such place.
fn locate(space: &StartSpace<'_>, at: &StartAt) -> Result<StartRequest, String> {
    let scan = space.scan;
    match at {
        StartAt::Object(id) => object_request(scan, |object| object.id == *id)
            .ok_or_else(|| format!("no object has the id {id}")),
        StartAt::Named(name) => object_request(scan, |object| object.name == name)
            .ok_or_else(|| no_object_named(scan.map, name)),
        StartAt::Cell(cell) if space.area.cells.contains(*cell) => {
            let is_upright = space.area.grid.orientation == Orientation::Orthogonal;
            Ok(StartRequest::in_box(space.area.cell_box(*cell), is_upright))
        }
        StartAt::Cell(cell) => Err(format!("cell {},{} is outside the map", cell.x, cell.y)),
        StartAt::Near(point) => Ok(StartRequest::at_point(*point)),
    }
}

/// A start at the first object that `is_wanted`.
fn object_request(
    scan: &MapScan<'_>,
    is_wanted: impl Fn(&MapObject) -> bool,
) -> Option<StartRequest> {
    for layer in &scan.layers {
        let flat = &layer.flat;
        let mut objects = flat.layer.object_list().iter();
        if let Some(object) = objects.find(|object| is_wanted(object)) {
            let area = layer.box_of(scan.map, object);
            let is_upright = object_stands_upright(object, flat.grid);
            return Some(StartRequest::in_box(area, is_upright));
        }
    }
    None
}

/// The surest start marker; of equals, the first. In a foreign map, one that is the only one of its name comes first.
fn best_marker<'a>(space: &StartSpace<'a>) -> Option<&'a Marker> {
    let scan = space.scan;
    let starts = || space.markers.iter().filter(|marker| marker.is_start());
    let name_of = |marker: &Marker| marker.object(scan).map(|object| object.name.as_str());
    let mut name_counts: FxHashMap<Option<&str>, usize> = FxHashMap::default();
    for marker in starts() {
        *name_counts.entry(name_of(marker)).or_default() += 1;
    }
    let has_a_namesake = |marker: &Marker| scan.is_foreign && name_counts[&name_of(marker)] > 1;
    let best =
        starts().min_by_key(|marker| (Reverse(marker.confidence), has_a_namesake(marker)))?;
    if best.confidence > Confidence::Weak {
        return Some(best);
    }
    // A word such as `spawn` makes monsters if it is used more than once, or comes with a class or properties.
    let is_bare = |object: &MapObject| object.class.is_empty() && object.properties.is_empty();
    let is_the_start = starts().count() == 1 && best.object(scan).is_none_or(is_bare);
    is_the_start.then_some(best)
}

fn marker_request(scan: &MapScan<'_>, marker: &Marker) -> StartRequest {
    let flat = &scan.layers[marker.layer].flat;
    let mut request = StartRequest::at_point(marker.area.center());
    request.feet = marker.feet(scan);
    let place = marker.source.place_in(flat.layer);
    if marker.confidence.is_guess() {
        request.evidence = Some(format!("by the name of {place}"));
    }
    if marker.confidence > Confidence::Weak {
        let file = scan.map.path.clone();
        request.origin = Some(RequestOrigin { file, place });
    }
    request
}

fn main_door_request(scan: &MapScan<'_>) -> Option<StartRequest> {
    let mut request = object_request(scan, |object| {
        object.name == vocabulary::MAIN_DOOR && object.class == vocabulary::DOOR
    })?;
    request.evidence = Some(format!("at the door named '{}'", vocabulary::MAIN_DOOR));
    Some(request)
}
