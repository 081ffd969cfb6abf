//! Where the lanes are in the window, and where a song time is along them.

use std::ops::RangeInclusive;

use super::PlayView;
use crate::base::{Micros, Rect, Vec2, vec2};
use crate::content::model::chart::{PercentRange, ScrollMap};
use crate::game::ui::toolkit::{RectParts, Ui};

/// The most notes in a lane, or beat lines, that are drawn. More would only cover each other.
pub(crate) const MAX_IN_VIEW: usize = 96;
/// What is further in the past than this is not drawn, even if the chart has stopped scrolling.
pub(super) const MAX_TIME_BEHIND: Micros = Micros::from_millis(4000);

// Sizes at a zoom of 1.
const NOTE_SIZE: f32 = 32.0;
const LANE_WIDTH: f32 = 36.0;
const MIN_FIELD_HEIGHT: f32 = 280.0;

/// Keeps the distances in view finite while a chart's speed passes through zero.
const MIN_SPEED: f64 = 1e-6;

/// Where the field is in one frame, in window pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FieldLayout<'a> {
    /// All lanes.
    pub area: Rect,
    /// The y at which notes are due.
    pub hit_line: f32,
    /// Which way notes normally move: 1 is down the window and -1 is up.
    pub direction: f32,
    /// Window pixels for each pixel of the game's own note sprites.
    pub zoom: f32,
    /// The chart's changes of scrolling. `None` if the player wants a constant speed.
    pub(super) scroll: Option<&'a ScrollMap>,
    lane_width: f32,
    /// The chart's distance at the hit line.
    distance_now: f64,
    /// How much y grows with each unit of distance.
    y_per_distance: f64,
}

impl<'a> FieldLayout<'a> {
    /// A field in the middle of `space` and as high as it.
    pub(crate) fn new(space: Rect, play: &PlayView<'a>) -> Self {
        let preferences = play.preferences;
        let settings = &preferences.field;
        let lanes = play.lanes() as f32;
        let width_factor = PercentRange::LANE_WIDTH.fraction(settings.lane_width);
        let zoom = zoom_to_fit(space, lanes, width_factor);
        let lane_width = (LANE_WIDTH * zoom).round();
        let width = lanes * lane_width;
        let left = (space.center().x - width / 2.0).round();

        let direction = if preferences.scroll_up { -1.0 } else { 1.0 };
        let past_share = PercentRange::RECEPTOR_POSITION.fraction(settings.receptor_position);
        let hit_line = space.center().y + direction * space.h * (0.5 - past_share);

        let mut scroll = None;
        let mut distance_now = play.time.seconds();
        let mut speed = 1.0;
        if !settings.constant_speed {
            let map = &*play.judge.chart().scroll;
            scroll = Some(map);
            distance_now = map.distance_at(play.time);
            speed = map.speed_at(play.time);
        }
        if speed.abs() < MIN_SPEED {
            speed = MIN_SPEED;
        }
        let way_to_hit_line = f64::from(space.h * (1.0 - past_share)).max(1.0);
        let song_seconds = preferences.scroll_time().seconds() * play.judge.rules().rate;
        Self {
            area: space.column(left, width),
            hit_line: hit_line.round(),
            direction,
            zoom,
            scroll,
            lane_width,
            distance_now,
            y_per_distance: -f64::from(direction) * speed * way_to_hit_line / song_seconds,
        }
    }

    /// All lanes, in UI pixels.
    pub(crate) fn area_in_ui(&self, ui: &Ui) -> Rect {
        let corner = self.area.min() / ui.scale();
        let size = self.area.size() / ui.scale();
        Rect::at(corner.round(), size.round())
    }

    /// The width of a note.
    pub(crate) fn note_size(&self) -> f32 {
        (NOTE_SIZE * self.zoom).round()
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

    /// How far the chart has scrolled at a song time.
    pub(super) fn distance_at(&self, time: Micros) -> f64 {
        match self.scroll {
            Some(scroll) => scroll.distance_at(time),
            None => time.seconds(),
        }
    }

    /// The y of a song time, however far out of view that is.
    pub(super) fn exact_y(&self, time: Micros) -> f64 {
        let ahead = self.distance_at(time) - self.distance_now;
        f64::from(self.hit_line) + ahead * self.y_per_distance
    }

    /// The y of a song time. A time that is out of view gets a y just outside the field.
    pub(crate) fn y(&self, time: Micros) -> f32 {
        let reach = self.area.grown(self.note_size());
        let y = self.exact_y(time) as f32;
        y.max(reach.y).min(reach.bottom()).round()
    }

    /// The distances at which some of a note may be in view.
    pub(super) fn distances_in_view(&self) -> RangeInclusive<f64> {
        let reach = self.area.grown(self.note_size());
        let distance_at_y =
            |y: f32| self.distance_now + f64::from(y - self.hit_line) / self.y_per_distance;
        let top = distance_at_y(reach.y);
        let bottom = distance_at_y(reach.bottom());
        top.min(bottom)..=top.max(bottom)
    }
}

/// The zoom for lanes that are `width_factor` times the usual width, or as wide as fit.
fn zoom_to_fit(space: Rect, lanes: f32, width_factor: f32) -> f32 {
    let by_height = space.h / MIN_FIELD_HEIGHT;
    let by_width = space.w / lanes / LANE_WIDTH;
    let mut usual = by_height.min(by_width);
    // Steps of a half keep the sprites even.
    if usual >= 1.0 {
        usual = (usual * 2.0).floor() / 2.0;
    }
    // In a tiny window the space that is left for the field can have a negative width.
    (usual * width_factor).min(by_width).max(0.0)
}
