//! The outlines that tiles and objects collide with.

use super::role::Role;
use crate::base::{IVec2, PixelRect, Rect, Vec2, vec2};
use crate::content::model::map::{Gid, Grid, Map, MapObject, Orientation, RenderSize, Shape, Tile};
use crate::engine::physics::Outline;
use crate::game::View;

/// What a tile in cell (0, 0) collides with; none if that is simply its whole rectangular cell.
pub fn of_cell(map: &Map, grid: &Grid, gid: Gid, role: Role, view: View) -> Option<Vec<Outline>> {
    let whole_cell = || {
        let is_slanted = grid.orientation != Orientation::Orthogonal;
        is_slanted.then(|| vec![Outline::Polygon(grid.cell_outline(IVec2::ZERO).collect())])
    };
    let Some(tile) = map.tile(gid) else {
        return whole_cell();
    };
    let own_size = if gid.has(Gid::DIAGONAL) {
        IVec2::new(tile.size.y, tile.size.x)
    } else {
        tile.size
    };
    let size = if tile.tileset.render_size == RenderSize::Grid {
        grid.tile_size
    } else {
        own_size
    }
    .as_vec2();
    let corner = grid.anchor(IVec2::ZERO) + tile.tileset.tile_offset.as_vec2() - vec2(0.0, size.y);
    let place = |share: Vec2| corner + share * size;
    let mut outlines = tile_outlines(tile, gid, place);
    let is_oversize = (size / grid.tile_size.as_vec2()).max_element() >= 1.5;
    if outlines.is_empty() && view == View::Side && (is_oversize || role == Role::Hazard) {
        let corners = |area: Rect| {
            [
                area.min(),
                vec2(area.right(), area.y),
                area.max(),
                vec2(area.x, area.bottom()),
            ]
        };
        let painted = painted_box(tile).map(|area| placed(&corners(area), tile, gid, place));
        outlines.extend(painted.and_then(|points| outline(&Shape::Rectangle, points)));
    }
    match outlines[..] {
        [] => whole_cell(),
        [Outline::Rect(area)] if area == PixelRect::at(IVec2::ZERO, grid.tile_size) => whole_cell(),
        _ => Some(outlines),
    }
}

/// What an object collides with, before its layer's offset.
pub fn of_object(map: &Map, grid: &Grid, object: &MapObject) -> Vec<Outline> {
    let points = map.object_outline(object, grid);
    if let (Some(tile), &[corner, right, _, below]) = (map.tile(object.gid), &points[..]) {
        let shapes = tile_outlines(tile, object.gid, |share| {
            corner + (right - corner) * share.x + (below - corner) * share.y
        });
        if !shapes.is_empty() {
            return shapes;
        }
    }
    Vec::from_iter(outline(&object.shape, points))
}

fn tile_outlines(tile: Tile<'_>, gid: Gid, place: impl Fn(Vec2) -> Vec2 + Copy) -> Vec<Outline> {
    let of_shape = |shape: &MapObject| {
        outline(
            &shape.shape,
            placed(&tile.shape_outline(shape), tile, gid, place),
        )
    };
    tile.shapes().iter().filter_map(of_shape).collect()
}

/// Where points of a tile's picture end up. `place` takes a point as a share of the tile's box, after its flips.
fn placed(points: &[Vec2], tile: Tile<'_>, gid: Gid, place: impl Fn(Vec2) -> Vec2) -> Vec<Vec2> {
    let flipped = |point: Vec2| {
        let share = point / tile.size.max(IVec2::ONE).as_vec2();
        let share = if gid.has(Gid::DIAGONAL) {
            vec2(share.y, share.x)
        } else {
            share
        };
        let mirror = |share: f32, flag| if gid.has(flag) { 1.0 - share } else { share };
        place(vec2(
            mirror(share.x, Gid::FLIP_X),
            mirror(share.y, Gid::FLIP_Y),
        ))
    };
    points.iter().copied().map(flipped).collect()
}

fn outline(shape: &Shape, points: Vec<Vec2>) -> Option<Outline> {
    let is_upright = |a: Vec2, b: Vec2| (a - b).abs().min_element() < 0.01;
    match (shape, &points[..]) {
        (Shape::Text(_), _) | (_, [] | [_]) => None,
        (Shape::Polyline(_), _) | (_, [_, _]) => Some(Outline::Polyline(points)),
        (Shape::Rectangle, &[a, b, c, _]) if is_upright(a, b) && is_upright(b, c) => {
            whole_pixels(Rect::between(a.min(c), a.max(c))).map(Outline::Rect)
        }
        _ => Some(Outline::Polygon(points)),
    }
}

/// Rounded, so that a box drawn by eye does not stick a pixel out. A line is a pixel thick, and a point is nothing.
pub fn whole_pixels(area: Rect) -> Option<PixelRect> {
    let (min, max) = (area.min().round().as_ivec2(), area.max().round().as_ivec2());
    (min != max).then(|| PixelRect::between(min, max.max(min.saturating_add(IVec2::ONE))))
}

/// A tile's pixels, sampled on a grid of at most 32x32: where each is in the tile, and its colour.
pub fn samples(tile: Tile<'_>) -> impl Iterator<Item = (PixelRect, u32)> {
    let step = ((tile.source.size() + 31) / 32).max(IVec2::ONE);
    PixelRect::at(IVec2::ZERO, tile.source.size() / step)
        .points()
        .map(move |point| {
            let at = tile.source.min() + point * step;
            (
                PixelRect::at(point * step, step),
                tile.picture.pixel(at.x, at.y),
            )
        })
}

/// Whether a pixel is more there than not.
pub fn is_painted(pixel: u32) -> bool {
    pixel >> 24 >= 128
}

fn painted_box(tile: Tile<'_>) -> Option<Rect> {
    let painted = samples(tile)
        .filter(|(_, pixel)| is_painted(*pixel))
        .map(|(area, _)| area);
    painted
        .reduce(PixelRect::union)
        .filter(|_| tile.size == tile.source.size())
        .map(PixelRect::to_rect)
}
