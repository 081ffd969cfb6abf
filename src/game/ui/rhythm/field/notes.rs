//! Draws the field, and the notes on it.

use super::lane_art::{LaneArt, PartSprite};
use super::lane_notes::LaneNotes;
use super::layout::MAX_IN_VIEW;
use super::long_note::LongNoteShape;
use super::{FieldLayout, PlayView, board, receptor};
use crate::base::{Color, Micros, vec2};
use crate::content::model::chart::{Chart, Note, NoteColoring, NoteKind};
use crate::engine::render::DrawList;
use crate::game::rhythm::{Grade, NoteState};
use crate::game::ui::rhythm::skin;
use crate::game::ui::toolkit::Ui;

/// How much white is mixed into a long note while it is held.
const HELD_BRIGHTNESS: f32 = 0.45;

/// A chart's notes by lane.
pub(crate) struct NoteField {
    lanes: Vec<LaneNotes>,
}

impl NoteField {
    /// The field of `chart`.
    pub(crate) fn new(chart: &Chart) -> Self {
        let lanes = (0..chart.lanes).map(|lane| LaneNotes::new(chart, lane));
        Self {
            lanes: lanes.collect(),
        }
    }

    /// Draws the whole field.
    pub(crate) fn draw(&self, ui: &mut Ui, layout: &FieldLayout, play: &PlayView) {
        board::draw(&mut ui.frame.overlay, layout, play);
        for lane in 0..self.lanes.len() {
            let art = LaneArt::new(ui.theme, play, lane);
            receptor::draw(ui, layout, play, &art);
            self.draw_notes(&mut ui.frame.overlay, layout, play, &art);
            receptor::draw_bursts(ui, layout, play, &art);
        }
        board::draw_cover(&mut ui.frame.overlay, layout, play);
    }

    fn draw_notes(
        &self,
        list: &mut DrawList,
        layout: &FieldLayout,
        play: &PlayView,
        art: &LaneArt,
    ) {
        let notes = &play.judge.chart().notes;
        let mut buffer = [0; MAX_IN_VIEW];
        let in_view = self.lanes[art.lane].in_view(notes, layout, play.time, &mut buffer);
        // All bodies go first, so that no tail covers the note after it.
        for &index in in_view {
            if notes[index].kind.is_long()
                && let Some(shown) = ShownNote::new(play, art, index)
            {
                shown.draw_body(list, layout, art);
            }
        }
        // Later notes go first, so that the next note to hit is on top.
        for &index in in_view.iter().rev() {
            if let Some(shown) = ShownNote::new(play, art, index) {
                shown.draw_head(list, layout, art);
            }
        }
    }
}

/// A note as it looks in this frame.
struct ShownNote<'a> {
    note: &'a Note,
    /// The song time at which its head is drawn.
    head_time: Micros,
    color: Color,
    can_be_hit: bool,
    is_held: bool,
}

impl<'a> ShownNote<'a> {
    /// `None` for a note that was hit, or is outside the part that is practised.
    fn new(play: &PlayView<'a>, art: &LaneArt, index: usize) -> Option<Self> {
        let chart = play.judge.chart();
        let note = &chart.notes[index];
        let state = play.judge.note_states()[index];
        let head_time = match state {
            NoteState::Waiting => note.time,
            NoteState::Holding(_) => play.time.max(note.time).min(note.end),
            NoteState::Dropped(_, dropped_at) => dropped_at.min(note.end),
            NoteState::Judged(judgement) if judgement.grade == Grade::MISS => note.time,
            NoteState::Judged(_) | NoteState::Exploded | NoteState::Skipped => return None,
        };
        let has_tempo = !chart.tempo.sections().is_empty();
        let color = if note.kind == NoteKind::Mine {
            Color::WHITE
        } else if play.preferences.field.coloring != NoteColoring::Rhythm {
            art.color
        } else if has_tempo {
            skin::rhythm_color(chart.tempo.beat_division(note.time))
        } else {
            skin::mirrored_lane(art.lane, chart.lanes).color
        };
        Some(Self {
            note,
            head_time,
            color,
            can_be_hit: matches!(state, NoteState::Waiting | NoteState::Holding(_)),
            is_held: matches!(state, NoteState::Holding(_)) && play.held[art.lane],
        })
    }

    fn tint(&self, sprite: &PartSprite) -> Color {
        if !self.can_be_hit {
            skin::MISSED
        } else if self.is_held {
            sprite.tint(self.color.mixed(Color::WHITE, HELD_BRIGHTNESS))
        } else {
            sprite.tint(self.color)
        }
    }

    fn draw_body(&self, list: &mut DrawList, layout: &FieldLayout, art: &LaneArt) {
        let shape = LongNoteShape::new(layout, art.lane, self.head_time, self.note.end);
        shape.draw_body(list, &art.body, &art.tail, self.tint(&art.body));
        shape.draw_tail(list, &art.tail, self.tint(&art.tail));
        if self.note.kind == NoteKind::Roll {
            shape.draw_beads(list, &art.bead, self.tint(&art.bead));
        }
    }

    fn draw_head(&self, list: &mut DrawList, layout: &FieldLayout, art: &LaneArt) {
        let sprite = if self.note.kind == NoteKind::Mine {
            &art.mine
        } else {
            &art.note
        };
        let center = vec2(layout.receptor(art.lane).x, layout.y(self.head_time));
        let quad = sprite.around(center, layout.note_size());
        list.push(quad.colored(self.tint(sprite)));
    }
}
