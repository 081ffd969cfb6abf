//! `assets/sprites.toml`: which picture each sprite sheet is, and its clips.

mod gaps;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use super::{Files, beside, picture, text};
use crate::base::{Diagnostic, IVec2, Result};
use crate::content::model::picture::Picture;
use crate::content::model::sprites::{Art, Clip, SpriteSheet};

/// A sprite list whose pictures have not been read yet.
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
    let nothing = SpriteList {
        path: PathBuf::new(),
        entries: BTreeMap::new(),
    };
    SpriteList::read(files, path)?.load_over(files, &nothing, files)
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
        self.entries
            .values()
            .filter_map(|entry| Some(beside(&self.path, entry.picture.as_ref()?)))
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
        let mut entries = defaults.entries.clone();
        entries.extend(self.entries.clone());
        for (name, entry) in entries {
            let mut sheet = self.sheet(files, &entry);
            if let Some(default) = defaults.entries.get(&name)
                && (sheet.is_err() || entry != *default)
            {
                sheet = self.replacement(
                    files,
                    &name,
                    entry,
                    default,
                    &defaults.sheet(default_files, default)?,
                );
            }
            let sheet = sheet.map_err(|error| self.blame(&name, error))?;
            art.sheets.insert(name, Arc::new(sheet));
        }
        Ok(art)
    }

    fn sheet(&self, files: &dyn Files, entry: &SheetEntry) -> Result<SpriteSheet> {
        let picture = self.picture(files, entry)?;
        let frame_size = entry.frame.map_or(picture.size(), IVec2::from);
        cut(picture, frame_size, entry)
    }

    /// The sheet that takes the place of `original`, and has all that the game will ask of it.
    fn replacement(
        &self,
        files: &dyn Files,
        name: &str,
        mut entry: SheetEntry,
        default: &SheetEntry,
        original: &SpriteSheet,
    ) -> Result<SpriteSheet> {
        let is_only_the_picture_new = entry == *default;
        entry.picture = entry.picture.or_else(|| default.picture.clone());
        let picture = self.picture(files, &entry)?;
        let is_repainted = picture.size() == original.picture.size();
        let usual_frame_size = if is_repainted {
            original.frame(0).size()
        } else {
            picture.size()
        };
        let frame_size = entry.frame.map_or(usual_frame_size, IVec2::from);
        if is_only_the_picture_new {
            let frame_count = (picture.size() / frame_size).element_product();
            entry
                .clips
                .retain(|_, clip| clip.frames[1] < frame_count as u32);
        }
        let mut sheet = cut(picture, frame_size, &entry)?;
        if entry.anchor.is_none() {
            sheet.anchor = original.anchor * sheet.frame(0).size().as_vec2()
                / original.frame(0).size().as_vec2();
        }
        gaps::fill(name, &mut sheet, original);
        Ok(sheet)
    }

    fn picture(&self, files: &dyn Files, entry: &SheetEntry) -> Result<Picture> {
        let Some(name) = &entry.picture else {
            return Err(Diagnostic::error(
                "a new sheet needs a picture, such as picture = \"mine.png\"",
            ));
        };
        let path = beside(&self.path, name);
        picture::decode(&files.read(&path)?, None).map_err(|error| error.in_file(&path))
    }

    fn blame(&self, name: &str, error: Diagnostic) -> Diagnostic {
        error.at_part(format!("sheet '{name}'")).in_file(&self.path)
    }
}

fn cut(picture: Picture, frame_size: IVec2, entry: &SheetEntry) -> Result<SpriteSheet> {
    let mut sheet = SpriteSheet::cut(Arc::new(picture), frame_size);
    if let Some(anchor) = entry.anchor {
        sheet.anchor = anchor.map(f32::from).into();
    }
    for (
        name,
        &ClipEntry {
            frames: [first, last],
            loops,
            fps,
        },
    ) in &entry.clips
    {
        let count = sheet.frames.len();
        if first > last || last as usize >= count {
            return Err(Diagnostic::error(format!(
                "clip '{name}' runs from {first} to {last}, but there are {count} frames, from 0"
            )));
        }
        let clip = Clip {
            first,
            last,
            loops: loops.unwrap_or(true),
            fps: fps.unwrap_or(Clip::DEFAULT_FPS),
        };
        sheet.clips.insert(name.clone(), clip);
    }
    Ok(sheet)
}
