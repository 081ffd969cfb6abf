//! Adds a tile layer to the geometry.

use rustc_hash::FxHashMap;

use super::level_geometry::{LevelGeometry, Marker, SharedOutline};
use super::outlines::cell_outlines;
use super::whole_cells::{WholeCellGrid, WholeCellGrids};
use crate::base::{IVec2, PixelRect, Rect, ivec2};
use crate::content::model::map::{Cells, Gid, Tileset};
use crate::engine::physics::{Outline, Surface};
use crate::game::View;
use crate::game::plan::SpawnSource;
use crate::tools::import::readings::Reading;
use crate::tools::import::role::{RatedRole, Role};
use crate::tools::import::scan::{ScannedLayer, TileFilter};

const RECENT_TILE_SLOTS: usize = 512;

pub(crate) fn add_tiles(
    geometry: &mut LevelGeometry,
    whole_cell_grids: &mut WholeCellGrids,
    reading: &Reading<'_>,
    layer: &ScannedLayer<'_>,
    cells: &Cells,
    region: Option<Rect>,
) {
    let mut range = cells.bounds();
    if let Some(region) = region {
        let in_layer = region.moved(-layer.flat.offset);
        range = layer.flat.grid.cells_touching(in_layer).intersection(range);
    }
    let mut whole_cell_grid = whole_cell_grids.for_layer(&layer.flat, cells, range);
    let surfaces = if let Some(whole_cell_grid) = &mut whole_cell_grid
        && let Some(surface) = uniform_surface(reading, layer)
    {
        whole_cell_grid.fill(cells, surface);
        surface
    } else {
        let mut placer = TilePlacer {
            geometry,
            reading,
            layer,
            has_whole_cell_grid: whole_cell_grid.is_some(),
            behaviors: FxHashMap::default(),
            special_tiles: Vec::new(),
        };
        placer.place_all(cells, range, whole_cell_grid)
    };
    geometry.solid_layers[layer.index] = surfaces.contains(Surface::SOLID);
}

/// The surface of a layer whose tiles all fill their cells with that one surface, as in most large layers.
fn uniform_surface(reading: &Reading<'_>, layer: &ScannedLayer<'_>) -> Option<Surface> {
    let mut hints = reading.layer_hints(layer);
    let is_filtered = hints.any(|hint| hint.filter != TileFilter::All);
    if is_filtered || reading.scan.pixel_collision || !layer.notable_tiles.is_empty() {
        return None;
    }
    let role = reading.role_in(layer, None, Gid::EMPTY)?.role;
    // From the side, hazards and large tiles collide by their pixels.
    let fits_cells = |tileset: &Tileset| {
        tileset.image.is_some() && tileset.tile_size == layer.flat.grid.tile_size
    };
    let fills_cells = reading.view == View::Top
        || (role != Role::Hazard && reading.scan.map.tilesets.iter().all(fits_cells));
    let surface = role.surface(reading.view, Gid::EMPTY);
    let depends_on_flips = surface.intersects(Surface::CONVEYORS);
    (fills_cells && !depends_on_flips && !surface.is_empty()).then_some(surface)
}

/// What one tile does in one layer.
#[derive(Clone, Copy, Default)]
struct TileBehavior {
    gid: Gid,
    /// What it adds to its cell of the whole-cell grid.
    whole_cell: Surface,
    /// Its index among the special tiles, if it is one.
    special: Option<u32>,
}

/// A tile that the whole-cell grid cannot hold.
enum SpecialTile {
    Shapes {
        outlines: Vec<SharedOutline>,
        surface: Surface,
    },
    Marker(RatedRole),
}

/// Adds a layer cell by cell, and works out what each different tile does only once.
struct TilePlacer<'a> {
    geometry: &'a mut LevelGeometry,
    reading: &'a Reading<'a>,
    layer: &'a ScannedLayer<'a>,
    has_whole_cell_grid: bool,
    behaviors: FxHashMap<Gid, TileBehavior>,
    special_tiles: Vec<SpecialTile>,
}

