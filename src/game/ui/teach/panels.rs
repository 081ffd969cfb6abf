//! The panels around the map: the brushes and settings at its side, what is pointed at above it, and the keys below.

use super::brush::{BRUSHES, Brush, FLOOR_COLOR, ONLY_ART, role_name};
use super::map_camera::WHOLE_MAP_KEY;
use super::selection::{BoxedKinds, Breadth, ClickTarget, Selection};
use crate::base::{Color, Micros, Rect, Vec2, vec2};
use crate::content::model::input::Key;
use crate::content::model::map::{Gid, Map};
use crate::engine::render::Quad;
use crate::engine::render::map::tile_quad;
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::View;
use crate::game::plan::{Kind, KindTable, LevelPlan};
use crate::game::ui::toolkit::{HINT_BAR_HEIGHT, KeyHint, RectParts, Ui, colors};

pub(super) const OTHER_ROLE_KEY: Key = Key::O;
pub(super) const VIEW_KEY: Key = Key::V;
pub(super) const PIXELS_KEY: Key = Key::P;
pub(super) const EXTRA_JUMPS_KEY: Key = Key::L;
pub(super) const UNDO_KEY: Key = Key::Z;
/// Each pair is for less and for more.
pub(super) const JUMP_KEYS: [Key; 2] = [Key::J, Key::K];
pub(super) const SIZE_KEYS: [Key; 2] = [Key::G, Key::H];

const SIDE_WIDTH: f32 = 112.0;
const TOP_HEIGHT: f32 = 3.0 * LINE_HEIGHT + 4.0;
const ROW_HEIGHT: f32 = 14.0;
/// The brushes, and the rows above and below them. In a small window, they are closer together.
const ROW_COUNT: usize = BRUSHES.len() + 10;
const PADDING: f32 = 4.0;

/// The part of the window that no panel covers, in UI pixels.
pub(super) fn map_area(ui: &Ui) -> Rect {
    let bottom_right = ui.area().max() - vec2(SIDE_WIDTH, HINT_BAR_HEIGHT);
    Rect::between(vec2(0.0, TOP_HEIGHT), bottom_right)
}

/// Shows the keys along the bottom. A click on one counts as a press.
pub(super) fn show_keys(ui: &mut Ui, unsaved_count: usize) {
    let hint = |key, text| KeyHint::new(key, key, text);
    let leave = if unsaved_count > 0 { "Save" } else { "Play" };
    ui.hints(&[
        KeyHint::back(leave),
        hint(UNDO_KEY, "Undo"),
        hint(Key::TAB, "Next"),
        hint(WHOLE_MAP_KEY, "Whole map"),
    ]);
    let corner = ui.area().max() - vec2(PADDING, HINT_BAR_HEIGHT - 2.0);
    ui.text_right(
        "Drag: kinds   Shift-drag: cells   Wheel: zoom",
        corner,
        colors::DIM,
    );
}

/// Shows the brushes and the settings. A click on one counts as a press of its key.
pub(super) fn show_side(ui: &mut Ui, plan: &LevelPlan, brush: Brush, unsaved_count: usize) {
    let panel = ui.area().right_part(SIDE_WIDTH);
    let panel = panel.top_part(panel.h - HINT_BAR_HEIGHT);
    ui.fill(panel, colors::NIGHT);
    let inner = panel.grown(-2.0);
    let mut row = inner.top_part(ROW_HEIGHT.min((inner.h / ROW_COUNT as f32).floor()));
    let mut next_row = || {
        let this_row = row;
        row.y += row.h;
        this_row
    };

    let brush = if brush == Brush::Arrival {
        Brush::Door
    } else {
        brush
    };
    draw_line(ui, next_row(), "A click makes it", colors::ACCENT);
    for (key, each, name, color) in BRUSHES {
        show_brush(ui, next_row(), key, name, color, each == brush);
    }
    let is_other = BRUSHES.iter().all(|(_, each, ..)| *each != brush);
    let other_name = match brush {
        Brush::Role(word) if is_other => word,
        _ => "Other...",
    };
    show_brush(
        ui,
        next_row(),
        OTHER_ROLE_KEY,
        other_name,
        FLOOR_COLOR,
        is_other,
    );

    let view = match plan.view {
        View::Side => "Seen from the side",
        View::Top => "Seen from above",
    };
    show_button(ui, next_row(), VIEW_KEY, view, colors::TEXT);
    let walls = if plan.pixel_collision {
        "Walls are as drawn"
    } else {
        "Walls fill their cells"
    };
    show_button(ui, next_row(), PIXELS_KEY, walls, colors::TEXT);
    let metrics = &plan.metrics;
    if plan.view == View::Side {
        let tiles = plan.jump_in_tiles();
        draw_line(
            ui,
            next_row(),
            &format!("Jump: {tiles:.1} tiles"),
            colors::ACCENT,
        );
        show_pair(ui, next_row(), JUMP_KEYS);
        let extra_jumps = match (metrics.stats.air_jumps > 0, metrics.stats.wall_jump) {
            (false, false) => "No extra jumps",
            (true, false) => "Air jump",
            (false, true) => "Wall jump",
            (true, true) => "Air and wall jump",
        };
        show_button(ui, next_row(), EXTRA_JUMPS_KEY, extra_jumps, colors::TEXT);
    }
    let scale = (metrics.scale * 100.0).round() / 100.0;
    draw_line(
        ui,
        next_row(),
        &format!("Hero's size: {scale}"),
        colors::ACCENT,
    );
    show_pair(ui, next_row(), SIZE_KEYS);
    if unsaved_count > 0 {
        let text = format!("{unsaved_count} not saved");
        let last_row = inner.bottom_part(ROW_HEIGHT - 2.0);
        draw_line(ui, last_row, &text, colors::BAD);
    }
}

