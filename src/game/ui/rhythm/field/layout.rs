//! Where the lanes are in the window, and where a song time is along them.

use std::ops::Range;

use super::PlayView;
use crate::base::{Micros, Rect, Vec2, vec2};
use crate::game::ui::toolkit::RectParts;

/// The most notes in a lane, or beat lines, that are drawn. More would only cover each other.
pub(crate) const MAX_IN_VIEW: usize = 96;

// Sizes at a zoom of 1.
const NOTE_SIZE: f32 = 32.0;
const LANE_WIDTH: f32 = 36.0;
const MIN_FIELD_HEIGHT: f32 = 280.0;

// Shares of the field's height.
const CENTER_TO_HIT_LINE: f32 = 0.34;
const BEFORE_HIT_LINE: f32 = 0.5 + CENTER_TO_HIT_LINE;
const PAST_HIT_LINE: f32 = 0.5 - CENTER_TO_HIT_LINE;

/// Where the field is in one frame, in window pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FieldLayout {
    /// All lanes.
    pub area: Rect,
    /// The y at which notes are due.
    pub hit_line: f32,
    /// Which way notes move: 1 is down the window and -1 is up.
    pub direction: f32,
    /// Window pixels for each pixel of a note's sprite.
    pub zoom: f32,
    /// How far notes move in a second of the song.
    pub pixels_per_second: f32,
    lane_width: f32,
    now: Micros,
}

impl FieldLayout {
    /// A field in the middle of `space` and as high as it.
    pub(crate) fn new(space: Rect, play: &PlayView) -> Self {
        let lanes = play.lanes() as f32;
        let zoom = zoom_to_fit(space, lanes);
        let lane_width = (LANE_WIDTH * zoom).round();
        let width = lanes * lane_width;
        let left = (space.center().x - width / 2.0).round();

        let direction = if play.preferences.scroll_up {
            -1.0
        } else {
            1.0
        };
        let heights_per_second = BEFORE_HIT_LINE / play.preferences.scroll_time().seconds() as f32;
        Self {
            area: space.column(left, width),
            hit_line: (space.center().y + direction * space.h * CENTER_TO_HIT_LINE).round(),
            direction,
            zoom,
            pixels_per_second: space.h * heights_per_second / play.judge.rules().rate as f32,
            lane_width,
            now: play.time,
        }
    }

    /// The width and height of a note.
    pub(crate) fn note_size(&self) -> f32 {
        NOTE_SIZE * self.zoom
    }

    /// The area of one lane.
    pub(crate) fn lane(&self, lane: usize) -> Rect {
        let x = self.area.x + lane as f32 * self.lane_width;
        self.area.column(x, self.lane_width)
    }

    /// The middle of a lane on the hit line.
    pub(crate) fn receptor(&self, lane: usize) -> Vec2 {
        vec2(self.lane(lane).center().x, self.hit_line)
    }

    /// The y of a song time. A time that is out of view gets a y just outside the field.
    pub(crate) fn y(&self, time: Micros) -> f32 {
        let seconds_ahead = (time - self.now).seconds() as f32;
        let y = self.hit_line - self.direction * seconds_ahead * self.pixels_per_second;
        let margin = self.note_size();
        y.clamp(self.area.y - margin, self.area.bottom() + margin)
            .round()
    }

    /// The song times at which some of a note is in view.
    pub(crate) fn times_in_view(&self) -> Range<Micros> {
        let first = self.now - self.time_to_leave(PAST_HIT_LINE);
        let last = self.now + self.time_to_leave(BEFORE_HIT_LINE);
        first..last
    }

    /// How long a whole note takes to get past an edge that is this share of the height away.
    fn time_to_leave(&self, share_of_height: f32) -> Micros {
        let distance = self.area.h * share_of_height + self.note_size() / 2.0;
        Micros::from_seconds(f64::from(distance / self.pixels_per_second))
    }
}

/// The largest zoom that fits. From 1 up it goes in steps of a half, which keeps the sprites even.
fn zoom_to_fit(space: Rect, lanes: f32) -> f32 {
    let by_height = space.h / MIN_FIELD_HEIGHT;
    let by_width = space.w / lanes / LANE_WIDTH;
    let zoom = by_height.min(by_width);
    if zoom >= 1.0 {
        (zoom * 2.0).floor() / 2.0
    } else {
        // In a tiny window the space that is left for the field can have a negative width.
        zoom.max(0.0)
    }
}
