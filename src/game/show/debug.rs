//! Outlines of all that collides.

use crate::base::{Color, PixelRect, Rect, Vec2};
use crate::engine::actor::World;
use crate::engine::physics::{Outline, Surface};
use crate::engine::render::{Camera, DrawList};
use crate::game::Play;

pub const OBJECT: Color = Color::hex(0xf0a3b8);
const BODY: Color = Color::hex(0xa9d65a);
const SURFACES: [(Surface, Color); 5] = [
    (Surface::HAZARD, Color::hex(0xff3040)),
    (Surface::SOLID, Color::hex(0xffffff)),
    (Surface::ONE_WAY, Color::hex(0xfde274)),
    (Surface::LADDER, Color::hex(0xec9440)),
    (Surface::WATER, Color::hex(0x4a90d4)),
];
/// Zoomed far out, only terrain within this many 16 px tiles' worth of the hero is outlined.
const FURTHEST: f32 = 64.0 * 16.0;

fn color_of(surface: Surface) -> Color {
    SURFACES
        .iter()
        .find(|(kind, _)| surface.contains(*kind))
        .map_or(Color::WHITE, |(_, color)| *color)
}

pub fn draw(world: &World, play: &Play, camera: &Camera, overlay: &mut DrawList) {
    let hero = play.hero.motion.body.area;
    let view = camera.view().covering_pixels();
    let draw_box = |overlay: &mut DrawList, area: PixelRect, color: Color| {
        let area = area.intersection(view.grown(2)).to_rect();
        let area = Rect::between(camera.to_window(area.min()), camera.to_window(area.max()));
        overlay.fill(area, color.faded(0.18));
        overlay.outline(area, 1.0, color.faded(0.8));
    };
    let near = view.intersection(hero.grown(play.plan.metrics.pixels(FURTHEST)));
    play.plan
        .terrain
        .any_collider(near, Surface::all(), |piece| {
            let color = color_of(piece.surface);
            let on_screen = |point: &Vec2| camera.to_window(*point + piece.at.as_vec2());
            match piece.outline {
                Outline::Rect(area) => draw_box(overlay, area.moved(piece.at), color),
                Outline::Polygon(points) => {
                    overlay.polyline(points.iter().map(on_screen), true, 1.0, color)
                }
                Outline::Polyline(points) => {
                    overlay.polyline(points.iter().map(on_screen), false, 2.0, color)
                }
            }
            false
        });
    let blocks = world
        .stage()
        .blocks
        .all()
        .map(|(area, block)| (area, color_of(block.surface)));
    let bodies = world
        .stage()
        .bodies
        .all()
        .map(|(area, _)| area)
        .chain([hero])
        .chain(play.hero.fist);
    let start = (play.plan.metrics.body_at(play.checkpoint), OBJECT);
    for (area, color) in blocks
        .chain(bodies.map(|area| (area, BODY)))
        .chain([start])
        .filter(|(area, _)| area.overlaps(view))
    {
        draw_box(overlay, area, color);
    }
}
