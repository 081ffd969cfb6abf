//! Loads a map with tilebeat or with the `tiled` crate, and checks that both found the same.

use std::path::Path;

use tilebeat::formats::level;
use tilebeat::library::GameFiles;
use tilebeat::model::map::Map;

/// Enough of a map to tell that a loader did all its work.
#[derive(Debug, Default, PartialEq)]
pub struct Checksum {
    sum_of_tile_numbers: u64,
    object_count: usize,
}

/// Loads a level of any format.
pub fn load(path: &Path) -> Map {
    level::read(&GameFiles::default(), path).expect("the level is valid")
}

/// Loads a TMX map with the `tiled` crate.
pub fn load_with_peer(path: &Path) -> tiled::Map {
    let mut loader = tiled::Loader::new();
    loader.load_tmx_map(path).expect("the level is valid")
}

/// What tilebeat finds in a level.
pub fn our_checksum(path: &Path) -> Checksum {
    let map = load(path);
    let mut checksum = Checksum {
        object_count: map.objects().count(),
        ..Checksum::default()
    };
    for cells in map.all_layers().filter_map(|layer| layer.cells()) {
        for (_, gid) in cells.iter() {
            checksum.sum_of_tile_numbers += u64::from(gid.number());
        }
    }
    checksum
}

/// What the peer finds in a finite map with one tileset.
pub fn peer_checksum(path: &Path) -> Checksum {
    let map = load_with_peer(path);
    let mut checksum = Checksum::default();
    for layer in map.layers() {
        if let Some(objects) = layer.as_object_layer() {
            checksum.object_count += objects.objects().len();
        }
        let Some(tiles) = layer.as_tile_layer() else {
            continue;
        };
        for y in 0..map.height as i32 {
            for x in 0..map.width as i32 {
                if let Some(tile) = tiles.get_tile(x, y) {
                    checksum.sum_of_tile_numbers += u64::from(tile.id()) + 1;
                }
            }
        }
    }
    checksum
}
