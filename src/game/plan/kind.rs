//! A kind of thing in a map, as the `[roles]` table of a sidecar names it.

use std::fmt;

use crate::base::PixelRect;
use crate::content::model::map::{Gid, Layer, Map, Tileset};

/// The table of a sidecar that gives single kinds their roles.
pub(crate) const ROLES_KEY: &str = "roles";

/// The tables inside `[roles]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KindTable {
    /// Layers and groups, by name or by id.
    Layers,
    /// Tiles, by id or by class.
    Tiles,
    /// Objects, by class, by name or by id.
    Objects,
    /// Areas of cells, whatever is in them.
    Cells,
}

impl KindTable {
    /// Every table.
    pub const ALL: [Self; 4] = [Self::Layers, Self::Tiles, Self::Objects, Self::Cells];

    /// Its key in `[roles]`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Layers => "layers",
            Self::Tiles => "tiles",
            Self::Objects => "objects",
            Self::Cells => "cells",
        }
    }
}

/// All that one line of `[roles]` stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Kind {
    /// The table that the line is in.
    pub table: KindTable,
    /// The line's key: `Rocks`, `terrain:12`, `acorn`, `#7` or `3,4-8,9`.
    pub name: String,
}

impl Kind {
    /// The kind with this name in `table`.
    pub fn new(table: KindTable, name: &str) -> Self {
        let name = name.trim().to_owned();
        Self { table, name }
    }

    /// The one object with this id.
    pub fn from_object_id(id: u32) -> Self {
        Self::new(KindTable::Objects, &format!("#{id}"))
    }

    /// One layer: by its name, or by its id if another has that name too.
    pub fn from_layer(map: &Map, layer: &Layer) -> Self {
        let name = layer.name.trim().to_lowercase();
        let is_namesake = |other: &&Layer| {
            let letters = other.name.trim().chars();
            letters.flat_map(char::to_lowercase).eq(name.chars())
        };
        let is_name_shared = map.all_layers().filter(is_namesake).count() > 1;
        if is_name_shared && let Some(kind) = Self::from_layer_id(map, layer) {
            return kind;
        }
        Self::new(KindTable::Layers, &layer.name)
    }

    /// One layer by its id, if that can name it. Old maps have no ids, and the maps of a world use the same ones.
    pub(crate) fn from_layer_id(map: &Map, layer: &Layer) -> Option<Self> {
        if layer.id == 0 || map.is_world() {
            return None;
        }
        let name = format!("#{}", layer.id);
        let is_taken = map.all_layers().any(|other| other.name.trim() == name);
        (!is_taken).then(|| Self::new(KindTable::Layers, &name))
    }

    /// Every use of a tile; none if no tileset has it.
    pub fn from_tile(map: &Map, gid: Gid) -> Option<Self> {
        let (tileset, id) = map.tileset_of(gid)?;
        let name = format!("{}:{id}", unique_tileset_name(map, tileset));
        Some(Self::new(KindTable::Tiles, &name))
    }

    /// An area of cells, which is not empty.
    pub(crate) fn from_cells(cells: PixelRect) -> Self {
        let first = cells.min();
        let last = cells.max() - 1;
        let mut name = format!("{},{}", first.x, first.y);
        if last != first {
            name += &format!("-{},{}", last.x, last.y);
        }
        Self::new(KindTable::Cells, &name)
    }

    /// The id of the one object or layer that it stands for, if it is named by that.
    pub fn id(&self) -> Option<u32> {
        super::arrivals::parse_id(&self.name)
    }

    /// Whether it would mean something else in another map.
    pub(crate) fn is_for_one_map(&self) -> bool {
        self.table == KindTable::Cells || self.id().is_some()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = &self.name;
        match self.table {
            KindTable::Layers if self.id().is_some() => write!(f, "layer {name}"),
            KindTable::Layers => write!(f, "layer '{name}'"),
            KindTable::Tiles => write!(f, "tile {name}"),
            KindTable::Objects if self.id().is_some() => write!(f, "object {name}"),
            KindTable::Objects => write!(f, "objects '{name}'"),
            KindTable::Cells => write!(f, "cells {name}"),
        }
    }
}

/// A tileset's name. The second tileset that is called `terrain` is `terrain#2`.
pub(crate) fn unique_tileset_name(map: &Map, tileset: &Tileset) -> String {
    let name = tileset.name.trim();
    let is_earlier_namesake = |other: &&Tileset| {
        other.first_gid < tileset.first_gid && other.name.trim().eq_ignore_ascii_case(name)
    };
    match map.tilesets.iter().filter(is_earlier_namesake).count() {
        0 => name.to_owned(),
        earlier => format!("{name}#{}", earlier + 1),
    }
}
