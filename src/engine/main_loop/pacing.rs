//! Decides when the next frame is due, and sleeps until then.

use super::Pace;
use crate::base::Micros;
use crate::content::model::input::InputEvent;
use crate::engine::platform::{Window, now};

/// The time between frames at [`Pace::Ambient`].
const AMBIENT_PERIOD: Micros = Micros::from_millis(125);
/// How often a game at [`Pace::Still`] is updated, so that it can look after its sound and its devices.
const IDLE_PERIOD: Micros = Micros::from_millis(250);

/// The frame limiter.
pub(crate) struct Pacer {
    fps_cap: Option<u32>,
    /// The earliest time at which the next frame may start.
    next_frame: Micros,
}

impl Pacer {
    pub(crate) fn new(fps_cap: Option<u32>) -> Self {
        Self {
            fps_cap,
            next_frame: now(),
        }
    }

    /// Sleeps until the frame after the one that began at `frame_start` is due, and collects `events` meanwhile.
    /// Returns whether an event or a waker interrupted the sleep, so that the game may have something new to draw.
    pub(crate) fn wait(
        &mut self,
        window: &mut Window,
        frame_start: Micros,
        pace: Pace,
        is_visible: bool,
        events: &mut Vec<InputEvent>,
    ) -> bool {
        let period = self.frame_period(window, is_visible);
        let pace = if is_visible { pace } else { Pace::Still };
        let mut deadline = self.schedule(frame_start, period, pace);
        let mut was_interrupted = false;
        loop {
            window.wait(deadline, events);
            if now() >= deadline {
                return was_interrupted || !events.is_empty();
            }
            // An event ends a rest, but it does not raise the frame rate.
            was_interrupted = true;
            deadline = self.next_frame;
        }
    }

    /// The shortest time that is allowed between two frames.
    fn frame_period(&self, window: &Window, is_visible: bool) -> Micros {
        match self.fps_cap {
            Some(0) => Micros::ZERO,
            Some(fps) => Micros(1_000_000 / i64::from(fps)),
            // Vsync should do the waiting. Half a period is a safety net for drivers that only claim to wait.
            None if window.has_vsync() && is_visible => window.refresh_period().scaled(0.5),
            None => window.refresh_period(),
        }
    }

    /// Returns when the next frame starts if nothing happens.
    fn schedule(&mut self, frame_start: Micros, period: Micros, pace: Pace) -> Micros {
        // A frame that starts a little late does not delay the next. One that is a whole period late does.
        let lateness = frame_start - self.next_frame;
        if lateness < period {
            self.next_frame += period;
        } else {
            self.next_frame = frame_start + period;
        }
        let rest = match pace {
            Pace::Smooth => return self.next_frame,
            Pace::Ambient => AMBIENT_PERIOD,
            Pace::Still => IDLE_PERIOD,
        };
        // Under a low cap, a frame's period is longer than the rest.
        self.next_frame.max(frame_start + rest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_a_long_rest_an_event_waits_for_one_frame_at_most() {
        for pace in [Pace::Still, Pace::Ambient, Pace::Smooth] {
            for period in [Micros::from_millis(10), Micros::from_millis(500)] {
                let mut pacer = Pacer::new(None);
                let mut frame_start = pacer.next_frame;
                for _ in 0..100 {
                    let deadline = pacer.schedule(frame_start, period, pace);
                    assert!(pacer.next_frame <= frame_start + period, "{pace:?}");
                    frame_start = deadline;
                }
            }
        }
    }
}
