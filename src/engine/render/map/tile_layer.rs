//! Painting a tile layer: tile by tile, or as one dot for each cell when seen from afar.

use glam::{DAffine2, DVec2};
use rustc_hash::FxHashSet;

use super::cell_order::visit_cells;
use super::look::Look;
use super::pass::{CELL_WORK, FRAME_WORK, Output, Pass};
use super::survey::Surveys;
use crate::base::{IVec2, Rect, Vec2};
use crate::content::model::map::{Cells, FlatLayer, Gid, Grid, Map, Orientation};
use crate::engine::render::Quad;

/// A cell that covers fewer pixels than this is drawn in its tile's mean colour.
const DOT_AREA: f64 = 12.0;

pub struct TilePainter {
    grid: Grid,
    offset: Vec2,
    /// Every tile of the layer lies within this box, measured from its cell's centre.
    reach: Rect,
    /// Every tile of the layer lies within this box, measured from the layer's origin.
    extent: Rect,
    hidden: FxHashSet<IVec2>,
}

impl TilePainter {
    pub fn new(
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
        let slack = if grid.orientation == Orientation::Orthogonal {
            0.0
        } else {
            1.0
        };
        let reach = reach_of(map, &grid, cells)
            .moved(grid.anchor(IVec2::ZERO) - grid.cell_center(IVec2::ZERO))
            .grown(slack);
        let covered = grid
            .pixel_box(cells.bounds())
            .to_rect()
            .grown(grid.tile_size.max_element() as f32);
        let extent = Rect::between(covered.min() + reach.min(), covered.max() + reach.max());
        Some(Self {
            grid,
            offset: flat.offset,
            reach,
            extent,
            hidden,
        })
    }

    /// Whether its cells are too small at this scale to be worth a quad each.
    pub fn is_dots(&self, scale: f64) -> bool {
        scale < 1.0 && self.grid.tile_size.as_dvec2().element_product() * scale * scale < DOT_AREA
    }

    pub fn paint(
        &self,
        map: &Map,
        cells: &Cells,
        surveys: &Surveys,
        pass: &mut Pass,
    ) -> Option<()> {
        let view = pass.region.in_map(self.offset);
        if !view.overlaps(self.extent) {
            return Some(());
        }
        if self.is_dots(pass.region.scale) && matches!(pass.output, Output::Canvas(_)) {
            return self.paint_dots(map, cells, surveys, pass);
        }
        let centers = Rect::between(view.min() - self.reach.max(), view.max() - self.reach.min());
        let is_sorted = matches!(pass.output, Output::List(_));
        visit_cells(&self.grid, cells.bounds(), centers, |cell| {
            let gid = self.shown(cells, cell);
            if gid.is_empty() {
                return pass.spend(CELL_WORK);
            }
            let look = Look::of(map, gid, pass.millis);
            pass.spend(look.frames as u64 * FRAME_WORK)?;
            let quad = Quad {
                opaque: surveys.of(map, look.gid).opaque,
                ..look.in_cell(&self.grid)
            };
            let anchor = self.grid.anchor(cell).as_dvec2() + self.offset.as_dvec2();
            pass.put(
                quad,
                anchor,
                &look.lasts,
                if is_sorted { self.foot(cell) } else { 0.0 },
            )
        })
    }

    fn paint_dots(
        &self,
        map: &Map,
        cells: &Cells,
        surveys: &Surveys,
        pass: &mut Pass,
    ) -> Option<()> {
        let region = pass.region;
        pass.spend(region.bounds().area() * CELL_WORK)?;
        // From this far a staggered grid is as good as a straight one, so every grid is an affine map.
        let center = |cell| region.pixel_of((self.grid.cell_center(cell) + self.offset).as_dvec2());
        let along = |step: IVec2| {
            (self.grid.anchor(step * 2) - self.grid.anchor(IVec2::ZERO)).as_dvec2() / 2.0
                * region.scale
        };
        let to_cell =
            DAffine2::from_cols(along(IVec2::X), along(IVec2::Y), center(IVec2::ZERO) - 0.5)
                .inverse();
        // Counted from a corner outside the layer, so that a cast rounds down.
        let corner = cells.bounds().min().saturating_sub(IVec2::ONE);
        let to_cell = DAffine2::from_translation(DVec2::splat(0.5) - corner.as_dvec2()) * to_cell;
        if let Output::Canvas(canvas) = &mut pass.output {
            canvas.draw_texels(region.bounds(), &pass.style, |pixel| {
                let gid = self.shown(
                    cells,
                    corner.wrapping_add(to_cell.transform_point2(pixel.as_dvec2()).as_ivec2()),
                );
                surveys.of(map, gid).dot
            });
        }
        Some(())
    }

    #[inline]
    fn shown(&self, cells: &Cells, cell: IVec2) -> Gid {
        let gid = cells.get(cell);
        if self.hidden.is_empty() || gid.is_empty() || !self.hidden.contains(&cell) {
            gid
        } else {
            Gid::EMPTY
        }
    }

    /// The map y that an actor must be below to stand in front of a cell's tile.
    fn foot(&self, cell: IVec2) -> f32 {
        let is_square = matches!(
            self.grid.orientation,
            Orientation::Orthogonal | Orientation::Oblique
        );
        self.offset.y
            + if is_square {
                self.grid.anchor(cell).y
            } else {
                self.grid.cell_center(cell).y
            }
    }
}

/// The box, from a cell's anchor, around every tile that the layer holds, however each is flipped.
fn reach_of(map: &Map, grid: &Grid, cells: &Cells) -> Rect {
    let numbers = match &map.tilesets[..] {
        // A sheet's tiles are all alike, so there is no need to look at the cells. 0 stands for an unknown tile.
        [only] if only.image.is_some() => [0, only.first_gid].into_iter().collect(),
        _ => numbers_in(cells),
    };
    let gids = numbers
        .into_iter()
        .flat_map(|number| [Gid(number), Gid(number | Gid::DIAGONAL)]);
    gids.flat_map(|gid| Look::all_of(map, gid))
        .fold(Rect::default(), |reach, look| {
            reach.union(look.in_cell(grid).bounds())
        })
}

fn numbers_in(cells: &Cells) -> FxHashSet<u32> {
    // A layer repeats a few numbers millions of times, and this small table spares the set nearly all of them.
    let (mut numbers, mut recent) = (FxHashSet::default(), [0; 1024]);
    for gids in cells.slices() {
        for number in gids.iter().map(|gid| gid.number()) {
            if std::mem::replace(&mut recent[number as usize % 1024], number) != number
                && number != 0
            {
                numbers.insert(number);
            }
        }
    }
    numbers
}
