//! Finds the entry in the settings' lists that names a layer, a tile or an object.

use rustc_hash::FxHashMap;

use crate::content::model::map::{Layer, Map, MapObject, Properties, Tile};
use crate::game::plan::{Kind, KindTable};
use crate::tools::import::settings::ListEntry;

/// The entries of all lists. Each search gives the index of the first that matches.
pub(super) struct ListIndex<'s> {
    pub entries: &'s [ListEntry<'s>],
    /// The first entry for each table and each name, in lower case.
    by_name: FxHashMap<(KindTable, String), usize>,
}

impl<'s> ListIndex<'s> {
    pub(super) fn new(entries: &'s [ListEntry<'s>]) -> Self {
        let mut by_name = FxHashMap::default();
        for (index, entry) in entries.iter().enumerate() {
            for table in KindTable::ALL {
                if entry.table.is_none_or(|own| own == table) {
                    by_name
                        .entry((table, entry.name.to_lowercase()))
                        .or_insert(index);
                }
            }
        }
        Self { entries, by_name }
    }

    pub(super) fn find_layer(&self, map: &Map, layer: &Layer) -> Option<usize> {
        let table = KindTable::Layers;
        // In a list, `#7` is an object.
        if let Some(index) = self.find_name(&format!("#{}", layer.id), table)
            && self.entries[index].table == Some(table)
            && Kind::from_layer_id(map, layer).is_some()
        {
            return Some(index);
        }
        self.find_name(&layer.name, table)
    }

    pub(super) fn find_tile(&self, tile: Tile<'_>) -> Option<usize> {
        let table = KindTable::Tiles;
        self.find_number(tile.tileset.first_gid.saturating_add(tile.id))
            .or_else(|| self.find_name(tile.class(), table))
            .or_else(|| self.find_flag(tile.properties(), table))
    }

    pub(super) fn find_object(&self, object: &MapObject) -> Option<usize> {
        if self.entries.is_empty() {
            return None;
        }
        let table = KindTable::Objects;
        self.find_name(&Kind::from_object_id(object.id).name, table)
            .or_else(|| self.find_name(&object.name, table))
            .or_else(|| self.find_name(&object.class, table))
            .or_else(|| self.find_number(object.gid.number()))
            .or_else(|| self.find_flag(&object.properties, table))
    }

    fn find_name(&self, name: &str, table: KindTable) -> Option<usize> {
        let index = *self.by_name.get(&(table, name.trim().to_lowercase()))?;
        // Only a layer can be named by having no name.
        let is_for_a_layer = self.entries[index].table == Some(KindTable::Layers);
        (!name.is_empty() || is_for_a_layer).then_some(index)
    }

    fn find_flag(&self, properties: &Properties, table: KindTable) -> Option<usize> {
        let mut flags = properties
            .iter()
            .filter(|(_, value)| value.as_bool() == Some(true));
        flags.find_map(|(name, _)| self.find_name(name, table))
    }

    fn find_number(&self, number: u32) -> Option<usize> {
        self.entries.iter().position(|entry| {
            let tiles = entry.tiles.as_ref();
            tiles.is_some_and(|tiles| tiles.contains(&number))
        })
    }
}
