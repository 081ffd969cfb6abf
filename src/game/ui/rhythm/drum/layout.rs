//! Where the drum and its track are in the window, and where a note is along the track.

use crate::base::{Micros, Rect, Vec2, vec2};
use crate::content::model::chart::ScrollMap;
use crate::game::rhythm::DrumPlay;
use crate::game::ui::rhythm::field::PlayView;
use crate::game::ui::toolkit::RectParts;

const TRACK_HEIGHT: f32 = 68.0;
const STRIP_HEIGHT: f32 = 17.0;
const DRUM_WIDTH: f32 = 92.0;
/// From the track's left end to the target.
const TARGET_INSET: f32 = 46.0;
/// The room for the combo and the grade above the track.
const ROOM_ABOVE: f32 = 132.0;
/// As in other Taiko games, sixteenth notes overlap a little at any tempo, and `#SCROLL` is written for that.
const BEAT_LENGTH: f64 = 112.0;
/// A note that is further than this from the track is out of view.
const MARGIN: f32 = 80.0;

/// The places of one frame, in UI pixels.
pub(super) struct DrumLayout<'a> {
    /// The drum and the track, with the strip below them.
    pub band: Rect,
    pub track: Rect,
    /// Where notes are due.
    pub target: Vec2,
    /// Where the life bar is, which the notes that are hit fly to.
    pub life_bar: Rect,
    /// `None` if the player wants one speed.
    scroll: Option<&'a ScrollMap>,
    pixels_per_second: f64,
    now: Micros,
}

impl<'a> DrumLayout<'a> {
    pub(super) fn new(window: Rect, play: &PlayView<'a>, drum: &DrumPlay) -> Self {
        let height = TRACK_HEIGHT + STRIP_HEIGHT;
        let top = (window.h * 0.36)
            .max(ROOM_ABOVE)
            .min(window.h - height - 8.0)
            .floor();
        let track = Rect::new(DRUM_WIDTH, top, window.w - DRUM_WIDTH, TRACK_HEIGHT);
        let life_width = (track.w * 0.6).min(320.0).floor();
        let follows_chart = !play.preferences.field.constant_speed;
        Self {
            band: window.row(top, height),
            track,
            target: vec2(track.x + TARGET_INSET, track.center().y),
            life_bar: Rect::new(window.w - life_width - 24.0, top - 15.0, life_width, 8.0),
            scroll: follows_chart.then_some(&play.judge.chart().scroll),
            pixels_per_second: BEAT_LENGTH * drum.part.usual_bpm / 60.0,
            now: play.time,
        }
    }

    /// The part of the band that has the drum and its keys.
    pub(super) fn drum_area(&self) -> Rect {
        self.band.left_part(DRUM_WIDTH)
    }

    /// Where something that is due at `time` is.
    pub(super) fn point(&self, time: Micros) -> Vec2 {
        self.point_moving_as(time, time)
    }

    /// The same for the end of a roll, which moves with its start. Far places are brought to just out of view.
    pub(super) fn point_moving_as(&self, time: Micros, start: Micros) -> Vec2 {
        let velocity = self.scroll.map_or(1.0, |scroll| scroll.velocity_at(start));
        let speed = self.pixels_per_second * velocity;
        let x = self.target.x + ((time - self.now).seconds() * speed) as f32;
        let nearby = self.track.grown(2.0 * MARGIN);
        vec2(x.max(nearby.x).min(nearby.right()), self.target.y)
    }

    /// Whether anything between two points is in view.
    pub(super) fn shows(&self, from: Vec2, to: Vec2) -> bool {
        let left = from.x.min(to.x);
        let right = from.x.max(to.x);
        right > self.track.x - MARGIN && left < self.track.right() + MARGIN
    }
}
