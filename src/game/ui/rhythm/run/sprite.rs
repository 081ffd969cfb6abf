//! Draws sprites on a course.

use crate::base::{Color, Rect, Vec2};
use crate::engine::render::{Camera, Quad};
use crate::game::ui::toolkit::Ui;

/// One frame of a clip, and how it is turned.
#[derive(Clone, Copy)]
pub(super) struct CourseSprite {
    pub sheet: &'static str,
    pub clip: &'static str,
    /// For how long the clip has played.
    pub seconds: f32,
    pub faces_left: bool,
    /// In radians, about the frame's middle.
    pub rotation: f32,
    pub color: Color,
}

impl CourseSprite {
    pub(super) const fn new(sheet: &'static str, clip: &'static str, seconds: f32) -> Self {
        Self {
            sheet,
            clip,
            seconds,
            faces_left: false,
            rotation: 0.0,
            color: Color::WHITE,
        }
    }

    /// Draws it with its sheet's anchor `at` a point of the course.
    pub(super) fn draw(self, ui: &mut Ui, camera: &Camera, at: Vec2) {
        let sheet = ui.theme.sheet(self.sheet);
        let clip = sheet.clip(self.clip);
        let source = sheet.frame(clip.frame_at(self.seconds.into()));
        let area = Rect::at((at - sheet.anchor).round(), source.size().as_vec2());
        let quad = Quad::new(&sheet.picture, source, camera.rect_to_canvas(area));
        let quad = quad.flipped(self.faces_left, false).rotated(self.rotation);
        ui.frame.world.push(quad.colored(self.color));
    }
}
