//! The keys that a listener has heard, kept until SDL reports them too.

use crate::base::Micros;
use crate::content::model::input::{Key, KeyEvent};

/// SDL never reports some keys, such as those that an input method takes. They are forgotten after this long.
const MAX_AGE: Micros = Micros::from_millis(10);

/// When a batch of events was read.
#[derive(Clone, Copy)]
pub(crate) struct Receipt {
    pub time: Micros,
    /// Whether the events ended a wait, in which case they happened only just now.
    pub ended_wait: bool,
}

/// Hears keys beside SDL, and knows when they moved.
pub(super) trait KeyListener {
    /// Adds the keys that have moved since the last call to `keys`, oldest first.
    fn read(&mut self, receipt: Receipt, keys: &mut Vec<KeyEvent>);
}

/// What a listener has heard and SDL has not reported yet.
pub(super) struct KeyLog {
    /// Oldest first.
    keys: Vec<KeyEvent>,
    last_update: Micros,
}

impl Default for KeyLog {
    fn default() -> Self {
        Self {
            // More than move between two frames, so that the list never has to grow.
            keys: Vec::with_capacity(64),
            last_update: Micros::ZERO,
        }
    }
}

impl KeyLog {
    /// Forgets what SDL has had time to report, and adds what `listener` has heard.
    pub(super) fn update(&mut self, listener: &mut dyn KeyListener, receipt: Receipt) {
        let oldest = self.last_update - MAX_AGE;
        self.keys.retain(|event| event.time >= oldest);
        self.last_update = receipt.time;
        listener.read(receipt, &mut self.keys);
    }

    /// When `key` went down or up, if the listener has heard that.
    ///
    /// All that the key did before is forgotten, so an event that the listener heard too late cannot lend its time
    /// to the next press.
    pub(super) fn take(&mut self, key: Key, down: bool) -> Option<Micros> {
        while let Some(index) = self.keys.iter().position(|event| event.key == key) {
            let event = self.keys.remove(index);
            if event.down == down {
                return Some(event.time);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl KeyListener for Vec<KeyEvent> {
        fn read(&mut self, _: Receipt, keys: &mut Vec<KeyEvent>) {
            keys.append(self);
        }
    }

    /// Updates `log` at the millisecond `at`, with keys that moved at the given milliseconds.
    fn hear(log: &mut KeyLog, at: i64, moves: &[(i64, Key, bool)]) {
        let mut heard = Vec::new();
        for &(millis, key, down) in moves {
            let time = Micros::from_millis(millis);
            heard.push(KeyEvent { time, key, down });
        }
        let receipt = Receipt {
            time: Micros::from_millis(at),
            ended_wait: false,
        };
        log.update(&mut heard, receipt);
    }

    fn millis(log: &mut KeyLog, key: Key, down: bool) -> Option<f64> {
        log.take(key, down).map(Micros::millis)
    }

    #[test]
    fn each_tap_of_a_slow_frame_gets_its_own_time() {
        let mut log = KeyLog::default();
        let moves = [
            (10, Key::Z, true),
            (20, Key::X, true),
            (30, Key::Z, false),
            (40, Key::Z, true),
        ];
        hear(&mut log, 900, &moves);
        for (time, key, down) in moves {
            assert_eq!(millis(&mut log, key, down), Some(time as f64));
        }
    }

    #[test]
    fn a_press_that_was_heard_late_or_repeated_does_not_time_the_next() {
        let mut log = KeyLog::default();
        assert_eq!(millis(&mut log, Key::Z, true), None);
        hear(&mut log, 30, &[(1, Key::Z, true), (20, Key::Z, true)]);
        assert_eq!(millis(&mut log, Key::Z, false), None);
        hear(&mut log, 60, &[(31, Key::Z, false), (50, Key::Z, true)]);
        assert_eq!(millis(&mut log, Key::Z, true), Some(50.0));
    }

    #[test]
    fn a_key_that_sdl_never_reports_is_forgotten() {
        let mut log = KeyLog::default();
        hear(&mut log, 10, &[(5, Key::Z, true), (6, Key::Z, false)]);
        hear(&mut log, 200, &[]);
        hear(&mut log, 230, &[(220, Key::Z, true)]);
        assert_eq!(millis(&mut log, Key::Z, true), Some(220.0));
    }
}
