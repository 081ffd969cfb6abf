//! Places the camera on a course, and draws all parts of the screen.

use super::scenery::CourseScenery;
use super::{hud, obstacles, runner};
use crate::base::{IVec2, Micros, Vec2, vec2};
use crate::engine::render::Camera;
use crate::game::course::{Course, Landscape};
use crate::game::ui::rhythm::field::PlayView;
use crate::game::ui::rhythm::hud::{self as song_hud, PlayInfo};
use crate::game::ui::toolkit::{PixelSize, Ui, colors};

/// About this much of the course is in view. It is over a second ahead at any speed.
const VIEW: Vec2 = vec2(384.0, 216.0);
const MIN_VIEW_WIDTH: f32 = 320.0;
/// Where the hero's feet are, as shares of the view's size.
const HERO_PLACE: Vec2 = vec2(0.22, 0.66);
/// The camera's height is the mean of the ground's at these many times to each side, this far apart.
const SMOOTHING_STEPS: i32 = 12;
const SMOOTHING_STEP: Micros = Micros::from_millis(60);

/// The screen of one run.
pub(crate) struct RunScreen {
    course: Course,
    scenery: CourseScenery,
}

impl RunScreen {
    pub(crate) fn new(course: Course, landscape: Landscape) -> Self {
        Self {
            course,
            scenery: CourseScenery::new(landscape),
        }
    }

    /// Shows a play. Returns the song time that was clicked on its progress bar.
    pub(crate) fn show(&self, ui: &mut Ui, play: &PlayView, info: &PlayInfo) -> Option<Micros> {
        let course = &self.course;
        let camera = self.camera(play.time, ui.frame.size);
        camera.apply_to(ui.frame);
        ui.frame.background = colors::NIGHT;
        self.scenery.draw(course, play.time, &camera, ui.frame);
        obstacles::draw(ui, &camera, course, play);
        runner::draw(ui, &camera, course, play);

        ui.set_pixel_size(PixelSize::Small);
        hud::draw_keys(ui, &camera, course, play);
        // In practice, the bottom of the window has its keys.
        if info.looped.is_none() {
            hud::draw_legend(ui, play);
        }
        hud::draw_life(ui, play.judge.score_sheet().life(), vec2(3.0, 20.0));
        let text_center = (ui.area().size() * vec2(0.5, 0.24)).floor();
        song_hud::show_over_run(ui, play, info, text_center)
    }

    fn camera(&self, time: Micros, window: IVec2) -> Camera {
        let size = window.as_vec2();
        let zoom = (size.y / VIEW.y)
            .round()
            .min((size.x / MIN_VIEW_WIDTH).floor());
        let zoom = zoom.max(1.0);
        let mut height_sum = 0.0;
        for step in -SMOOTHING_STEPS..=SMOOTHING_STEPS {
            height_sum += self
                .course
                .ground_y(time + SMOOTHING_STEP.scaled(step.into()));
        }
        let ground = vec2(
            runner::ground_point(&self.course, time).x.round(),
            height_sum / (2 * SMOOTHING_STEPS + 1) as f32,
        );
        let to_center = (Vec2::splat(0.5) - HERO_PLACE) * size / zoom;
        Camera::new((ground + to_center).round(), zoom, window)
    }
}
