//! Chooses a start in a side view: the left end of the largest stretch of safe ground.
//!
//! A *room* is a set of cells that the hero could pass between if it could fly. A *stretch* is a set of places to stand
//! in one room that are a jump apart.

use super::disjoint_sets::{DisjointSets, largest_set};
use super::landing::clear_rows;
use super::space::StartSpace;
use crate::base::{IVec2, PixelRect, Vec2, ivec2, vec2};
use crate::engine::physics::{Surface, Surroundings};
use crate::tools::import::cell_grid::CellGrid;

/// How far, in cells, a jump is taken to reach.
const JUMP: IVec2 = ivec2(4, 3);
/// How much a place on the roof of a closed level counts toward the size of its room, where any other counts 1.
const ROOF_WEIGHT: f32 = 0.05;
/// A stretch that is less than this fraction of the room's largest is a minor one.
const MINOR_STRETCH: f32 = 0.25;

/// A safe place to stand.
#[derive(Clone, Copy)]
struct Foothold {
    cell: IVec2,
    /// The cell's index in its window.
    index: usize,
    feet: Vec2,
}

/// What speaks against a foothold, the worst first. The one that compares lowest is the start.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FootholdRank {
    is_lone_perch: bool,
    is_wet: bool,
    is_on_minor_stretch: bool,
    actor_risk: u8,
    is_at_an_edge: bool,
    column: i32,
    height: i32,
}

/// The best place in the first window that has any.
pub(crate) fn best_foothold(space: &StartSpace<'_>) -> Option<Vec2> {
    let mut windows = space.area.windows_from_corner();
    windows.find_map(|window| best_in_window(space, with_headroom(space, window)))
}

