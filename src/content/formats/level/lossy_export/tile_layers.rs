//! A map's tile layers as rectangles of one size.

use std::fmt::Display;

use crate::base::{Diagnostic, IVec2, PixelRect, Result, limits};
use crate::content::model::map::{Cells, Gid, Layer, Map, Tileset};

/// A layer that is known to hold tiles.
#[derive(Clone, Copy)]
pub(crate) struct TileLayer<'a> {
    /// The layer.
    pub layer: &'a Layer,
    /// Its cells.
    pub cells: &'a Cells,
}

/// The tile layers of a map that is being written.
pub(crate) struct TileLayers<'a> {
    /// The map.
    pub map: &'a Map,
    /// The cells to write: the map's stated size, grown to hold every tile and cell (0, 0).
    pub area: PixelRect,
    /// Back to front, with those inside groups.
    pub layers: Vec<TileLayer<'a>>,
}

impl<'a> TileLayers<'a> {
    /// Fails if the rectangles would have too many cells, as an infinite map's can.
    pub(crate) fn new(map: &'a Map) -> Result<Self> {
        let mut layers = Vec::new();
        let mut area = map.grid.cells().union(PixelRect::new(0, 0, 1, 1));
        for layer in map.all_layers() {
            if let Some(cells) = layer.cells() {
                layers.push(TileLayer { layer, cells });
                area = area.union(cells.used_bounds());
            }
        }
        let cell_count = area.area().saturating_mul(layers.len().max(1) as u64);
        if let Err(error) = limits::CELLS.check(cell_count) {
            return Err(error.in_file(&map.path));
        }
        Ok(Self { map, area, layers })
    }

    /// An error that names the map, the layer and the cell.
    pub(crate) fn cell_error(
        &self,
        layer: &Layer,
        cell: IVec2,
        message: impl Display,
    ) -> Diagnostic {
        let place = format!("{}, cell {},{}", layer.label(), cell.x, cell.y);
        self.map.error(message).at_part(place)
    }

    /// Encodes each cell of a layer, row by row. `encode` fails with the reason why the format cannot hold a tile.
    pub(crate) fn encode<T>(
        &self,
        layer: TileLayer<'_>,
        encode: impl Fn(Gid) -> Result<T, String>,
    ) -> Result<Vec<T>> {
        let gids = layer.cells.rectangle(self.area);
        let mut encoded = Vec::with_capacity(gids.len());
        for (cell, gid) in self.area.points().zip(gids) {
            match encode(gid) {
                Ok(value) => encoded.push(value),
                Err(reason) => return Err(self.cell_error(layer.layer, cell, reason)),
            }
        }
        Ok(encoded)
    }

    /// The one tileset that the cells use, or the map's first if they use none. Fails if they use two.
    pub(crate) fn only_tileset(&self) -> Result<Option<&'a Tileset>> {
        let tilesets = &self.map.tilesets;
        let Some(tileset) = self.tileset_of_first_tile().or(tilesets.first()) else {
            return Ok(None);
        };
        let next = tilesets
            .iter()
            .find(|other| other.first_gid > tileset.first_gid);
        let own_numbers = tileset.first_gid..next.map_or(u32::MAX, |next| next.first_gid);
        for TileLayer { layer, cells } in &self.layers {
            let mut tiles = cells.iter();
            if let Some((cell, gid)) = tiles.find(|(_, gid)| !own_numbers.contains(&gid.number())) {
                let message = format!(
                    "tile {} is not from tileset '{}', and this format has one tileset",
                    gid.number(),
                    tileset.name
                );
                return Err(self.cell_error(layer, cell, message));
            }
        }
        Ok(Some(tileset))
    }

    fn tileset_of_first_tile(&self) -> Option<&'a Tileset> {
        let mut tiles = self.layers.iter().flat_map(|layer| layer.cells.iter());
        let (_, gid) = tiles.next()?;
        let (tileset, _) = self.map.tileset_of(gid)?;
        Some(tileset)
    }
}
