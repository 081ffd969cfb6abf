//! What is drawn over the map: its terrain, objects, actors and start, and the things that a click would change.

use rustc_hash::{FxHashMap, FxHashSet};

use super::brush::{
    ACTOR_COLOR, FLOOR_COLOR, HAZARD_COLOR, LADDER_COLOR, LEDGE_COLOR, SOLID_COLOR, START_COLOR,
    WATER_COLOR,
};
use crate::base::{Color, IVec2, PixelRect, Rect, Vec2, ivec2, vec2};
use crate::content::model::map::{FlatLayer, Map, Orientation, Shape};
use crate::engine::physics::{Surface, Terrain};
use crate::engine::render::Camera;
use crate::engine::render::text::{LINE_HEIGHT, TextStyle};
use crate::game::View;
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
const MAX_SHAPES: usize = 20_000;
/// More names than this would hide the map.
const MAX_LABELS: usize = 40;
/// The least size of a box on screen, so that a point shows. In window pixels.
const MIN_BOX: Vec2 = Vec2::splat(7.0);
/// Cells of fewer window pixels than this are too many to look through, and too small to point at.
const MIN_LIT_CELL: f32 = 1.5;
/// A cell of fewer window pixels than this gets no outline.
const MIN_OUTLINED_CELL: f32 = 8.0;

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

/// Outlines the map's edge and every object, since many have no picture.
pub(super) fn draw_objects(ui: &mut Ui, plan: &LevelPlan, camera: &Camera) {
    let edge = to_window(camera, plan.bounds.to_rect()).grown(1.0);
    ui.frame.overlay.outline(edge, 1.0, colors::DIM);
    for flat in fixed_layers(&plan.map) {
        if flat.layer.cells().is_some() {
            continue;
        }
        for (source, _) in sources_in(&plan.map, &flat, camera.view()).take(MAX_SHAPES) {
            let color = colors::TEXT.faded(0.6);
            draw_outline(ui, &plan.map, &flat, source, camera, color);
        }
    }
}

/// Boxes each actor, and names it if there is room.
pub(super) fn draw_actors(ui: &mut Ui, plan: &LevelPlan, camera: &Camera) {
    let view = camera.view();
    let spawns = plan.spawns.iter();
    let in_view = spawns.filter(|spawn| spawn.area.grown(1.0).overlaps(view));
    let mut labels: Vec<Rect> = Vec::new();
    for spawn in in_view.take(MAX_SHAPES) {
        let area = visible_box(camera, spawn.area);
        ui.frame.overlay.outline(area, 2.0, ACTOR_COLOR);
        // A coin speaks for itself.
        if spawn.class == "coin" || labels.len() == MAX_LABELS {
            continue;
        }
        let label = label_area(ui, spawn.class, area);
        if labels.iter().all(|other| !other.overlaps(label.grown(1.0))) {
            draw_label(ui, spawn.class, label, ACTOR_COLOR);
            labels.push(label);
        }
    }
}

/// Boxes the hero at its start, with a mark as high as it jumps.
pub(super) fn draw_start(ui: &mut Ui, plan: &LevelPlan, camera: &Camera) {
    let metrics = &plan.metrics;
    let mut area = visible_box(camera, metrics.body_at(plan.start).to_rect());
    ui.frame.overlay.outline(area.grown(2.0), 2.0, START_COLOR);
    if plan.view == View::Side {
        let rise = metrics.stats.jump_height as f32 * metrics.stretch.y;
        let top = camera.to_window(plan.start - Vec2::Y * rise);
        let post = Rect::between(top - Vec2::X, vec2(top.x + 1.0, area.y.max(top.y)));
        let bar = Rect::around(top, vec2(2.0 * area.w, 2.0));
        ui.frame.overlay.fill(post, START_COLOR);
        ui.frame.overlay.fill(bar, START_COLOR);
        area = area.union(bar);
    } else {
        // From above, the head is over the box.
        area.y -= area.h * 1.5;
    }
    draw_label(ui, "start", label_area(ui, "start", area), START_COLOR);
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
            if on_screen.w >= MIN_OUTLINED_CELL || matches!(source, SpawnSource::Object(_)) {
                draw_outline(ui, map, &flat, source, camera, Color::WHITE);
            }
            drawn += 1;
            if drawn == MAX_SHAPES {
                return;
            }
        }
    }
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

fn draw_outline(
    ui: &mut Ui,
    map: &Map,
    flat: &FlatLayer<'_>,
    source: SpawnSource,
    camera: &Camera,
    color: Color,
) {
    let overlay = &mut ui.frame.overlay;
    let on_screen = |point: Vec2| camera.to_window(point + flat.offset) + 0.5;
    match source {
        SpawnSource::Cell(cell, _) if fills_its_box(flat, source) => {
            let area = flat.grid.cell_box(cell).moved(flat.offset);
            overlay.outline(to_window(camera, area), 1.0, color);
        }
        SpawnSource::Cell(cell, _) => {
            let points = flat.grid.cell_outline(cell).map(on_screen);
            overlay.polyline(points, true, 2.0, color);
        }
        SpawnSource::Object(index) => {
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
    }
}

/// Where `text` goes above a box that is given in window pixels. The result is in UI pixels.
fn label_area(ui: &Ui, text: &str, area: Rect) -> Rect {
    let size = vec2(ui.text_width(text), LINE_HEIGHT);
    let top = vec2(area.center().x, area.y) / ui.scale();
    let mut label = Rect::at(top - vec2(size.x / 2.0, size.y + 1.0), size);
    if area.right() > 0.0 {
        label.x = label.x.max(1.0);
    }
    label
}

fn draw_label(ui: &mut Ui, text: &str, label: Rect, color: Color) {
    ui.text_styled(text, label.min(), TextStyle::new(1.0, color).outlined());
}

fn to_window(camera: &Camera, area: Rect) -> Rect {
    let top_left = camera.to_window(area.min()).round();
    Rect::between(top_left, camera.to_window(area.max()).round())
}

fn visible_box(camera: &Camera, area: Rect) -> Rect {
    let on_screen = to_window(camera, area);
    Rect::around(on_screen.center(), on_screen.size().max(MIN_BOX))
}
