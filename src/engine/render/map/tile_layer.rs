//! Paints a tile layer: tile by tile or, when zoomed far out, with one flat colour for each cell.

use glam::{DAffine2, DVec2};
use rustc_hash::FxHashSet;

use super::cell_order::visit_cells;
use super::pass::{ANIMATION_FRAME_COST, CELL_COST, PaintResult, PassTarget, RenderPass};
use super::tile_sprite::TileSprite;
use super::tile_stats::{TileStatsCache, average_cell_step};
use super::viewport::Viewport;
use crate::base::{IVec2, Rect, Vec2};
use crate::content::model::map::{Cells, FlatLayer, Gid, Grid, Map, Orientation};

/// A cell that covers fewer pixels than this is drawn in its tile's average colour.
const MIN_DETAILED_CELL_AREA: f64 = 12.0;

/// Paints one tile layer.
pub(crate) struct TilePainter {
    grid: Grid,
    offset: Vec2,
    /// Every tile of the layer lies within this box, measured from its cell's centre.
    tile_bounds: Rect,
    /// Every tile of the layer lies within this box, measured from the layer's origin.
    layer_bounds: Rect,
    hidden: FxHashSet<IVec2>,
}

impl TilePainter {
    /// `None` if the layer has no cells.
    pub(crate) fn new(
        map: &Map,
        flat: &FlatLayer,
        cells: &Cells,
        hidden: FxHashSet<IVec2>,
    ) -> Option<Self> {
        if cells.is_empty() {
            return None;
        }
        let grid = *flat.grid;
        // On the other grids anchors are rounded, and so lie up to a pixel off.
        let margin = if grid.orientation == Orientation::Orthogonal {
            0.0
        } else {
            1.0
        };
        let center_to_anchor = grid.anchor(IVec2::ZERO) - grid.cell_center(IVec2::ZERO);
        let tile_bounds = bounds_of_any_tile(map, &grid, cells)
            .moved(center_to_anchor)
            .grown(margin);

        let cell_area = grid.pixel_box(cells.bounds()).to_rect();
        let centers = cell_area.grown(grid.tile_size.max_element() as f32);
        let layer_bounds = Rect::between(
            centers.min() + tile_bounds.min(),
            centers.max() + tile_bounds.max(),
        );
        Some(Self {
            grid,
            offset: flat.offset,
            tile_bounds,
            layer_bounds,
            hidden,
        })
    }

    /// Whether its cells are too small at this scale to be worth a quad each.
    pub(crate) fn has_tiny_cells(&self, scale: f64) -> bool {
        let cell_area = self.grid.tile_size.as_dvec2().element_product() * scale * scale;
        scale < 1.0 && cell_area < MIN_DETAILED_CELL_AREA
    }

    pub(crate) fn paint(
        &self,
        map: &Map,
        cells: &Cells,
        stats: &TileStatsCache,
        pass: &mut RenderPass,
    ) -> PaintResult {
        let view = pass.viewport.visible_area(self.offset);
        if !view.overlaps(self.layer_bounds) {
            return Ok(());
        }
        let is_on_canvas = matches!(pass.target, PassTarget::Canvas(_));
        if is_on_canvas && self.has_tiny_cells(pass.viewport.scale) {
            return self.paint_average_colors(map, cells, stats, pass);
        }
        // A tile can be in view only if its cell's centre is in this box.
        let centers = Rect::between(
            view.min() - self.tile_bounds.max(),
            view.max() - self.tile_bounds.min(),
        );
        visit_cells(&self.grid, cells.bounds(), centers, |cell| {
            let gid = self.visible_gid(cells, cell);
            if gid.is_empty() {
                return pass.spend(CELL_COST);
            }
            let tile = TileSprite::at_time(map, gid, pass.millis);
            pass.spend(tile.frame_count as u64 * ANIMATION_FRAME_COST)?;
            let mut quad = tile.quad_in_cell(&self.grid);
            quad.opaque = stats.get(map, tile.gid).opaque;
            let anchor = self.grid.anchor(cell).as_dvec2() + self.offset.as_dvec2();
            let depth = if is_on_canvas { 0.0 } else { self.depth(cell) };
            pass.draw(quad, anchor, &tile.valid_during, depth)
        })
    }

