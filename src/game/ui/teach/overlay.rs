//! What is drawn over the map: its terrain and objects, and the things that a click would change.

use rustc_hash::{FxHashMap, FxHashSet};

use super::brush::{
    FLOOR_COLOR, HAZARD_COLOR, LADDER_COLOR, LEDGE_COLOR, SOLID_COLOR, START_COLOR, WATER_COLOR,
};
use crate::base::{Color, IVec2, PixelRect, Rect, Vec2, ivec2};
use crate::content::model::map::{FlatLayer, Grid, Map, Orientation, Shape};
use crate::engine::physics::{Surface, Terrain};
use crate::engine::render::Camera;
use crate::game::plan::{Kind, LevelPlan, SpawnSource, kinds_of, sources_in};
use crate::game::ui::toolkit::{Ui, colors};

/// Where several surfaces meet, the first of these shows.
const SURFACE_COLORS: [(Surface, Color); 6] = [
    (Surface::HAZARD, HAZARD_COLOR),
    (Surface::FLOORS, FLOOR_COLOR),
    (Surface::SOLID, SOLID_COLOR),
    (Surface::LADDER, LADDER_COLOR),
    (Surface::ONE_WAY, LEDGE_COLOR),
    (Surface::WATER, WATER_COLOR),
];
/// Of alternate rows. Stripes tell the tint from art of the same colour, and let the art show through.
const STRIPE_OPACITIES: [f32; 2] = [0.65, 0.2];
/// The terrain is sampled in at most this many rows, so that a map of any size or shape costs the same.
const MAX_SAMPLE_ROWS: i32 = 256;
/// Far out, a sample looks at only this much of its square, in map pixels.
const MAX_SAMPLE_SIDE: i32 = 16;
/// Low enough that the stripes of a new role show through.
const LIT_OPACITY: f32 = 0.22;
/// More shapes than this only hide each other.
pub(super) const MAX_SHAPES: usize = 20_000;
/// The least size of a box on screen, so that a point shows. In window pixels.
pub(super) const MIN_BOX: Vec2 = Vec2::splat(10.0);
/// Cells of fewer window pixels than this are too many to look through, and too small to point at.
const MIN_LIT_CELL: f32 = 1.5;
/// A cell of fewer window pixels than this gets no outline.
const MIN_OUTLINED_CELL: f32 = 8.0;
/// The side of a dot that shows where the hero can be: at most this many window pixels, and this share of a cell.
const MAX_DOT: f32 = 4.0;
const DOT_SHARE: f32 = 0.2;

/// The coloured strips that show the terrain, for one camera.
pub(super) struct TerrainTint {
    pub camera: Camera,
    /// In window pixels.
    strips: Vec<(Rect, Color)>,
}

impl TerrainTint {
    pub(super) fn new(plan: &LevelPlan, camera: Camera) -> Self {
        let view = camera.view().covering_pixels();
        // A power of two lines up with the usual tile sizes.
        let step = ((view.h / MAX_SAMPLE_ROWS + 1) as u32).next_power_of_two() as i32;
        let sample_size = IVec2::splat(step.min(MAX_SAMPLE_SIDE));
        let area = view.intersection(plan.bounds);
        let first = area.min().div_euclid(IVec2::splat(step)) * step;

        let mut strips = Vec::new();
        let mut row = Vec::new();
        for y in (first.y..area.bottom()).step_by(step as usize) {
            row.clear();
            for x in (first.x..area.right()).step_by(step as usize) {
                let sample = PixelRect::at(ivec2(x, y), sample_size);
                row.push(terrain_color(&plan.terrain, sample));
            }
            let opacity = STRIPE_OPACITIES[(y / step).rem_euclid(2) as usize];
            let mut x = first.x;
            for run in row.chunk_by(|a, b| a == b) {
                let strip = PixelRect::new(x, y, run.len() as i32 * step, step);
                if let Some(color) = run[0] {
                    strips.push((to_window(&camera, strip.to_rect()), color.faded(opacity)));
                }
                x = strip.right();
            }
        }
        Self { camera, strips }
    }

    pub(super) fn draw(&self, ui: &mut Ui) {
        for &(strip, color) in &self.strips {
            ui.frame.overlay.fill(strip, color);
        }
    }
}

