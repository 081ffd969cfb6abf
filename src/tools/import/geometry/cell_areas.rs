//! Applies the areas of `[roles.cells]` to the geometry.

use std::borrow::Cow;

use super::level_geometry::{LevelGeometry, Marker};
use crate::base::{IVec2, PixelRect, Vec2, limits};
use crate::content::model::map::{Cells, Gid, Grid, Orientation};
use crate::engine::physics::{Outline, Surface};
use crate::game::plan::{CellArea, CellEffect, SpawnSource};
use crate::tools::import::role::{Confidence, Role};
use crate::tools::import::scan::{MapScan, ScannedLayer};

/// The areas of a map, and the grid that their cells are counted on.
pub(super) struct CellAreas<'a> {
    scan: &'a MapScan<'a>,
    areas: Vec<CellArea>,
    grid: &'a Grid,
    /// Where that grid lies in a world.
    offset: Vec2,
}

impl<'a> CellAreas<'a> {
    /// What lies outside the map is left out.
    pub(super) fn new(scan: &'a MapScan<'a>) -> Self {
        let map = scan.map;
        let (grid, offset) = match scan.layers.first() {
            Some(first) if map.is_world() => (first.flat.grid, first.flat.offset),
            _ => (&map.grid, Vec2::ZERO),
        };
        let mut areas = CellArea::all_in(map, &scan.own_classes);
        if !areas.is_empty() {
            let in_map = grid.cells_touching(map.pixel_bounds().to_rect().moved(-offset));
            for area in &mut areas {
                area.cells = area.cells.intersection(in_map);
            }
            areas.retain(|area| !area.cells.is_empty());
        }
        Self {
            scan,
            areas,
            grid,
            offset,
        }
    }

    /// The `tiles` of a layer, without those that lie in an area that is only art.
    pub(super) fn without_art(&self, layer: &ScannedLayer<'_>, tiles: &'a Cells) -> Cow<'a, Cells> {
        let mut kept = Cow::Borrowed(tiles);
        for area in &self.areas {
            if area.effect != CellEffect::OnlyArt {
                continue;
            }
            for (first, gids) in tiles.runs(self.cells_in_layer(area.cells, layer)) {
                for step in 0..gids.len() as i32 {
                    kept.to_mut().set(first + IVec2::X * step, Gid::EMPTY);
                }
            }
        }
        kept
    }

    /// The cells of a layer that lie at `cells`. The layer may be moved, or belong to another map of a world.
    fn cells_in_layer(&self, cells: PixelRect, layer: &ScannedLayer<'_>) -> PixelRect {
        let in_layer = |cell: IVec2| {
            let middle = self.grid.cell_center(cell) + self.offset;
            layer.flat.grid.cell_at(middle - layer.flat.offset)
        };
        let last = in_layer(cells.max() - 1);
        PixelRect::between(in_layer(cells.min()), last.saturating_add(IVec2::ONE))
    }

    /// Adds the terrain and the actors.
    pub(super) fn add_to(&self, geometry: &mut LevelGeometry) {
        for area in &self.areas {
            match area.effect {
                CellEffect::Terrain(surface) => self.add_terrain(geometry, area.cells, surface),
                CellEffect::Actor => self.add_actor(geometry, area.cells, area.role),
                CellEffect::OnlyArt => {}
            }
        }
    }

    fn add_terrain(&self, geometry: &mut LevelGeometry, cells: PixelRect, surface: Surface) {
        let grid = self.grid;
        let offset = self.offset.round().as_ivec2();
        if grid.orientation == Orientation::Orthogonal {
            geometry.add_rect(grid.pixel_box(cells).moved(offset), surface);
            return;
        }
        let origin = grid.anchor(cells.min());
        let corners = grid.cell_outline(cells.min()).map(|point| point - origin);
        let outline = geometry.share_outline(Outline::Polygon(corners.collect()));
        // The chunks of an infinite map can lie any distance apart.
        for cell in cells.points().take(limits::CELLS.max as usize) {
            let at = grid.anchor(cell).round().as_ivec2() + offset;
            geometry.place_outline(&outline, at, surface);
        }
    }

    fn add_actor(&self, geometry: &mut LevelGeometry, cells: PixelRect, class: &'static str) {
        // An actor belongs to a layer.
        if self.scan.layers.is_empty() {
            return;
        }
        geometry.add_marker(Marker {
            role: Role::Actor(class),
            confidence: Confidence::Assigned,
            area: self.grid.pixel_box(cells).to_rect().moved(self.offset),
            layer: 0,
            source: SpawnSource::Cell(cells.min(), Gid::EMPTY),
        });
    }
}
