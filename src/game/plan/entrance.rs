//! Where the hero comes into a map whose doors name only the map that they lead to.

use std::path::Path;

use crate::base::Vec2;

/// What the name of an arrival begins with if the rest is the map that the hero comes from.
pub(super) const FROM: &str = "from:";

/// A place where a hero from another map comes in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entrance {
    /// That map's [name](map_name).
    pub origin: String,
    pub feet: Vec2,
}

impl Entrance {
    pub(crate) fn new(origin: &Path, feet: Vec2) -> Self {
        let origin = map_name(origin);
        Self { origin, feet }
    }
}

/// What a game calls a map: its file's stem, or its folder's name if each map is a `level` in a folder of its own.
pub(crate) fn map_name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    let name = match path.parent().and_then(Path::file_name) {
        Some(folder) if stem == "level" => folder,
        _ => stem,
    };
    name.to_string_lossy().into_owned()
}

/// The name of the arrival for a hero who leaves the map `origin`. Of several doors between two maps, the one with
/// this `index` in each leads to the other.
pub(crate) fn arrival_from(origin: &Path, index: usize) -> String {
    format!("{FROM}{}/{index}", map_name(origin))
}

/// The feet at the entrance that `name`, without [`FROM`], stands for.
pub(super) fn find(entrances: &[Entrance], name: &str) -> Option<Vec2> {
    let (origin, index) = name.split_once('/').unwrap_or((name, "0"));
    let index: usize = index.parse().ok()?;
    let from_there = entrances
        .iter()
        .filter(|entrance| entrance.origin.eq_ignore_ascii_case(origin));
    let entrance = from_there.take(index.saturating_add(1)).last()?;
    Some(entrance.feet)
}
