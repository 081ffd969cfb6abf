//! The decoding library's failures as messages.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use symphonia::core::errors::Error;

use crate::base::{Diagnostic, Result};

thread_local! {
    static GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, and turns a panic in it into a message. Symphonia asserts on some damaged Vorbis headers.
pub(super) fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    static HUSHED: Once = Once::new();
    HUSHED.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !GUARDED.get() {
                report(panic);
            }
        }));
    });
    let outer = GUARDED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    GUARDED.set(outer);
    result.unwrap_or_else(|_| Err(damaged("the decoder gave up")))
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("the audio is damaged ({cause})"))
}

pub(super) fn explain(error: Error) -> Diagnostic {
    match error {
        // The search for a known header reports a cut file and a foreign one in either way.
        Error::Unsupported(_) | Error::IoError(_) => Diagnostic::error(
            "this is not Ogg Vorbis, MP3, FLAC or uncompressed WAV audio, or it ends too early",
        ),
        other => damaged(other),
    }
}
