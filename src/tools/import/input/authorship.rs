//! Tells a map that was made for tilebeat from a foreign one.

use std::path::Path;

use rustc_hash::FxHashSet;

use crate::content::formats::Files;
use crate::content::library::built_in;
use crate::content::model::map::{ImageSource, Map, MapObject, Properties, Sidecar, Value};
use crate::tools::import::names::vocabulary::{DOOR, GOAL, KEY, PORTAL};
use crate::tools::import::role::Role;

const PLAYER: &str = "player";
/// The folders of the built-in tilesets.
const TILESET_FOLDERS: [&str; 3] = ["assets", "assets/worlds", "assets/examples"];

/// Whether a map shows no sign of our game folders, our tiles or our classes.
pub(crate) fn is_foreign(files: &dyn Files, map: &Map) -> bool {
    let is_ours = is_in_a_game_folder(files, map)
        || has_our_tiles(files, map)
        || states_a_role(map)
        || has_our_classes(map);
    !is_ours
}

/// The built-in game does not count, since any map may be dropped into its `maps/`.
fn is_in_a_game_folder(files: &dyn Files, map: &Map) -> bool {
    map.sidecars.iter().any(|sidecar| {
        sidecar.is_game_file() && !is_copy(files, &sidecar.path, Path::new(Sidecar::GAME_FILE))
    })
}

fn has_our_tiles(files: &dyn Files, map: &Map) -> bool {
    for image in map
        .tilesets
        .iter()
        .filter_map(|tileset| tileset.image.as_ref())
    {
        if let ImageSource::File(path) = &image.source
            && let Some(name) = path.file_name()
            && TILESET_FOLDERS
                .iter()
                .any(|folder| is_copy(files, path, &Path::new(folder).join(name)))
        {
            return true;
        }
    }
    false
}

/// Whether the file at `path` is a built-in file, or a copy of it.
fn is_copy(files: &dyn Files, path: &Path, built_in_path: &Path) -> bool {
    let Ok(ours) = built_in().read(built_in_path) else {
        return false;
    };
    files.read(path).is_ok_and(|theirs| theirs == ours)
}

/// Whether a tile, a layer or an object has a `role` property with one of our words.
fn states_a_role(map: &Map) -> bool {
    let has_role = |properties: &Properties| {
        let word = properties.get("role").and_then(Value::as_str);
        word.and_then(Role::from_word).is_some()
    };
    let mut tiles = map.tilesets.iter().flat_map(|set| set.tiles.values());
    tiles.any(|tile| has_role(&tile.properties))
        || map.all_layers().any(|layer| has_role(&layer.properties))
        || map.objects().any(|object| has_role(&object.properties))
}

/// Other games have classes such as `player` and `coin` too, but seldom only those that we have.
fn has_our_classes(map: &Map) -> bool {
    let classes: FxHashSet<&str> = map.objects().map(|object| object.class.as_str()).collect();
    let has_our_lock = classes.contains(KEY) && classes.contains(DOOR);
    if classes.contains(PLAYER) && (classes.contains(GOAL) || has_our_lock) {
        return true;
    }
    let is_known = |class: &&str| class.is_empty() || Role::from_class(class).is_some();
    if !classes.iter().all(is_known) {
        return false;
    }
    let is_our_portal = |object: &MapObject| {
        let has = |name| object.properties.get(name).is_some();
        object.class == PORTAL && (has("map") || has("to"))
    };
    let is_known_by_name = |object: &MapObject| object.class.is_empty() && !object.name.is_empty();
    classes.contains(GOAL)
        || map.objects().any(is_our_portal)
        || (classes.contains(PLAYER) && !map.objects().any(is_known_by_name))
}
