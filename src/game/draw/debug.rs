//! The debug view: outlines of all that collides.

use crate::base::{Color, IVec2, PixelRect, Rect, Vec2};
use crate::engine::actor::World;
use crate::engine::physics::{Outline, Surface};
use crate::engine::render::{Camera, DrawList};
use crate::game::rules::Play;

pub(crate) const OBJECT_COLOR: Color = Color::hex(0xf0a3b8);
const BODY_COLOR: Color = Color::hex(0xa9d65a);
/// A shape with several surfaces has the colour of the first.
const SURFACE_COLORS: [(Surface, Color); 8] = [
    (Surface::HAZARD, Color::hex(0xff3040)),
    (Surface::BOUNCE, Color::hex(0xd070f0)),
    (Surface::CONVEYORS, Color::hex(0x45bfb0)),
    (Surface::ICE, Color::hex(0x8fe8ff)),
    (Surface::SOLID, Color::hex(0xffffff)),
    (Surface::ONE_WAY, Color::hex(0xfde274)),
    (Surface::LADDER, Color::hex(0xec9440)),
    (Surface::WATER, Color::hex(0x4a90d4)),
];
/// Zoomed far out, only terrain this near the hero is outlined: 64 tiles, in pixels on 16 px tiles.
const MAX_DISTANCE: f32 = 64.0 * 16.0;

pub(crate) fn draw(world: &World, play: &Play, camera: &Camera, overlay: &mut DrawList) {
    let plan = &play.plan;
    let hero = play.hero.motion.body.area;
    let view = camera.view().covering_pixels();
    let mut pen = DebugPen {
        camera,
        view,
        overlay,
    };

    let near_hero = hero.grown(plan.metrics.pixels(MAX_DISTANCE));
    let area = view.intersection(near_hero);
    plan.terrain.any_collider(area, Surface::all(), |collider| {
        pen.draw_outline(
            collider.outline,
            collider.at,
            surface_color(collider.surface),
        );
        // Not finding one visits them all.
        false
    });
    for (area, block) in world.stage().blocks.all() {
        pen.draw_box_in_view(area, surface_color(block.surface));
    }
    for (area, _) in world.stage().bodies.all() {
        pen.draw_box_in_view(area, BODY_COLOR);
    }
    pen.draw_box_in_view(hero, BODY_COLOR);
    if let Some(fist) = play.hero.fist {
        pen.draw_box_in_view(fist, BODY_COLOR);
    }
    pen.draw_box_in_view(plan.metrics.body_at(play.checkpoint), OBJECT_COLOR);
}

fn surface_color(surface: Surface) -> Color {
    for (kind, color) in SURFACE_COLORS {
        if surface.intersects(kind) {
            return color;
        }
    }
    Color::WHITE
}

/// Draws shapes that are given in map pixels.
struct DebugPen<'a> {
    camera: &'a Camera,
    view: PixelRect,
    overlay: &'a mut DrawList,
}

impl DebugPen<'_> {
    fn draw_outline(&mut self, outline: &Outline, offset: IVec2, color: Color) {
        let camera = self.camera;
        let on_screen = |point: &Vec2| camera.to_window(*point + offset.as_vec2());
        match outline {
            Outline::Rect(area) => self.draw_box(area.moved(offset), color),
            Outline::Polygon(points) => {
                let points = points.iter().map(on_screen);
                self.overlay.polyline(points, true, 1.0, color);
            }
            Outline::Polyline(points) => {
                let points = points.iter().map(on_screen);
                self.overlay.polyline(points, false, 2.0, color);
            }
        }
    }

    fn draw_box_in_view(&mut self, area: PixelRect, color: Color) {
        if area.overlaps(self.view) {
            self.draw_box(area, color);
        }
    }

    fn draw_box(&mut self, area: PixelRect, color: Color) {
        // The margin keeps the cut edges of a huge box off the screen.
        let visible = area.intersection(self.view.grown(2)).to_rect();
        let top_left = self.camera.to_window(visible.min());
        let bottom_right = self.camera.to_window(visible.max());
        let on_screen = Rect::between(top_left, bottom_right);
        self.overlay.fill(on_screen, color.faded(0.18));
        self.overlay.outline(on_screen, 1.0, color.faded(0.8));
    }
}
