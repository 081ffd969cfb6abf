//! Messages on standard error.

use std::io::{self, Write};

use crate::base::{Diagnostic, printable};

/// Tells the user of an error, warning or note.
pub(crate) fn report(diagnostic: &Diagnostic) {
    tell(&format!("{}: {diagnostic}", diagnostic.severity));
}

/// Writes a line to standard error, with its control codes escaped.
pub(crate) fn tell(message: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(message));
}
