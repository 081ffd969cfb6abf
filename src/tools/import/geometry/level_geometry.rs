//! The terrain and the markers of a level, while they are being built.

use super::whole_cells::WholeCellGrid;
use crate::base::{IVec2, PixelRect, Rect, Vec2, limits};
use crate::content::model::map::{Grid, MapObject, Orientation};
use crate::engine::physics::{Outline, OutlineId, Surface, Terrain, TerrainBuilder};
use crate::game::plan::{SolidAreas, SpawnSource, feet_in, object_stands_upright};
use crate::tools::import::role::{Confidence, Role};
use crate::tools::import::scan::MapScan;

/// A tile or object that becomes an actor or marks the start.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Marker {
    pub role: Role,
    pub confidence: Confidence,
    /// In pixels, with its layer's offset.
    pub area: Rect,
    /// Its layer's index.
    pub layer: usize,
    pub source: SpawnSource,
}

impl Marker {
    pub(crate) fn is_start(&self) -> bool {
        matches!(self.role, Role::Start)
    }

    /// Where the hero's feet are when it stands at the marker.
    pub(crate) fn feet(&self, scan: &MapScan<'_>) -> Vec2 {
        let grid = scan.layers[self.layer].flat.grid;
        let is_upright = match self.object(scan) {
            Some(object) => object_stands_upright(object, grid),
            None => grid.orientation == Orientation::Orthogonal,
        };
        feet_in(self.area, is_upright)
    }

    /// Its object; none if it is a tile in a cell.
    pub(crate) fn object<'a>(&self, scan: &MapScan<'a>) -> Option<&'a MapObject> {
        self.source.object_in(scan.layers[self.layer].flat.layer)
    }
}

/// An outline that the terrain stores once, for all the cells that hold its tile.
pub(crate) struct SharedOutline {
    id: OutlineId,
    bounds: PixelRect,
}

/// The terrain and the markers of a level.
pub(crate) struct LevelGeometry {
    pub builder: TerrainBuilder,
    pub markers: Vec<Marker>,
    pub solid_areas: SolidAreas,
    /// For each layer, whether any of it is solid.
    pub solid_layers: Vec<bool>,
}

impl LevelGeometry {
    pub(super) fn new(scan: &MapScan<'_>) -> Self {
        let grid = match scan.layers.first() {
            Some(first) => first.flat.grid,
            None => &scan.map.grid,
        };
        Self {
            builder: TerrainBuilder::new(grid.tile_size),
            markers: Vec::new(),
            solid_areas: SolidAreas::default(),
            solid_layers: vec![false; scan.layers.len()],
        }
    }

    pub(crate) fn terrain(&self) -> &Terrain {
        self.builder.terrain()
    }

    /// The layer and source of each marker that surely means the start, and so is not drawn in play.
    pub(crate) fn start_markers(&self) -> Vec<(usize, SpawnSource)> {
        self.markers
            .iter()
            .filter(|marker| marker.is_start() && marker.confidence > Confidence::Weak)
            .map(|marker| (marker.layer, marker.source))
            .collect()
    }

    /// One marker past the limit is kept, so that the planner can tell that there were too many.
    pub(super) fn add_marker(&mut self, marker: Marker) {
        if self.markers.len() as u64 <= limits::OBJECTS.max {
            self.markers.push(marker);
        }
    }

    pub(super) fn add_rect(&mut self, area: PixelRect, surface: Surface) {
        self.builder.rect(area, surface);
        if surface.contains(Surface::SOLID) {
            self.solid_areas.rectangles.push(area);
        }
    }

    /// Adds an outline that occurs once.
    pub(super) fn add_outline(&mut self, outline: &Outline, offset: IVec2, surface: Surface) {
        let moved = |points: &[Vec2]| -> Vec<Vec2> {
            points
                .iter()
                .map(|point| point + offset.as_vec2())
                .collect()
        };
        match outline {
            Outline::Rect(area) => {
                self.add_rect(area.moved(offset), surface);
                return;
            }
            Outline::Polygon(points) => self.builder.polygon(&moved(points), surface),
            Outline::Polyline(points) => self.builder.polyline(&moved(points), surface),
        }
        if surface.contains(Surface::SOLID) {
            let bounds = outline.bounds().moved(offset);
            self.solid_areas.other_shapes.push(bounds);
        }
    }

    pub(super) fn share_outline(&mut self, outline: Outline) -> SharedOutline {
        let bounds = outline.bounds();
        let id = self.builder.add_outline(outline);
        SharedOutline { id, bounds }
    }

    pub(super) fn place_outline(&mut self, outline: &SharedOutline, at: IVec2, surface: Surface) {
        self.builder.place(outline.id, at, surface);
        if !surface.contains(Surface::SOLID) {
            return;
        }
        let area = outline.bounds.moved(at);
        // Shapes along a row share one box, which keeps the list short.
        if let Some(last) = self.solid_areas.other_shapes.last_mut()
            && last.overlaps(area.grown(1))
            && last.union(area).h <= last.h.max(area.h)
        {
            *last = last.union(area);
        } else {
            self.solid_areas.other_shapes.push(area);
        }
    }

    pub(super) fn add_whole_cell_grid(&mut self, grid: WholeCellGrid, map_grid: &Grid) {
        let solid_count = grid.count_solid();
        let lines_up_with_map = grid.cell_size == map_grid.tile_size
            && grid.origin == grid.range.min().saturating_mul(grid.cell_size);
        if lines_up_with_map && self.solid_areas.whole_cell_range.is_empty() {
            self.solid_areas.whole_cells = solid_count.into();
            self.solid_areas.whole_cell_range = grid.range;
        } else if solid_count > 0 {
            let size = grid.range.size().saturating_mul(grid.cell_size);
            let area = PixelRect::at(grid.origin, size);
            self.solid_areas.other_shapes.push(area);
        }
        let columns = grid.range.w as usize;
        self.builder
            .cells(grid.origin, grid.cell_size, columns, grid.surfaces);
    }
}
