//! The names that files give to maps and pictures.

use std::path::Path;

use crate::content::model::map::{Image, ImageSource};

/// A file's name without its folder and extension.
pub(crate) fn file_stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

/// The stem of a picture's file; none if there is no picture, or it is not in a file of its own.
pub(crate) fn picture_name(image: Option<&Image>) -> Option<String> {
    match &image?.source {
        ImageSource::File(path) => Some(file_stem(path)),
        _ => None,
    }
}
