//! Pictures behind menus. They are drawn into the frame's world, which is behind everything else.

use std::sync::Arc;

use super::{Ui, colors};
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

    /// Shows the town, with its sky drifting by one pixel a second.
    pub(crate) fn drifting_town(&mut self) {
        self.animate(Pace::Ambient);
        self.town(self.seconds() as i32);
    }

    /// Shows the town darkened by `amount` (0 to 1). It stays still, so that a menu at rest needs no new frames.
    pub(crate) fn dimmed_town(&mut self, amount: f32) {
        self.town(0);
        self.dim_world(amount);
    }

    fn town(&mut self, sky_scroll: i32) {
        self.town_layer("title_back", sky_scroll);
        self.town_layer("title_middle", 0);
        self.town_layer("title_front", 0);
    }

    /// Covers the window with a sheet's picture, centred and then scrolled left by `scroll` pixels.
    fn town_layer(&mut self, sheet: &str, scroll: i32) {
        let picture = &self.theme.art.sheet(sheet).picture;
        let size = picture.size().max(IVec2::ONE);
        let covering_scale = self.frame.size.y as f32 / size.y as f32;
        self.frame.world_scale = covering_scale.ceil().max(1.0);
        let centered_x = (self.frame.canvas_size().x - size.x) / 2;
        let first_x = (centered_x - scroll).rem_euclid(size.x) - size.x;
        self.repeat_across_world(picture, first_x);
    }

    /// Repeats a picture from `first_x` to the right edge of the world's canvas, centred in its height.
    pub(crate) fn repeat_across_world(&mut self, picture: &Arc<Picture>, first_x: i32) {
        let size = picture.size().max(IVec2::ONE);
        let canvas = self.frame.canvas_size();
        let y = (canvas.y - size.y) / 2;
        for x in (first_x..canvas.x).step_by(size.x as usize) {
            let area = PixelRect::at(ivec2(x, y), size).to_rect();
            self.frame
                .world
                .push(Quad::new(picture, picture.bounds(), area));
        }
    }

    /// Shows a sheet's picture in the middle of the window, with its pixels as large as UI pixels.
    /// Darker mirror images fill the window around it. Returns its top left.
    pub(crate) fn centered_background(&mut self, sheet: &str) -> Vec2 {
        let picture = &self.theme.art.sheet(sheet).picture;
        self.frame.world_scale = self.scale();
        let middle = self.centered(picture.size().as_vec2());
        for cell in PixelRect::new(-1, -1, 3, 3).points() {
            let area = middle.moved(cell.as_vec2() * middle.size());
            let color = if cell == IVec2::ZERO {
                Color::WHITE
            } else {
                colors::DUSK
            };
            let quad = Quad::new(picture, picture.bounds(), area)
                .flipped(cell.x != 0, cell.y != 0)
                .colored(color);
            self.frame.world.push(quad);
        }
        middle.min()
    }
}
