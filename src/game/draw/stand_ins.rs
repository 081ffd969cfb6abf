//! Draws the walls and hazards that a map has no art for.

use std::sync::Arc;

use crate::base::{Color, Rect, Vec2};
use crate::engine::actor::{Actor, Component, DrawContext, draw_order};
use crate::engine::physics::{Outline, Surface};
use crate::game::plan::StandIn;

const WALL_COLOR: Color = Color::hex(0x9aa4c0);
const HAZARD_COLOR: Color = Color::hex(0xf04848);
const FILL_OPACITY: f32 = 0.35;
const EDGE_OPACITY: f32 = 0.9;

/// Draws each as a tinted shape, behind the actors.
#[derive(Clone)]
pub(super) struct StandInShapes {
    pub stand_ins: Arc<[StandIn]>,
    /// In map pixels.
    pub edge_width: f32,
}

impl Component for StandInShapes {
    const COSMETIC: bool = true;

    fn draw_order_in_view(&self, _: &Actor, _: Rect) -> Option<i32> {
        Some(draw_order::PROP - 1)
    }

    fn draw(&self, _: &Actor, context: &mut DrawContext<'_>) {
        let camera = context.camera;
        let view = camera.view().grown(2.0 * self.edge_width);
        let width = (self.edge_width * camera.world_scale()).max(1.0);
        let list = &mut context.frame.world;
        for stand_in in self.stand_ins.iter() {
            let bounds = stand_in.outline.bounds().moved(stand_in.at);
            let visible = bounds.intersection(view.covering_pixels());
            if visible.is_empty() {
                continue;
            }
            let color = if stand_in.surface.contains(Surface::HAZARD) {
                HAZARD_COLOR
            } else {
                WALL_COLOR
            };
            let edge = color.faded(EDGE_OPACITY);
            let place = |point: &Vec2| camera.to_canvas(*point + stand_in.at.as_vec2());
            match &stand_in.outline {
                Outline::Rect(_) => {
                    let area = camera.rect_to_canvas(visible.to_rect());
                    list.fill(area, color.faded(FILL_OPACITY));
                    list.outline(area, width, edge);
                }
                Outline::Polygon(points) => {
                    list.polyline(points.iter().map(place), true, width, edge)
                }
                Outline::Polyline(points) => {
                    list.polyline(points.iter().map(place), false, width, edge)
                }
            }
        }
    }
}