fn terrain_color(terrain: &Terrain, area: PixelRect) -> Option<Color> {
    let mut found = Surface::empty();
    terrain.any_collider(area, Surface::all(), |collider| {
        found |= collider.surface;
        // Not accepting one visits them all.
        false
    });
    let mut colors = SURFACE_COLORS.into_iter();
    let (_, color) = colors.find(|(surface, _)| found.intersects(*surface))?;
    Some(color)
}

/// Puts a dot in the middle of each of `cells`, as the settings count them.
pub(super) fn draw_dots(ui: &mut Ui, plan: &LevelPlan, cells: &[IVec2], camera: &Camera) {
    let cell_side = plan.map.grid.tile_size.min_element() as f32 * camera.zoom;
    let size = Vec2::splat((cell_side * DOT_SHARE).ceil().min(MAX_DOT));
    let view = camera.view();
    let middles = cells
        .iter()
        .map(|&cell| plan.grid.cell_center(cell) + plan.grid_offset);
    let in_view = middles.filter(|&middle| view.contains(middle));
    for middle in in_view.take(MAX_SHAPES) {
        let corner = camera.to_window(middle) - size / 2.0;
        let dot = Rect::at(corner.round(), size);
        // A shadow keeps it from being lost on grass.
        ui.frame.overlay.fill(dot.moved(Vec2::ONE), colors::INK);
        ui.frame.overlay.fill(dot, START_COLOR);
    }
}

/// Outlines the map's edge and every object, since many have no picture.
pub(super) fn draw_objects(ui: &mut Ui, plan: &LevelPlan, camera: &Camera) {
    let edge = to_window(camera, plan.bounds.to_rect()).grown(1.0);
    ui.frame.overlay.outline(edge, 1.0, colors::DIM);
    for flat in fixed_layers(&plan.map) {
        if flat.layer.cells().is_some() {
            continue;
        }
        for (source, _) in sources_in(&plan.map, &flat, camera.view()).take(MAX_SHAPES) {
            if let SpawnSource::Object(index) = source {
                let color = colors::TEXT.faded(0.6);
                draw_outline(ui, &plan.map, &flat, index, camera, color);
            }
        }
    }
}

/// Lights up everything in view that is of one of `kinds`.
pub(super) fn draw_kinds(ui: &mut Ui, map: &Map, kinds: &[Kind], camera: &Camera) {
    if kinds.is_empty() {
        return;
    }
    let kinds: FxHashSet<&Kind> = kinds.iter().collect();
    let mut drawn = 0;
    for flat in fixed_layers(map) {
        let cell_side = flat.grid.tile_size.min_element() as f32 * camera.zoom;
        if flat.layer.cells().is_some() && cell_side < MIN_LIT_CELL {
            continue;
        }
        let is_of_kinds = |source| {
            let own_kinds = kinds_of(map, &flat, source);
            own_kinds.iter().any(|kind| kinds.contains(kind))
        };
        let mut answers_by_tile = FxHashMap::default();
        let mut lit_cells = Vec::new();
        for (source, area) in sources_in(map, &flat, camera.view()) {
            let is_lit = match source {
                SpawnSource::Object(_) => is_of_kinds(source),
                SpawnSource::Cell(_, gid) => *answers_by_tile
                    .entry(gid.number())
                    .or_insert_with(|| is_of_kinds(source)),
            };
            if !is_lit {
                continue;
            }
            let on_screen = to_window(camera, area);
            if fills_its_box(&flat, source) || on_screen.w < MIN_OUTLINED_CELL {
                ui.frame
                    .overlay
                    .fill(on_screen, Color::WHITE.faded(LIT_OPACITY));
            }
            match source {
                SpawnSource::Object(index) => {
                    draw_outline(ui, map, &flat, index, camera, Color::WHITE)
                }
                SpawnSource::Cell(cell, _) if on_screen.w >= MIN_OUTLINED_CELL => {
                    lit_cells.push(cell)
                }
                SpawnSource::Cell(..) => {}
            }
            drawn += 1;
            if drawn == MAX_SHAPES {
                return;
            }
        }
        draw_border(ui, flat.grid, flat.offset, &lit_cells, camera);
    }
}

