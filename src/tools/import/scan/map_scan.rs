//! One pass over a map that finds the hint for each layer, each object and each tile in use.

use rustc_hash::{FxHashMap, FxHashSet};

use super::hint::{HintId, HintTable, RoleHint, has_extent, is_shape};
use super::hint_reader::{HintReader, SeenName};
use crate::base::{Diagnostic, Rect, Vec2, did_you_mean};
use crate::content::model::map::{
    Cells, FlatLayer, Gid, Grid, LayerKind, Map, MapObject, Shape, Tileset,
};
use crate::game::plan::ClassDefinition;
use crate::tools::import::links::MapLink;
use crate::tools::import::names::vocabulary::NameMeaning;
use crate::tools::import::role::{Confidence, Role};
use crate::tools::import::settings::{LevelSettings, ListEntry};

/// How many objects a misspelt name in a list is compared with.
const MAX_SUGGESTION_OBJECTS: usize = 10_000;
const RECENT_TILE_SLOTS: usize = 1024;

/// A layer that is not a group, with its hints.
pub(crate) struct ScannedLayer<'a> {
    pub flat: FlatLayer<'a>,
    /// Its index in [`MapScan::layers`].
    pub index: usize,
    /// None if it is empty or its name says nothing.
    pub hint: Option<HintId>,
    /// Whether it holds a tile or an object.
    pub has_content: bool,
    /// The numbers in its cells that have a hint or collision shapes.
    pub notable_tiles: Vec<u32>,
    /// One for each of its objects.
    object_hints: Vec<Option<HintId>>,
}

impl<'a> ScannedLayer<'a> {
    /// Its cells, if it is a tile layer.
    pub(crate) fn cells(&self) -> Option<&'a Cells> {
        self.flat.layer.cells()
    }

    /// Its objects, each with its own hint.
    pub(crate) fn objects(&self) -> impl Iterator<Item = (&'a MapObject, Option<HintId>)> {
        let objects = self.flat.layer.object_list().iter();
        objects.zip(self.object_hints.iter().copied())
    }

    /// The box of one of its objects, with the layer's offset.
    pub(crate) fn box_of(&self, map: &Map, object: &MapObject) -> Rect {
        map.object_box(object, self.flat.grid)
            .moved(self.flat.offset)
    }

    pub(crate) fn is_object_layer(&self) -> bool {
        self.flat.layer.kind() == LayerKind::Objects
    }

    /// Whether it scrolls at its own speed, so that it cannot be part of the terrain.
    pub(crate) fn has_parallax(&self) -> bool {
        self.flat.parallax != Vec2::ONE
    }

    /// Whether it lies on this very grid, and not on that of another map in a world.
    pub(crate) fn is_on(&self, grid: &Grid) -> bool {
        std::ptr::eq(self.flat.grid, grid)
    }
}

/// All that the names and properties of a map say, for either view.
pub(crate) struct MapScan<'a> {
    pub map: &'a Map,
    pub is_foreign: bool,
    /// The setting of that name.
    pub pixel_collision: bool,
    /// One for each of [`Map::flat_layers`].
    pub layers: Vec<ScannedLayer<'a>>,
    /// The hints as the names give them, before any correction.
    pub hints: HintTable,
    /// The hints that apply to something, in the order of the table.
    pub hints_in_use: Vec<HintId>,
    /// The roles that the settings give a list for, so that they are not guessed.
    pub listed_roles: Vec<Role>,
    /// Every name that was looked up, in order.
    pub seen_names: Vec<SeenName<'a>>,
    pub diagnostics: Vec<Diagnostic>,
    /// The names of the classes that the map's sidecars define.
    pub own_classes: Vec<&'static str>,
    tile_hints: FxHashMap<u32, Option<HintId>>,
}

