//! Draws what moves along a drum's track: bar lines, notes, rolls and balloons.

use std::ops::Range;

use super::layout::DrumLayout;
use super::sprite;
use crate::base::{Color, Micros, Rect, Vec2, vec2};
use crate::content::model::chart::{DrumNote, DrumSound};
use crate::game::rhythm::{DrumPlay, DrumRoll, Grade, NoteState};
use crate::game::ui::rhythm::field::PlayView;
use crate::game::ui::rhythm::skin;
use crate::game::ui::toolkit::{RectParts, Ui, colors};

/// Each note has its own speed, so those in view are looked for among this many before and after the present.
const PAST_NOTES: usize = 32;
const COMING_NOTES: usize = 192;
const PAST_BAR_LINES: usize = 2;
const COMING_BAR_LINES: usize = 32;

/// How long a note that was hit takes to fly to the life bar, and how high it goes on the way.
const FLIGHT_SECONDS: f32 = 0.45;
const FLIGHT_HEIGHT: f32 = 62.0;
/// A note's name is written below it if the next note is this far away.
const NAME_WIDTH: f32 = 22.0;
/// From the middle of a balloon's pump to the middle of the balloon's frame.
const TO_BALLOON: Vec2 = vec2(44.0, 0.0);

/// The indices around `present`, in a list of `count`.
fn around(present: usize, past: usize, coming: usize, count: usize) -> Range<usize> {
    present.saturating_sub(past)..count.min(present + coming)
}

fn notes_around(play: &PlayView, coming: usize) -> Range<usize> {
    let notes = &play.judge.chart().notes;
    let present = notes.partition_point(|note| note.time < play.time);
    around(present, PAST_NOTES, coming, notes.len())
}

pub(super) fn draw_bar_lines(ui: &mut Ui, layout: &DrumLayout, drum: &DrumPlay, now: Micros) {
    let lines = &drum.part.bar_lines;
    let present = lines.partition_point(|line| *line < now);
    for line in &lines[around(present, PAST_BAR_LINES, COMING_BAR_LINES, lines.len())] {
        let x = layout.point(*line).x;
        ui.fill(layout.track.column(x - 0.5, 1.0), colors::DIM.faded(0.7));
    }
}

/// Draws the notes on the track. Later ones go first, so that the next to hit is on top.
pub(super) fn draw(ui: &mut Ui, layout: &DrumLayout, play: &PlayView, drum: &DrumPlay) {
    let mut next_x = f32::INFINITY;
    for index in notes_around(play, COMING_NOTES).rev() {
        let note = &play.judge.chart().notes[index];
        let kind = drum.part.notes[index];
        let head = layout.point(note.time);
        let end = layout.point_moving_as(note.end, note.time);
        let has_room_for_name = (next_x - head.x).abs() >= NAME_WIDTH;
        next_x = head.x;
        let state = play.judge.note_states()[index];
        if !layout.shows(head, end) || is_gone(state) {
            continue;
        }
        match drum.roll(index) {
            Some(roll) if roll.is_balloon => draw_balloon(ui, layout, roll, play.time),
            Some(_) => draw_roll(ui, kind, head, end),
            None if state == NoteState::Waiting => draw_head(ui, kind, head, Color::WHITE),
            None => draw_head(ui, kind, head, skin::MISSED),
        }
        if has_room_for_name && state == NoteState::Waiting && head.x >= layout.target.x {
            let at = vec2(head.x, layout.track.bottom() + 3.0);
            let color = kind.sound().map_or(colors::ACCENT, sprite::sound_color);
            ui.text_centered(name(kind), at, color);
        }
    }
}

/// Draws the notes that have just been hit, on their way to the life bar.
pub(super) fn draw_flying(ui: &mut Ui, layout: &DrumLayout, play: &PlayView, drum: &DrumPlay) {
    let goal = vec2(layout.life_bar.right() + 10.0, layout.life_bar.center().y);
    // A note may be hit early, so a few of those to come are looked at too.
    for index in notes_around(play, PAST_NOTES) {
        let Some(hit) = play.judge.note_states()[index].judgement() else {
            continue;
        };
        let progress = play.seconds_since(hit.at) / FLIGHT_SECONDS;
        if hit.grade == Grade::MISS || progress >= 1.0 {
            continue;
        }
        // It rises before it moves right, so it never hides the notes that are coming.
        let x = layout.target.x + (goal.x - layout.target.x) * progress.powi(2);
        let straight_y = layout.target.y + (goal.y - layout.target.y) * progress.sqrt();
        let lift = FLIGHT_HEIGHT * 4.0 * progress * (1.0 - progress);
        let color = Color::WHITE.faded((4.0 * (1.0 - progress)).min(1.0));
        draw_head(
            ui,
            drum.part.notes[index],
            vec2(x, straight_y - lift),
            color,
        );
    }
}

fn is_gone(state: NoteState) -> bool {
    let was_hit = state
        .judgement()
        .is_some_and(|hit| hit.grade != Grade::MISS);
    was_hit || state == NoteState::Exploded
}

fn name(kind: DrumNote) -> &'static str {
    match kind {
        DrumNote::Small(DrumSound::Don) => "don",
        DrumNote::Small(DrumSound::Ka) => "ka",
        DrumNote::Big(DrumSound::Don) => "DON",
        DrumNote::Big(DrumSound::Ka) => "KA",
        DrumNote::Roll => "roll",
        DrumNote::BigRoll => "ROLL",
        DrumNote::Balloon(_) => "pop",
        DrumNote::Mine => "",
    }
}

fn draw_head(ui: &mut Ui, kind: DrumNote, center: Vec2, color: Color) {
    let clip = match kind {
        DrumNote::Small(DrumSound::Don) => "don",
        DrumNote::Small(DrumSound::Ka) => "ka",
        DrumNote::Big(DrumSound::Don) => "big_don",
        DrumNote::Big(DrumSound::Ka) => "big_ka",
        DrumNote::Roll => "roll",
        DrumNote::BigRoll => "big_roll",
        DrumNote::Balloon(_) => "pump",
        DrumNote::Mine => return ui.sprite("notes", "mine", 0.0, center),
    };
    sprite::draw(ui, clip, center, color);
}

fn draw_roll(ui: &mut Ui, kind: DrumNote, head: Vec2, end: Vec2) {
    let [body_clip, end_clip] = if kind.is_big() {
        ["big_roll_body", "big_roll_end"]
    } else {
        ["roll_body", "roll_end"]
    };
    sprite::draw_stretched(ui, body_clip, head, end);
    sprite::draw_flipped(ui, end_clip, end, end.x < head.x);
    draw_head(ui, kind, head, Color::WHITE);
}

/// A balloon waits on the target while it is blown up, over a bar of the time that is left.
fn draw_balloon(ui: &mut Ui, layout: &DrumLayout, balloon: &DrumRoll, now: Micros) {
    if balloon.is_popped() {
        return;
    }
    let note = balloon.note;
    let pump = layout.point_moving_as(now.max(note.time).min(note.end), note.time);
    let fullness = balloon.strikes as f32 / balloon.strikes_needed as f32;
    sprite::draw_at_time(ui, "balloon", fullness, pump + TO_BALLOON, Color::WHITE);
    sprite::draw(ui, "pump", pump, Color::WHITE);
    if note.time < now && now < note.end {
        let time_left = (note.end - now).seconds() / (note.end - note.time).seconds();
        let bar = Rect::new(pump.x - 24.0, layout.track.bottom() + 6.0, 96.0, 4.0);
        ui.progress_bar(bar, time_left as f32, skin::AMBER);
    }
}