fn draw_line(ui: &mut Ui, row: Rect, text: &str, color: Color) {
    ui.text_fitted(text, row.min() + vec2(2.0, 1.0), row.w - 2.0, color);
}

fn show_brush(ui: &mut Ui, row: Rect, key: Key, name: &str, color: Color, is_chosen: bool) {
    let mut text_color = colors::TEXT;
    if is_chosen {
        ui.highlight(row);
        text_color = colors::INK;
    }
    let swatch = row.right_part(row.h).grown(-3.0);
    ui.fill(swatch.grown(1.0), colors::INK);
    ui.fill(swatch, color);
    show_button(ui, row, key, name, text_color);
}

fn show_pair(ui: &mut Ui, row: Rect, [less, more]: [Key; 2]) {
    show_button(ui, row.left_part(row.w / 2.0), less, "Less", colors::TEXT);
    show_button(ui, row.right_part(row.w / 2.0), more, "More", colors::TEXT);
}

fn show_button(ui: &mut Ui, row: Rect, key: Key, text: &str, color: Color) {
    let at = row.min() + vec2(2.0, 1.0);
    let indent = ui.key_cap(ui.theme.short_label(key), at) + 3.0;
    ui.text_fitted(text, at + Vec2::X * indent, row.w - indent, color);
    if ui.clicked(row) {
        ui.simulate_press(key);
    }
}

/// Draws three lines above the map, of which the first matters most, and the picture of `tile` unless it is empty.
pub(super) fn draw_top(ui: &mut Ui, lines: &[String; 3], map: &Map, tile: Gid) {
    let panel = Rect::new(0.0, 0.0, map_area(ui).w, TOP_HEIGHT);
    ui.fill(panel, colors::NIGHT);
    let mut at = vec2(PADDING, 2.0);
    // The tile may be covered, or in a hidden layer.
    let picture_area = panel.left_part(TOP_HEIGHT).grown(-PADDING);
    if let Some(quad) = tile_quad(map, tile, ui.to_window(picture_area), Micros::ZERO) {
        let destination = ui.to_window(picture_area);
        ui.fill(picture_area, colors::DUSK);
        ui.frame.overlay.push(Quad {
            destination,
            ..quad
        });
        at.x = TOP_HEIGHT;
    }
    for (line, color) in lines
        .iter()
        .zip([colors::ACCENT, colors::TEXT, colors::DIM])
    {
        ui.text_fitted(line, at, panel.w - at.x - PADDING, color);
        at.y += LINE_HEIGHT;
    }
}

