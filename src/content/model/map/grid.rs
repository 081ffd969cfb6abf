//! Where cells lie. "Map pixels" are what is drawn; Tiled's object positions differ from them on isometric and
//! oblique maps, and [`Grid::project`] converts.

use super::keyword::keywords;
use crate::base::{IVec2, PixelRect, Rect, Vec2, ivec2, vec2};

keywords! {
    /// The shape and arrangement of cells.
    Orientation {
        Orthogonal = "orthogonal", Isometric = "isometric", Staggered = "staggered", Hexagonal = "hexagonal",
        Oblique = "oblique",
    }
}
keywords! {
    /// The order in which the cells of an orthogonal or oblique map are drawn.
    RenderOrder { RightDown = "right-down", RightUp = "right-up", LeftDown = "left-down", LeftUp = "left-up" }
}
keywords! {
    /// Whether rows (`y`) or columns (`x`) are shifted on a staggered or hexagonal map.
    StaggerAxis { Y = "y", X = "x" }
}
keywords! {
    /// Which rows or columns are shifted.
    StaggerIndex { Odd = "odd", Even = "even" }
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
    /// Which of its rows or columns are.
    pub stagger_index: StaggerIndex,
    /// The length of a hexagon's flat side.
    pub hex_side: i32,
    /// On an oblique map, pixels moved right for each row and down for each column.
    pub skew: IVec2,
}

