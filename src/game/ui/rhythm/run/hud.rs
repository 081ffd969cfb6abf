//! What is drawn over a course: the key under each obstacle, the keys' moves, and the life.

use super::obstacles::steps_in_view;
use super::runner::{ground_point, made_at};
use crate::base::{Color, Rect, Vec2, vec2};
use crate::engine::render::Camera;
use crate::engine::render::text::TextStyle;
use crate::game::course::{Course, RunMove};
use crate::game::rhythm::NoteState;
use crate::game::ui::rhythm::field::PlayView;
use crate::game::ui::rhythm::skin;
use crate::game::ui::toolkit::{Ui, colors};

/// How far under the ground's surface the keys are, in the course's pixels.
const KEY_DEPTH: f32 = 17.0;
const KEY_SIZE: f32 = 15.0;
const LEGEND_SPACING: f32 = 66.0;

/// Draws each obstacle's key where the hero will be when it is due, and a frame that they pass through.
pub(super) fn draw_keys(ui: &mut Ui, camera: &Camera, course: &Course, play: &PlayView) {
    let scale = ui.scale();
    let on_screen =
        |ground: Vec2| (camera.to_window(ground + vec2(0.0, KEY_DEPTH)) / scale).round();
    let hero = on_screen(ground_point(course, play.time));
    if play.time < course.goal_time {
        let frame = Rect::around(hero, Vec2::splat(KEY_SIZE + 6.0));
        ui.fill_rounded(frame, colors::TEXT);
        ui.fill_rounded(frame.grown(-1.0), colors::INK);
    }
    for index in steps_in_view(course, camera).rev() {
        let step = &course.steps[index];
        let state = play.judge.note_states()[index];
        let mut head = on_screen(vec2(course.x_at(step.note.time), step.from_y));
        let color = match state {
            NoteState::Waiting => skin::lane(step.kind as usize).color,
            NoteState::Holding(_) => {
                head.x = head.x.max(hero.x);
                skin::lane(step.kind as usize).color
            }
            NoteState::Judged(_) | NoteState::Skipped if made_at(step, state).is_some() => continue,
            _ => skin::MISSED,
        };
        if step.note.kind.is_long() {
            let end = on_screen(vec2(course.x_at(step.note.end), step.from_y));
            let tail = Rect::new(head.x, head.y - 2.0, (end.x - head.x).max(0.0), 4.0);
            ui.fill(tail.grown(1.0), colors::INK);
            ui.fill(tail, color);
        }
        draw_key(ui, play, step.kind, head, color);
    }
}

/// Draws each key with its move along the bottom of the window. A key that is down is lit.
pub(super) fn draw_legend(ui: &mut Ui, play: &PlayView) {
    let width = LEGEND_SPACING * RunMove::ALL.len() as f32;
    let mut at = vec2(
        ui.area().center().x - width / 2.0 + KEY_SIZE,
        ui.area().h - 12.0,
    )
    .round();
    let strip = Rect::around(vec2(ui.area().center().x, at.y), vec2(width + 8.0, 21.0));
    ui.fill_rounded(strip, colors::INK.faded(0.85));
    for kind in RunMove::ALL {
        let mut color = skin::lane(kind as usize).color;
        if play.held[kind as usize] {
            color = color.mixed(Color::WHITE, 0.6);
        }
        let key = draw_key(ui, play, kind, at, color);
        let label_at = vec2(key.right() + 4.0, ui.text_top(key));
        ui.text_styled(
            kind.name(),
            label_at,
            TextStyle::new(1.0, colors::TEXT).outlined(),
        );
        at.x += LEGEND_SPACING;
    }
}

/// Draws the life as a bar that starts `at` a point.
pub(super) fn draw_life(ui: &mut Ui, life: f32, at: Vec2) {
    let bar = Rect::at(at + vec2(15.0, 3.0), vec2(70.0, 6.0));
    ui.icon(skin::life_icon(life), at);
    ui.fill_rounded(bar.grown(1.0), colors::INK);
    ui.progress_bar(bar, life, skin::life_color(life));
}

/// Returns the area that it takes.
fn draw_key(ui: &mut Ui, play: &PlayView, kind: RunMove, center: Vec2, color: Color) -> Rect {
    let theme = ui.theme;
    let label = theme.short_label(play.lane_key(kind as usize, theme.device));
    let width = KEY_SIZE.max(ui.text_width(label) + 6.0);
    let area = Rect::around(center, vec2(width, KEY_SIZE));
    ui.fill_rounded(area.grown(1.0), colors::INK);
    ui.fill_rounded(area, color);
    ui.text_centered(label, vec2(center.x, ui.text_top(area)), colors::INK);
    area
}
