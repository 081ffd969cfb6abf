//! A kind of thing in a map, as the `[roles]` table of a sidecar names it.

use std::fmt;

use crate::content::model::map::{Gid, Map, Tileset};

/// The table of a sidecar that gives single kinds their roles.
pub(crate) const ROLES_KEY: &str = "roles";

/// The tables inside `[roles]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KindTable {
    /// Layers and groups, by name.
    Layers,
    /// Tiles, by id or by class.
    Tiles,
    /// Objects, by class, by name or by id.
    Objects,
}

impl KindTable {
    /// Every table.
    pub const ALL: [Self; 3] = [Self::Layers, Self::Tiles, Self::Objects];

    /// Its key in `[roles]`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Layers => "layers",
            Self::Tiles => "tiles",
            Self::Objects => "objects",
        }
    }
}

/// All that one line of `[roles]` stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Kind {
    /// The table that the line is in.
    pub table: KindTable,
    /// The line's key: `Rocks`, `terrain:12`, `acorn` or `#7`.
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

    /// Every use of a tile; none if no tileset has it.
    pub fn from_tile(map: &Map, gid: Gid) -> Option<Self> {
        let (tileset, id) = map.tileset_of(gid)?;
        let name = format!("{}:{id}", unique_tileset_name(map, tileset));
        Some(Self::new(KindTable::Tiles, &name))
    }

    /// The object's id, if it stands for one object.
    pub fn object_id(&self) -> Option<u32> {
        if self.table != KindTable::Objects {
            return None;
        }
        super::arrivals::parse_id(&self.name)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = &self.name;
        match self.table {
            KindTable::Layers => write!(f, "layer '{name}'"),
            KindTable::Tiles => write!(f, "tile {name}"),
            KindTable::Objects if self.object_id().is_some() => write!(f, "object {name}"),
            KindTable::Objects => write!(f, "objects '{name}'"),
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
