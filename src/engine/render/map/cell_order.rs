//! The cells in a part of the map, in the order in which Tiled draws them.

use glam::{I64Vec2, dvec2};

use crate::base::{IVec2, PixelRect, Rect, Vec2, ivec2};
use crate::content::model::map::{Grid, Orientation, RenderOrder, StaggerAxis};

/// Visits each cell of `stored` whose centre is in `area`, and a few more, until `visit` gives none.
pub fn visit_cells(
    grid: &Grid,
    stored: PixelRect,
    area: Rect,
    mut visit: impl FnMut(IVec2) -> Option<()>,
) -> Option<()> {
    let cells = match grid.orientation {
        Orientation::Isometric => return visit_diagonals(grid, stored, area, visit),
        Orientation::Orthogonal => {
            let in_cells = |point: Vec2| point / grid.tile_size.as_vec2() - 0.5;
            PixelRect::between(
                (in_cells(area.min()).floor() + 1.0).as_ivec2(),
                in_cells(area.max()).ceil().as_ivec2(),
            )
            .intersection(stored)
        }
        // Skewed flat onto a line, so no point tells which cell it is in.
        Orientation::Oblique
            if grid.skew.as_i64vec2().element_product()
                == grid.tile_size.as_i64vec2().element_product() =>
        {
            stored
        }
        _ => grid.cells_touching(area).intersection(stored),
    };
    if cells.is_empty() {
        return Some(());
    }
    if grid.is_staggered() && grid.stagger_axis == StaggerAxis::X {
        // The shifted columns of a row lie lower than the others, so they come after them.
        let first_high = cells.x + i32::from(grid.is_shifted(cells.x));
        let first_low = cells.x + i32::from(!grid.is_shifted(cells.x));
        let columns = [first_high, first_low].map(|first| (first..cells.right()).step_by(2));
        return (cells.y..cells.bottom()).try_for_each(|y| {
            columns
                .clone()
                .into_iter()
                .flatten()
                .try_for_each(|x| visit(ivec2(x, y)))
        });
    }
    let order = if grid.is_staggered() {
        RenderOrder::RightDown
    } else {
        grid.render_order
    };
    let leftwards = matches!(order, RenderOrder::LeftDown | RenderOrder::LeftUp);
    let upwards = matches!(order, RenderOrder::RightUp | RenderOrder::LeftUp);
    for row in 0..cells.h {
        let y = cells.y + if upwards { cells.h - 1 - row } else { row };
        for column in 0..cells.w {
            visit(ivec2(
                cells.x
                    + if leftwards {
                        cells.w - 1 - column
                    } else {
                        column
                    },
                y,
            ))?;
        }
    }
    Some(())
}

/// On an isometric map a row of the picture is the cells of one x + y, and a column those of one x - y.
fn visit_diagonals(
    grid: &Grid,
    stored: PixelRect,
    area: Rect,
    mut visit: impl FnMut(IVec2) -> Option<()>,
) -> Option<()> {
    let column_and_row = |point| {
        let cell = (grid.unproject(point) / grid.tile_size.y as f32 - 0.5).as_dvec2();
        dvec2(cell.x - cell.y, cell.x + cell.y)
            .as_i64vec2()
            .clamp(I64Vec2::splat(-1 << 33), I64Vec2::splat(1 << 33))
    };
    let (min, max) = (
        column_and_row(area.min()) - 1,
        column_and_row(area.max()) + 1,
    );
    let (first, last) = (stored.min().as_i64vec2(), stored.max().as_i64vec2() - 1);
    for row in min.y.max(first.element_sum())..=max.y.min(last.element_sum()) {
        let left = ((row + min.x + 1) >> 1).max(first.x).max(row - last.y);
        let right = ((row + max.x) >> 1).min(last.x).min(row - first.y);
        (left..=right).try_for_each(|x| visit(ivec2(x as i32, (row - x) as i32)))?;
    }
    Some(())
}
