//! `assets/sprites.toml`: which picture each sprite sheet is, and its clips.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use super::{Files, beside, picture, text};
use crate::base::{Diagnostic, Result};
use crate::model::sprites::{Art, Clip, SpriteSheet};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SheetEntry {
    picture: String,
    frame: Option<[i32; 2]>,
    anchor: Option<[i16; 2]>,
    #[serde(default)]
    clips: BTreeMap<String, ClipEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ClipEntry {
    frames: [u32; 2],
    loops: Option<bool>,
    fps: Option<f32>,
}

/// Reads a sprite list and the pictures that it names.
pub fn read(files: &dyn Files, path: &Path) -> Result<Art> {
    let entries: BTreeMap<String, SheetEntry> = text::toml(&files.read(path)?, path)?;
    let sheets = entries.into_iter().map(|(name, entry)| {
        let sheet =
            read_sheet(files, path, entry).map_err(|error| error.at_part(format!("sheet '{name}'")).in_file(path))?;
        Ok((name, Arc::new(sheet)))
    });
    Ok(Art { sheets: sheets.collect::<Result<_>>()? })
}

/// The pictures that a sprite list names.
pub fn picture_files(files: &dyn Files, path: &Path) -> Result<Vec<PathBuf>> {
    let entries: BTreeMap<String, SheetEntry> = text::toml(&files.read(path)?, path)?;
    Ok(entries.values().map(|entry| beside(path, &entry.picture)).collect())
}

fn read_sheet(files: &dyn Files, list: &Path, entry: SheetEntry) -> Result<SpriteSheet> {
    let path = beside(list, &entry.picture);
    let picture = picture::decode(&files.read(&path)?, None).map_err(|error| error.in_file(&path))?;
    let frame_size = entry.frame.map_or(picture.size(), Into::into);
    let mut sheet = SpriteSheet::cut(Arc::new(picture), frame_size);
    if let Some(anchor) = entry.anchor {
        sheet.anchor = anchor.map(f32::from).into();
    }
    for (name, ClipEntry { frames: [first, last], loops, fps }) in entry.clips {
        let count = sheet.frames.len();
        if first > last || last as usize >= count {
            return Err(Diagnostic::error(format!(
                "clip '{name}' runs from {first} to {last}, but there are {count} frames, from 0"
            )));
        }
        let clip = Clip { first, last, loops: loops.unwrap_or(true), fps: fps.unwrap_or(Clip::DEFAULT_FPS) };
        sheet.clips.insert(name, clip);
    }
    Ok(sheet)
}
