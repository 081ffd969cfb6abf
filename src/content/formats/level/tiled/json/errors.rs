//! Carries our errors through serde, and turns serde's own into ours.

use std::fmt::Display;

use crate::base::Diagnostic;

/// Wraps an error so that it can pass through serde. [`from_serde`] unwraps it.
#[cold]
pub(crate) fn to_serde<E: serde::de::Error>(error: Diagnostic) -> E {
    E::custom(error.message)
}

/// The cause of serde's error, without its line and column.
#[cold]
pub(crate) fn from_serde(error: impl Display) -> Diagnostic {
    let whole = error.to_string();
    match whole.rsplit_once(" at line ") {
        Some((cause, _)) => Diagnostic::error(cause),
        None => Diagnostic::error(whole),
    }
}
