//! Slow work on other threads, so that loading never freezes the window.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::base::{Diagnostic, Result};
use crate::content::library::Wake;

/// Starts jobs.
#[derive(Clone)]
pub struct Jobs {
    wake: Option<Wake>,
}

impl Jobs {
    /// Each job gets a thread, and calls `wake` when it is done.
    pub fn threaded(wake: Wake) -> Self {
        Self { wake: Some(wake) }
    }

    /// Each job is done before [`Self::start`] returns, so that a run without a window always goes the same way.
    pub fn immediate() -> Self {
        Self { wake: None }
    }

    /// Starts `work`. If it panics, the job's result is an error.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Job<T> {
        let (sender, receiver) = mpsc::sync_channel(1);
        let run = move || {
            // Nobody is listening if the job was dropped.
            let _ = sender.send(catch_panic(work));
        };
        match self.wake.clone() {
            None => run(),
            Some(wake) => {
                thread::spawn(move || {
                    run();
                    wake();
                });
            }
        }
        Job(Some(receiver))
    }
}

/// Runs `work`, and turns a panic in it into an error that the player can be shown.
pub(super) fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let literal = payload.downcast_ref::<&str>().copied();
        let cause = formatted.or(literal).unwrap_or("no cause was given");
        Err(Diagnostic::error(format!(
            "a bug in the program stopped the loading: {cause}"
        )))
    })
}

/// Work that was started. The default is a job with nothing to give; dropping one discards its result.
pub struct Job<T>(Option<Receiver<Result<T>>>);

impl<T> Job<T> {
    /// The result, once, when it is ready.
    pub fn take(&mut self) -> Option<Result<T>> {
        let result = self.0.as_ref()?.try_recv().ok()?;
        self.0 = None;
        Some(result)
    }

    /// Whether a result is still to be taken.
    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    #[test]
    fn a_job_that_panics_wakes_the_window_and_gives_an_error() {
        let (woken, wakes) = mpsc::channel();
        let jobs = Jobs::threaded(Arc::new(move || woken.send(()).unwrap()));
        let mut job = jobs.start::<()>(|| panic!("out of {}", "cheese"));
        wakes.recv().unwrap();
        assert!(
            job.take()
                .unwrap()
                .unwrap_err()
                .message
                .contains("out of cheese")
        );
        assert!(!job.is_pending());
    }
}
