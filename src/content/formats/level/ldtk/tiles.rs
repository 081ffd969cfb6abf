//! The tiles of a layer.
//!
//! In LDtk several tiles can share a cell, lie off the grid or be faded, and in a map's tile layer none can. So a
//! layer becomes a stack of *planes*: tile layers, with layers of tile objects between them for the odd tiles.

use rustc_hash::FxHashMap;

use super::document::{LayerInstance, TileInstance};
use super::tilesets::{ProjectTilesets, tile_at};
use crate::base::{IVec2, PixelRect, Result, ivec2};
use crate::content::formats::level::loader::Loader;
use crate::content::model::map::{Cells, Content, DrawOrder, Gid, MapObject, ObjectLayer};

/// Tiles that lie higher than this become objects of the top plane.
const MAX_PLANES: usize = 8;

/// One tile in each cell, and loose tiles in front of those.
#[derive(Default)]
struct TilePlane {
    cells: Cells,
    objects: Vec<MapObject>,
}

/// The planes of one layer, back to front.
#[derive(Default)]
pub(super) struct TileStack {
    planes: Vec<TilePlane>,
}

impl TileStack {
    /// Adds the tiles of a level, which covers `area` of a grid of `cell_size`.
    pub(super) fn add(
        &mut self,
        loader: &mut Loader<'_>,
        tilesets: &mut ProjectTilesets,
        layer: &LayerInstance,
        area: PixelRect,
        cell_size: IVec2,
    ) -> Result<()> {
        let Some(sheet) = layer.tileset_uid.and_then(|uid| tilesets.sheet(uid)) else {
            return Ok(());
        };
        let sheet = sheet.clone();
        let mut heights = PlaneHeights {
            tile_size: sheet.tile_size,
            counts: FxHashMap::default(),
        };
        let mut planes_used = 0;
        for tile in layer.tiles() {
            let mut gid = tile_at(&sheet, tile.src);
            let corner = area.min() * cell_size + tile.px;
            // A map puts a tile in the bottom left corner of its cell.
            let cell_corner = corner + ivec2(0, sheet.tile_size.y - cell_size.y);
            let cell = cell_corner.div_euclid(cell_size);
            let below = heights.count_below(tile.px);
            let fits_cell = gid.is_some()
                && cell * cell_size == cell_corner
                && area.contains(cell)
                && tile.alpha >= 1.0
                && below < MAX_PLANES;
            if gid.is_none()
                && let Some(image) = &sheet.image
            {
                let source = PixelRect::at(tile.src, sheet.tile_size);
                gid = Some(tilesets.part(loader, image, source)?);
            }
            let gid = flipped(gid.unwrap_or_default(), tile);

            let height = if fits_cell { below + 1 } else { below.max(1) };
            heights.raise(tile.px, height);
            if height > planes_used {
                planes_used = height;
                loader
                    .budget
                    .cells
                    .spend(Cells::chunks_around(area).area())?;
            }
            if height > self.planes.len() {
                self.planes.push(TilePlane::default());
            }
            let plane = &mut self.planes[height - 1];
            if fits_cell {
                plane.cells.set(cell, gid);
                continue;
            }
            loader.budget.objects.spend(1)?;
            let mut size = sheet.tile_size;
            if let Some(image) = &sheet.image {
                // The picture's edge may cut the tile short.
                size = size.min(image.size - tile.src).max(IVec2::ONE);
            }
            let mut object = tile_object(gid, PixelRect::at(corner, size));
            object.opacity = tile.alpha.clamp(0.0, 1.0);
            plane.objects.push(object);
        }
        Ok(())
    }

    /// The content of each layer that it takes, back to front.
    pub(super) fn finish(self) -> Vec<Content> {
        let mut contents = Vec::new();
        for TilePlane { mut cells, objects } in self.planes {
            if !cells.is_empty() {
                cells.compact();
                contents.push(Content::Tiles(cells));
            }
            if !objects.is_empty() {
                contents.push(in_file_order(objects));
            }
        }
        contents
    }
}

/// An object that shows a tile, stretched over `area`.
pub(super) fn tile_object(gid: Gid, area: PixelRect) -> MapObject {
    let mut object = MapObject::new("", area.to_rect());
    object.gid = gid;
    object
}

/// A layer's content in which later objects are drawn over earlier ones.
pub(super) fn in_file_order(objects: Vec<MapObject>) -> Content {
    Content::Objects(ObjectLayer {
        objects,
        draw_order: DrawOrder::Index,
    })
}

fn flipped(mut gid: Gid, tile: &TileInstance) -> Gid {
    if tile.flips & 1 != 0 {
        gid.0 |= Gid::FLIP_X;
    }
    if tile.flips & 2 != 0 {
        gid.0 |= Gid::FLIP_Y;
    }
    gid
}

/// How many planes are in use at each place, on a grid of the tiles' own size.
struct PlaneHeights {
    tile_size: IVec2,
    counts: FxHashMap<IVec2, usize>,
}

impl PlaneHeights {
    /// How many planes hold something that a tile at `corner` could cover.
    fn count_below(&self, corner: IVec2) -> usize {
        let cells = self.cells_under(corner).points();
        let counts = cells.filter_map(|cell| self.counts.get(&cell).copied());
        counts.max().unwrap_or(0)
    }

    fn raise(&mut self, corner: IVec2, height: usize) {
        for cell in self.cells_under(corner).points() {
            self.counts.insert(cell, height);
        }
    }

    fn cells_under(&self, corner: IVec2) -> PixelRect {
        let first = corner.div_euclid(self.tile_size);
        let last = (corner + self.tile_size - 1).div_euclid(self.tile_size);
        PixelRect::between(first, last + 1)
    }
}
