//! The flag `--level`, which every command has.

use std::path::PathBuf;

use crate::base::{Diagnostic, Result};
use crate::content::formats::level::{has_named_levels, level_in};

/// Turns the path of each project into that of its level called `name`.
pub(super) fn choose_level(paths: &mut [PathBuf], name: &str) -> Result<()> {
    if paths.is_empty() {
        return Err(Diagnostic::error("--level needs an LDtk project"));
    }
    for path in paths {
        if !has_named_levels(path) {
            let error = Diagnostic::error("this is no LDtk project, so --level does not apply");
            return Err(error.in_file(path));
        }
        *path = level_in(path, name);
    }
    Ok(())
}
