//! The names that files give to maps and pictures.

use std::path::Path;

use crate::content::model::map::{Image, ImageSource};

/// A file's name without its folder and extension.
pub(crate) fn file_stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

/// What a game calls a map: its file's stem, or its folder's name if each map is a `level` in a folder of its own.
pub(crate) fn map_name(path: &Path) -> String {
    let stem = file_stem(path);
    let folder = path.parent().and_then(Path::file_name);
    match folder {
        Some(folder) if stem == "level" => folder.to_string_lossy().into_owned(),
        _ => stem,
    }
}

/// The stem of a picture's file; none if there is no picture, or it is not in a file of its own.
pub(crate) fn picture_name(image: Option<&Image>) -> Option<String> {
    match &image?.source {
        ImageSource::File(path) => Some(file_stem(path)),
        _ => None,
    }
}
