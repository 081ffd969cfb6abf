//! The errors and warnings that can be found without playing.

use std::path::Path;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::{Diagnostic, Place, nearest_word};
use crate::content::model::map::{Gid, Layer, Map, MapObject, Sidecar};
use crate::game::classes::{Class, LevelClasses, ObjectClass, PropertyValue};
use crate::game::plan::{LevelPlan, Spawn, SpawnSource};
use crate::game::playthrough::{LevelChoice, LevelLoader};
use crate::game::{FixtureKind, Level};

/// How many wrong tile numbers are named in one layer.
const MAX_TILES_NAMED: usize = 8;
/// How many diagnostics of objects are listed.
const MAX_OBJECT_DIAGNOSTICS: usize = 100;
/// How many other levels are read to see where portals lead.
const MAX_NEIGHBOURS: usize = 64;
/// A misspelt property is one edit away from a real one, and one more for each so many letters of that.
const LETTERS_PER_EXTRA_EDIT: usize = 7;

/// The importer reads this on any object.
const ROLE_PROPERTY: &str = "role";
/// This is surely meant for us, in any map.
const SETS_PROPERTY: &str = "sets";

pub(crate) fn find(level: &Level, loader: &LevelLoader) -> Vec<Diagnostic> {
    let plan = level.plan();
    let mut found: Vec<Diagnostic> = level.diagnostics().cloned().collect();
    for layer in plan.map.all_layers() {
        for tile in unknown_tiles(&plan.map, layer) {
            found.push(tile.into_diagnostic(&plan.map));
        }
    }
    found.extend(unknown_classes(plan, &loader.options.classes));
    if let Some(music) = &plan.music
        && !loader.source.exists(music)
    {
        found.push(Diagnostic::error(no_such_file(music)).at_part("music"));
    }
    found.extend(check_objects(level, loader));
    found
}

fn no_such_file(path: &Path) -> String {
    format!("there is no such file: {}", path.display())
}

/// A tile number that no tileset has.
struct UnknownTile {
    number: u32,
    first_place: Place,
    count: usize,
}

fn unknown_tiles(map: &Map, layer: &Layer) -> Vec<UnknownTile> {
    let mut known = FxHashSet::default();
    let mut unknown: Vec<UnknownTile> = Vec::new();
    let mut check = |gid: Gid, source: SpawnSource| {
        let number = gid.number();
        if gid.is_empty() || known.contains(&number) {
            return;
        }
        if map.tile(gid).is_some() {
            known.insert(number);
        } else if let Some(tile) = unknown.iter_mut().find(|tile| tile.number == number) {
            tile.count += 1;
        } else if unknown.len() < MAX_TILES_NAMED {
            unknown.push(UnknownTile {
                number,
                first_place: source.place_in(layer),
                count: 1,
            });
        }
    };
    if let Some(cells) = layer.cells() {
        for (cell, gid) in cells.iter() {
            check(gid, SpawnSource::Cell(cell, gid));
        }
    }
    for (index, object) in layer.object_list().iter().enumerate() {
        check(object.gid, SpawnSource::Object(index));
    }
    unknown
}

impl UnknownTile {
    fn into_diagnostic(self, map: &Map) -> Diagnostic {
        let mut message = format!("tile number {} ", self.number);
        match map.tileset_of(Gid(self.number)) {
            Some((tileset, id)) => {
                let name = &tileset.name;
                let last = tileset.id_count().saturating_sub(1);
                message += &format!(
                    "is id {id} of tileset '{name}', which has no such tile (its ids end at {last})"
                );
            }
            None => message += "is in no tileset",
        }
        if self.count > 1 {
            message += &format!("; it is used {} times in this layer", self.count);
        }
        Diagnostic::error(message).at(self.first_place)
    }
}

fn unknown_classes(plan: &LevelPlan, custom_classes: &[Class]) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for kind in &plan.unknown_classes {
        let is_this_class = |class: &Class| class.name.eq_ignore_ascii_case(&kind.class);
        if custom_classes.iter().any(is_this_class) {
            continue;
        }
        let mut message = format!("unknown class '{}'", kind.class);
        if kind.count > 1 {
            message += &format!(" (on {} objects)", kind.count);
        }
        match kind.nearest {
            Some(near) => message += &format!("; did you mean '{near}'?"),
            None => message += ", so it does nothing",
        }
        found.push(Diagnostic::warning(message).at(kind.first.clone()));
    }
    found
}

