//! Small marks that are drawn into the world: boxes, dots, dotted rings and icons.

use std::f32::consts::TAU;

use crate::base::{Color, Rect, Vec2};
use crate::content::model::sprites::SpriteSheet;
use crate::engine::actor::DrawContext;
use crate::engine::render::Quad;

/// How far apart the dots of a ring are, in sides of a dot.
const DOT_SPACING: f32 = 5.0;

/// A filled box, given in map pixels.
pub(crate) fn draw_box(area: Rect, color: Color, context: &mut DrawContext<'_>) {
    let on_canvas = context.camera.rect_to_canvas(area);
    context.frame.world.fill(on_canvas, color);
}

/// A square of `side` map pixels.
pub(crate) fn draw_dot(at: Vec2, side: f32, color: Color, context: &mut DrawContext<'_>) {
    let area = Rect::around(at, Vec2::splat(side.ceil()));
    draw_box(area, color, context);
}

/// A circle of dots, each of `side` map pixels.
pub(crate) fn draw_ring(
    center: Vec2,
    radius: f32,
    side: f32,
    color: Color,
    context: &mut DrawContext<'_>,
) {
    let count = (TAU * radius / (DOT_SPACING * side)).round();
    for number in 0..count as u32 {
        let outward = Vec2::from_angle(number as f32 * TAU / count);
        draw_dot(
            (center + outward * radius).floor() + side / 2.0,
            side,
            color,
            context,
        );
    }
}

/// The first frame of a clip, with its middle at `at`.
pub(crate) fn draw_icon(
    sheet: &SpriteSheet,
    clip: &str,
    at: Vec2,
    scale: f32,
    color: Color,
    context: &mut DrawContext<'_>,
) {
    let source = sheet.frame(sheet.clip(clip).first);
    let size = source.size().as_vec2() * scale;
    let area = Rect::at((at - size / 2.0).floor(), size);
    let mut quad = Quad::new(&sheet.picture, source, context.camera.rect_to_canvas(area));
    quad.color = color;
    context.frame.world.push(quad);
}