/// The measures of a hexagon; a staggered map's diamond is one whose flat side has no length.
struct Hexagon {
    /// The extent of a slanted edge.
    slant: Vec2,
    /// The distance between neighbouring columns and rows.
    pitch: Vec2,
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
        let (at, tile) = (cell.as_vec2(), self.tile());
        match self.orientation {
            Orientation::Orthogonal => (at + Vec2::Y) * tile,
            Orientation::Oblique => self.project((at + Vec2::Y) * tile),
            Orientation::Isometric => vec2(
                ((at.x - at.y) * tile.x / 2.0).floor() + self.isometric_origin()
                    - (tile.x / 2.0).floor(),
                (at.x + at.y) * tile.y / 2.0 + tile.y,
            ),
            Orientation::Staggered | Orientation::Hexagonal => {
                let Hexagon { slant, pitch } = self.hexagon();
                self.hexagon_corner(cell) + vec2(0.0, pitch.y + slant.y)
            }
        }
    }

    /// The middle of a cell.
    pub fn cell_center(&self, cell: IVec2) -> Vec2 {
        match self.orientation {
            Orientation::Orthogonal | Orientation::Oblique => {
                self.project((cell.as_vec2() + 0.5) * self.tile())
            }
            Orientation::Isometric => self.project((cell.as_vec2() + 0.5) * self.tile().y),
            Orientation::Staggered | Orientation::Hexagonal => {
                let Hexagon { slant, pitch } = self.hexagon();
                self.hexagon_corner(cell) + (slant + pitch) / 2.0
            }
        }
    }

    /// A cell's corners, clockwise: six on a hexagonal map, otherwise four.
    pub fn cell_outline(&self, cell: IVec2) -> impl Iterator<Item = Vec2> + Clone + use<> {
        let square = |side: Vec2| {
            [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::Y, Vec2::Y]
                .map(|to| self.project((cell.as_vec2() + to) * side))
        };
        let corners = match self.orientation {
            Orientation::Orthogonal | Orientation::Oblique => square(self.tile()),
            Orientation::Isometric => square(Vec2::splat(self.tile().y)),
            Orientation::Staggered | Orientation::Hexagonal => {
                let Hexagon {
                    slant: near,
                    pitch: far,
                } = self.hexagon();
                let (end, corner) = (near + far, self.hexagon_corner(cell));
                match self.stagger_axis {
                    StaggerAxis::Y => [
                        (near.x, 0.0),
                        (end.x, near.y),
                        (end.x, far.y),
                        (near.x, end.y),
                        (0.0, far.y),
                        (0.0, near.y),
                    ],
                    StaggerAxis::X => [
                        (near.x, 0.0),
                        (far.x, 0.0),
                        (end.x, near.y),
                        (far.x, end.y),
                        (near.x, end.y),
                        (0.0, near.y),
                    ],
                }
                .map(|point| corner + Vec2::from(point))
            }
        };
        (0..6)
            .filter(move |&index| index == 0 || corners[index] != corners[index - 1])
            .map(move |index| corners[index])
    }

    /// The smallest rectangle around a cell.
    pub fn cell_box(&self, cell: IVec2) -> Rect {
        around(self.cell_outline(cell))
    }

    /// The cell that holds a point in map pixels.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        match self.orientation {
            Orientation::Orthogonal | Orientation::Oblique => {
                (self.unproject(point) / self.tile()).floor().as_ivec2()
            }
            Orientation::Isometric => (self.unproject(point) / self.tile().y).floor().as_ivec2(),
            Orientation::Staggered | Orientation::Hexagonal => {
                let rough = (point / self.hexagon_stride()).floor().as_ivec2();
                let candidates =
                    PixelRect::at(rough.saturating_sub(IVec2::ONE), ivec2(2, 2)).points();
                let nearest = candidates
                    .min_by(|a, b| self.depth(*a, point).total_cmp(&self.depth(*b, point)));
                nearest.unwrap_or(rough)
            }
        }
    }

    /// A range of cells that holds every cell that touches `area`, which is in map pixels.
    pub fn cells_touching(&self, area: Rect) -> PixelRect {
        let cells = corners(area).map(|corner| self.cell_at(corner));
        let (min, max) = cells.iter().fold((cells[0], cells[0]), |(min, max), cell| {
            (min.min(*cell), max.max(*cell))
        });
        PixelRect::between(min, max.saturating_add(IVec2::ONE))
            .grown(i32::from(self.is_staggered()))
    }

    /// The map pixels that a range of cells covers, as Tiled measures them.
    pub fn pixel_box(&self, cells: PixelRect) -> PixelRect {
        let (range, tile) = (cells.to_rect(), self.tile());
        match self.orientation {
            Orientation::Orthogonal | Orientation::Oblique => around(
                corners(range)
                    .into_iter()
                    .map(|corner| self.project(corner * tile)),
            )
            .covering_pixels(),
            Orientation::Isometric => {
                let corner =
                    (vec2(range.x - range.y - range.h, range.x + range.y) * tile / 2.0).trunc();
                let corner = corner + vec2(self.isometric_origin(), 0.0);
                PixelRect::at(
                    corner.as_ivec2(),
                    ((range.w + range.h) * tile / 2.0).as_ivec2(),
                )
            }
            Orientation::Staggered | Orientation::Hexagonal => {
                let Hexagon { slant, pitch } = self.hexagon();
                let (along, across, count) = match self.stagger_axis {
                    StaggerAxis::Y => (Vec2::Y, Vec2::X, cells.h),
                    StaggerAxis::X => (Vec2::X, Vec2::Y, cells.w),
                };
                let size = range.size() * self.hexagon_stride() + slant * along;
                match count > 1 {
                    true => Rect::at(range.min() * self.hexagon_stride(), size + pitch * across),
                    false => Rect::at(self.hexagon_corner(cells.min()), size),
                }
                .covering_pixels()
            }
        }
    }

    /// The map pixel at which Tiled shows an object position.
    #[inline]
    pub fn project(&self, position: Vec2) -> Vec2 {
        let (Vec2 { x, y }, tile) = (position, self.tile());
        match self.orientation {
            Orientation::Isometric => vec2(
                (x - y) * tile.x / (2.0 * tile.y) + self.isometric_origin(),
                (x + y) / 2.0,
            ),
            Orientation::Oblique => position + vec2(y, x) * self.shear(),
            _ => position,
        }
    }

    /// The object position of a map pixel; undoes [`Self::project`].
    pub fn unproject(&self, point: Vec2) -> Vec2 {
        match self.orientation {
            Orientation::Isometric => {
                let half_difference =
                    (point.x - self.isometric_origin()) * self.tile().y / self.tile().x;
                vec2(point.y + half_difference, point.y - half_difference)
            }
            Orientation::Oblique => match 1.0 - self.shear().element_product() {
                0.0 => point,
                determinant => (point - vec2(point.y, point.x) * self.shear()) / determinant,
            },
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
        (index & 1 == 1) == (self.stagger_index == StaggerIndex::Odd)
    }

    fn tile(&self) -> Vec2 {
        self.tile_size.as_vec2()
    }

    fn shear(&self) -> Vec2 {
        self.skew.as_vec2() / vec2(self.tile().y, self.tile().x)
    }

    fn isometric_origin(&self) -> f32 {
        (self.size.y as f32 * self.tile().x / 2.0).floor()
    }

    fn hexagon(&self) -> Hexagon {
        let side = match (self.orientation, self.stagger_axis) {
            (Orientation::Hexagonal, StaggerAxis::X) => ivec2(self.hex_side, 0),
            (Orientation::Hexagonal, StaggerAxis::Y) => ivec2(0, self.hex_side),
            _ => IVec2::ZERO,
        };
        let slant = (self.tile_size - side) / 2;
        Hexagon {
            slant: slant.as_vec2(),
            pitch: (slant + side).max(IVec2::ONE).as_vec2(),
        }
    }

    /// How far one step in x and in y moves a cell.
    fn hexagon_stride(&self) -> Vec2 {
        self.hexagon().pitch
            * match self.stagger_axis {
                StaggerAxis::Y => vec2(2.0, 1.0),
                StaggerAxis::X => vec2(1.0, 2.0),
            }
    }

    fn hexagon_corner(&self, cell: IVec2) -> Vec2 {
        let shift = match self.stagger_axis {
            StaggerAxis::Y if self.is_shifted(cell.y) => Vec2::X,
            StaggerAxis::X if self.is_shifted(cell.x) => Vec2::Y,
            _ => Vec2::ZERO,
        };
        cell.as_vec2() * self.hexagon_stride() + shift * self.hexagon().pitch
    }

    /// How far out of a hexagon's middle a point lies: 1 on its edge.
    fn depth(&self, cell: IVec2, point: Vec2) -> f32 {
        let Hexagon { slant, pitch } = self.hexagon();
        let half = ((slant + pitch) / 2.0).max(Vec2::splat(0.5));
        let away = (point - self.cell_center(cell)).abs() / half;
        match self.stagger_axis {
            StaggerAxis::Y => away.x.max(away.y + away.x * slant.y / half.y),
            StaggerAxis::X => away.y.max(away.x + away.y * slant.x / half.x),
        }
    }
}

pub(super) fn corners(rect: Rect) -> [Vec2; 4] {
    [
        rect.min(),
        vec2(rect.right(), rect.y),
        rect.max(),
        vec2(rect.x, rect.bottom()),
    ]
}

/// The smallest rectangle around some points.
pub(super) fn around(points: impl Iterator<Item = Vec2>) -> Rect {
    let extremes = points
        .map(|point| (point, point))
        .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    extremes.map_or(Rect::default(), |(min, max)| Rect::between(min, max))
}
