//! An endless background.

use std::sync::Arc;

use super::Look;
use crate::base::{Rect, Vec2, vec2};
use crate::content::model::picture::Picture;
use crate::engine::actor::{Actor, Component, DrawContext, draw_order};
use crate::engine::render::Quad;

/// With more copies than this in view they are specks, and none is drawn.
const MAX_COPIES: f32 = 20_000.0;

/// A strip of pictures that repeats without end, scrolls by itself and lags behind the camera.
#[derive(Clone, Debug)]
pub struct BGSpriteComponent {
    /// Side by side, starting at the actor.
    pub pictures: Arc<[Arc<Picture>]>,
    /// Pixels a second; negative is leftward.
    pub speed: f32,
    /// How fast it follows the camera: 1 is with the map, 0 is fixed to the window.
    pub parallax: Vec2,
    /// The point that parallax is measured from, as in Tiled.
    pub parallax_origin: Vec2,
    /// Whether it also repeats up and down.
    pub repeats_vertically: bool,
    /// Draw order, colour and blending.
    pub look: Look,
}

impl BGSpriteComponent {
    /// A strip behind all else that scrolls at `speed`.
    pub fn new(pictures: impl Into<Arc<[Arc<Picture>]>>, speed: f32) -> Self {
        let (pictures, look) = (pictures.into(), Look::at_order(draw_order::BEHIND - 1));
        Self {
            pictures,
            speed,
            parallax: Vec2::ONE,
            parallax_origin: Vec2::ZERO,
            repeats_vertically: false,
            look,
        }
    }
}

impl Component for BGSpriteComponent {
    const COSMETIC: bool = true;

    fn draw_order_in_view(&self, _: &Actor, _: Rect) -> Option<i32> {
        Some(self.look.draw_order)
    }

    fn draw(&self, actor: &Actor, scene: &mut DrawContext<'_>) {
        let sizes = self.pictures.iter().map(|picture| picture.size().as_vec2());
        let strip = sizes.fold(Vec2::ZERO, |strip, size| {
            vec2(strip.x + size.x, strip.y.max(size.y))
        });
        let camera = scene
            .camera
            .with_parallax(self.parallax, self.parallax_origin);
        let view = camera.view();
        let copies = (view.size() / strip).ceil() + 1.0;
        let copies = vec2(
            copies.x,
            if self.repeats_vertically {
                copies.y
            } else {
                1.0
            },
        );
        if !(1.0..=MAX_COPIES).contains(&copies.element_product()) {
            return;
        }
        // A remainder, not a running sum, so that no seam ever opens.
        let scrolled = (f64::from(self.speed) * scene.time.seconds()).rem_euclid(strip.x.into());
        let origin = (actor.position + vec2(scrolled as f32, 0.0)).round();
        let first = origin + ((view.min() - origin) / strip).floor() * strip;
        for row in 0..copies.y as i32 {
            let mut corner = vec2(
                first.x,
                if self.repeats_vertically {
                    first.y + row as f32 * strip.y
                } else {
                    origin.y
                },
            );
            for picture in (0..copies.x as i32).flat_map(|_| self.pictures.iter()) {
                let area = Rect::at(corner, picture.size().as_vec2());
                if area.overlaps(view) {
                    let destination =
                        Rect::between(camera.to_canvas(area.min()), camera.to_canvas(area.max()));
                    let quad = Quad::new(picture, picture.bounds(), destination);
                    scene
                        .frame
                        .world
                        .push(quad.colored(self.look.color).blended(self.look.blend));
                }
                corner.x += area.w;
            }
        }
    }
}
