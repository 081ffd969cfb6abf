//! What the searches for a start ask about a level.

use super::disjoint_sets::DisjointSets;
use crate::base::{IVec2, PixelRect, Vec2, ivec2, vec2};
use crate::engine::physics::{Surface, Terrain};
use crate::game::HeroMetrics;
use crate::tools::import::cell_grid::CellGrid;
use crate::tools::import::geometry::Marker;
use crate::tools::import::input::PlayArea;
use crate::tools::import::input::TileAppearances;
use crate::tools::import::scan::MapScan;

/// How many cells of distance make a start safe from a dangerous actor.
const SAFE_DISTANCE: i32 = 7;
/// The risk of starting on a harmless actor, such as a coin.
const HARMLESS_RISK: u8 = 1;
/// The risk of starting on any other actor. Around a dangerous one it falls by one with each cell.
const ACTOR_RISK: i32 = SAFE_DISTANCE + 2;
/// Only this many cells along each side of a huge actor are counted.
const MAX_ACTOR_CELLS: i32 = 16;

/// The steps to a cell's neighbours on the right and below.
const SQUARE_STEPS: &[IVec2] = &[ivec2(1, 0), ivec2(0, 1)];
const STAGGERED_STEPS: &[IVec2] = &[ivec2(1, 0), ivec2(0, 1), ivec2(1, 1), ivec2(-1, 1)];

/// A level in which a start is looked for.
pub(crate) struct StartSpace<'a> {
    pub scan: &'a MapScan<'a>,
    pub area: &'a PlayArea<'a>,
    pub appearances: &'a TileAppearances<'a>,
    pub terrain: &'a Terrain,
    pub markers: &'a [Marker],
    pub metrics: &'a HeroMetrics,
}

impl StartSpace<'_> {
    /// Whether a hero with its feet here is clear of solids.
    pub(super) fn is_free(&self, feet: Vec2) -> bool {
        let body = self.metrics.body_at(feet);
        !self.terrain.touches(body, Surface::SOLID)
    }

    /// Whether a hero with its feet here is at least a pixel away from hazards.
    pub(super) fn is_harmless(&self, feet: Vec2) -> bool {
        let body = self.metrics.body_at(feet);
        !self.terrain.touches(body.grown(1), Surface::HAZARD)
    }

    pub(super) fn is_wet(&self, feet: Vec2) -> bool {
        let body = self.metrics.body_at(feet);
        self.terrain.touches(body, Surface::WATER)
    }

    /// The feet of a hero whose body is in the middle of a cell.
    pub(super) fn feet_in_middle(&self, cell: IVec2) -> Vec2 {
        self.area.cell_center(cell) + vec2(0.0, self.metrics.body.y as f32 / 2.0)
    }

    /// The markers that can matter to a start in `window`.
    pub(super) fn markers_near(&self, window: PixelRect) -> impl Iterator<Item = &Marker> {
        let near = self.area.pixels(window.grown(SAFE_DISTANCE));
        let markers = self.markers.iter();
        markers.filter(move |marker| marker.area.grown(1.0).overlaps(near))
    }

    /// The rooms of a window: the sets of cells that the hero can pass between. `open` holds the hero's feet for each
    /// cell that it fits in.
    pub(super) fn find_rooms(&self, open: &CellGrid<Option<Vec2>>) -> DisjointSets {
        let steps = if self.area.grid.is_staggered() {
            STAGGERED_STEPS
        } else {
            SQUARE_STEPS
        };
        let mut rooms = DisjointSets::new(open.values.len());
        for (index, (cell, feet)) in open.iter().enumerate() {
            let Some(from) = feet else {
                continue;
            };
            for &step in steps {
                if let Some(neighbour) = open.index(cell + step)
                    && let Some(to) = open.values[neighbour]
                    && !rooms.are_joined(index, neighbour)
                    && self.can_pass(from, to, step)
                {
                    rooms.join(index, neighbour);
                }
            }
        }
        rooms
    }

    fn can_pass(&self, from: Vec2, to: Vec2, step: IVec2) -> bool {
        let halfway = from.midpoint(to);
        // On a slope, the way between two places runs at the height of the higher one.
        let over_slope = vec2(halfway.x, from.y.min(to.y));
        (step.y == 0 && self.is_free(over_slope)) || self.is_free(halfway)
    }

    /// For each cell, how bad a start the actors make it: worst on top of one, and bad near a dangerous one.
    pub(super) fn actor_risk(&self, window: PixelRect) -> CellGrid<u8> {
        let mut risk = CellGrid::<u8>::new(window);
        // Of many dangers in one place only the first spreads, so that a crowd costs little.
        let mut has_spread = CellGrid::<bool>::new(window);
        for marker in self
            .markers_near(window)
            .filter(|marker| !marker.is_start())
        {
            let cells = self
                .area
                .grid
                .cells_touching(marker.area.moved(-self.area.offset));
            let corner = cells.grown(SAFE_DISTANCE).intersection(window).min();
            let Some(corner) = has_spread.index(corner) else {
                continue;
            };
            let traits = marker.role.traits();
            let mut reach = 0;
            if traits.is_dangerous && !has_spread.values[corner] {
                has_spread.values[corner] = true;
                reach = SAFE_DISTANCE;
            }

            let cells = PixelRect::at(cells.min(), cells.size().min(IVec2::splat(MAX_ACTOR_CELLS)));
            for cell in cells.grown(reach).intersection(window).points() {
                let cell_risk = if traits.is_harmless {
                    HARMLESS_RISK
                } else {
                    (ACTOR_RISK - distance_to(cells, cell)) as u8
                };
                risk.set(cell, risk.get(cell).max(cell_risk));
            }
        }
        risk
    }
}

/// The Chebyshev distance from `cell` to the nearest of `cells`.
fn distance_to(cells: PixelRect, cell: IVec2) -> i32 {
    let before = cells.min() - cell;
    let after = cell - cells.max() + 1;
    before.max(after).max_element().max(0)
}