/// The three lines above the map.
pub(super) fn top_lines(plan: &LevelPlan, brush: Brush, selection: &Selection) -> [String; 3] {
    match selection {
        Selection::Nothing | Selection::Place(_) => advice(brush),
        Selection::Target(targets, index) => target_lines(&plan.map, brush, targets, *index),
        Selection::Box(_, boxed) => box_lines(&plan.map, brush, boxed.as_ref()),
        Selection::Cells(cells) if brush == ONLY_ART => [
            format!("Let go: {} → {}", Kind::from_cells(*cells), outcome(brush)),
            "Drag over the cells. Their tiles lose their roles, but only here.".to_owned(),
            "A click without Shift gives them back.".to_owned(),
        ],
        Selection::Cells(cells) if brush.marks_cells() => [
            format!("Let go: {} → {}", Kind::from_cells(*cells), outcome(brush)),
            "Drag over the cells. They get the role whatever is in them.".to_owned(),
            "A click with Only art takes it away again.".to_owned(),
        ],
        Selection::Cells(_) => [
            "Shift-drag gives a role to an area of cells.",
            "First choose a role from 1 to 6, or a door.",
            "",
        ]
        .map(String::from),
        Selection::MarkedCells(area) => [
            format!("Click: {} → as the map has them", area.kind),
            format!("Now {}: set in the settings", role_name(area.role)),
            String::new(),
        ],
        Selection::Goal(_) => {
            let mut now = "Now Goal: guessed for this place";
            if plan.has_placed_goal() {
                now = "Now Goal: set in the settings for this place";
            }
            ["Click: take this goal away", now, ""].map(String::from)
        }
    }
}

/// The lines for when nothing is pointed at.
fn advice(brush: Brush) -> [String; 3] {
    let lines = match brush {
        Brush::Start => ["Click where the hero should start.", "", ""],
        Brush::End => ["Click where the level should end.", "", ""],
        Brush::Arrival => [
            "Click where the door should lead.",
            "Escape leaves it as it is.",
            "",
        ],
        Brush::Hide => [
            "Click a layer to hide it or to show it again.",
            "It keeps its role.",
            "",
        ],
        _ => [
            "Choose a role on the right, then click a tile or an object.",
            "All of its kind get that role. Drag a box to mark many kinds.",
            "Stripes block or hurt. Dots can be reached. A name with ? does nothing yet.",
        ],
    };
    lines.map(String::from)
}

/// The lines for a pointer that is over `targets`, of which the one at `index` is meant.
fn target_lines(map: &Map, brush: Brush, targets: &[ClickTarget], index: usize) -> [String; 3] {
    let target = &targets[index];
    let thing = &target.thing;
    let mut now = match thing.role {
        Some(word) => format!("Now {}: {}", role_name(word), thing.evidence),
        None => "Now it has no role.".to_owned(),
    };
    // Otherwise the stripes would seem to be this thing's.
    if !target.is_active
        && let Some(other) = targets.iter().find(|other| other.is_active)
        && let Some(word) = other.thing.role
    {
        let layer = layer_label(map, other.thing.layer);
        now = format!(
            "It does nothing now. Something in {layer} is {} here.",
            role_name(word)
        );
    }
    let next = &targets[(index + 1) % targets.len()];
    let mut other_layer = String::new();
    if next.thing.layer != thing.layer && next.breadth != Breadth::Layer {
        other_layer = format!(", in {}", layer_label(map, next.thing.layer));
    }
    [
        format!("Click: {} → {}", describe(map, target), outcome(brush)),
        now,
        format!("Tab: {}{}", describe(map, next), other_layer),
    ]
}

fn box_lines(map: &Map, brush: Brush, boxed: Option<&BoxedKinds>) -> [String; 3] {
    let last_line = "Escape drops the box.".to_owned();
    let Some(boxed) = boxed else {
        let first_line = "The box holds nothing to change.".to_owned();
        return [first_line, String::new(), last_line];
    };
    let names: Vec<&str> = boxed.kinds.iter().map(|kind| kind.name.as_str()).collect();
    let layer = layer_label(map, boxed.layer);
    [
        format!("Let go: these kinds from {layer} → {}", outcome(brush)),
        names.join(", "),
        last_line,
    ]
}

fn describe(map: &Map, target: &ClickTarget) -> String {
    let kind = &target.kind;
    match target.breadth {
        Breadth::Layer => format!("the whole {}", layer_label(map, target.thing.layer)),
        Breadth::OneObject => format!("only {kind}"),
        Breadth::Alike if kind.table == KindTable::Tiles => format!("every {kind}"),
        Breadth::Alike => format!("all {kind}"),
    }
}

/// `layer 'ground'`, with its id if another has that name too.
fn layer_label(map: &Map, index: usize) -> String {
    let layer = map.flat_layers()[index].layer;
    match Kind::from_layer(map, layer).id() {
        Some(id) => format!("{} #{id}", layer.label()),
        None => layer.label(),
    }
}

fn outcome(brush: Brush) -> &'static str {
    match brush {
        Brush::Role(word) => role_name(word),
        Brush::Door | Brush::Arrival => "a door",
        Brush::Start => "the start",
        Brush::End => "the goal",
        Brush::Hide => "hidden, or shown again",
    }
}
