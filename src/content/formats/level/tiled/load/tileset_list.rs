//! A map's list of tilesets, which is sorted by their first tile numbers.

use std::sync::Arc;

use crate::base::Result;
use crate::content::formats::level::loader::Loader;
use crate::content::formats::level::tiled::document::tileset::TILE_NUMBERS;
use crate::content::model::map::{Map, Tileset};

/// The tile numbers that are left free after a tileset whose size is not known.
const ROOM_FOR_UNKNOWN_SIZE: u32 = 1 << 16;
/// About how many bytes of a tileset's file it takes to make one property or point.
const BYTES_PER_DETAIL: u64 = 8;

/// A tileset as a map or template lists it.
#[derive(Clone)]
pub(crate) struct ListedTileset {
    /// The number of its first tile there; 0 if that is not stated.
    pub first_gid: u32,
    /// The tileset.
    pub tileset: Arc<Tileset>,
}

/// The first number of the tileset that `map` has from the same file as `tileset`.
pub(crate) fn first_gid_of_same_file(map: &Map, tileset: &Tileset) -> Option<u32> {
    let path = tileset.source.as_ref()?;
    let same = map
        .tilesets
        .iter()
        .find(|listed| listed.source.as_ref() == Some(path))?;
    Some(same.first_gid)
}

/// Lists a tileset by its first number, or after the others if it has none. Gives the number that it got.
pub(crate) fn insert_tileset(
    map: &mut Map,
    listed: ListedTileset,
    loader: &mut Loader<'_>,
) -> Result<u32> {
    let ListedTileset { first_gid, tileset } = listed;
    loader
        .budget
        .tile_entries
        .spend(tileset.tiles.len() as u64)?;
    // A tileset is copied each time that its file is named, so a repeat costs what reading it again would.
    if let Some(path) = &tileset.source
        && first_gid_of_same_file(map, &tileset).is_some()
        && let Ok(bytes) = loader.files.read(path)
    {
        loader
            .budget
            .details
            .spend(bytes.len() as u64 / BYTES_PER_DETAIL)?;
    }
    let mut tileset = Arc::unwrap_or_clone(tileset);
    if first_gid == 0 {
        return append_tileset(map, tileset);
    }
    TILE_NUMBERS.check(first_gid.into())?;
    tileset.first_gid = first_gid;
    let index = map
        .tilesets
        .partition_point(|other| other.first_gid <= first_gid);
    map.tilesets.insert(index, tileset);
    Ok(first_gid)
}

/// Lists a tileset after the others, and gives its first number.
pub(crate) fn append_tileset(map: &mut Map, mut tileset: Tileset) -> Result<u32> {
    let mut first_gid = map.next_gid();
    if map.tilesets.last().is_some_and(has_unknown_size) {
        first_gid = first_gid.saturating_add(ROOM_FOR_UNKNOWN_SIZE);
    }
    TILE_NUMBERS.check(first_gid.into())?;
    tileset.first_gid = first_gid;
    map.tilesets.push(tileset);
    Ok(first_gid)
}

fn has_unknown_size(tileset: &Tileset) -> bool {
    tileset.missing || tileset.image.as_ref().is_some_and(|sheet| sheet.missing)
}
