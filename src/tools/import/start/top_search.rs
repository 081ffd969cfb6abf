//! Chooses a start in a view from above: the middle of the largest room.
//!
//! A *room* is a set of cells that the hero can walk between.

use glam::DVec2;

use super::disjoint_sets::{DisjointSets, largest_set};
use super::space::StartSpace;
use crate::base::{IVec2, PixelRect, Vec2};
use crate::content::model::map::Gid;
use crate::tools::import::cell_grid::CellGrid;
use crate::tools::import::role::Role;
use crate::tools::import::scan::HintId;

/// Fewer cells than this are a hole in a wall rather than a room.
const MIN_ROOM_CELLS: usize = 2;
/// How much a cell with no floor counts toward the size of its room, where any other counts 1.
const NO_FLOOR_WEIGHT: f32 = 0.001;
/// A room with an actor in it counts this many times its size. The void around a building, and the tops of its walls,
/// have no doors or coins.
const ACTOR_FACTOR: f32 = 8.0;

/// A cell that the hero can safely be in.
struct OpenCell {
    cell: IVec2,
    feet: Vec2,
    /// Whether a tile is drawn there, and it is neither water nor plain black.
    has_floor: bool,
    /// The root of its room.
    room: usize,
}

/// What speaks against a cell, the worst first. The one that compares lowest is the start.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct OpenCellRank {
    has_no_floor: bool,
    actor_risk: u8,
    squared_distance_from_middle: u64,
}

/// The best place in the first window that has any.
pub(crate) fn best_open_cell(space: &StartSpace<'_>) -> Option<Vec2> {
    let mut windows = space.area.windows_from_middle();
    windows.find_map(|window| best_in_window(space, window))
}

fn best_in_window(space: &StartSpace<'_>, window: PixelRect) -> Option<Vec2> {
    let open = CellGrid::from_fn(window, |cell| {
        let feet = space.feet_in_middle(cell).round();
        (space.is_free(feet) && space.is_harmless(feet)).then_some(feet)
    });
    let mut rooms = space.find_rooms(&open);
    let mut cells = list_open_cells(space, &open, &mut rooms);
    let has_actor = rooms_with_actors(space, &open, &mut rooms);
    let room = largest_set(&room_sizes(&cells, &has_actor))?;
    cells.retain(|cell| cell.room == room);

    let middle = middle_of_floor(&cells);
    let actor_risk = space.actor_risk(window);
    let best = cells.iter().min_by_key(|cell| OpenCellRank {
        has_no_floor: !cell.has_floor,
        actor_risk: actor_risk.get(cell.cell),
        squared_distance_from_middle: cell.feet.distance_squared(middle) as u64,
    })?;
    Some(best.feet)
}

fn list_open_cells(
    space: &StartSpace<'_>,
    open: &CellGrid<Option<Vec2>>,
    rooms: &mut DisjointSets,
) -> Vec<OpenCell> {
    // A sea that is painted under the land is no water to swim in, but it is no floor either.
    let is_sea = |id: HintId| space.scan.hints[id].meaning.role == Role::Water;
    let layers = space.area.visible_layers();
    let land = layers.filter(|layer| !layer.scanned.hint.is_some_and(is_sea));
    let drawn = CellGrid::from_layers(open.range, land.map(|layer| layer.cells));
    let shows_a_floor = |gid: Gid| !gid.is_empty() && !space.appearances.get(gid).is_void();
    let mut cells = Vec::new();
    for (index, (cell, feet)) in open.iter().enumerate() {
        if let Some(feet) = feet {
            cells.push(OpenCell {
                cell,
                feet,
                has_floor: shows_a_floor(drawn.get(cell)) && !space.is_wet(feet),
                room: rooms.find(index),
            });
        }
    }
    cells
}

/// At each room's root, whether a marker is in the room or next to it.
fn rooms_with_actors(
    space: &StartSpace<'_>,
    open: &CellGrid<Option<Vec2>>,
    rooms: &mut DisjointSets,
) -> Vec<bool> {
    let mut has_actor = vec![false; open.values.len()];
    for marker in space.markers_near(open.range) {
        let cell = space.area.cell_at(marker.area.center());
        let around = PixelRect::at(cell, IVec2::ONE).grown(1);
        for index in around.points().filter_map(|cell| open.index(cell)) {
            has_actor[rooms.find(index)] = true;
        }
    }
    has_actor
}

/// At each room's root, how much the room counts.
fn room_sizes(cells: &[OpenCell], has_actor: &[bool]) -> Vec<f32> {
    let window_cells = has_actor.len();
    let mut counts = vec![0; window_cells];
    let mut sizes = vec![0.0; window_cells];
    for cell in cells {
        counts[cell.room] += 1;
        sizes[cell.room] += if cell.has_floor { 1.0 } else { NO_FLOOR_WEIGHT };
    }
    for (room, size) in sizes.iter_mut().enumerate() {
        if counts[room] < MIN_ROOM_CELLS.min(window_cells) {
            *size = 0.0;
        } else if has_actor[room] {
            *size *= ACTOR_FACTOR;
        }
    }
    sizes
}

/// The mean position of the cells that have a floor, or of all cells if none has.
fn middle_of_floor(cells: &[OpenCell]) -> Vec2 {
    let any_has_floor = cells.iter().any(|cell| cell.has_floor);
    let mut sum = DVec2::ZERO;
    let mut count = 0.0;
    for cell in cells {
        if cell.has_floor || !any_has_floor {
            sum += cell.feet.as_dvec2();
            count += 1.0;
        }
    }
    (sum / count).as_vec2()
}
