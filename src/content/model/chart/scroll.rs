//! How a chart's notes move: how far it has scrolled at each time, and how much that is stretched on screen.
//!
//! A *distance* is in seconds of normal scrolling. A note is drawn
//! `(distance_at(note) - distance_at(now)) * speed_at(now)` from its receptor.

use crate::base::Micros;

/// Velocities and speeds are held to this, so that every distance is finite.
const MAX_FACTOR: f64 = 1e9;

/// A part of a chart that scrolls evenly. It lasts until the next one starts.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ScrollSegment {
    start: Micros,
    /// The distance at its start.
    distance: f64,
    velocity: f64,
}

/// What applies before the first segment.
const NORMAL: ScrollSegment = ScrollSegment {
    start: Micros::ZERO,
    distance: 0.0,
    velocity: 1.0,
};

/// A change of speed, which is spread evenly from `start` to `end`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct SpeedRamp {
    start: Micros,
    end: Micros,
    from: f64,
    to: f64,
}

/// A chart's changes of scrolling. With none, its notes move at one speed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScrollMap {
    segments: Vec<ScrollSegment>,
    ramps: Vec<SpeedRamp>,
}

impl ScrollMap {
    /// Scrolls at `velocity` from `start` on: 1 is normal, 0 stands still, and less goes backwards.
    /// It replaces the changes of velocity at the same time or later.
    pub fn set_velocity(&mut self, start: Micros, velocity: f64) {
        self.jump(start, self.distance_at(start), velocity);
    }

    /// Like [`Self::set_velocity`], but the chart first jumps to `distance`.
    pub fn jump(&mut self, start: Micros, distance: f64, velocity: f64) {
        let earlier = self.segments.partition_point(|old| old.start < start);
        self.segments.truncate(earlier);
        self.segments.push(ScrollSegment {
            start,
            distance,
            velocity: limited(velocity),
        });
    }

    /// Changes the speed, which moves all notes in view at once, from `start` until `end`. Calls go in order of time.
    pub fn ramp_speed(&mut self, start: Micros, end: Micros, speed: f64) {
        let to = limited(speed);
        let from = match self.ramps.last() {
            Some(previous) => previous.to,
            // As in StepMania, a first speed that is set at once also applies before its start.
            None if end <= start => to,
            None => 1.0,
        };
        self.ramps.push(SpeedRamp {
            start,
            end,
            from,
            to,
        });
    }

    /// Moves every change later by `shift`.
    pub fn shift(&mut self, shift: Micros) {
        for segment in &mut self.segments {
            segment.start += shift;
            segment.distance += shift.seconds();
        }
        for ramp in &mut self.ramps {
            ramp.start += shift;
            ramp.end += shift;
        }
    }

    /// How far the chart has scrolled at `time`.
    pub fn distance_at(&self, time: Micros) -> f64 {
        let segment = self.segment_at(time);
        let seconds = time.seconds() - segment.start.seconds();
        segment.distance + seconds * segment.velocity
    }

    /// How fast the chart scrolls at `time`. On a drum, a note keeps the velocity of its own time all the way.
    pub fn velocity_at(&self, time: Micros) -> f64 {
        self.segment_at(time).velocity
    }

    /// What all distances on screen are multiplied by at `time`.
    pub fn speed_at(&self, time: Micros) -> f64 {
        let started = self.ramps.partition_point(|ramp| ramp.start <= time);
        let Some(ramp) = self.ramps.get(started.saturating_sub(1)) else {
            return 1.0;
        };
        if time < ramp.start {
            return ramp.from;
        }
        if time >= ramp.end {
            return ramp.to;
        }
        let length = ramp.end.seconds() - ramp.start.seconds();
        let progress = (time.seconds() - ramp.start.seconds()) / length;
        ramp.from + (ramp.to - ramp.from) * progress
    }

    fn segment_at(&self, time: Micros) -> &ScrollSegment {
        let started = self.segments.partition_point(|old| old.start <= time);
        self.segments[..started].last().unwrap_or(&NORMAL)
    }
}

fn limited(factor: f64) -> f64 {
    if factor.is_nan() {
        return 1.0;
    }
    factor.clamp(-MAX_FACTOR, MAX_FACTOR)
}
