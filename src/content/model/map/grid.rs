//! Where cells lie, for each of Tiled's orientations.
//!
//! *Map pixels* are the pixels that are drawn. On isometric and oblique maps, the object positions in the file differ
//! from them, and [`Grid::project`] converts.

use super::keyword::keywords;
use super::polygon::{bounding_box, corners};
use crate::base::{IVec2, PixelRect, Rect, Vec2, ivec2, vec2};

keywords! {
    /// The shape and arrangement of cells.
    Orientation {
        Orthogonal = "orthogonal",
        Isometric = "isometric",
        Staggered = "staggered",
        Hexagonal = "hexagonal",
        Oblique = "oblique",
    }
}

keywords! {
    /// The order in which the cells of an orthogonal or oblique map are drawn.
    RenderOrder {
        RightDown = "right-down",
        RightUp = "right-up",
        LeftDown = "left-down",
        LeftUp = "left-up",
    }
}

keywords! {
    /// Whether rows (`y`) or columns (`x`) are shifted on a staggered or hexagonal map.
    StaggerAxis {
        Y = "y",
        X = "x",
    }
}

keywords! {
    /// Which rows or columns are shifted.
    StaggerIndex {
        Odd = "odd",
        Even = "even",
    }
}

/// The geometry of a map's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    /// The shape and arrangement of cells.
    pub orientation: Orientation,
    /// Width and height in cells, as the file states them; an infinite map's cells may lie anywhere.
    pub size: IVec2,
    /// The size of a cell in pixels; at least 1.
    pub tile_size: IVec2,
    /// Whether the map has no fixed edge.
    pub infinite: bool,
    /// The drawing order of cells.
    pub render_order: RenderOrder,
    /// Which way a staggered or hexagonal map is shifted.
    pub stagger_axis: StaggerAxis,
    /// Whether its odd or its even rows or columns are shifted.
    pub stagger_index: StaggerIndex,
    /// The length of a hexagon's flat side.
    pub hex_side: i32,
    /// On an oblique map, pixels moved right for each row and down for each column.
    pub skew: IVec2,
}

/// The measures of a hexagon. A staggered map's diamond is a hexagon whose flat side has no length.
struct Hexagon {
    /// The width and height that a slanted edge spans.
    slant: Vec2,
    /// The distance between neighbouring columns and rows.
    pitch: Vec2,
}

impl Hexagon {
    fn size(&self) -> Vec2 {
        self.slant + self.pitch
    }

    /// Its corners, clockwise, from the top left of its box.
    fn corners(&self, axis: StaggerAxis) -> [Vec2; 6] {
        let Self { slant, pitch } = *self;
        let size = self.size();
        match axis {
            StaggerAxis::Y => [
                vec2(slant.x, 0.0),
                vec2(size.x, slant.y),
                vec2(size.x, pitch.y),
                vec2(slant.x, size.y),
                vec2(0.0, pitch.y),
                vec2(0.0, slant.y),
            ],
            StaggerAxis::X => [
                vec2(slant.x, 0.0),
                vec2(pitch.x, 0.0),
                vec2(size.x, slant.y),
                vec2(pitch.x, size.y),
                vec2(slant.x, size.y),
                vec2(0.0, slant.y),
            ],
        }
    }
}

impl Grid {
    /// A plain grid of `size` cells.
    pub fn orthogonal(size: IVec2, tile_size: IVec2) -> Self {
        Self {
            size,
            tile_size,
            ..Self::default()
        }
    }

    /// The cells from (0, 0) to the stated size.
    pub fn cells(&self) -> PixelRect {
        PixelRect::at(IVec2::ZERO, self.size)
    }

    /// The point where the bottom-left corner of a tile's picture goes.
    #[inline]
    pub fn anchor(&self, cell: IVec2) -> Vec2 {
        let position = cell.as_vec2();
        let tile = self.tile();
        match self.orientation {
            Orientation::Orthogonal => (position + Vec2::Y) * tile,
            Orientation::Oblique => self.project((position + Vec2::Y) * tile),
            Orientation::Isometric => {
                // Each part is rounded down by itself, as Tiled does.
                let from_origin = ((position.x - position.y) * tile.x / 2.0).floor();
                let left = from_origin + self.isometric_origin() - (tile.x / 2.0).floor();
                let top = (position.x + position.y) * tile.y / 2.0;
                vec2(left, top + tile.y)
            }
            Orientation::Staggered | Orientation::Hexagonal => {
                self.hexagon_top_left(cell) + vec2(0.0, self.hexagon().size().y)
            }
        }
    }