/// The safe ground nearest to `point`.
pub(crate) fn nearest_foothold(space: &StartSpace<'_>, point: Vec2) -> Option<Vec2> {
    let window = with_headroom(space, space.area.window_around(point));
    let distance = |feet: &Vec2| feet.distance_squared(point);
    find_footholds(space, window)
        .into_iter()
        .map(|foothold| foothold.feet)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// An infinite map ends at its highest tile, which can be stood on, so it needs one more row.
fn with_headroom(space: &StartSpace<'_>, window: PixelRect) -> PixelRect {
    if space.area.grid.infinite {
        PixelRect::between(window.min() - IVec2::Y, window.max())
    } else {
        window
    }
}

/// Every safe place to stand, column by column and from the top down.
fn find_footholds(space: &StartSpace<'_>, window: PixelRect) -> Vec<Foothold> {
    let mut footholds = Vec::new();
    for column in 0..window.w {
        for row in 0..window.h {
            let cell = window.min() + ivec2(column, row);
            if let Some(feet) = feet_on_ground(space, cell) {
                let index = row as usize * window.w as usize + column as usize;
                footholds.push(Foothold { cell, index, feet });
            }
        }
    }
    footholds
}

/// Where the feet come to rest in a cell, if the hero can safely stand there.
fn feet_on_ground(space: &StartSpace<'_>, cell: IVec2) -> Option<Vec2> {
    let footing = Surface::SOLID | Surface::ONE_WAY;
    let tile_height = space.area.grid.tile_size.y;
    let cell_foot = space.area.cell_box(cell).feet().round();
    let body = space.metrics.body_at(cell_foot);
    // The rows of pixels that the top of the ground may be in: from the cell's second to the first of the cell below.
    let rows = PixelRect::new(body.x, body.bottom() - tile_height + 1, body.w, tile_height);
    if !space.terrain.touches(rows, footing) {
        return None;
    }
    let ground_y = rows.y + clear_rows(space.terrain, rows, footing);
    let feet = vec2(cell_foot.x, ground_y as f32);
    let is_safe = space.is_free(feet)
        && Surroundings::from_terrain(space.terrain).has_footing(space.metrics.body_at(feet))
        && space.is_harmless(feet);
    is_safe.then_some(feet)
}

fn best_in_window(space: &StartSpace<'_>, window: PixelRect) -> Option<Vec2> {
    let footholds = find_footholds(space, window);
    let mut by_cell = CellGrid::<Option<Foothold>>::new(window);
    for &foothold in &footholds {
        by_cell.set(foothold.cell, Some(foothold));
    }
    let open = open_cells(space, &by_cell);
    let mut rooms = space.find_rooms(&open);
    let mut stretches = find_stretches(&footholds, &by_cell, &mut rooms);
    let weights = weigh_footholds(&footholds, &open, &mut rooms);

    // No stretch leaves its room, so the sizes of both can be added up together.
    let mut room_sizes = vec![0.0; open.values.len()];
    let mut stretch_sizes = vec![0.0; open.values.len()];
    for (foothold, weight) in footholds.iter().zip(weights) {
        room_sizes[rooms.find(foothold.index)] += weight;
        stretch_sizes[stretches.find(foothold.index)] += weight;
    }
    let room = largest_set(&room_sizes)?;

    let mut in_room = Vec::new();
    let mut largest_stretch: f32 = 0.0;
    for foothold in footholds {
        if rooms.find(foothold.index) == room {
            let stretch_size = stretch_sizes[stretches.find(foothold.index)];
            largest_stretch = largest_stretch.max(stretch_size);
            in_room.push((foothold, stretch_size));
        }
    }

    let actor_risk = space.actor_risk(window);
    let (best, _) = in_room
        .into_iter()
        .min_by_key(|&(foothold, stretch_size)| {
            let has_left = has_neighbour(&by_cell, foothold.cell, -1);
            let has_right = has_neighbour(&by_cell, foothold.cell, 1);
            FootholdRank {
                is_lone_perch: !has_left && !has_right,
                is_wet: space.is_wet(foothold.feet),
                is_on_minor_stretch: stretch_size < largest_stretch * MINOR_STRETCH,
                actor_risk: actor_risk.get(foothold.cell),
                is_at_an_edge: !has_left || !has_right,
                column: foothold.cell.x,
                height: -foothold.cell.y,
            }
        })?;
    Some(best.feet)
}

/// The hero's feet in each cell that it fits in, standing or in the air.
fn open_cells(
    space: &StartSpace<'_>,
    footholds: &CellGrid<Option<Foothold>>,
) -> CellGrid<Option<Vec2>> {
    CellGrid::from_fn(footholds.range, |cell| {
        if let Some(foothold) = footholds.get(cell) {
            return Some(foothold.feet);
        }
        let feet = space.feet_in_middle(cell);
        space.is_free(feet).then_some(feet)
    })
}

fn find_stretches(
    footholds: &[Foothold],
    by_cell: &CellGrid<Option<Foothold>>,
    rooms: &mut DisjointSets,
) -> DisjointSets {
    let mut stretches = DisjointSets::new(by_cell.values.len());
    for foothold in footholds {
        // Jumps to the left are found from their other end.
        let reach = PixelRect::between(foothold.cell - ivec2(0, JUMP.y), foothold.cell + JUMP + 1);
        for other in reach.points().filter_map(|cell| by_cell.get(cell)) {
            if rooms.are_joined(other.index, foothold.index) {
                stretches.join(other.index, foothold.index);
            }
        }
    }
    stretches
}

/// How much each foothold counts. A roof is under the open sky, and over a foothold in another room.
fn weigh_footholds(
    footholds: &[Foothold],
    open: &CellGrid<Option<Vec2>>,
    rooms: &mut DisjointSets,
) -> Vec<f32> {
    let is_under_sky =
        |cell: IVec2| (open.range.y..cell.y).all(|y| open.get(ivec2(cell.x, y)).is_some());
    let mut weights = Vec::with_capacity(footholds.len());
    for column in footholds.chunk_by(|a, b| a.cell.x == b.cell.x) {
        let top_index = weights.len();
        weights.resize(top_index + column.len(), 1.0);
        if let [top, below, ..] = column
            && !rooms.are_joined(top.index, below.index)
            && is_under_sky(top.cell)
        {
            weights[top_index] = ROOF_WEIGHT;
        }
    }
    weights
}

/// Whether there is a foothold in the next column, no more than a step up or down.
fn has_neighbour(footholds: &CellGrid<Option<Foothold>>, cell: IVec2, direction: i32) -> bool {
    (-1..=1).any(|step| footholds.get(cell + ivec2(direction, step)).is_some())
}