impl<'a> MapScan<'a> {
    pub(crate) fn new(
        map: &'a Map,
        is_foreign: bool,
        settings: &LevelSettings<'_>,
        classes: &[ClassDefinition],
        links: &[MapLink],
    ) -> Self {
        let own_classes: Vec<&str> = classes.iter().map(|class| class.name).collect();
        let entries = &settings.list_entries;
        let mut scanner = LayerScanner {
            map,
            reader: HintReader::new(map, is_foreign, entries, &own_classes),
            reads_tiles: entries.iter().any(|entry| entry.tiles.is_some())
                || map.tilesets.iter().any(describes_its_tiles),
            tile_hints: FxHashMap::default(),
        };
        let mut layers = Vec::new();
        for (index, flat) in map.flat_layers().into_iter().enumerate() {
            layers.push(scanner.scan(flat, index));
        }
        for link in links {
            let layer = &mut layers[link.layer];
            let hint = &mut layer.object_hints[link.object];
            *hint = scanner.reader.read_link(link, *hint, layer.hint);
        }
        mark_hints_about_shapes(&mut scanner.reader.hints, &layers);

        let mut diagnostics = scanner.reader.diagnostics;
        let mut listed_roles = settings.empty_lists.clone();
        for (entry, is_matched) in entries.iter().zip(scanner.reader.matched_entries) {
            if is_matched && entry.table.is_none() {
                listed_roles.push(entry.role);
            } else if !is_matched && entry.origin.is_for_this_map() {
                diagnostics.push(unmatched_entry_warning(entry, map));
            }
        }
        Self {
            map,
            is_foreign,
            pixel_collision: settings.pixel_collision,
            hints_in_use: hints_in_use(&scanner.reader.hints, &layers, &scanner.tile_hints),
            layers,
            hints: scanner.reader.hints,
            listed_roles,
            seen_names: scanner.reader.seen_names,
            diagnostics,
            tile_hints: scanner.tile_hints,
            own_classes,
        }
    }

    /// The hint of a tile in use.
    pub(crate) fn tile_hint(&self, gid: Gid) -> Option<HintId> {
        *self.tile_hints.get(&gid.number())?
    }
}

/// Scans the layers one after another.
struct LayerScanner<'a, 's> {
    map: &'a Map,
    reader: HintReader<'a, 's>,
    /// False if no tile can have a hint or shapes, which saves a look at every cell.
    reads_tiles: bool,
    tile_hints: FxHashMap<u32, Option<HintId>>,
}

impl<'a> LayerScanner<'a, '_> {
    fn scan(&mut self, flat: FlatLayer<'a>, index: usize) -> ScannedLayer<'a> {
        let layer = flat.layer;
        let notable_tiles = match layer.cells() {
            Some(cells) if self.reads_tiles => self.notable_tiles(cells),
            _ => Vec::new(),
        };

        let objects = layer.object_list();
        let mut object_hints = Vec::with_capacity(objects.len());
        for object in objects {
            let mut hint = self.reader.read_object(object, layer);
            if hint.is_none() && self.reads_tiles && !object.gid.is_empty() {
                hint = self.tile_hint(object.gid.number());
            }
            if hint.is_some_and(|id| !can_have(object, &self.reader.hints[id])) {
                hint = None;
            }
            object_hints.push(hint);
        }

        let has_content =
            !objects.is_empty() || layer.cells().is_some_and(|cells| !cells.is_empty());
        // An empty layer is read too, since a list may name it and its name may suggest a view.
        let mut hint = self.reader.read_layer(&flat);
        if !has_content && layer.kind() != LayerKind::Image {
            hint = None;
        }
        if let Some(id) = hint
            && !objects.is_empty()
            && !objects
                .iter()
                .any(|object| can_have(object, &self.reader.hints[id]))
        {
            hint = None;
        }
        if hint.is_none() && self.is_leftover(&flat, &notable_tiles) {
            let meaning = NameMeaning::in_both_views(Role::Ignore, Confidence::Normal);
            let evidence = "since it is hidden and one tile fills it".to_owned();
            let leftover = RoleHint::for_layer(layer, meaning, evidence);
            hint = Some(self.reader.hints.add(leftover));
        }
        ScannedLayer {
            flat,
            index,
            hint,
            has_content,
            notable_tiles,
            object_hints,
        }
    }

    /// A hidden layer that one wall or hazard fills would leave no room to play, so its game cannot be using it.
    fn is_leftover(&mut self, flat: &FlatLayer<'_>, notable_tiles: &[u32]) -> bool {
        if flat.visible || flat.grid.infinite {
            return false;
        }
        let (Some(cells), &[number]) = (flat.layer.cells(), notable_tiles) else {
            return false;
        };
        let Some(id) = self.tile_hint(number) else {
            return false;
        };
        let role = self.reader.hints[id].meaning.role;
        if !matches!(role, Role::Solid | Role::Hazard) {
            return false;
        }
        let mut all_cells = flat.grid.cells().points();
        all_cells.all(|cell| cells.get(cell).number() == number)
    }

    fn notable_tiles(&mut self, cells: &Cells) -> Vec<u32> {
        let mut notable = Vec::new();
        for number in distinct_tiles(cells) {
            let hint = self.tile_hint(number);
            if hint.is_some() || has_collision_shapes(self.map, Gid(number)) {
                notable.push(number);
            }
        }
        notable
    }

    fn tile_hint(&mut self, number: u32) -> Option<HintId> {
        if let Some(&known) = self.tile_hints.get(&number) {
            return known;
        }
        let hint = match self.map.tile(Gid(number)) {
            Some(tile) => self.reader.read_tile(tile),
            None => None,
        };
        self.tile_hints.insert(number, hint);
        hint
    }
}

