//! Shows the beat on the hero and in the scenery, so that it can be kept with the sound off.

use std::f32::consts::TAU;

use super::NIGHT;
use super::marks::draw_dot;
use crate::base::{Color, IVec2, PixelRect, Rect, Vec2, ivec2, vec2};
use crate::engine::actor::DrawContext;
use crate::engine::physics::Surface;
use crate::game::rules::{Play, View, pulse};

/// Lengths are pixels on 16 px tiles. The ring closes from one radius to the other, and lands on the beat.
const OUTER_RADIUS: f32 = 30.0;
const INNER_RADIUS: f32 = 15.0;
const RING_DOTS: usize = 16;
/// From the hero's feet to the middle of its picture.
const BODY_HEIGHT: f32 = 12.0;
/// The share of a beat for which the ring stays lit after it lands.
const FLASH_BEATS: f32 = 0.2;
const TILE: f32 = 16.0;
/// How many tiles from the hero the scenery glints, with no streak and with the longest.
const MIN_GLINT_TILES: f32 = 7.0;
const MAX_GLINT_TILES: f32 = 15.0;
const PLAIN: Color = Color::hex(0xfffdf7);
const STREAK_COLORS: [Color; 4] = [
    Color::hex(0xfde274),
    Color::hex(0xf2695c),
    Color::hex(0x45bfb0),
    Color::hex(0xf0a3b8),
];

/// Draws the cues as they are at `beat`, around a hero whose feet are drawn at `feet`.
pub(super) fn draw(play: &Play, beat: f64, feet: Vec2, context: &mut DrawContext<'_>) {
    if !play.metrics.stats.beat_moves {
        return;
    }
    draw_glints(play, beat, feet, context);
    if play.hero.is_playing() {
        draw_closing_ring(play, beat, feet, context);
    }
}

/// Each step of the streak colours one more of its dots.
fn draw_closing_ring(play: &Play, beat: f64, feet: Vec2, context: &mut DrawContext<'_>) {
    let scale = play.metrics.scale;
    let center = feet.round() - vec2(0.0, BODY_HEIGHT * scale);
    let since_beat = beat.rem_euclid(1.0) as f32;
    let mut radius = INNER_RADIUS;
    let side = 2.0 * scale;
    let mut opacity = 1.0 - 0.5 * since_beat / FLASH_BEATS;
    if since_beat > FLASH_BEATS {
        let closed = (since_beat - FLASH_BEATS) / (1.0 - FLASH_BEATS);
        radius = OUTER_RADIUS + (INNER_RADIUS - OUTER_RADIUS) * closed;
        opacity = 0.15 + 0.6 * closed;
    }
    for number in 0..RING_DOTS {
        let outward = Vec2::from_angle(number as f32 * TAU / RING_DOTS as f32).perp();
        let at = (center - outward * radius * scale).round() + side / 2.0 - scale;
        let mut color = PLAIN;
        if number < usize::from(play.hero.beat.streak) {
            color = STREAK_COLORS[number % STREAK_COLORS.len()];
        }
        // The shadow keeps it clear against a bright sky.
        draw_dot(at + scale, side, NIGHT.faded(opacity * 0.6), context);
        draw_dot(at, side, color.faded(opacity), context);
    }
}

/// On each beat the edges of the ground light up. A streak spreads the light, and colours it.
fn draw_glints(play: &Play, beat: f64, feet: Vec2, context: &mut DrawContext<'_>) {
    let streak = play.hero.beat.streak_share();
    let reach = MIN_GLINT_TILES + (MAX_GLINT_TILES - MIN_GLINT_TILES) * streak;
    let tile = (play.metrics.stretch * TILE).as_ivec2().max(IVec2::ONE);
    let hero_cell = feet.as_ivec2().div_euclid(tile);
    let cells = PixelRect::at(hero_cell, IVec2::ONE).grown(reach as i32);
    let view = context.camera.view().covering_pixels();
    for cell in cells.points() {
        let area = PixelRect::at(cell * tile, tile);
        let nearness = 1.0 - (cell - hero_cell).as_vec2().length() / reach;
        if nearness <= 0.0 || !area.overlaps(view) || !is_edge(play, area) {
            continue;
        }
        let number = (cell.x + beat as i32).rem_euclid(STREAK_COLORS.len() as i32);
        let color = PLAIN.mixed(STREAK_COLORS[number as usize], (2.0 * streak).min(1.0));
        let opacity = pulse(beat) * (2.0 * nearness).min(1.0) * 0.85;
        let edge = Rect {
            h: 2.0 * play.metrics.scale,
            ..area.to_rect()
        };
        context
            .frame
            .world
            .fill(context.camera.rect_to_canvas(edge), color.faded(opacity));
    }
}

/// Whether the top of a cell is the top of level ground or, from above, the foot of a wall.
fn is_edge(play: &Play, cell: PixelRect) -> bool {
    let is_ground = |point: IVec2| {
        let pixel = PixelRect::at(point, IVec2::ONE);
        play.plan
            .terrain
            .touches(pixel, Surface::SOLID | Surface::ONE_WAY)
    };
    let middle = ivec2(cell.x + cell.w / 2, cell.y);
    let is_inside = is_ground(middle);
    let is_above = is_ground(middle - IVec2::Y);
    match play.plan.view {
        View::Side => is_inside && !is_above,
        View::Top => is_above && !is_inside,
    }
}
