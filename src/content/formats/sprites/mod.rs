//! Reads `assets/sprites.toml`, which says which picture each sprite sheet is, and its clips.

mod missing_clips;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use self::missing_clips::add_missing_clips;
use super::{Files, beside, picture, text};
use crate::base::{Diagnostic, IVec2, Result, vec2};
use crate::content::model::picture::Picture;
use crate::content::model::sprites::{Art, Clip, SpriteSheet};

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
        Ok(Self {
            path: path.to_owned(),
            entries: text::toml(&files.read(path)?, path)?,
        })
    }

    /// The pictures that it names.
    pub fn picture_files(&self) -> Vec<PathBuf> {
        let names = self
            .entries
            .values()
            .filter_map(|entry| entry.picture.as_ref());
        names.map(|name| beside(&self.path, name)).collect()
    }

    /// Reads its sheets, and takes all that it leaves out from `defaults`, whose own pictures are in `default_files`.
    pub fn load_over(
        &self,
        files: &dyn Files,
        defaults: &Self,
        default_files: &dyn Files,
    ) -> Result<Art> {
        let mut art = Art::default();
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
            let sheet = sheet.map_err(|error| self.locate(&name, error))?;
            art.sheets.insert(name, Arc::new(sheet));
        }
        Ok(art)
    }

    fn load_sheet(&self, files: &dyn Files, entry: &SheetEntry) -> Result<SpriteSheet> {
        let picture = self.load_picture(files, entry)?;
        let frame_size = entry.frame.map_or(picture.size(), IVec2::from);
        build_sheet(picture, frame_size, entry)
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
        let picture = self.load_picture(files, &entry)?;
        let original_frame_size = original.frame(0).size();
        let is_repainted = picture.size() == original.picture.size();
        let frame_size = match entry.frame {
            Some(size) => IVec2::from(size),
            None if is_repainted => original_frame_size,
            None => picture.size(),
        };
        if is_only_the_picture_new {
            let frame_count = (picture.size() / frame_size).element_product() as u32;
            entry.clips.retain(|_, clip| clip.frames[1] < frame_count);
        }
        let mut sheet = build_sheet(picture, frame_size, &entry)?;
        if entry.anchor.is_none() {
            let new_frame_size = sheet.frame(0).size().as_vec2();
            sheet.anchor = original.anchor * new_frame_size / original_frame_size.as_vec2();
        }
        add_missing_clips(name, &mut sheet, original);
        Ok(sheet)
    }

    fn load_picture(&self, files: &dyn Files, entry: &SheetEntry) -> Result<Picture> {
        let Some(name) = &entry.picture else {
            return Err(Diagnostic::error(
                "a new sheet needs a picture, such as picture = \"mine.png\"",
            ));
        };
        let path = beside(&self.path, name);
        picture::decode(&files.read(&path)?, None).map_err(|error| error.in_file(&path))
    }

    /// Adds this file and the sheet's name to an error.
    fn locate(&self, name: &str, error: Diagnostic) -> Diagnostic {
        error.at_part(format!("sheet '{name}'")).in_file(&self.path)
    }
}

fn build_sheet(picture: Picture, frame_size: IVec2, entry: &SheetEntry) -> Result<SpriteSheet> {
    let mut sheet = SpriteSheet::cut(Arc::new(picture), frame_size);
    if let Some([x, y]) = entry.anchor {
        sheet.anchor = vec2(x.into(), y.into());
    }
    for (name, clip_entry) in &entry.clips {
        let clip = build_clip(name, clip_entry, sheet.frames.len())?;
        sheet.clips.insert(name.clone(), clip);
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
