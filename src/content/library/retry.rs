//! Waiting for a file that another program has open.
//!
//! Windows refuses to replace or read a file while a virus scanner, an indexer or a sync client has it open.

use std::io;
use std::thread;
use std::time::Duration;

/// The pauses double from 1 ms, so this many take two seconds in all.
const MAX_RETRIES: u32 = 11;
/// Windows' error codes for "access denied", "sharing violation" and "lock violation".
const BUSY_CODES: [i32; 3] = [5, 32, 33];

/// Runs `action`. On Windows, tries it again for a short while if the file is busy.
pub(crate) fn retry_while_busy<T>(mut action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    if cfg!(windows) {
        retry_with_backoff(action)
    } else {
        action()
    }
}

fn retry_with_backoff<T>(mut action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for attempt in 0..MAX_RETRIES {
        match action() {
            Err(error) if is_busy(&error) => thread::sleep(Duration::from_millis(1 << attempt)),
            result => return result,
        }
    }
    action()
}

fn is_busy(error: &io::Error) -> bool {
    let code = error.raw_os_error();
    code.is_some_and(|code| BUSY_CODES.contains(&code))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Retries an action that fails with each of `codes` in turn. Gives its result and how often it ran.
    fn retry_through(codes: &[i32]) -> (io::Result<()>, usize) {
        let mut tries = 0;
        let result = retry_with_backoff(|| {
            tries += 1;
            match codes.get(tries - 1) {
                Some(code) => Err(io::Error::from_raw_os_error(*code)),
                None => Ok(()),
            }
        });
        (result, tries)
    }

    #[test]
    fn a_busy_file_is_waited_for() {
        let (result, tries) = retry_through(&[32, 5, 33]);
        assert!(result.is_ok());
        assert_eq!(tries, 4);
    }

    #[test]
    fn another_error_ends_the_wait() {
        let (result, tries) = retry_through(&[32, 2]);
        assert!(result.is_err());
        assert_eq!(tries, 2);
    }
}
