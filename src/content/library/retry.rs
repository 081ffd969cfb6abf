//! Waiting for a file that another program has open.
//!
//! Windows refuses to replace or read a file while a virus scanner, an indexer or a sync client has it open.

use std::io;
use std::thread;
use std::time::Duration;

/// The pauses double from 1 ms, so this many take two seconds in all.
const MAX_RETRIES: u32 = 11;
/// Windows' error codes.
const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
const LOCK_VIOLATION: i32 = 33;

const HELD_CODES: &[i32] = &[SHARING_VIOLATION, LOCK_VIOLATION];
/// Replacing a file that is open is denied too.
const BUSY_CODES: &[i32] = &[ACCESS_DENIED, SHARING_VIOLATION, LOCK_VIOLATION];

/// Runs `action`. On Windows, tries it again for a short while if the file is busy.
pub(crate) fn retry_while_busy<T>(action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(if cfg!(windows) { BUSY_CODES } else { &[] }, action)
}

/// Like [`retry_while_busy`], but a refusal is final, so that a folder of forbidden files is quick to get through.
pub(super) fn retry_while_held<T>(action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(if cfg!(windows) { HELD_CODES } else { &[] }, action)
}

fn retry<T>(codes: &[i32], mut action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let may_pass = |error: &io::Error| {
        error
            .raw_os_error()
            .is_some_and(|code| codes.contains(&code))
    };
    for attempt in 0..MAX_RETRIES {
        match action() {
            Err(error) if may_pass(&error) => thread::sleep(Duration::from_millis(1 << attempt)),
            result => return result,
        }
    }
    action()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Retries an action that fails with each of `codes` in turn. Gives its result and how often it ran.
    fn retry_through(codes: &[i32]) -> (io::Result<()>, usize) {
        let mut tries = 0;
        let result = retry(BUSY_CODES, || {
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
