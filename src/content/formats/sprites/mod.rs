//! Reads sprite sheets: single files, and `assets/sprites.toml`, which gives sheets their names.

mod aseprite_file;
mod aseprite_json;
mod missing_clips;
mod sheet_file;
mod timeline;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use self::missing_clips::add_missing_clips;
use self::sheet_file::{SheetSource, cut_into_frames, read_source, strip_frame_size};
pub(crate) use self::sheet_file::{file_named_by, read_sheet, sheet_files};
use super::level::budget::{LEVEL_PIXELS, LimitCounter};
use super::{Files, beside, text};
use crate::base::limits::Limit;
use crate::base::{Diagnostic, IVec2, Result, vec2};
use crate::content::model::sprites::{Art, Clip, SpriteSheet};

const LIST_BYTES: Limit = Limit {
    max: 1 << 20,
    what: "bytes in a sprite list",
};
const LIST_PIXELS: Limit = Limit {
    what: "pixels in all sheets",
    ..LEVEL_PIXELS
};
const LIST_FRAMES: Limit = Limit {
    max: 2_000_000,
    what: "frames in all sheets",
};

/// A sprite list whose pictures have not been read yet.
#[derive(Default)]
pub struct SpriteList {
    path: PathBuf,
    entries: BTreeMap<String, SheetEntry>,
}

#[derive(Clone, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
struct SheetEntry {
    picture: Option<String>,
    frame: Option<[i32; 2]>,
    anchor: Option<[i16; 2]>,
    #[serde(default)]
    clips: BTreeMap<String, ClipEntry>,
}

#[derive(Clone, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
struct ClipEntry {
    frames: [u32; 2],
    loops: Option<bool>,
    fps: Option<f32>,
}

/// Reads a sprite list and the pictures that it names.
pub fn read(files: &dyn Files, path: &Path) -> Result<Art> {
    let list = SpriteList::read(files, path)?;
    list.load_over(files, &SpriteList::default(), files)
}

impl SpriteList {
    /// Reads the list at `path`.
    pub fn read(files: &dyn Files, path: &Path) -> Result<Self> {
        let bytes = files.read(path)?;
        let checked = LIST_BYTES.check(bytes.len() as u64);
        checked.map_err(|error| error.in_file(path))?;
        Ok(Self {
            path: path.to_owned(),
            entries: text::toml(&bytes, path)?,
        })
    }

    /// The pictures that it names, and the JSON files that may lie beside them.
    pub fn picture_files(&self) -> Vec<PathBuf> {
        let names = self
            .entries
            .values()
            .filter_map(|entry| entry.picture.as_ref());
        names
            .flat_map(|name| sheet_files(&beside(&self.path, name)))
            .collect()
    }

    /// Reads its sheets, and takes all that it leaves out from `defaults`, whose own pictures are in `default_files`.
    pub fn load_over(
        &self,
        files: &dyn Files,
        defaults: &Self,
        default_files: &dyn Files,
    ) -> Result<Art> {
        let mut art = Art::default();
        let mut pixels = LimitCounter::new(LIST_PIXELS);
        let mut frames = LimitCounter::new(LIST_FRAMES);
        let mut entries = defaults.entries.clone();
        entries.extend(self.entries.clone());
        for (name, entry) in entries {
            let mut sheet = self.load_sheet(files, &entry);
            // An unchanged entry can fail too, if the user has replaced its picture by one with fewer frames.
            if let Some(default) = defaults.entries.get(&name)
                && (sheet.is_err() || entry != *default)
            {
                let original = defaults.load_sheet(default_files, default)?;
                sheet = self.load_replacement(files, &name, entry, default, &original);
            }
            let locate = |error| self.locate(&name, error);
            let sheet = sheet.map_err(locate)?;
            pixels
                .spend(sheet.picture.bounds().area())
                .map_err(locate)?;
            frames.spend(sheet.frames.len() as u64).map_err(locate)?;
            art.sheets.insert(name, Arc::new(sheet));
        }
        Ok(art)
    }

    fn load_sheet(&self, files: &dyn Files, entry: &SheetEntry) -> Result<SpriteSheet> {
        let sheet = match self.load_source(files, entry)? {
            SheetSource::Framed(sheet) => sheet,
            SheetSource::Plain(picture) => {
                let frame_size = entry.frame.map_or(picture.size(), IVec2::from);
                cut_into_frames(picture, frame_size)?
            }
        };
        apply_entry(sheet, entry)
    }

    /// The sheet that takes the place of `original`, and has all that the game will ask of it.
    fn load_replacement(
        &self,
        files: &dyn Files,
        name: &str,
        mut entry: SheetEntry,
        default: &SheetEntry,
        original: &SpriteSheet,
    ) -> Result<SpriteSheet> {
        let is_only_the_picture_new = entry == *default;
        if entry.picture.is_none() {
            entry.picture = default.picture.clone();
        }
        let mut sheet = match self.load_source(files, &entry)? {
            SheetSource::Framed(sheet) => sheet,
            SheetSource::Plain(picture) => {
                let frame_size = match entry.frame {
                    Some(size) => IVec2::from(size),
                    None if picture.size() == original.picture.size() => original.frame(0).size(),
                    None if original.frames.len() > 1 => strip_frame_size(picture.size()),
                    None => picture.size(),
                };
                cut_into_frames(picture, frame_size)?
            }
        };
        if is_only_the_picture_new {
            let frame_count = sheet.frames.len() as u32;
            entry.clips.retain(|_, clip| clip.frames[1] < frame_count);
        }
        let frame_size = sheet.frame(0).size().as_vec2();
        let has_pivot = sheet.anchor != frame_size * vec2(0.5, 1.0);
        if !has_pivot {
            sheet.anchor = original.anchor * frame_size / original.frame(0).size().as_vec2();
        }
        let mut sheet = apply_entry(sheet, &entry)?;
        add_missing_clips(name, &mut sheet, original);
        Ok(sheet)
    }

    fn load_source(&self, files: &dyn Files, entry: &SheetEntry) -> Result<SheetSource> {
        let Some(name) = &entry.picture else {
            return Err(Diagnostic::error(
                "a new sheet needs a picture, such as picture = \"mine.png\"",
            ));
        };
        read_source(files, &beside(&self.path, name))
    }

    /// Adds this file and the sheet's name to an error.
    fn locate(&self, name: &str, error: Diagnostic) -> Diagnostic {
        error.at_part(format!("sheet '{name}'")).in_file(&self.path)
    }
}

/// Gives a sheet the anchor and the clips that its entry states.
fn apply_entry(mut sheet: SpriteSheet, entry: &SheetEntry) -> Result<SpriteSheet> {
    if let Some([x, y]) = entry.anchor {
        sheet.anchor = vec2(x.into(), y.into());
    }
    for (name, clip_entry) in &entry.clips {
        let clip = build_clip(name, clip_entry, sheet.frames.len())?;
        sheet.clips.insert(name.to_lowercase(), clip);
    }
    Ok(sheet)
}

fn build_clip(name: &str, entry: &ClipEntry, frame_count: usize) -> Result<Clip> {
    let [first, last] = entry.frames;
    if first > last || last as usize >= frame_count {
        return Err(Diagnostic::error(format!(
            "clip '{name}' runs from {first} to {last}, but there are {frame_count} frames, from 0"
        )));
    }
    Ok(Clip {
        first,
        last,
        loops: entry.loops.unwrap_or(true),
        fps: entry.fps.unwrap_or(Clip::DEFAULT_FPS),
    })
}
