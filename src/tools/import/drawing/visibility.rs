//! Makes a foreign level visible where its own game draws by code: its sky, and walls and hazards that have no art.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::{Color, IVec2, PixelRect, Vec2};
use crate::content::model::map::{Gid, LayerKind, Orientation};
use crate::engine::physics::Surface;
use crate::game::View;
use crate::game::plan::{Guess, GuessKind, LevelPlan, StandIn};
use crate::tools::import::cell_grid::CellGrid;
use crate::tools::import::fraction::{fraction, fraction_true};
use crate::tools::import::input::PlanInput;

/// The surfaces that the hero feels, and so has to see.
const FELT: Surface = Surface::SOLID
    .union(Surface::ONE_WAY)
    .union(Surface::HAZARD);
/// The sky behind dark art.
const PALE_SKY: Color = Color::hex(0xb4c8dc);
/// The art is dark if more than this fraction of its tiles are.
const DARK_ART: f32 = 0.4;
/// A tile shows open space if it fills this fraction of that.
const COMMON_IN_THE_OPEN: f32 = 0.15;
/// A wall is seen if more than this fraction of its cells have art of their own.
const SEEN: f32 = 0.2;
const MAX_STAND_INS: usize = 4096;
const MAX_SAMPLES: usize = 256;

/// Sets the plan's background and its stand-ins.
pub(crate) fn make_visible(input: PlanInput<'_>, plan: &mut LevelPlan) {
    let area = input.area;
    let drawn = area
        .visible_layers()
        .filter(|layer| !plan.layers[layer.scanned.index].hidden);
    let shown = CellGrid::from_layers(area.cells, drawn.map(|layer| layer.cells));
    let is_felt = CellGrid::from_fn(area.cells, |cell| {
        let middle = PixelRect::at(area.cell_center(cell).as_ivec2(), IVec2::ONE);
        plan.terrain.any_collider(middle, FELT, |_| true)
    });

    let open_tiles = tiles_of_open_space(&shown, &is_felt);
    if plan.background.is_none() && open_tiles.contains(&0) && is_dark(input, &shown) {
        plan.background = Some(PALE_SKY);
    }
    // A level with no tiles is painted in its pictures, and on a slanted grid a wall's art is not in its cell.
    let mut layers = plan.map.all_layers();
    let has_pictures = layers.any(|layer| layer.visible && layer.kind() == LayerKind::Image);
    let is_slanted = area.grid.orientation != Orientation::Orthogonal;
    if is_slanted || (area.tile_layers.is_empty() && has_pictures) {
        return;
    }
    let under_objects = cells_under_tile_objects(input);
    let has_art = |cell| under_objects.get(cell) || !open_tiles.contains(&shown.get(cell).number());
    let has_painted_floor =
        plan.view == View::Top && shown.has_tile(area.cell_at(plan.start - Vec2::Y));
    let is_seen = |cell, surface: Surface| {
        // The void around a floor is as good as a wall, but gives no warning of a hazard.
        let is_void = has_painted_floor && !shown.has_tile(cell);
        has_art(cell) || (is_void && !surface.contains(Surface::HAZARD))
    };
    plan.stand_ins = find_stand_ins(input, plan, is_seen).into();
    if !plan.stand_ins.is_empty() {
        plan.guesses.push(Guess {
            kind: GuessKind::Drawing,
            claim: "some walls or hazards are drawn as plain shapes".into(),
            evidence: "since the map has no art for them".into(),
            change: String::new(),
        });
    }
}

/// The numbers of the tiles that show sky or floor, where 0 is no tile.
fn tiles_of_open_space(shown: &CellGrid<Gid>, is_felt: &CellGrid<bool>) -> FxHashSet<u32> {
    let mut open_and_felt: FxHashMap<u32, [usize; 2]> = FxHashMap::default();
    for (gid, &is_felt) in shown.values.iter().zip(&is_felt.values) {
        open_and_felt.entry(gid.number()).or_default()[usize::from(is_felt)] += 1;
    }
    let all_open = open_and_felt.values().map(|[open, _]| open).sum();
    open_and_felt.retain(|_, &mut [open, felt]| {
        open > felt && fraction(open, all_open) > COMMON_IN_THE_OPEN
    });
    open_and_felt.into_keys().collect()
}

fn is_dark(input: PlanInput<'_>, shown: &CellGrid<Gid>) -> bool {
    let mut dark = 0;
    let mut all = 0;
    for (number, count) in shown.tile_counts() {
        all += count;
        if input.appearances.get(Gid(number)).is_dark {
            dark += count;
        }
    }
    fraction(dark, all) > DARK_ART
}

fn cells_under_tile_objects(input: PlanInput<'_>) -> CellGrid<bool> {
    let area = input.area;
    let mut covered = CellGrid::new(area.cells);
    for layer in input.scan.layers.iter().filter(|layer| layer.flat.visible) {
        for (object, _) in layer.objects() {
            if object.gid.is_empty() || !object.visible {
                continue;
            }
            let pixels = input.map.object_box(object, area.grid);
            let cells = area.grid.cells_touching(pixels.moved(layer.flat.offset));
            covered.fill(cells, true);
        }
    }
    covered
}

fn find_stand_ins(
    input: PlanInput<'_>,
    plan: &LevelPlan,
    is_seen: impl Fn(IVec2, Surface) -> bool,
) -> Vec<StandIn> {
    let area = input.area;
    let mut stand_ins = Vec::new();
    let mut visited = FxHashSet::default();
    plan.terrain.any_collider(plan.bounds, FELT, |collider| {
        let bounds = collider.outline.bounds().moved(collider.at);
        let first = area.cell_at(bounds.min().as_vec2() + 0.5);
        let last = area.cell_at(bounds.max().as_vec2() - 0.5);
        let cells =
            PixelRect::between(first, last.saturating_add(IVec2::ONE)).intersection(area.cells);
        let step = cells.area() as usize / MAX_SAMPLES + 1;
        let shows_it = |cell| is_seen(cell, collider.surface);
        if visited.insert((bounds.min(), bounds.max()))
            && fraction_true(cells.points().step_by(step).map(shows_it)) < SEEN
        {
            stand_ins.push(StandIn {
                outline: collider.outline.clone(),
                at: collider.at,
                surface: collider.surface,
            });
        }
        stand_ins.len() == MAX_STAND_INS
    });
    stand_ins
}
