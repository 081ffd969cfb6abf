//! Turns the X server's key times into our clock's.
//!
//! The server stamps a key as it arrives from the device, so the stamp is right however late we read it.
//! It counts whole milliseconds, rounded down, in 32 bits.

use crate::base::Micros;

const MILLISECOND: Micros = Micros(1000);
/// A server whose stamps are never older than this shares our clock; any other one is on another machine.
const SAME_CLOCK: Micros = Micros(2_000_000);
/// How long a key may take to wake us from a wait on a machine that keeps up.
const WAKING: Micros = Micros(400);
/// How fast two machines' clocks may drift apart.
const DRIFT: f64 = 100e-6;

/// What is known of the server's clock.
#[derive(Debug, Default)]
pub struct KeyClock {
    /// The least that a receipt has been after its stamp, and when that was last settled.
    least_lag: Option<(Micros, Micros)>,
}

impl KeyClock {
    /// When a key moved, given the server's stamp, when we received it, and whether it woke us from a wait.
    pub fn time_of(&mut self, server_millis: u32, received: Micros, woke_us: bool) -> Micros {
        let whole_millis = ((received.0 / 1000) as u32).wrapping_sub(server_millis) as i32;
        let lag = Micros::from_millis(whole_millis.into()) + Micros(received.0 % 1000);
        let least = self.least_lag.map_or(lag, |(least, when)| {
            lag.min(least + (received - when).scaled(DRIFT))
        });
        self.least_lag = Some((least, received));
        let clock_offset = if (-MILLISECOND..SAME_CLOCK).contains(&least) {
            Micros::ZERO
        } else {
            least
        };

        // The key moved in the stamp's millisecond, and before we heard of it.
        let stamp = (received - lag + clock_offset).min(received);
        let latest = received.min(stamp + MILLISECOND);
        let prompt = woke_us && received - latest < WAKING.scaled(0.25);
        let earliest = if prompt {
            stamp.max(latest - WAKING)
        } else {
            stamp
        };
        earliest + (latest - earliest).scaled(0.5)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The worst error over presses on a server whose clock is `ahead` of ours, each received `lag` late.
    fn worst_error(start: i64, ahead: i64, woke_us: bool, lag: impl Fn(i64) -> i64) -> i64 {
        let mut clock = KeyClock::default();
        let errors = (0..500).map(|press| {
            let pressed = start + press * 20_137;
            let stamp = ((pressed + ahead) / 1000) as u32;
            (clock
                .time_of(stamp, Micros(pressed + lag(press)), woke_us)
                .0
                - pressed)
                .abs()
        });
        errors.skip(20).max().unwrap()
    }

    #[test]
    fn a_slow_frame_costs_half_a_millisecond_at_most() {
        assert!(worst_error(5_000_000, 0, false, |press| press * 7919 % 30_000) <= 500);
    }

    #[test]
    fn a_key_that_wakes_us_is_timed_more_finely() {
        assert!(worst_error(5_000_000, 0, true, |_| 60) <= 200);
    }

    #[test]
    fn the_stamp_may_wrap() {
        assert!(worst_error((1000 << 32) - 3_000_000, 0, false, |_| 16_000) <= 500);
    }

    #[test]
    fn another_machines_clock_is_learnt() {
        for ahead in [-4_000_000_123, 9_000_000_456] {
            assert!(
                worst_error(5_000_000_000, ahead, false, |press| if press % 3 == 0 {
                    50
                } else {
                    25_000
                }) <= 1000
            );
        }
    }
}