/// A word does not make a wall of a point, or anything of a text.
fn can_have(object: &MapObject, hint: &RoleHint) -> bool {
    if !hint.is_guess() {
        return true;
    }
    let is_text = matches!(object.shape, Shape::Text(_));
    !is_text && (has_extent(object) || !hint.meaning.role.is_footing())
}

fn mark_hints_about_shapes(hints: &mut HintTable, layers: &[ScannedLayer<'_>]) {
    for (object, hint) in layers.iter().flat_map(ScannedLayer::objects) {
        if let Some(id) = hint
            && is_shape(object)
        {
            hints[id].is_about_shapes = true;
        }
    }
}

pub(crate) fn has_collision_shapes(map: &Map, gid: Gid) -> bool {
    map.tile(gid).is_some_and(|tile| !tile.shapes().is_empty())
}

/// The tile numbers that occur in `cells`, sorted.
pub(crate) fn distinct_tiles(cells: &Cells) -> Vec<u32> {
    // A direct-mapped cache in front of the set, so that most cells need no hashing.
    let mut recent = [0; RECENT_TILE_SLOTS];
    let mut seen = FxHashSet::default();
    for gids in cells.slices() {
        for gid in gids {
            let number = gid.number();
            let slot = number as usize % RECENT_TILE_SLOTS;
            if recent[slot] != number {
                recent[slot] = number;
                seen.insert(number);
            }
        }
    }
    seen.remove(&0);
    let mut numbers: Vec<u32> = seen.into_iter().collect();
    numbers.sort_unstable();
    numbers
}

fn describes_its_tiles(tileset: &Tileset) -> bool {
    let has_tile_data = tileset.tiles.values().any(|tile| {
        !tile.class.is_empty() || !tile.properties.is_empty() || !tile.shapes.is_empty()
    });
    has_tile_data || !tileset.properties.is_empty()
}

fn hints_in_use(
    hints: &HintTable,
    layers: &[ScannedLayer<'_>],
    tile_hints: &FxHashMap<u32, Option<HintId>>,
) -> Vec<HintId> {
    let mut ids: Vec<HintId> = hints.iter().map(|(id, _)| id).collect();
    let mut is_used = vec![false; ids.len()];
    for layer in layers {
        if let Some(id) = layer.hint {
            is_used[id.index()] = true;
        }
        for id in layer.object_hints.iter().flatten() {
            is_used[id.index()] = true;
        }
    }
    for id in tile_hints.values().flatten() {
        is_used[id.index()] = true;
    }
    ids.retain(|id| is_used[id.index()]);
    ids
}

fn unmatched_entry_warning(entry: &ListEntry<'_>, map: &Map) -> Diagnostic {
    let mut names: Vec<&str> = map.all_layers().map(|layer| layer.name.as_str()).collect();
    for object in map.objects().take(MAX_SUGGESTION_OBJECTS) {
        names.push(&object.class);
        names.push(&object.name);
    }
    let name = &entry.name;
    let suggestion = did_you_mean(name, names);
    let message = format!("'{name}' matches no layer, object or tile in use{suggestion}");
    entry.origin.warning(message)
}
