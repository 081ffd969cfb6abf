//! Collects shapes into a [`Terrain`].

use rustc_hash::FxHashMap;

use super::edges::Edges;
use super::shape_grid::{KnownShapeNodes, ShapeGrid};
use super::surface_grid::SurfaceGrid;
use super::{Outline, OutlineId, Surface, Terrain};
use crate::base::{IVec2, PixelRect, Vec2, ivec2};

/// Within this area, sums of coordinates cannot overflow.
const VALID_AREA: PixelRect = PixelRect::new(-(1 << 26), -(1 << 26), 1 << 27, 1 << 27);
const MIN_CELL_SIZE: IVec2 = IVec2::splat(4);
const MAX_CELL_SIZE: IVec2 = IVec2::splat(1 << 16);

/// Collects shapes into a [`Terrain`]. Whatever is more than 2^26 pixels from the origin is left out.
#[derive(Clone, Debug)]
pub struct TerrainBuilder {
    terrain: Terrain,
    /// By [`OutlineId`].
    outline_bounds: Vec<PixelRect>,
    /// Rectangles of one size share an outline.
    rects_by_size: FxHashMap<IVec2, OutlineId>,
    known_nodes: KnownShapeNodes,
}

impl TerrainBuilder {
    /// An empty terrain that is quickest for shapes of about `tile_size`.
    pub fn new(tile_size: IVec2) -> Self {
        let terrain = Terrain {
            shapes: ShapeGrid::new(tile_size.clamp(MIN_CELL_SIZE, MAX_CELL_SIZE)),
            ..Terrain::default()
        };
        Self {
            terrain,
            outline_bounds: Vec::new(),
            rects_by_size: FxHashMap::default(),
            known_nodes: KnownShapeNodes::default(),
        }
    }

    /// Adds a grid of whole tiles, with no work for each. `surfaces` goes row by row from `origin`.
    pub fn cells(
        &mut self,
        origin: IVec2,
        tile_size: IVec2,
        columns: usize,
        surfaces: Vec<Surface>,
    ) {
        let rows = surfaces.len().checked_div(columns).unwrap_or(0);
        let size = ivec2(columns as i32, rows as i32).saturating_mul(tile_size);
        let area = PixelRect::at(origin, size);
        if tile_size.min_element() > 0 && area.intersection(VALID_AREA) == area {
            let index = self.terrain.surface_grids.len();
            self.terrain.grid_index.insert(area, index);
            let grid = SurfaceGrid::new(area, tile_size, surfaces);
            self.terrain.surfaces |= grid.all_surfaces;
            self.terrain.surface_grids.push(grid);
        }
    }

    /// Adds a rectangle.
    pub fn rect(&mut self, area: PixelRect, surface: Surface) {
        let area = area.intersection(VALID_AREA);
        let outline = self.rect_outline(area.size());
        self.place(outline, area.min(), surface);
    }

    fn rect_outline(&mut self, size: IVec2) -> OutlineId {
        if let Some(outline) = self.rects_by_size.get(&size) {
            return *outline;
        }
        let outline = self.add_outline(Outline::from_size(size));
        self.rects_by_size.insert(size, outline);
        outline
    }

    /// Adds a filled polygon.
    pub fn polygon(&mut self, points: &[Vec2], surface: Surface) {
        self.add_points(points, Outline::Polygon, surface);
    }

    /// Adds a thin wall or ramp.
    pub fn polyline(&mut self, points: &[Vec2], surface: Surface) {
        for segment in points.windows(2) {
            self.add_points(segment, Outline::Polyline, surface);
        }
    }

    fn add_points(&mut self, points: &[Vec2], shape: fn(Vec<Vec2>) -> Outline, surface: Surface) {
        let Some(first) = points.first() else {
            return;
        };
        // Points are stored relative to the first, because `f32` is inexact far from the map's origin.
        let origin = first.floor();
        let relative = points.iter().map(|point| *point - origin).collect();
        let outline = self.add_outline(shape(relative));
        self.place(outline, origin.as_ivec2(), surface);
    }

    /// Stores an outline that repeats, such as a tile's slope or an isometric cell, for [`Self::place`].
    pub fn add_outline(&mut self, outline: Outline) -> OutlineId {
        self.outline_bounds.push(outline.bounds());
        self.terrain.shapes.add_outline(outline)
    }

    /// Adds a stored outline with its origin `at` a pixel.
    pub fn place(&mut self, outline: OutlineId, at: IVec2, surface: Surface) {
        let bounds = self.outline_bounds[outline.0 as usize].moved(at);
        let bounds = bounds.intersection(VALID_AREA);
        if bounds.is_empty() || surface.is_empty() || !VALID_AREA.contains(at) {
            return;
        }
        self.terrain.surfaces |= surface;
        let shapes = &mut self.terrain.shapes;
        shapes.insert(outline, at, bounds, surface, &mut self.known_nodes);
    }

    /// Makes everything outside `area` solid.
    pub fn fence(&mut self, area: PixelRect) {
        self.terrain.fence = Some(Edges::new(area));
    }

    /// Sets how fast conveyors move along each axis, in pixels a second. Until then they stand still.
    pub fn conveyor_speed(&mut self, speed: Vec2) {
        self.terrain.conveyor_speed = speed;
    }

    /// The terrain so far.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The finished terrain.
    pub fn build(self) -> Terrain {
        self.terrain
    }
}