    /// The middle of a cell.
    pub fn cell_center(&self, cell: IVec2) -> Vec2 {
        if self.is_staggered() {
            self.hexagon_top_left(cell) + self.hexagon().size() / 2.0
        } else {
            self.project((cell.as_vec2() + 0.5) * self.unprojected_cell_size())
        }
    }

    /// A cell's corners, clockwise: six on a hexagonal map, otherwise four.
    pub fn cell_outline(&self, cell: IVec2) -> impl Iterator<Item = Vec2> + Clone + use<> {
        let corners = self.six_corners(cell);
        let is_new = move |index: &usize| *index == 0 || corners[*index] != corners[*index - 1];
        (0..corners.len())
            .filter(is_new)
            .map(move |index| corners[index])
    }

    /// The smallest rectangle around a cell.
    pub fn cell_box(&self, cell: IVec2) -> Rect {
        bounding_box(self.cell_outline(cell))
    }

    /// The cell that holds a point in map pixels.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        if self.is_staggered() {
            return self.hexagon_at(point);
        }
        let in_cells = self.unproject(point) / self.unprojected_cell_size();
        in_cells.floor().as_ivec2()
    }

    /// A range of cells that holds every cell that touches `area`, which is in map pixels.
    pub fn cells_touching(&self, area: Rect) -> PixelRect {
        let mut min = IVec2::MAX;
        let mut max = IVec2::MIN;
        for corner in corners(area) {
            let cell = self.cell_at(corner);
            min = min.min(cell);
            max = max.max(cell);
        }
        // Shifted rows and columns reach in between their neighbours.
        let margin = if self.is_staggered() { 1 } else { 0 };
        PixelRect::between(min, max.saturating_add(IVec2::ONE)).grown(margin)
    }

    /// The map pixels that a range of cells covers, as Tiled measures them.
    pub fn pixel_box(&self, cells: PixelRect) -> PixelRect {
        let range = cells.to_rect();
        let tile = self.tile();
        match self.orientation {
            Orientation::Orthogonal | Orientation::Oblique => {
                let projected = corners(range).map(|corner| self.project(corner * tile));
                bounding_box(projected).covering_pixels()
            }
            Orientation::Isometric => {
                let half_tiles = vec2(range.x - range.y - range.h, range.x + range.y);
                let from_origin = (half_tiles * tile / 2.0).trunc();
                let top_left = from_origin + vec2(self.isometric_origin(), 0.0);
                let size = (range.w + range.h) * tile / 2.0;
                PixelRect::at(top_left.as_ivec2(), size.as_ivec2())
            }
            Orientation::Staggered | Orientation::Hexagonal => {
                self.hexagon_box(cells).covering_pixels()
            }
        }
    }

    /// The map pixel at which Tiled shows an object position.
    #[inline]
    pub fn project(&self, position: Vec2) -> Vec2 {
        let Vec2 { x, y } = position;
        let tile = self.tile();
        match self.orientation {
            Orientation::Isometric => {
                let from_origin = (x - y) * tile.x / (2.0 * tile.y);
                vec2(from_origin + self.isometric_origin(), (x + y) / 2.0)
            }
            Orientation::Oblique => position + vec2(y, x) * self.shear(),
            _ => position,
        }
    }

    /// The object position of a map pixel; undoes [`Self::project`].
    pub fn unproject(&self, point: Vec2) -> Vec2 {
        let Vec2 { x, y } = point;
        let tile = self.tile();
        match self.orientation {
            Orientation::Isometric => {
                let half_difference = (x - self.isometric_origin()) * tile.y / tile.x;
                vec2(y + half_difference, y - half_difference)
            }
            Orientation::Oblique => {
                let determinant = 1.0 - self.shear().element_product();
                // Such a skew flattens the map to a line, which cannot be undone.
                if determinant == 0.0 {
                    return point;
                }
                (point - vec2(y, x) * self.shear()) / determinant
            }
            _ => point,
        }
    }

    /// Whether the map is staggered or hexagonal.
    pub fn is_staggered(&self) -> bool {
        matches!(
            self.orientation,
            Orientation::Staggered | Orientation::Hexagonal
        )
    }

    /// Whether the row or column of this index is one of the shifted ones.
    pub fn is_shifted(&self, index: i32) -> bool {
        let is_odd = index & 1 == 1;
        match self.stagger_index {
            StaggerIndex::Odd => is_odd,
            StaggerIndex::Even => !is_odd,
        }
    }

    fn tile(&self) -> Vec2 {
        self.tile_size.as_vec2()
    }

    /// A cell's size in object positions. On an isometric map, Tiled measures both axes by the tile's height.
    fn unprojected_cell_size(&self) -> Vec2 {
        match self.orientation {
            Orientation::Isometric => Vec2::splat(self.tile().y),
            _ => self.tile(),
        }
    }

    /// A cell's corners, some repeated if there are only four, so that every orientation fits one array.
    fn six_corners(&self, cell: IVec2) -> [Vec2; 6] {
        if self.is_staggered() {
            let top_left = self.hexagon_top_left(cell);
            let corners = self.hexagon().corners(self.stagger_axis);
            return corners.map(|corner| top_left + corner);
        }
        let size = self.unprojected_cell_size();
        let unit_square = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::Y, Vec2::Y];
        unit_square.map(|corner| self.project((cell.as_vec2() + corner) * size))
    }

    /// The skew for each pixel instead of each cell.
    fn shear(&self) -> Vec2 {
        self.skew.as_vec2() / vec2(self.tile().y, self.tile().x)
    }

    /// The x of the top corner of cell (0, 0) on an isometric map.
    fn isometric_origin(&self) -> f32 {
        (self.size.y as f32 * self.tile().x / 2.0).floor()
    }

    fn hexagon(&self) -> Hexagon {
        let flat_side = match (self.orientation, self.stagger_axis) {
            (Orientation::Hexagonal, StaggerAxis::X) => ivec2(self.hex_side, 0),
            (Orientation::Hexagonal, StaggerAxis::Y) => ivec2(0, self.hex_side),
            _ => IVec2::ZERO,
        };
        let slant = (self.tile_size - flat_side) / 2;
        let pitch = (slant + flat_side).max(IVec2::ONE);
        Hexagon {
            slant: slant.as_vec2(),
            pitch: pitch.as_vec2(),
        }
    }

    /// How far one step in x and one in y move a cell, leaving the shift aside.
    fn hexagon_stride(&self) -> Vec2 {
        let pitch = self.hexagon().pitch;
        match self.stagger_axis {
            StaggerAxis::Y => pitch * vec2(2.0, 1.0),
            StaggerAxis::X => pitch * vec2(1.0, 2.0),
        }
    }

    fn hexagon_top_left(&self, cell: IVec2) -> Vec2 {
        let shift = match self.stagger_axis {
            StaggerAxis::Y if self.is_shifted(cell.y) => Vec2::X,
            StaggerAxis::X if self.is_shifted(cell.x) => Vec2::Y,
            _ => Vec2::ZERO,
        };
        cell.as_vec2() * self.hexagon_stride() + shift * self.hexagon().pitch
    }

    fn hexagon_box(&self, cells: PixelRect) -> Rect {
        let Hexagon { slant, pitch } = self.hexagon();
        let stride = self.hexagon_stride();
        let range = cells.to_rect();
        let (along, across, has_both_shifts) = match self.stagger_axis {
            StaggerAxis::Y => (Vec2::Y, Vec2::X, cells.h > 1),
            StaggerAxis::X => (Vec2::X, Vec2::Y, cells.w > 1),
        };
        let size = range.size() * stride + slant * along;
        if has_both_shifts {
            Rect::at(range.min() * stride, size + pitch * across)
        } else {
            Rect::at(self.hexagon_top_left(cells.min()), size)
        }
    }

    /// Dividing by the stride narrows the choice to four cells, and the nearest of them holds the point.
    fn hexagon_at(&self, point: Vec2) -> IVec2 {
        let estimate = (point / self.hexagon_stride()).floor().as_ivec2();
        let candidates = PixelRect::at(estimate.saturating_sub(IVec2::ONE), ivec2(2, 2));
        let distance = |cell: &IVec2| self.hexagon_distance(*cell, point);
        let nearest = candidates
            .points()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.unwrap_or(estimate)
    }

    /// How far a point lies from a cell's middle, measured so that it is 1 all along the cell's edge.
    fn hexagon_distance(&self, cell: IVec2, point: Vec2) -> f32 {
        let hexagon = self.hexagon();
        let slant = hexagon.slant;
        let half_size = (hexagon.size() / 2.0).max(Vec2::splat(0.5));
        let Vec2 { x, y } = (point - self.cell_center(cell)).abs() / half_size;
        match self.stagger_axis {
            StaggerAxis::Y => x.max(y + x * slant.y / half_size.y),
            StaggerAxis::X => y.max(x + y * slant.x / half_size.x),
        }
    }
}
