//! Visits the cells in a part of the map, in the order in which Tiled draws them.

use glam::{I64Vec2, dvec2};

use super::pass::PaintResult;
use crate::base::{IVec2, PixelRect, Rect, Vec2, ivec2};
use crate::content::model::map::{Grid, Orientation, RenderOrder, StaggerAxis};

/// Further than the sum of any cell's coordinates, yet small enough for such numbers to be added.
const MAX_DIAGONAL: i64 = 1 << 33;

/// Visits each cell of `stored` whose centre is in `area`, and maybe a few more. It stops when `visit` fails.
pub(crate) fn visit_cells(
    grid: &Grid,
    stored: PixelRect,
    area: Rect,
    visit: impl FnMut(IVec2) -> PaintResult,
) -> PaintResult {
    let cells = match grid.orientation {
        Orientation::Isometric => return visit_diagonals(grid, stored, area, visit),
        Orientation::Orthogonal => cells_centered_in(grid, area).intersection(stored),
        Orientation::Oblique if is_skewed_flat(grid) => stored,
        _ => grid.cells_touching(area).intersection(stored),
    };
    if cells.is_empty() {
        Ok(())
    } else if !grid.is_staggered() {
        visit_rows(cells, grid.render_order, visit)
    } else if grid.stagger_axis == StaggerAxis::X {
        visit_staggered_columns(grid, cells, visit)
    } else {
        visit_rows(cells, RenderOrder::RightDown, visit)
    }
}

/// The cells of an orthogonal grid whose centres are in `area`.
fn cells_centered_in(grid: &Grid, area: Rect) -> PixelRect {
    let tile_size = grid.tile_size.as_vec2();
    let first = (area.min() / tile_size - 0.5).floor() + 1.0;
    let end = (area.max() / tile_size - 0.5).ceil();
    PixelRect::between(first.as_ivec2(), end.as_ivec2())
}

/// Whether the skew lays all cells on one line, so that a point cannot be mapped back to a cell.
fn is_skewed_flat(grid: &Grid) -> bool {
    grid.skew.as_i64vec2().element_product() == grid.tile_size.as_i64vec2().element_product()
}

fn visit_rows(
    cells: PixelRect,
    order: RenderOrder,
    mut visit: impl FnMut(IVec2) -> PaintResult,
) -> PaintResult {
    let leftwards = matches!(order, RenderOrder::LeftDown | RenderOrder::LeftUp);
    let upwards = matches!(order, RenderOrder::RightUp | RenderOrder::LeftUp);
    for row in 0..cells.h {
        let y = if upwards { cells.h - 1 - row } else { row };
        for column in 0..cells.w {
            let x = if leftwards {
                cells.w - 1 - column
            } else {
                column
            };
            visit(ivec2(cells.x + x, cells.y + y))?;
        }
    }
    Ok(())
}

/// The shifted columns of a row lie lower than the others, so they are visited after them.
fn visit_staggered_columns(
    grid: &Grid,
    cells: PixelRect,
    mut visit: impl FnMut(IVec2) -> PaintResult,
) -> PaintResult {
    let first_columns = if grid.is_shifted(cells.x) {
        [cells.x + 1, cells.x]
    } else {
        [cells.x, cells.x + 1]
    };
    for y in cells.y..cells.bottom() {
        for first in first_columns {
            for x in (first..cells.right()).step_by(2) {
                visit(ivec2(x, y))?;
            }
        }
    }
    Ok(())
}

/// Visits an isometric map one row of the picture at a time. The cells of such a row have the same x + y.
fn visit_diagonals(
    grid: &Grid,
    stored: PixelRect,
    area: Rect,
    mut visit: impl FnMut(IVec2) -> PaintResult,
) -> PaintResult {
    let min = picture_column_and_row(grid, area.min()) - 1;
    let max = picture_column_and_row(grid, area.max()) + 1;
    let first_cell = stored.min().as_i64vec2();
    let last_cell = stored.max().as_i64vec2() - 1;
    let first_row = min.y.max(first_cell.element_sum());
    let last_row = max.y.min(last_cell.element_sum());
    for row in first_row..=last_row {
        // A cell's x is (row + column) / 2, and its y is row - x.
        let first_in_area = (row + min.x + 1).div_euclid(2);
        let last_in_area = (row + max.x).div_euclid(2);
        let first_stored = first_cell.x.max(row - last_cell.y);
        let last_stored = last_cell.x.min(row - first_cell.y);
        for x in first_in_area.max(first_stored)..=last_in_area.min(last_stored) {
            visit(ivec2(x as i32, (row - x) as i32))?;
        }
    }
    Ok(())
}

/// The x - y and the x + y of the isometric cell at `point`.
fn picture_column_and_row(grid: &Grid, point: Vec2) -> I64Vec2 {
    let cell = (grid.unproject(point) / grid.tile_size.y as f32 - 0.5).as_dvec2();
    let diagonals = dvec2(cell.x - cell.y, cell.x + cell.y).as_i64vec2();
    diagonals.clamp(I64Vec2::splat(-MAX_DIAGONAL), I64Vec2::splat(MAX_DIAGONAL))
}
