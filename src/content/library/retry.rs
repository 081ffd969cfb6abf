//! Waiting for a file that another program holds.
//!
//! Windows refuses to replace or read a file while a virus scanner, an indexer or a sync client has it open.

use std::io;
use std::thread;
use std::time::Duration;

/// The pauses double from 1 ms, so this many tries take two seconds.
const MAX_RETRIES: u32 = 11;
/// Windows' "access denied", "sharing violation" and "lock violation".
const HELD_ON_WINDOWS: [i32; 3] = [5, 32, 33];

/// Tries `action` again for a short while if it fails because the file is held.
pub fn while_held<T>(action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(if cfg!(windows) { &HELD_ON_WINDOWS } else { &[] }, action)
}

fn retry<T>(passing_errors: &[i32], mut action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for attempt in 0..MAX_RETRIES {
        match action() {
            Err(error)
                if error
                    .raw_os_error()
                    .is_some_and(|code| passing_errors.contains(&code)) =>
            {
                thread::sleep(Duration::from_millis(1 << attempt));
            }
            outcome => return outcome,
        }
    }
    action()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many tries an action gets that fails with each of `errors` in turn, and whether it succeeds.
    fn tries(errors: &[i32]) -> (usize, bool) {
        let mut count = 0;
        let outcome = retry(&HELD_ON_WINDOWS, || {
            count += 1;
            errors
                .get(count - 1)
                .map_or(Ok(()), |code| Err(io::Error::from_raw_os_error(*code)))
        });
        (count, outcome.is_ok())
    }

    #[test]
    fn a_held_file_is_waited_for_and_other_errors_are_not() {
        assert_eq!(tries(&[32, 5, 33]), (4, true));
        assert_eq!(tries(&[32, 2]), (2, false));
    }
}
