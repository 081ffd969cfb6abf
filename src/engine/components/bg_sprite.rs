//! Draws an endless parallax background.

use std::sync::Arc;

use super::Look;
use crate::base::{Rect, Vec2, vec2};
use crate::content::model::picture::Picture;
use crate::engine::actor::{Actor, Component, DrawContext, draw_order};
use crate::engine::render::{Camera, Frame, Quad};

/// If more copies than this are in view, they are too small to see, and none is drawn.
const MAX_COPIES: f32 = 20_000.0;

/// A strip of pictures that repeats without end, scrolls by itself and lags behind the camera.
#[derive(Clone, Debug)]
pub struct BGSpriteComponent {
    /// The pictures of the strip, which lie side by side from the actor rightward.
    pub pictures: Arc<[Arc<Picture>]>,
    /// How fast it scrolls by itself, in pixels a second. Negative is leftward.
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
        Self {
            pictures: pictures.into(),
            speed,
            parallax: Vec2::ONE,
            parallax_origin: Vec2::ZERO,
            repeats_vertically: false,
            look: Look::at_order(draw_order::BEHIND - 1),
        }
    }

    /// One picture that repeats in every direction, so that it fills any window, and scrolls at `speed`.
    pub fn tiled(picture: Arc<Picture>, speed: f32) -> Self {
        Self {
            repeats_vertically: true,
            ..Self::new([picture], speed)
        }
    }

    /// The same background, following the camera by `factor` on both axes. Smaller looks further away.
    pub fn with_parallax(self, factor: f32) -> Self {
        Self {
            parallax: Vec2::splat(factor),
            ..self
        }
    }

    fn strip_size(&self) -> Vec2 {
        let mut size = Vec2::ZERO;
        for picture in self.pictures.iter() {
            let picture_size = picture.size().as_vec2();
            size.x += picture_size.x;
            size.y = size.y.max(picture_size.y);
        }
        size
    }

    /// Draws the strip `count` times side by side, starting with its top left at `corner`.
    fn draw_row(&self, mut corner: Vec2, count: i32, camera: &Camera, frame: &mut Frame) {
        let view = camera.view();
        for _ in 0..count {
            for picture in self.pictures.iter() {
                let area = Rect::at(corner, picture.size().as_vec2());
                corner.x += area.w;
                if !area.overlaps(view) {
                    continue;
                }
                // Each corner is rounded by itself, so that neighbours meet with no gap at any zoom.
                let destination =
                    Rect::between(camera.to_canvas(area.min()), camera.to_canvas(area.max()));
                let quad = Quad::new(picture, picture.bounds(), destination);
                frame
                    .world
                    .push(quad.colored(self.look.color).blended(self.look.blend));
            }
        }
    }
}

impl Component for BGSpriteComponent {
    const COSMETIC: bool = true;

    fn draw_order_in_view(&self, _: &Actor, _: Rect) -> Option<i32> {
        Some(self.look.draw_order)
    }

    fn draw(&self, actor: &Actor, context: &mut DrawContext<'_>) {
        let camera = context
            .camera
            .with_parallax(self.parallax, self.parallax_origin);
        let view = camera.view();
        let strip = self.strip_size();
        let mut copies = (view.size() / strip).ceil() + 1.0;
        if !self.repeats_vertically {
            copies.y = 1.0;
        }
        if !(1.0..=MAX_COPIES).contains(&copies.element_product()) {
            return;
        }

        // The offset comes from the time, not from a running sum, so that rounding errors cannot build up.
        let distance = f64::from(self.speed) * context.time.seconds();
        let offset = distance.rem_euclid(strip.x.into()) as f32;
        let origin = (actor.position + vec2(offset, 0.0)).round();
        let mut first_in_view = origin + ((view.min() - origin) / strip).floor() * strip;
        if !self.repeats_vertically {
            first_in_view.y = origin.y;
        }
        for row in 0..copies.y as i32 {
            let corner = first_in_view + vec2(0.0, row as f32 * strip.y);
            self.draw_row(corner, copies.x as i32, &camera, context.frame);
        }
    }
}
