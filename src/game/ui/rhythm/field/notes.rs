//! Finds the notes that are in view, and draws them.

use super::layout::MAX_IN_VIEW;
use super::{FieldLayout, PlayView, board, receptor};
use crate::base::{Color, Micros, Rect, Vec2, vec2};
use crate::content::model::chart::{Chart, Note, NoteKind};
use crate::game::rhythm::{Grade, NoteState};
use crate::game::ui::rhythm::skin;
use crate::game::ui::toolkit::{Ui, colors};

// The parts of a long note, at a zoom of 1.
const BODY_WIDTH: f32 = 18.0;
const BODY_INNER_WIDTH: f32 = 14.0;
const HOLD_LINE_WIDTH: f32 = 4.0;
const ROLL_BEAD_SPACING: f32 = 14.0;

#[derive(Clone, Copy)]
struct LaneNote {
    /// Its place in the chart's notes.
    index: usize,
    /// The latest end of this note and those before it in the lane. It never falls, so it can be searched.
    latest_end: Micros,
}

/// A chart's notes by lane, so that a binary search finds those in view.
pub(crate) struct NoteField {
    lanes: Vec<Vec<LaneNote>>,
}

impl NoteField {
    /// The field of `chart`.
    pub(crate) fn new(chart: &Chart) -> Self {
        let mut lanes: Vec<Vec<LaneNote>> = vec![Vec::new(); chart.lanes];
        for (index, note) in chart.notes.iter().enumerate() {
            let lane = &mut lanes[usize::from(note.lane)];
            let latest_end = match lane.last() {
                Some(previous) => previous.latest_end.max(note.end),
                None => note.end,
            };
            lane.push(LaneNote { index, latest_end });
        }
        Self { lanes }
    }

    /// Draws the whole field.
    pub(crate) fn draw(&self, ui: &mut Ui, layout: &FieldLayout, play: &PlayView) {
        board::draw(&mut ui.frame.overlay, layout, play);
        let notes = &play.judge.chart().notes;
        let states = play.judge.note_states();
        for lane in 0..self.lanes.len() {
            receptor::draw(ui, layout, play, lane);
            // Later notes go first, so that the next note to hit is on top.
            for &LaneNote { index, .. } in self.notes_in_view(lane, layout, notes).iter().rev() {
                draw_note(ui, layout, play, &notes[index], states[index]);
            }
            receptor::draw_bursts(ui, layout, play, lane);
        }
    }

    fn notes_in_view(&self, lane: usize, layout: &FieldLayout, notes: &[Note]) -> &[LaneNote] {
        let in_view = layout.times_in_view();
        let all = &self.lanes[lane];
        let gone = all.partition_point(|note| note.latest_end < in_view.start);
        let rest = &all[gone..];
        let count = rest.partition_point(|note| notes[note.index].time <= in_view.end);
        &rest[..count.min(MAX_IN_VIEW)]
    }
}

fn draw_note(ui: &mut Ui, layout: &FieldLayout, play: &PlayView, note: &Note, state: NoteState) {
    let Some(head_time) = head_time(note, state, play.time) else {
        return;
    };
    let lane = usize::from(note.lane);
    let lane_skin = skin::lane(lane);
    let is_mine = note.kind == NoteKind::Mine;
    let is_in_play = matches!(state, NoteState::Waiting | NoteState::Holding(_));
    let color = if !is_in_play {
        skin::MISSED
    } else if is_mine {
        Color::WHITE
    } else {
        lane_skin.color
    };
    let head = vec2(layout.receptor(lane).x, layout.y(head_time));

    if note.kind.is_long() {
        let tail = vec2(head.x, layout.y(note.end));
        let body = LongNoteBody {
            top: head.min(tail),
            bottom: head.max(tail),
            color,
            is_held: matches!(state, NoteState::Holding(_)) && play.held[lane],
        };
        body.draw(ui, layout, play, note);
        skin::draw_sprite(ui, lane_skin.note, tail, layout.zoom * 0.65, color);
    }
    let clip = if is_mine { "mine" } else { lane_skin.note };
    skin::draw_sprite(ui, clip, head, layout.zoom, color);
}

/// The song time at which to draw a note's head. None for a note that was hit, and so is gone.
fn head_time(note: &Note, state: NoteState, now: Micros) -> Option<Micros> {
    match state {
        NoteState::Waiting | NoteState::Skipped => Some(note.time),
        NoteState::Holding(_) => Some(now.max(note.time).min(note.end)),
        NoteState::Dropped(_, dropped_at) => Some(dropped_at.min(note.end)),
        NoteState::Judged(judgement) if judgement.grade == Grade::MISS => Some(note.time),
        NoteState::Judged(_) | NoteState::Exploded => None,
    }
}

/// The bar between the head and the tail of a hold or a roll.
struct LongNoteBody {
    top: Vec2,
    bottom: Vec2,
    color: Color,
    /// A held note is brighter.
    is_held: bool,
}

impl LongNoteBody {
    fn draw(&self, ui: &mut Ui, layout: &FieldLayout, play: &PlayView, note: &Note) {
        let edge_shade = if self.is_held { 0.0 } else { 0.2 };
        let inner_shade = if self.is_held { 0.3 } else { 0.6 };
        let edge_color = self.color.mixed(colors::INK, edge_shade);
        let inner_color = self.color.mixed(colors::INK, inner_shade);
        self.draw_stripe(ui, BODY_WIDTH * layout.zoom, edge_color);
        self.draw_stripe(ui, BODY_INNER_WIDTH * layout.zoom, inner_color);
        if note.kind == NoteKind::Hold {
            self.draw_stripe(ui, HOLD_LINE_WIDTH * layout.zoom, self.core_color());
        } else {
            self.draw_roll_beads(ui, layout, play, note);
        }
    }

    fn core_color(&self) -> Color {
        if self.is_held {
            Color::WHITE
        } else {
            self.color
        }
    }

    fn draw_stripe(&self, ui: &mut Ui, width: f32, color: Color) {
        let x = self.top.x.round();
        let half_width = (width / 2.0).round();
        let stripe = Rect::between(
            vec2(x - half_width, self.top.y),
            vec2(x + half_width, self.bottom.y),
        );
        ui.frame.overlay.fill(stripe, color);
    }

    /// The beads are spaced from the roll's end, even while that is out of view, so that they move with it.
    fn draw_roll_beads(&self, ui: &mut Ui, layout: &FieldLayout, play: &PlayView, note: &Note) {
        let spacing = ROLL_BEAD_SPACING * layout.zoom;
        let end_to_line = (note.end - play.time).seconds() * f64::from(layout.pixels_per_second);
        let top_to_line = f64::from(layout.hit_line - self.top.y);
        let top_to_end = top_to_line - f64::from(layout.direction) * end_to_line;
        let first_y = self.top.y + top_to_end.rem_euclid(spacing.into()) as f32;
        let clip = skin::lane(note.lane.into()).note;
        for bead in 0..MAX_IN_VIEW {
            let center = vec2(self.top.x, first_y + bead as f32 * spacing);
            if center.y >= self.bottom.y {
                break;
            }
            skin::draw_sprite(ui, clip, center, layout.zoom * 0.4, self.core_color());
        }
    }
}
