//! Slow work on other threads, so that loading never freezes the window.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::base::{Diagnostic, Result};
use crate::content::library::Wake;

/// Starts jobs.
#[derive(Clone)]
pub(crate) struct Jobs {
    wake: Option<Wake>,
}

impl Jobs {
    /// With a `wake`, each job gets a thread and calls `wake` when it is done. With none, each job is done before
    /// [`Self::start`] returns, so that a run without a window always goes the same way.
    pub(super) fn new(wake: Option<Wake>) -> Self {
        Self { wake }
    }

    /// Starts `work`. If it panics, the job's result is an error.
    pub(crate) fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Job<T> {
        let (sender, receiver) = mpsc::sync_channel(1);
        let run = move || {
            let result = catch_panic(work);
            // Sending fails only if the job was dropped, and then nobody wants the result.
            let _ = sender.send(result);
        };
        if let Some(wake) = self.wake.clone() {
            thread::spawn(move || {
                run();
                wake();
            });
        } else {
            run();
        }
        Job {
            receiver: Some(receiver),
        }
    }

    /// Drops `value` as a job, for one that is so large that freeing it would hold up a frame.
    pub(crate) fn discard(&self, value: impl Send + 'static) {
        self.start(move || {
            drop(value);
            Ok(())
        });
    }
}

/// Runs `work`, and turns a panic in it into an error that the player can be shown.
pub(super) fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    match panic::catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => result,
        Err(payload) => {
            let cause = panic_message(payload.as_ref());
            let message = format!("a bug in the program stopped the loading: {cause}");
            Err(Diagnostic::error(message))
        }
    }
}

fn panic_message(payload: &dyn Any) -> &str {
    if let Some(formatted) = payload.downcast_ref::<String>() {
        formatted
    } else if let Some(literal) = payload.downcast_ref::<&str>() {
        literal
    } else {
        "no cause was given"
    }
}

/// Work that has been started. Dropping a job discards its result. The default job never has one.
pub(crate) struct Job<T> {
    receiver: Option<Receiver<Result<T>>>,
}

impl<T> Job<T> {
    /// The result, if it is ready. It is given only once.
    pub(crate) fn take(&mut self) -> Option<Result<T>> {
        let receiver = self.receiver.as_ref()?;
        let result = receiver.try_recv().ok()?;
        self.receiver = None;
        Some(result)
    }

    /// Whether a result is still to be taken.
    pub(crate) fn is_pending(&self) -> bool {
        self.receiver.is_some()
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { receiver: None }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, mpsc};

    use super::Jobs;

    #[test]
    fn a_job_that_panics_wakes_the_window_and_gives_an_error() {
        let (wake_sender, wakes) = mpsc::channel();
        let jobs = Jobs::new(Some(Arc::new(move || wake_sender.send(()).unwrap())));
        let mut job = jobs.start::<()>(|| panic!("out of {}", "cheese"));
        wakes.recv().unwrap();

        let error = job.take().unwrap().unwrap_err();
        assert!(error.message.contains("out of cheese"));
        assert!(!job.is_pending());
    }
}
