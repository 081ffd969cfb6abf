//! Turns the errors and panics of Symphonia, the decoding library, into diagnostics.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use symphonia::core::errors::Error;

use crate::base::{Diagnostic, Result};

thread_local! {
    /// True while this thread is inside [`catch_panic`].
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, and turns a panic in it into an error. Symphonia panics on some damaged Vorbis headers.
pub(super) fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(silence_caught_panics);
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    result.unwrap_or_else(|_| Err(damaged("the decoder gave up")))
}

/// Installs a panic hook that prints nothing for a panic that will be caught.
fn silence_caught_panics() {
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !IS_CATCHING.get() {
            previous_hook(panic);
        }
    }));
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("the audio is damaged ({cause})"))
}

pub(super) fn to_diagnostic(error: Error) -> Diagnostic {
    match error {
        // Either error can come from a file that is cut short or from one in another format.
        Error::Unsupported(_) | Error::IoError(_) => Diagnostic::error(
            "this is not Ogg Vorbis, MP3, FLAC or uncompressed WAV audio, or it ends too early",
        ),
        other => damaged(other),
    }
}
