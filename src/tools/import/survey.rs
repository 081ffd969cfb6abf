//! One pass over a map that reads each layer, each kind of tile in use and each object, for either view.

use rustc_hash::{FxHashMap, FxHashSet};

use super::reading::{Filter, Reader, Reading, ReadingId};
use super::role::{Role, Trust};
use super::rules::{Meaning, Seen};
use super::settings::{Listed, Settings};
use crate::base::{Diagnostic, Vec2, nearest_word};
use crate::content::model::map::{Cells, FlatLayer, Gid, LayerKind, Map};

/// What was read of one layer that is not a group.
pub struct LayerFacts<'a> {
    pub flat: FlatLayer<'a>,
    /// None if it is empty or says nothing.
    pub reading: Option<ReadingId>,
    /// What the map's shape suggests; see [`super::fallback`].
    pub fallback: Option<ReadingId>,
    /// Whether it holds a tile or an object.
    pub is_used: bool,
    /// The numbers in its cells that have a reading or collision shapes.
    pub telling_tiles: Vec<u32>,
    /// One for each of its objects.
    pub objects: Vec<Option<ReadingId>>,
}

impl LayerFacts<'_> {
    /// Whether it stays in place as the camera moves, which all that can be touched does.
    pub fn is_fixed(&self) -> bool {
        self.flat.parallax == Vec2::ONE
    }
}

/// All that the names and properties of a map say.
pub struct Survey<'a> {
    pub map: &'a Map,
    pub layers: Vec<LayerFacts<'a>>,
    pub readings: Vec<Reading>,
    /// The readings that apply to something, in order.
    pub used: Vec<ReadingId>,
    /// The readings of the tiles in use, by number.
    pub tiles: FxHashMap<u32, Option<ReadingId>>,
    /// Roles that the settings have taken over, so that they are not guessed.
    pub settled: Vec<Role>,
    pub vocabulary: Vec<(&'a str, Seen)>,
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a> Survey<'a> {
    pub fn of(map: &'a Map, settings: &'a Settings<'a>) -> Self {
        let mut reader = Reader::new(map, &settings.listed);
        let mut tiles = FxHashMap::default();
        let tiles_can_tell = settings.listed.iter().any(|item| item.tiles.is_some())
            || map.tilesets.iter().any(|tileset| {
                let mut all = tileset.tiles.values();
                !tileset.properties.is_empty()
                    || all.any(|tile| {
                        !(tile.class.is_empty()
                            && tile.properties.is_empty()
                            && tile.shapes.is_empty())
                    })
            });
        let mut layers = Vec::new();
        for flat in map.flat_layers() {
            let mut read_tile = |reader: &mut Reader<'a>, number: u32| {
                *tiles
                    .entry(number)
                    .or_insert_with(|| reader.tile(map.tile(Gid(number))?))
            };
            let (cells, objects) = (flat.layer.cells(), flat.layer.object_list());
            let mut telling_tiles = cells
                .filter(|_| tiles_can_tell)
                .map(distinct_tiles)
                .unwrap_or_default();
            telling_tiles.retain(|&number| {
                read_tile(&mut reader, number).is_some() || has_shapes(map, Gid(number))
            });
            let objects: Vec<_> = objects
                .iter()
                .map(|object| {
                    let by_tile = tiles_can_tell && !object.gid.is_empty();
                    reader
                        .object(object, &flat)
                        .or_else(|| read_tile(&mut reader, by_tile.then_some(object.gid.number())?))
                })
                .collect();
            let is_used = !objects.is_empty() || cells.is_some_and(|cells| !cells.is_empty());
            let is_picture = flat.layer.kind() == LayerKind::Image;
            let reading = reader.layer(&flat).filter(|_| is_used || is_picture);
            layers.push(LayerFacts {
                flat,
                reading,
                fallback: None,
                is_used,
                telling_tiles,
                objects,
            });
        }
        let Reader {
            met,
            readings,
            vocabulary,
            mut diagnostics,
            ..
        } = reader;
        let unmet = settings
            .listed
            .iter()
            .zip(&met)
            .filter(|(item, met)| !**met && item.origin.is_specific());
        diagnostics.extend(unmet.map(|(item, _)| matches_nothing(item, map)));
        let taken_over = settings
            .listed
            .iter()
            .zip(&met)
            .filter(|(_, met)| **met)
            .map(|(item, _)| item.role);
        let settled = taken_over
            .chain(settings.silenced.iter().copied())
            .collect();
        let used = used_readings(&layers, &tiles, readings.len());
        Self {
            map,
            layers,
            readings,
            used,
            tiles,
            settled,
            vocabulary,
            diagnostics,
        }
    }

    pub fn reading(&self, id: ReadingId) -> &Reading {
        &self.readings[id as usize]
    }

    /// The reading of a tile in use.
    pub fn tile(&self, gid: Gid) -> Option<ReadingId> {
        self.tiles.get(&gid.number()).copied().flatten()
    }

    /// Makes part of a layer solid for a reason that is not in its names.
    pub fn fall_back_on(&mut self, layer: usize, meaning: Meaning, evidence: &str, filter: Filter) {
        let facts = &mut self.layers[layer];
        let (subject, evidence, handle) = (
            facts.flat.layer.label(),
            evidence.into(),
            facts.flat.layer.name.to_string(),
        );
        facts.fallback = Some(self.readings.len() as ReadingId);
        self.readings.push(Reading {
            meaning,
            subject,
            evidence,
            handle,
            is_broad: true,
            filter,
        });
    }

    /// Whether a reading is our own guess rather than the designer's word.
    pub fn is_guess(&self, id: ReadingId) -> bool {
        self.reading(id).meaning.trust < Trust::Stated
    }
}

pub fn has_shapes(map: &Map, gid: Gid) -> bool {
    map.tile(gid).is_some_and(|tile| !tile.shapes().is_empty())
}

/// The numbers that occur in `cells`, in order.
pub fn distinct_tiles(cells: &Cells) -> Vec<u32> {
    let mut recent = [0; 1024];
    let mut all = FxHashSet::default();
    for slice in cells.slices() {
        for gid in slice {
            let (number, slot) = (gid.number(), gid.0 as usize % recent.len());
            if recent[slot] != number {
                recent[slot] = number;
                all.insert(number);
            }
        }
    }
    let mut all: Vec<u32> = all.into_iter().filter(|&number| number != 0).collect();
    all.sort_unstable();
    all
}

fn used_readings(
    layers: &[LayerFacts<'_>],
    tiles: &FxHashMap<u32, Option<ReadingId>>,
    count: usize,
) -> Vec<ReadingId> {
    let mut is_used = vec![false; count];
    let in_layers = layers
        .iter()
        .flat_map(|facts| facts.objects.iter().chain([&facts.reading]));
    in_layers
        .chain(tiles.values())
        .flatten()
        .for_each(|&id| is_used[id as usize] = true);
    (0..count as ReadingId)
        .filter(|&id| is_used[id as usize])
        .collect()
}

fn matches_nothing(item: &Listed<'_>, map: &Map) -> Diagnostic {
    let kinds = map
        .objects()
        .take(10_000)
        .flat_map(|object| [object.class.as_str(), object.name.as_str()]);
    let names = map
        .all_layers()
        .map(|layer| layer.name.as_str())
        .chain(kinds);
    let hint = nearest_word(&item.name, names)
        .map(|near| format!("; did you mean '{near}'?"))
        .unwrap_or_default();
    item.origin.warning(format!(
        "'{}' matches no layer, object or tile in use{hint}",
        item.name
    ))
}