impl TilePlacer<'_> {
    /// Returns all the surfaces that were added.
    fn place_all(
        &mut self,
        cells: &Cells,
        range: PixelRect,
        mut whole_cell_grid: Option<&mut WholeCellGrid>,
    ) -> Surface {
        // A direct-mapped cache in front of the hash map, so that most cells need no hashing.
        let mut recent = [TileBehavior::default(); RECENT_TILE_SLOTS];
        let mut surfaces = Surface::empty();
        for (first, gids) in cells.runs(range) {
            let mut row = whole_cell_grid.as_mut().map(|grid| grid.row_from(first));
            for (column, &gid) in gids.iter().enumerate() {
                let behavior = &mut recent[gid.0 as usize % RECENT_TILE_SLOTS];
                if behavior.gid != gid {
                    *behavior = self.behavior(gid);
                }
                if let Some(row) = &mut row {
                    row[column] |= behavior.whole_cell;
                    surfaces |= behavior.whole_cell;
                }
                if let Some(index) = behavior.special {
                    let cell = first + ivec2(column as i32, 0);
                    surfaces |= self.place_special(index, cell, gid);
                }
            }
        }
        surfaces
    }

    /// Returns the surface that was added.
    fn place_special(&mut self, index: u32, cell: IVec2, gid: Gid) -> Surface {
        let grid = self.layer.flat.grid;
        let offset = self.layer.flat.offset;
        match &self.special_tiles[index as usize] {
            SpecialTile::Shapes { outlines, surface } => {
                let at = grid.anchor(cell) - grid.anchor(IVec2::ZERO) + offset;
                for outline in outlines {
                    self.geometry
                        .place_outline(outline, at.round().as_ivec2(), *surface);
                }
                *surface
            }
            SpecialTile::Marker(rated) => {
                self.geometry.add_marker(Marker {
                    role: rated.role,
                    confidence: rated.confidence,
                    area: grid.cell_box(cell).moved(offset),
                    layer: self.layer.index,
                    source: SpawnSource::Cell(cell, gid),
                });
                Surface::empty()
            }
        }
    }

    /// Not inlined, so that the loop over the cells stays small.
    #[inline(never)]
    fn behavior(&mut self, gid: Gid) -> TileBehavior {
        if let Some(&known) = self.behaviors.get(&gid) {
            return known;
        }
        let behavior = self.work_out_behavior(gid);
        self.behaviors.insert(gid, behavior);
        behavior
    }

    fn work_out_behavior(&mut self, gid: Gid) -> TileBehavior {
        let mut behavior = TileBehavior {
            gid,
            ..TileBehavior::default()
        };
        if gid.is_empty() {
            return behavior;
        }
        let scan = self.reading.scan;
        let Some(rated) = self.reading.role_in(self.layer, scan.tile_hint(gid), gid) else {
            return behavior;
        };
        let surface = rated.role.surface(self.reading.view, gid);
        if rated.role.is_marker() {
            behavior.special = Some(self.add_special(SpecialTile::Marker(rated)));
        } else if !surface.is_empty() {
            let grid = self.layer.flat.grid;
            let outlines = cell_outlines(self.reading, grid, gid, rated.role);
            if outlines.is_none() && self.has_whole_cell_grid {
                behavior.whole_cell = surface;
            } else {
                let whole_cell = Outline::Rect(PixelRect::at(IVec2::ZERO, grid.tile_size));
                let outlines = outlines.unwrap_or_else(|| vec![whole_cell]);
                behavior.special = Some(self.add_shapes(outlines, surface));
            }
        }
        behavior
    }

    fn add_shapes(&mut self, outlines: Vec<Outline>, surface: Surface) -> u32 {
        let mut shared = Vec::new();
        for outline in outlines {
            shared.push(self.geometry.share_outline(outline));
        }
        self.add_special(SpecialTile::Shapes {
            outlines: shared,
            surface,
        })
    }

    fn add_special(&mut self, tile: SpecialTile) -> u32 {
        let index = self.special_tiles.len() as u32;
        self.special_tiles.push(tile);
        index
    }
}