fn check_objects(level: &Level, loader: &LevelLoader) -> Vec<Diagnostic> {
    let plan = level.plan();
    let mut portals = PortalChecker {
        plan,
        loader,
        neighbours: FxHashSet::default(),
        dead_ends: FxHashMap::default(),
    };
    let classes = LevelClasses::new(&plan.classes, &loader.options.classes);
    let mut fixtures = level.fixtures().iter().peekable();
    let mut found = Vec::new();
    for (spawn, index) in level.spawns().zip(0..) {
        let mut diagnostics = check_properties(plan, spawn, &classes, loader);
        while let Some(fixture) = fixtures.next_if(|fixture| fixture.index == index) {
            if let Some(why) = portals.why_nowhere(&fixture.kind) {
                diagnostics.push(Diagnostic::error(format!(
                    "this portal leads nowhere: {why}"
                )));
            }
        }
        for mut diagnostic in diagnostics {
            let is_last = found.len() == MAX_OBJECT_DIAGNOSTICS;
            if is_last {
                diagnostic.message += "; later objects were not checked";
            }
            found.push(diagnostic.at(plan.place(spawn)));
            if is_last {
                return found;
            }
        }
    }
    found
}

fn check_properties(
    plan: &LevelPlan,
    spawn: &Spawn,
    classes: &LevelClasses,
    loader: &LevelLoader,
) -> Vec<Diagnostic> {
    let Some(class) = classes.find(spawn.class) else {
        return Vec::new();
    };
    let object = plan.object(spawn);
    let is_in_a_game = plan.map.sidecars.iter().any(Sidecar::is_game_file);
    let mut found = unread_properties(class, &object, is_in_a_game);
    let object = class.complete(object);
    for property in class.all_properties() {
        // A portal's map is read with the place that it names there.
        if property.default == PropertyValue::File("")
            && class.traits.level_property != Some(property)
            && let Some(path) = property.read_file(&plan.map, &object)
            && !loader.source.exists(&path)
        {
            found.push(Diagnostic::error(format!(
                "property '{}': {}",
                property.name,
                no_such_file(&path)
            )));
        }
    }
    found
}

/// A loose map may have any properties, so there only one that is nearly one of the class's own is worth a word.
fn unread_properties(
    class: &ObjectClass,
    object: &MapObject,
    is_in_a_game: bool,
) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for property in object.properties.own() {
        let typed = property.name.as_str();
        if class.reads(typed) || typed == ROLE_PROPERTY {
            continue;
        }
        let names = class.all_properties().map(|known| known.name);
        if let Some(near) = nearest_word(typed, names).filter(|near| is_misspelling(typed, near)) {
            found.push(Diagnostic::warning(format!(
                "unknown property '{typed}'; did you mean '{near}'?"
            )));
        } else if is_in_a_game || typed == SETS_PROPERTY {
            let class = class.name;
            found.push(Diagnostic::warning(format!(
                "nothing reads the property '{typed}' of class '{class}'"
            )));
        }
    }
    found
}

fn is_misspelling(typed: &str, word: &str) -> bool {
    let edits = strsim::damerau_levenshtein(&typed.to_lowercase(), word);
    edits <= 1 + word.len() / LETTERS_PER_EXTRA_EDIT
}

/// A portal's other level, if it has one, and the place that it names.
type PortalEnd = (Option<Arc<Path>>, Arc<str>);

/// Follows portals to their other ends.
struct PortalChecker<'a> {
    plan: &'a LevelPlan,
    loader: &'a LevelLoader,
    neighbours: FxHashSet<Arc<Path>>,
    /// For each end that was looked at, why it cannot be arrived at, if it cannot.
    dead_ends: FxHashMap<PortalEnd, Option<String>>,
}

impl PortalChecker<'_> {
    fn why_nowhere(&mut self, kind: &FixtureKind) -> Option<String> {
        let end = match kind {
            FixtureKind::Portal(to) => (None, Arc::clone(to)),
            FixtureKind::Exit(destination) => (
                Some(Arc::clone(&destination.map)),
                Arc::clone(&destination.to),
            ),
            _ => return None,
        };
        if let Some(known) = self.dead_ends.get(&end) {
            return known.clone();
        }
        let why = match &end {
            (None, to) if to.is_empty() => {
                Some("it has neither a 'map' nor a 'to' property".to_owned())
            }
            (None, to) => why_no_arrival(self.plan, to),
            (Some(map), to) => self.why_no_way_into(map, to),
        };
        self.dead_ends.insert(end, why.clone());
        why
    }

    fn why_no_way_into(&mut self, map: &Arc<Path>, to: &str) -> Option<String> {
        if !self.loader.source.exists(map) {
            return Some(no_such_file(map));
        }
        if self.neighbours.len() == MAX_NEIGHBOURS && !self.neighbours.contains(map) {
            return None;
        }
        self.neighbours.insert(Arc::clone(map));
        match self.loader.source.plan(&LevelChoice::at(&**map)) {
            Ok(plan) => why_no_arrival(&plan, to).map(|why| format!("in {} {why}", map.display())),
            Err(error) => Some(error.to_string()),
        }
    }
}

fn why_no_arrival(plan: &LevelPlan, to: &str) -> Option<String> {
    if to.is_empty() || plan.arrival(to).is_some() {
        return None;
    }
    Some(plan.no_arrival(to))
}
