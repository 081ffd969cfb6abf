//! Draws the backdrops and the tiles of a course.

use std::sync::Arc;

use crate::base::{Color, Micros, Rect, vec2};
use crate::content::model::map::{Content, Layer};
use crate::engine::render::map::{HiddenParts, MapRenderer};
use crate::engine::render::{Camera, Frame, Quad};
use crate::game::course::{Course, Landscape};

/// One world's backdrop fades into the next over this many steps of this length.
const FADE_STEPS: i64 = 24;
const FADE_STEP: Micros = Micros::from_millis(25);
/// The row of a backdrop that is in the middle of the window while the camera is at `USUAL_CAMERA_Y`.
const BACKDROP_MIDDLE: f32 = 215.0;
const USUAL_CAMERA_Y: f32 = 260.0;

pub(super) struct CourseScenery {
    tiles: MapRenderer,
    backdrops: Vec<Vec<Layer>>,
}

impl CourseScenery {
    pub(super) fn new(landscape: Landscape) -> Self {
        Self {
            tiles: MapRenderer::new(Arc::new(landscape.map), HiddenParts::default(), None),
            backdrops: landscape.backdrops,
        }
    }

    pub(super) fn draw(&self, course: &Course, time: Micros, camera: &Camera, frame: &mut Frame) {
        let earlier_world = |steps: i64| course.world_at(time - FADE_STEP.scaled(steps as f64));
        let old_world = earlier_world(FADE_STEPS);
        let world = course.world_at(time);
        for layer in &self.backdrops[old_world] {
            draw_backdrop(layer, 1.0, camera, frame);
        }
        if world != old_world {
            let steps_in = (0..FADE_STEPS).filter(|&steps| earlier_world(steps) == world);
            let opacity = steps_in.count() as f32 / FADE_STEPS as f32;
            for layer in &self.backdrops[world] {
                draw_backdrop(layer, opacity, camera, frame);
            }
        }
        let layers = 0..self.tiles.map().layers.len();
        let animation_time = time - course.time_at(0.0);
        self.tiles.draw(layers, camera, animation_time, frame);
    }
}

fn draw_backdrop(layer: &Layer, opacity: f32, camera: &Camera, frame: &mut Frame) {
    let Content::Image(content) = &layer.content else {
        return;
    };
    let Some(image) = &content.image else {
        return;
    };
    let size = image.picture.size().as_vec2();
    let canvas = frame.canvas_size().as_vec2();
    let scroll = (camera.center - vec2(0.0, USUAL_CAMERA_Y)) * layer.parallax.as_vec2();
    let mut corner = vec2(
        -scroll.x.rem_euclid(size.x),
        canvas.y / 2.0 - BACKDROP_MIDDLE - scroll.y,
    );
    while corner.x < canvas.x {
        let area = Rect::at(corner.floor(), size);
        let quad = Quad::new(&image.picture, image.picture.bounds(), area);
        frame.world.push(quad.colored(Color::WHITE.faded(opacity)));
        corner.x += size.x;
    }
}
