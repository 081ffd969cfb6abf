//! Draws what stands on a course: foes, beams, bells, ropes, rails and the goal.

use std::ops::Range;

use super::runner::{HANGING_HEIGHT, ground_point, made_at};
use super::sprite::CourseSprite;
use crate::base::{Micros, Vec2, vec2};
use crate::engine::render::Camera;
use crate::game::course::{Course, CourseStep, RunMove, TILE, WORLDS};
use crate::game::ui::rhythm::field::PlayView;
use crate::game::ui::toolkit::Ui;

/// From the hero's feet to its hands.
const ARM_HEIGHT: f32 = 18.0;
/// How a punched foe flies off, in pixels and radians a second.
const KNOCK_VELOCITY: Vec2 = vec2(330.0, -230.0);
const KNOCK_SPIN: f32 = 14.0;
const KNOCK_SECONDS: f32 = 0.8;
const BURST_SECONDS: f32 = 0.25;
const NOTE_SECONDS: f32 = 0.65;

/// The numbers of the steps that the camera may see.
pub(super) fn steps_in_view(course: &Course, camera: &Camera) -> Range<usize> {
    let view = camera.view().grown(3.0 * TILE);
    let first_time = course.time_at(view.x);
    let last_time = course.time_at(view.right());
    let first = course
        .steps
        .partition_point(|step| step.landing < first_time);
    let end = course
        .steps
        .partition_point(|step| step.note.time <= last_time);
    first..end
}

pub(super) fn draw(ui: &mut Ui, camera: &Camera, course: &Course, play: &PlayView) {
    let seconds = (play.time - course.time_at(0.0)).seconds() as f32;
    let goal = ground_point(course, course.goal_time) + vec2(24.0, 0.0);
    CourseSprite::new("goal", "idle", seconds).draw(ui, camera, goal);

    for index in steps_in_view(course, camera) {
        let step = &course.steps[index];
        let made_at = made_at(step, play.judge.note_states()[index]);
        let since_made = made_at.map(|time| play.time - time);
        let since_made = since_made.filter(|time| *time >= Micros::ZERO);
        let since_made = since_made.map(|time| time.seconds() as f32);
        let feet = vec2(course.x_at(step.note.time) + CourseStep::REACH, step.from_y);
        match step.kind {
            _ if step.note.kind.is_long() => draw_line(ui, camera, step),
            RunMove::Jump => {}
            RunMove::Slide => CourseSprite::new("run", "beam", 0.0).draw(ui, camera, feet),
            RunMove::Ring => draw_bell(ui, camera, feet, since_made),
            RunMove::Punch => {
                let mut foe = CourseSprite::new(WORLDS[step.world].foe, "move", seconds);
                foe.faces_left = true;
                draw_foe(ui, camera, foe, feet, since_made);
            }
        }
    }
}

/// Draws a rope or a rail across a step's gap.
fn draw_line(ui: &mut Ui, camera: &Camera, step: &CourseStep) {
    let is_rope = step.kind == RunMove::Jump;
    let piece = |clip: &'static str| CourseSprite::new("run", clip, 0.0);
    let foot_of = |column: i32| vec2((column as f32 + 0.5) * TILE, step.from_y);
    let view = camera.view().grown(TILE);
    let first = step.gap.start.max((view.x / TILE) as i32);
    let end = step.gap.end.min((view.right() / TILE) as i32);
    for column in first..end {
        if is_rope {
            let rope_height = vec2(0.0, HANGING_HEIGHT + ARM_HEIGHT);
            piece("rope").draw(ui, camera, foot_of(column) - rope_height);
        } else {
            piece("rail").draw(ui, camera, foot_of(column) + vec2(0.0, TILE / 2.0));
        }
    }
    if is_rope {
        piece("post").draw(ui, camera, foot_of(step.gap.start) - vec2(11.0, 0.0));
        piece("post").draw(ui, camera, foot_of(step.gap.end) - vec2(5.0, 0.0));
    }
}

fn draw_bell(ui: &mut Ui, camera: &Camera, feet: Vec2, since_rung: Option<f32>) {
    let Some(seconds) = since_rung else {
        return CourseSprite::new("bell", "idle", 0.0).draw(ui, camera, feet);
    };
    CourseSprite::new("bell", "ring", seconds).draw(ui, camera, feet);
    if seconds < NOTE_SECONDS {
        let rise = vec2(60.0 * seconds, -34.0 - 50.0 * seconds);
        CourseSprite::new("note", "play", seconds).draw(ui, camera, feet + rise);
    }
}

fn draw_foe(
    ui: &mut Ui,
    camera: &Camera,
    mut foe: CourseSprite,
    feet: Vec2,
    since_hit: Option<f32>,
) {
    let Some(seconds) = since_hit else {
        return foe.draw(ui, camera, feet);
    };
    if seconds < KNOCK_SECONDS {
        foe.rotation = KNOCK_SPIN * seconds;
        foe.color = foe.color.faded(1.0 - seconds / KNOCK_SECONDS);
        foe.draw(ui, camera, feet + KNOCK_VELOCITY * seconds);
    }
    if seconds < BURST_SECONDS {
        CourseSprite::new("spark", "play", seconds).draw(ui, camera, feet - vec2(0.0, 10.0));
    }
}