    /// Gives each pixel the average colour of the tile under it.
    fn paint_average_colors(
        &self,
        map: &Map,
        cells: &Cells,
        stats: &TileStatsCache,
        pass: &mut RenderPass,
    ) -> PaintResult {
        let area = pass.viewport.bounds();
        pass.spend(area.area() * CELL_COST)?;
        // Cells are counted from one outside the layer, so that they are positive and a cast rounds them down.
        let origin_cell = cells.bounds().min().saturating_sub(IVec2::ONE);
        let from_origin_cell =
            DAffine2::from_translation(DVec2::splat(0.5) - origin_cell.as_dvec2());
        let pixel_to_cell = from_origin_cell * self.cell_to_pixel(&pass.viewport).inverse();
        if let PassTarget::Canvas(canvas) = &mut pass.target {
            canvas.draw_texels(area, &pass.shading, |pixel| {
                let steps = pixel_to_cell.transform_point2(pixel.as_dvec2()).as_ivec2();
                let gid = self.visible_gid(cells, origin_cell.wrapping_add(steps));
                stats.get(map, gid).average_color
            });
        }
        Ok(())
    }

    /// The transform from a cell to the viewport's pixel at its centre. A stagger is too small to matter here.
    fn cell_to_pixel(&self, viewport: &Viewport) -> DAffine2 {
        let column_step = average_cell_step(&self.grid, IVec2::X).as_dvec2() * viewport.scale;
        let row_step = average_cell_step(&self.grid, IVec2::Y).as_dvec2() * viewport.scale;
        let first_center = self.grid.cell_center(IVec2::ZERO) + self.offset;
        let first_pixel = viewport.project(first_center.as_dvec2()) - 0.5;
        DAffine2::from_cols(column_step, row_step, first_pixel)
    }

    /// The tile in `cell`, or the empty one if the cell is hidden.
    #[inline]
    fn visible_gid(&self, cells: &Cells, cell: IVec2) -> Gid {
        let gid = cells.get(cell);
        let is_hidden = !self.hidden.is_empty() && !gid.is_empty() && self.hidden.contains(&cell);
        if is_hidden { Gid::EMPTY } else { gid }
    }

    /// The map y that an actor must be below to stand in front of a cell's tile.
    fn depth(&self, cell: IVec2) -> f32 {
        let y = match self.grid.orientation {
            Orientation::Orthogonal | Orientation::Oblique => self.grid.anchor(cell).y,
            _ => self.grid.cell_center(cell).y,
        };
        self.offset.y + y
    }
}

/// The box, from a cell's anchor, around every tile that the layer holds, however each is flipped.
fn bounds_of_any_tile(map: &Map, grid: &Grid, cells: &Cells) -> Rect {
    let numbers = match &map.tilesets[..] {
        // A sheet's tiles are all alike, so there is no need to look at the cells. 0 stands for an unknown tile.
        [only] if only.image.is_some() => [0, only.first_gid].into_iter().collect(),
        _ => distinct_tile_numbers(cells),
    };
    let bounds_in_cell = |tile: &TileSprite| tile.quad_in_cell(grid).bounds();
    let mut bounds = Rect::default();
    for number in numbers {
        for gid in [Gid(number), Gid(number | Gid::DIAGONAL)] {
            bounds = bounds.union(TileSprite::animated_bounds(map, gid, bounds_in_cell));
        }
    }
    bounds
}

fn distinct_tile_numbers(cells: &Cells) -> FxHashSet<u32> {
    // A layer repeats a few numbers millions of times. A small direct-mapped cache keeps most of them from the set.
    const RECENT_SLOTS: usize = 1024;
    let mut recent = [0; RECENT_SLOTS];
    let mut numbers = FxHashSet::default();
    for gids in cells.slices() {
        for gid in gids {
            let number = gid.number();
            let slot = &mut recent[number as usize % RECENT_SLOTS];
            if *slot != number && number != 0 {
                *slot = number;
                numbers.insert(number);
            }
        }
    }
    numbers
}
