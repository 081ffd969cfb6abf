//! Draws what follows the head of a hold or a roll. Nothing reaches past its end, so a gap before the next note shows.

use super::FieldLayout;
use super::lane_art::PartSprite;
use super::layout::MAX_IN_VIEW;
use crate::base::{Color, Micros, Rect};
use crate::engine::render::DrawList;

/// The distance from one bead of a roll to the next, in beads.
const BEAD_SPACING: f32 = 1.25;

/// Where a long note is in the window. Places along it are measured from its end towards its head.
pub(super) struct LongNoteShape {
    left: f32,
    width: f32,
    end_y: f32,
    length: f32,
    /// How far its real end is beyond `end_y`, which is kept near the window.
    length_out_of_view: f64,
    /// Pictures are drawn for a head that is below its tail, and are flipped if it is not.
    is_flipped: bool,
}

impl LongNoteShape {
    pub(super) fn new(layout: &FieldLayout, lane: usize, head: Micros, end: Micros) -> Self {
        let width = layout.note_size();
        let head_y = layout.y(head);
        let end_y = layout.y(end);
        Self {
            left: (layout.receptor(lane).x - width / 2.0).round(),
            width,
            end_y,
            length: (head_y - end_y).abs(),
            length_out_of_view: (layout.exact_y(end).round() - f64::from(end_y)).abs(),
            is_flipped: head_y < end_y,
        }
    }

    pub(super) fn draw_body(
        &self,
        list: &mut DrawList,
        body: &PartSprite,
        tail: &PartSprite,
        color: Color,
    ) {
        let start = self.tail_length(tail);
        self.draw_part(list, body, start, self.length - start, color);
    }

    pub(super) fn draw_tail(&self, list: &mut DrawList, tail: &PartSprite, color: Color) {
        self.draw_part(list, tail, 0.0, self.tail_length(tail), color);
    }

    /// The beads are spaced from the roll's end, even while that is out of view, so that they move with it.
    pub(super) fn draw_beads(&self, list: &mut DrawList, bead: &PartSprite, color: Color) {
        let height = bead.height(self.width);
        let spacing = (height * BEAD_SPACING).round();
        let first = spacing - (self.length_out_of_view % f64::from(spacing)) as f32;
        for index in 0..MAX_IN_VIEW {
            let start = first + index as f32 * spacing;
            if start + height > self.length {
                break;
            }
            self.draw_part(list, bead, start, height, color);
        }
    }

    fn tail_length(&self, tail: &PartSprite) -> f32 {
        if self.length_out_of_view > 0.0 {
            return 0.0;
        }
        tail.height(self.width).min(self.length)
    }

    fn draw_part(
        &self,
        list: &mut DrawList,
        sprite: &PartSprite,
        start: f32,
        length: f32,
        color: Color,
    ) {
        let top = if self.is_flipped {
            self.end_y - start - length
        } else {
            self.end_y + start
        };
        let quad = sprite.stretched(Rect::new(self.left, top, self.width, length));
        list.push(quad.flipped(false, self.is_flipped).colored(color));
    }
}