/// Lights up an area of cells, as the settings count them.
pub(super) fn draw_cells(ui: &mut Ui, plan: &LevelPlan, cells: PixelRect, camera: &Camera) {
    let grid = &plan.grid;
    let offset = plan.grid_offset;
    let in_view = grid.cells_touching(camera.view().moved(-offset));
    let cells = cells.intersection(in_view.grown(1));
    if grid.orientation == Orientation::Orthogonal || cells.area() > MAX_SHAPES as u64 {
        let area = grid.pixel_box(cells).to_rect().moved(offset);
        let light = Color::WHITE.faded(LIT_OPACITY);
        ui.frame.overlay.fill(to_window(camera, area), light);
        draw_frame(ui, area, camera, colors::ACCENT);
    } else {
        let cells: Vec<IVec2> = cells.points().collect();
        draw_border(ui, grid, offset, &cells, camera);
    }
}

fn draw_border(ui: &mut Ui, grid: &Grid, offset: Vec2, cells: &[IVec2], camera: &Camera) {
    let on_screen = |point: Vec2| camera.to_window(point + offset).round();
    for [from, to] in border_of(grid, cells) {
        let overlay = &mut ui.frame.overlay;
        overlay.line(on_screen(from), on_screen(to), 2.0, Color::WHITE);
    }
}

/// The edges of `cells` that no two of them share.
fn border_of(grid: &Grid, cells: &[IVec2]) -> Vec<[Vec2; 2]> {
    let mut edges_by_middle = FxHashMap::default();
    for &cell in cells {
        let corners = grid.cell_outline(cell);
        for (from, to) in corners.clone().zip(corners.cycle().skip(1)) {
            let middle = (from + to).round().as_ivec2();
            if from != to && edges_by_middle.remove(&middle).is_none() {
                edges_by_middle.insert(middle, [from, to]);
            }
        }
    }
    edges_by_middle.into_values().collect()
}

/// Frames an area of the map: the thing under the pointer, or a box that is being dragged.
pub(super) fn draw_frame(ui: &mut Ui, area: Rect, camera: &Camera, color: Color) {
    let area = visible_box(camera, area);
    ui.frame.overlay.outline(area.grown(3.0), 4.0, colors::INK);
    ui.frame.overlay.outline(area.grown(2.0), 2.0, color);
}

/// What scrolls at its own speed is at no fixed place.
fn fixed_layers(map: &Map) -> impl Iterator<Item = FlatLayer<'_>> {
    let layers = map.flat_layers().into_iter();
    layers.filter(|flat| flat.parallax == Vec2::ONE)
}

fn fills_its_box(flat: &FlatLayer<'_>, source: SpawnSource) -> bool {
    match source.object_in(flat.layer) {
        Some(object) => !matches!(object.shape, Shape::Polyline(_) | Shape::Polygon(_)),
        None => flat.grid.orientation == Orientation::Orthogonal,
    }
}

/// Outlines the object with this index in its layer.
fn draw_outline(
    ui: &mut Ui,
    map: &Map,
    flat: &FlatLayer<'_>,
    index: usize,
    camera: &Camera,
    color: Color,
) {
    let overlay = &mut ui.frame.overlay;
    let on_screen = |point: Vec2| camera.to_window(point + flat.offset) + 0.5;
    let object = &flat.layer.object_list()[index];
    let area = map.object_box(object, flat.grid).moved(flat.offset);
    if area.size() == Vec2::ZERO {
        overlay.outline(visible_box(camera, area), 1.0, color);
        return;
    }
    let points = map.object_outline(object, flat.grid);
    let is_closed = !matches!(object.shape, Shape::Polyline(_));
    overlay.polyline(points.into_iter().map(on_screen), is_closed, 1.0, color);
}

fn to_window(camera: &Camera, area: Rect) -> Rect {
    let top_left = camera.to_window(area.min()).round();
    Rect::between(top_left, camera.to_window(area.max()).round())
}

pub(super) fn visible_box(camera: &Camera, area: Rect) -> Rect {
    let on_screen = to_window(camera, area);
    Rect::around(on_screen.center(), on_screen.size().max(MIN_BOX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_region_is_outlined_only_along_its_border() {
        let cells: Vec<IVec2> = PixelRect::new(1, 1, 5, 3).points().collect();
        let mut grid = Grid::orthogonal(ivec2(9, 9), ivec2(32, 16));
        assert_eq!(border_of(&grid, &cells).len(), 16);
        grid.orientation = Orientation::Isometric;
        assert_eq!(border_of(&grid, &cells).len(), 16);
    }
}
