//! A sprite sheet that is a file by itself: a picture, a picture with Aseprite's JSON, or an Aseprite file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::timeline::FRAMES;
use super::{aseprite_file, aseprite_json};
use crate::base::{Diagnostic, IVec2, Result};
use crate::content::formats::picture::{self, aseprite};
use crate::content::formats::{Files, beside, extension};
use crate::content::model::map::Value;
use crate::content::model::picture::Picture;
use crate::content::model::sprites::SpriteSheet;

const ASEPRITE_EXTENSIONS: [&str; 2] = ["aseprite", "ase"];

/// What such a file holds.
pub(super) enum SheetSource {
    /// A picture that does not say where its frames are.
    Plain(Picture),
    /// Frames, with clips if they have tags.
    Framed(SpriteSheet),
}

/// Reads a sheet. A plain picture is cut into square frames if it is a row of them.
pub(crate) fn read_sheet(files: &dyn Files, path: &Path) -> Result<SpriteSheet> {
    match read_source(files, path)? {
        SheetSource::Framed(sheet) => Ok(sheet),
        SheetSource::Plain(picture) => {
            let frame_size = strip_frame_size(picture.size());
            cut_into_frames(picture, frame_size).map_err(|error| error.in_file(path))
        }
    }
}

/// [`SpriteSheet::cut`], for a frame size that a file has chosen.
pub(super) fn cut_into_frames(picture: Picture, frame_size: IVec2) -> Result<SpriteSheet> {
    if frame_size.min_element() < 1 {
        return Err(Diagnostic::error("a frame needs a width and a height"));
    }
    let counts = (picture.size() / frame_size).max(IVec2::ONE);
    FRAMES.check(counts.as_u64vec2().element_product())?;
    Ok(SpriteSheet::cut(Arc::new(picture), frame_size))
}

/// The picture, and then the JSON that may lie beside it. `path` may be either.
pub(crate) fn sheet_files(path: &Path) -> Vec<PathBuf> {
    match extension(path).as_str() {
        "json" => vec![path.with_extension("png"), path.to_owned()],
        other if ASEPRITE_EXTENSIONS.contains(&other) => vec![path.to_owned()],
        _ => vec![path.to_owned(), path.with_extension("json")],
    }
}

/// The sheet that a property in `file` names, if the property is one for sprites and its value is a file.
#[inline]
pub(crate) fn file_named_by(name: &str, value: &Value, file: &Path) -> Option<PathBuf> {
    if !name.ends_with("sprite") {
        return None;
    }
    match value.plain() {
        Value::File(path) if is_sheet_file(path) => Some(path.to_path_buf()),
        Value::Text(text) if is_sheet_file(Path::new(text.trim())) => {
            Some(beside(file, text.trim()))
        }
        _ => None,
    }
}

/// The size of the frames in a picture of `size`: squares if it is a row of them, and else the whole.
pub(super) fn strip_frame_size(size: IVec2) -> IVec2 {
    if size.y > 0 && size.x % size.y == 0 {
        IVec2::splat(size.y)
    } else {
        size
    }
}

pub(super) fn read_source(files: &dyn Files, path: &Path) -> Result<SheetSource> {
    let paths = sheet_files(path);
    let bytes = files.read(&paths[0])?;
    if aseprite::recognises(&bytes) {
        let sheet = aseprite_file::read(&bytes).and_then(|timeline| timeline.into_sheet());
        return sheet
            .map(SheetSource::Framed)
            .map_err(|error| error.in_file(path));
    }
    let picture = picture::decode(&bytes, None).map_err(|error| error.in_file(&paths[0]))?;
    match paths.get(1) {
        Some(json) if json == path || files.is_file(json) => {
            with_json(files, json, picture).map_err(|error| error.in_file(json))
        }
        _ => Ok(SheetSource::Plain(picture)),
    }
}

fn with_json(files: &dyn Files, json: &Path, picture: Picture) -> Result<SheetSource> {
    match aseprite_json::read(&files.read(json)?, json, &picture)? {
        Some(timeline) => Ok(SheetSource::Framed(timeline.into_sheet()?)),
        None => Ok(SheetSource::Plain(picture)),
    }
}

fn is_sheet_file(path: &Path) -> bool {
    let extension = extension(path);
    let mut known = picture::EXTENSIONS.iter().chain(&ASEPRITE_EXTENSIONS);
    extension == "json" || known.any(|known| *known == extension)
}
