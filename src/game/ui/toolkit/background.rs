//! Pictures behind menus. They are drawn into the frame's world, which is behind everything else.

use std::sync::Arc;

use super::{SCREEN_SIZE, Ui, colors};
use crate::base::{Color, IVec2, PixelRect, Rect, Vec2, ivec2};
use crate::content::model::picture::Picture;
use crate::engine::main_loop::Pace;
use crate::engine::render::Quad;

impl Ui<'_> {
    /// Darkens the world by `amount` (0 to 1), so that text in front of it is easy to read.
    pub(crate) fn dim_world(&mut self, amount: f32) {
        let canvas = Rect::at(Vec2::ZERO, self.frame.canvas_size().as_vec2());
        self.frame.world.fill(canvas, colors::INK.faded(amount));
    }

    /// Shows the game's background. If it has several layers, the farthest drifts by one pixel a second.
    pub(crate) fn drifting_background(&mut self) {
        if self.theme.background().len() > 1 {
            self.animate(Pace::Ambient);
            self.background(self.seconds() as i32);
        } else {
            self.background(0);
        }
    }

    /// Shows the background darkened by `amount` (0 to 1). It stays still, so that a menu at rest needs no new frames.
    pub(crate) fn dimmed_background(&mut self, amount: f32) {
        self.background(0);
        self.dim_world(amount);
    }

    fn background(&mut self, sky_scroll: i32) {
        let layers = self.theme.background();
        let tallest = layers.iter().map(|layer| layer.size().y).max();
        let covering_scale = self.frame.size.y as f32 / tallest.unwrap_or(1).max(1) as f32;
        self.frame.world_scale = covering_scale.ceil().max(1.0);
        for (index, layer) in layers.iter().enumerate() {
            let scroll = if index == 0 { sky_scroll } else { 0 };
            self.background_layer(layer, scroll);
        }
    }

    /// Covers the window with a picture, centred and then scrolled left by `scroll` pixels.
    fn background_layer(&mut self, picture: &Arc<Picture>, scroll: i32) {
        let canvas = self.frame.canvas_size();
        let mut size = picture.size().max(IVec2::ONE);
        // A picture that is lower than the canvas or taller than the window is scaled to the canvas's height.
        if size.y < canvas.y || size.y > self.frame.size.y {
            let zoom = canvas.y as f32 / size.y as f32;
            size = (size.as_vec2() * zoom).round().as_ivec2().max(IVec2::ONE);
        }
        let centered_x = (canvas.x - size.x) / 2;
        let first_x = (centered_x - scroll).rem_euclid(size.x) - size.x;
        self.repeat_at_size(picture, size, first_x);
    }

    /// Repeats a picture from `first_x` to the right edge of the world's canvas, centred in its height.
    pub(crate) fn repeat_across_world(&mut self, picture: &Arc<Picture>, first_x: i32) {
        self.repeat_at_size(picture, picture.size().max(IVec2::ONE), first_x);
    }

    fn repeat_at_size(&mut self, picture: &Arc<Picture>, size: IVec2, first_x: i32) {
        let canvas = self.frame.canvas_size();
        let y = (canvas.y - size.y) / 2;
        for x in (first_x..canvas.x).step_by(size.x as usize) {
            let area = PixelRect::at(ivec2(x, y), size).to_rect();
            self.frame
                .world
                .push(Quad::new(picture, picture.bounds(), area));
        }
    }

    /// Shows the `source` part of a picture in the middle of the window, fitted to [`SCREEN_SIZE`].
    /// Darker mirror images fill the window around it. Returns its area.
    pub(crate) fn centered_background(
        &mut self,
        picture: &Arc<Picture>,
        source: PixelRect,
    ) -> Rect {
        self.frame.world_scale = self.scale();
        let size = source.size().max(IVec2::ONE).as_vec2();
        let mut zoom = (SCREEN_SIZE / size).min_element();
        // Enlarging by a whole number keeps the pixels crisp.
        if zoom > 1.0 {
            zoom = zoom.floor();
        }
        let middle = self.centered((size * zoom).round());
        for cell in PixelRect::new(-1, -1, 3, 3).points() {
            let area = middle.moved(cell.as_vec2() * middle.size());
            let color = if cell == IVec2::ZERO {
                Color::WHITE
            } else {
                colors::DUSK
            };
            let quad = Quad::new(picture, source, area)
                .flipped(cell.x != 0, cell.y != 0)
                .colored(color);
            self.frame.world.push(quad);
        }
        middle
    }
}
