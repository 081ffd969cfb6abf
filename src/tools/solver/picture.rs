//! Draws a level with where the hero can get to.

use super::nav_graph::NavGraph;
use super::nav_grid::{NavGrid, Node, NodeFlags};
use super::room_layout::RoomLayout;
use crate::base::{Color, PixelRect, Rect, Vec2};
use crate::content::model::picture::Picture;
use crate::engine::render::map::render_area;
use crate::engine::render::{Canvas, DrawList, Quad};
use crate::game::FixtureKind;

const MAX_SIDE: f32 = 8192.0;
const MAX_PIXELS: f32 = 16e6;
/// Two points of a way that are further apart than this, on 16 px tiles, have a portal between them.
const MAX_STROKE: f32 = 24.0;
const BACKDROP: Color = Color::hex(0x2a_2d3e);
const VEIL: Color = Color::BLACK.with_alpha(140);
const REACHED: Color = Color::hex(0x4c_e07a).with_alpha(70);
const WAY: Color = Color::hex(0xff_e14d);
const OUT_OF_REACH: Color = Color::hex(0xff_3b4e);

/// The map, dimmed where the hero cannot get to and green where it can. `way` is the feet's path in a win.
pub(crate) fn draw(layout: &RoomLayout, graph: Option<&NavGraph>, way: &[Vec2]) -> Picture {
    let plan = &layout.room.plan;
    let bounds = plan.bounds.to_rect();
    let scale_for_sides = MAX_SIDE / bounds.size().max_element();
    let scale_for_pixels = (MAX_PIXELS / (bounds.w * bounds.h)).sqrt();
    let scale = scale_for_sides.min(scale_for_pixels).min(1.0);
    let to_picture = |point: Vec2| (point - bounds.min()) * scale;
    let placed = |area: PixelRect| {
        let area = area.to_rect();
        Rect::between(
            to_picture(area.min()).round(),
            to_picture(area.max()).round(),
        )
    };

    let art = render_area(&plan.map, bounds, scale);
    let whole = art.bounds();
    let mut list = DrawList::default();
    list.fill(
        whole.to_rect(),
        plan.map.background.unwrap_or(BACKDROP).with_alpha(255),
    );
    list.push(Quad::new(&art.into(), whole, whole.to_rect()));
    if let Some(graph) = graph {
        shade(&graph.grid, |area, color| list.fill(placed(area), color));
    }

    let pen = (plan.metrics.scale * scale * 1.5).max(1.0);
    let to_middle = Vec2::new(0.0, plan.metrics.body.y as f32 / 2.0);
    for pair in way.windows(2) {
        if pair[0].distance(pair[1]) < MAX_STROKE * plan.metrics.scale {
            list.line(
                to_picture(pair[0] - to_middle),
                to_picture(pair[1] - to_middle),
                pen,
                WAY,
            );
        }
    }
    let doors = layout
        .blocks
        .iter()
        .filter(|block| matches!(block.kind, FixtureKind::Door(_)));
    let to_touch = layout
        .goals
        .iter()
        .chain(&layout.coins)
        .chain(&layout.openers);
    for fixture in to_touch.chain(doors) {
        let is_reached = graph.is_none_or(|graph| graph.reaches(fixture.area.grown(1)));
        let color = if is_reached {
            Color::WHITE
        } else {
            OUT_OF_REACH
        };
        list.outline(placed(fixture.area).grown(pen), pen, color);
    }
    list.fill(placed(plan.metrics.body_at(plan.start)).grown(1.0), WAY);

    let mut picture = Picture::new(whole.size());
    Canvas::new(&mut picture).draw_list(&list);
    picture
}

/// Paints each run of half tiles in a row that the hero's body can cover, or cannot.
fn shade(grid: &NavGrid, mut paint: impl FnMut(PixelRect, Color)) {
    for row in 0..grid.size.y {
        let nodes: Vec<Node> = grid
            .nodes_in(PixelRect::new(0, row, grid.size.x, 1))
            .collect();
        let top = grid.floor_of_row(row) - grid.step;
        for run in nodes.chunk_by(|&a, &b| is_covered(grid, a) == is_covered(grid, b)) {
            let area = PixelRect::new(
                grid.extent(run[0]).x,
                top,
                grid.step * run.len() as i32,
                grid.step,
            );
            let color = if is_covered(grid, run[0]) {
                REACHED
            } else {
                VEIL
            };
            paint(area, color);
        }
    }
}

/// The body reaches from its own node into the next to the right and the next above.
fn is_covered(grid: &NavGrid, node: Node) -> bool {
    let cell = grid.cell(node);
    let mut covering = grid.nodes_in(PixelRect::new(cell.x - 1, cell.y, 2, 2));
    covering.any(|node| grid.known_flags(node).contains(NodeFlags::REACHED))
}
