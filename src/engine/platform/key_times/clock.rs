//! Converts the key timestamps of an X server or a Wayland compositor to our clock.
//!
//! The server stamps a key as it arrives from the device, so the timestamp is right however late we read it.
//! It counts whole milliseconds, rounded down, in 32 bits.

use crate::base::Micros;

const MILLISECOND: Micros = Micros(1000);
/// A server whose keys can reach us within this time shares our clock. Any other is on another machine.
const MAX_LAG_ON_SAME_CLOCK: Micros = Micros(2_000_000);
/// How long a key may take to wake us from a wait, on a machine that is not overloaded.
const MAX_WAKE_LATENCY: Micros = Micros(400);
/// How fast two machines' clocks may drift apart, in seconds a second.
const MAX_DRIFT: f64 = 100e-6;

/// Estimates the offset of the server's clock from the shortest lag between a timestamp and its receipt.
#[derive(Debug, Default)]
pub(crate) struct KeyClock {
    min_lag: Option<Micros>,
    last_received: Micros,
}

impl KeyClock {
    /// When a key moved, given the server's timestamp, when we received it, and whether it woke us from a wait.
    pub(crate) fn convert(
        &mut self,
        server_millis: u32,
        received: Micros,
        woke_us: bool,
    ) -> Micros {
        let lag = lag_since(server_millis, received);
        let clock_offset = self.update_clock_offset(lag, received);

        // The key moved within the timestamp's millisecond, and before we received it.
        let mut earliest = (received - lag + clock_offset).min(received);
        let latest = (earliest + MILLISECOND).min(received);
        // A key that woke us at once moved shortly before, which narrows the range.
        if woke_us && received - latest < MAX_WAKE_LATENCY.scaled(0.25) {
            earliest = earliest.max(latest - MAX_WAKE_LATENCY);
        }
        earliest + (latest - earliest).scaled(0.5)
    }

    /// Takes a new lag into account, and returns how far our clock is ahead of the server's.
    fn update_clock_offset(&mut self, lag: Micros, received: Micros) -> Micros {
        let drift = (received - self.last_received).scaled(MAX_DRIFT);
        let min_lag = match self.min_lag {
            Some(old) => lag.min(old + drift),
            None => lag,
        };
        self.min_lag = Some(min_lag);
        self.last_received = received;
        let is_same_clock = (-MILLISECOND..MAX_LAG_ON_SAME_CLOCK).contains(&min_lag);
        if is_same_clock { Micros::ZERO } else { min_lag }
    }
}

/// The time from a timestamp to `now`, allowing for the timestamp having wrapped around.
fn lag_since(server_millis: u32, now: Micros) -> Micros {
    let now_millis = (now.0 / MILLISECOND.0) as u32;
    let whole_millis = now_millis.wrapping_sub(server_millis) as i32;
    Micros::from_millis(whole_millis.into()) + Micros(now.0 % MILLISECOND.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A series of key presses. All times are in microseconds.
    struct Presses {
        start: i64,
        /// How far the server's clock is ahead of ours.
        server_ahead: i64,
        wake_us: bool,
        /// How late each press is received, by its number.
        lag: fn(i64) -> i64,
    }

    impl Presses {
        const PROMPT: Self = Self {
            start: 5_000_000,
            server_ahead: 0,
            wake_us: false,
            lag: |_| 60,
        };

        /// The largest error, once the clock has had 20 presses to learn from.
        fn worst_error(&self) -> i64 {
            let mut clock = KeyClock::default();
            let mut worst = 0;
            for press in 0..500 {
                let pressed = self.start + press * 20_137;
                let timestamp = ((pressed + self.server_ahead) / 1000) as u32;
                let received = Micros(pressed + (self.lag)(press));
                let estimate = clock.convert(timestamp, received, self.wake_us);
                if press >= 20 {
                    worst = worst.max((estimate.0 - pressed).abs());
                }
            }
            worst
        }
    }

    #[test]
    fn a_slow_frame_costs_half_a_millisecond_at_most() {
        let presses = Presses {
            lag: |press| press * 7919 % 30_000,
            ..Presses::PROMPT
        };
        assert!(presses.worst_error() <= 500);
    }

    #[test]
    fn a_key_that_wakes_us_is_timed_more_finely() {
        let presses = Presses {
            wake_us: true,
            ..Presses::PROMPT
        };
        assert!(presses.worst_error() <= 200);
    }

    #[test]
    fn the_timestamp_may_wrap() {
        let presses = Presses {
            start: (1000 << 32) - 3_000_000,
            lag: |_| 16_000,
            ..Presses::PROMPT
        };
        assert!(presses.worst_error() <= 500);
    }

    #[test]
    fn another_machines_clock_is_learnt() {
        for server_ahead in [-4_000_000_123, 9_000_000_456] {
            let presses = Presses {
                start: 5_000_000_000,
                server_ahead,
                wake_us: false,
                lag: |press| if press % 3 == 0 { 50 } else { 25_000 },
            };
            assert!(presses.worst_error() <= 1000);
        }
    }
}
