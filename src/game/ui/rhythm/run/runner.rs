//! Draws the hero on a course.

use super::sprite::CourseSprite;
use crate::base::{Color, Micros, Vec2, vec2};
use crate::engine::render::Camera;
use crate::game::course::{Course, CourseStep, RunMove};
use crate::game::rhythm::NoteState;
use crate::game::ui::rhythm::field::PlayView;
use crate::game::ui::toolkit::Ui;

/// How high a jump goes, in pixels for each second in the air.
const JUMP_HEIGHT: f32 = 70.0;
/// How far the hero is off the ground on a rope.
pub(super) const HANGING_HEIGHT: f32 = 18.0;
/// How long it takes to get onto a rope, or off it.
const GRAB_SECONDS: f32 = 0.1;
/// How long after its note a move on the ground lasts. A slide must take the hero past its beam.
const MOVE_TIME: Micros = Micros::from_millis(260);
const STUMBLE_SECONDS: f32 = 0.4;
const STUMBLE_DEPTH: f32 = 7.0;
/// A slide is the lowest moment of a bow, and a ride on a rope the moment of a cheer when the arms are up.
const SLIDE: CourseSprite = CourseSprite::new("hero", "bow", 0.55);
const HANG: CourseSprite = CourseSprite::new("hero", "cheer", 0.15);

/// When the hero made a step's move; none if it has not. What practice skips counts as made on time.
pub(super) fn made_at(step: &CourseStep, state: NoteState) -> Option<Micros> {
    if state == NoteState::Skipped {
        return Some(step.note.time);
    }
    let judgement = state.judgement()?;
    judgement.offset.map(|_| judgement.at)
}

/// When a step was missed, or its hold dropped.
fn failed_at(state: NoteState) -> Option<Micros> {
    if let NoteState::Dropped(_, time) = state {
        return Some(time);
    }
    let judgement = state.judgement()?;
    judgement.offset.is_none().then_some(judgement.at)
}

/// Where the hero's feet would be with no jump.
pub(super) fn ground_point(course: &Course, time: Micros) -> Vec2 {
    let time = time.min(course.goal_time);
    vec2(course.x_at(time), course.ground_y(time))
}

pub(super) fn draw(ui: &mut Ui, camera: &Camera, course: &Course, play: &PlayView) {
    let mut feet = ground_point(course, play.time);
    let mut sprite = free_pose(course, play);
    let reach = play.time + play.judge.rules().hit_window();
    let end = course.steps.partition_point(|step| step.note.time <= reach);
    // A later move takes over the pose from an earlier one, but their heights add up, so that the hero never jerks.
    for index in end.saturating_sub(4)..end {
        let step = &course.steps[index];
        let state = play.judge.note_states()[index];
        feet.y -= height(step, state, play.time);
        if let Some(pose) = pose_for(step, state, play) {
            sprite = pose;
        }
    }
    if sprite.clip == SLIDE.clip {
        let puff = (play.time.seconds() as f32).rem_euclid(0.2);
        CourseSprite::new("dust", "play", puff).draw(ui, camera, feet - vec2(14.0, 4.0));
    }
    sprite.draw(ui, camera, feet);
}

/// The hero runs, or answers a key that no obstacle has asked for.
fn free_pose(course: &Course, play: &PlayView) -> CourseSprite {
    let seconds = (play.time - course.time_at(0.0)).seconds() as f32;
    if play.time >= course.goal_time {
        return CourseSprite::new("hero", "cheer", seconds);
    }
    match play.held.iter().position(|is_held| *is_held) {
        Some(lane) => move_pose(RunMove::in_lane(lane), 0.0),
        None => CourseSprite::new("hero", "walk", seconds * 0.75),
    }
}

/// None if the step does not pose the hero now.
fn pose_for(step: &CourseStep, state: NoteState, play: &PlayView) -> Option<CourseSprite> {
    if let Some(time) = failed_at(state) {
        let seconds = play.seconds_since(time);
        let is_stumbling = seconds < STUMBLE_SECONDS || play.time < step.landing;
        let mut sprite = CourseSprite::new("hero", "hurt", seconds);
        sprite.color = Color::hex(0xff_b0b0);
        return is_stumbling.then_some(sprite);
    }
    let made_at = made_at(step, state)?;
    let is_to_come = state == NoteState::Skipped && play.time < made_at;
    let end = if step.gap.is_empty() {
        step.note.time.max(made_at) + MOVE_TIME
    } else {
        step.landing
    };
    if is_to_come || play.time >= end {
        return None;
    }
    let seconds = (play.time - made_at).seconds() as f32;
    Some(match step.kind {
        RunMove::Jump if step.note.kind.is_long() => HANG,
        RunMove::Jump if play.time - made_at > end - play.time => {
            CourseSprite::new("hero", "fall", seconds)
        }
        kind => move_pose(kind, seconds),
    })
}

fn move_pose(kind: RunMove, seconds: f32) -> CourseSprite {
    match kind {
        RunMove::Jump => CourseSprite::new("hero", "rise", seconds),
        RunMove::Slide => SLIDE,
        RunMove::Punch => CourseSprite::new("hero", "punch", 0.05 + seconds / 3.0),
        RunMove::Ring => CourseSprite::new("hero", "chime", 0.1 + seconds * 1.5),
    }
}

/// How far a step lifts the hero at a time. A jump lands in the same place, however early or late it was.
fn height(step: &CourseStep, state: NoteState, time: Micros) -> f32 {
    let seconds_since = |start: Micros| (time - start).seconds() as f32;
    let seconds_left = -seconds_since(step.landing);
    if step.note.kind.is_long() {
        // Even a missed rope drags the hero along, since the song does not wait.
        let on_rope = seconds_since(step.note.time).min(seconds_left) / GRAB_SECONDS;
        return match step.kind {
            RunMove::Jump => HANGING_HEIGHT * on_rope.clamp(0.0, 1.0),
            _ => 0.0,
        };
    }
    if step.gap.is_empty() {
        return 0.0;
    }
    if let Some(take_off) = made_at(step, state) {
        let air_time = (step.landing - take_off).seconds() as f32;
        return JUMP_HEIGHT * air_time * arc(seconds_since(take_off), air_time);
    }
    match failed_at(state) {
        Some(failed) => -STUMBLE_DEPTH * arc(seconds_since(failed), STUMBLE_SECONDS / 2.0),
        None => 0.0,
    }
}

/// Rises from 0 to 1 and falls back in `length` seconds. It is 0 at any other time.
fn arc(seconds: f32, length: f32) -> f32 {
    if seconds <= 0.0 || seconds >= length {
        return 0.0;
    }
    let progress = seconds / length;
    4.0 * progress * (1.0 - progress)
}
