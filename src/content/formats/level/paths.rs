//! Arithmetic on paths. Levels come from any operating system, so both kinds of slash and drive letters are understood.

use std::path::{Path, PathBuf};

use path_clean::PathClean;

use crate::content::formats::{absolute, beside};

/// The most characters that [`safe_name`] keeps.
const MAX_NAME_LENGTH: usize = 50;

/// The path that `file` means by `reference`, which may be relative, a `file:` address or a Windows path.
pub(crate) fn resolve(file: &Path, reference: &str) -> PathBuf {
    let reference = strip_scheme(reference);
    if is_absolute(reference) {
        PathBuf::from(reference.replace('\\', "/")).clean()
    } else {
        beside(file, reference)
    }
}

/// Whether a path starts at a root, a drive or a scheme, on any system.
pub(crate) fn is_absolute(path: &str) -> bool {
    let first_part = path.split(['/', '\\']).next().unwrap_or_default();
    path.starts_with(['/', '\\']) || first_part.ends_with(':')
}

/// A reference without its `file:` or `file://`.
pub(crate) fn strip_scheme(reference: &str) -> &str {
    match reference.strip_prefix("file:") {
        Some(rest) => rest.strip_prefix("//").unwrap_or(rest),
        None => reference,
    }
}

/// The same path, ending in a name and not in `.` or `..`.
pub(crate) fn ending_in_name(path: &Path) -> PathBuf {
    let path = path.clean();
    if path.file_name().is_some() {
        path
    } else {
        absolute(&path)
    }
}

/// The folders around a file, nearest first, up to the root.
///
/// Those that `file` spells out keep their relative form, so that messages show them as the user typed them.
pub(crate) fn folders_above(file: &Path) -> Vec<PathBuf> {
    let file = ending_in_name(file);
    let mut folders = Vec::new();
    for folder in file.ancestors().skip(1) {
        folders.push(folder.to_owned());
        // Taking a part off `../..` would lead down again.
        if folder.ends_with("..") {
            break;
        }
    }
    for folder in absolute(&file).ancestors().skip(1 + folders.len()) {
        folders.push(folder.to_owned());
    }
    folders
}

/// A file's name without its folder.
pub(crate) fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

/// A file's name without its folder and extension.
pub(crate) fn stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

/// A file name made from a map's text, which must not be able to choose another folder.
pub(crate) fn safe_name(text: &str) -> String {
    let mut name = String::new();
    for character in text.chars().take(MAX_NAME_LENGTH) {
        let is_safe = character.is_alphanumeric() || " -_".contains(character);
        name.push(if is_safe { character } else { '_' });
    }
    match name.trim() {
        "" => "unnamed".to_owned(),
        trimmed => trimmed.to_owned(),
    }
}
