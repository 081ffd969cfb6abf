//! Finds a level's tile sheet among the pictures beside it, which may also be photos, screenshots or other art.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use heck::ToSnakeCase;

use super::likeness::{self, Evidence};
use super::sheet::{BuiltIn, SheetRequest};
use crate::content::formats::level::tiled;
use crate::content::formats::{Files, extension, picture, text};
use crate::content::model::picture::Picture;

/// Among more pictures than this, only a name can single one out.
const MAX_PICTURES_DECODED: usize = 16;
const MAX_PIXELS_DECODED: i64 = 2048 * 2048;
/// Words in a file's name that say what it is.
const SHEET_WORDS: [&str; 8] = [
    "tile",
    "tiles",
    "tileset",
    "tilesets",
    "tilesheet",
    "tilemap",
    "chipset",
    "mapchip",
];
/// These say so only as the whole name: `hero_sheet.png` holds no tiles.
const SHEET_NAMES: [&str; 2] = ["sheet", "atlas"];

/// The level's tile sheet and why it is that one; none if no picture beside it plainly is.
///
/// `other_art` are pictures that the level uses for something else.
pub fn sheet_beside(
    files: &dyn Files,
    level: &Path,
    request: &SheetRequest,
    other_art: &[PathBuf],
) -> Option<(PathBuf, &'static str)> {
    let is_map_of_level =
        |picture: &Picture| likeness::is_unmarked_reach_map(picture, request.size);
    for namesake in namesakes(files, level) {
        if !decode(files, &namesake).is_some_and(|picture| is_map_of_level(&picture)) {
            return Some((namesake, "it has the level's name"));
        }
    }
    let mut pictures = unused_pictures(files, level);
    pictures.retain(|picture| !other_art.contains(picture));
    let named: Vec<&PathBuf> = pictures
        .iter()
        .filter(|picture| is_named_as_sheet(picture))
        .collect();
    if let [only] = named[..] {
        return Some((
            only.clone(),
            "the only picture beside it that is named as a tile sheet",
        ));
    }
    // Any other sheet would take away the start and the goal that the designer typed.
    if request.is_typed_for_built_in || pictures.len() > MAX_PICTURES_DECODED {
        return None;
    }

    let mut judged = Vec::new();
    for path in pictures {
        if let Some(picture) = decode(files, &path).filter(|picture| !is_map_of_level(picture)) {
            judged.push((likeness::judge(&picture, request.highest), path));
        }
    }
    let needed = if request.highest <= BuiltIn::TILE_COUNT {
        Evidence::Plain
    } else {
        Evidence::Possible
    };
    let best = judged.iter().map(|(evidence, _)| *evidence).max()?;
    judged.retain(|(evidence, _)| *evidence == best && best >= needed);
    let [(_, only)] = &judged[..] else {
        return None;
    };
    Some((
        only.clone(),
        "the only picture beside it that looks like a tile sheet",
    ))
}

/// The first picture that [`sheet_beside`] would consider, if there is any.
pub fn any_picture_beside(files: &dyn Files, level: &Path) -> Option<PathBuf> {
    namesakes(files, level)
        .into_iter()
        .next()
        .or_else(|| unused_pictures(files, level).into_iter().next())
}

/// The pictures that have the level's name: beside it or, for a folder, in it.
fn namesakes(files: &dyn Files, level: &Path) -> Vec<PathBuf> {
    let level = crate::content::formats::level::paths::ending_in_name(level);
    let mut found = Vec::new();
    let mut name = lower_case(level.file_stem());
    if files.is_folder(&level) {
        name = lower_case(level.file_name());
        found = files_in(files, &level);
    }
    found.extend(files_in(files, level.parent().unwrap_or(Path::new(""))));
    found.retain(|path| lower_case(path.file_stem()) == name && is_users_picture(files, path));
    found
}

/// The pictures in the level's folder that no Tiled file there names.
fn unused_pictures(files: &dyn Files, level: &Path) -> Vec<PathBuf> {
    let level = crate::content::formats::level::paths::ending_in_name(level);
    let folder = if files.is_folder(&level) {
        &level
    } else {
        level.parent().unwrap_or(Path::new(""))
    };
    let neighbours = files_in(files, folder);
    let mut pictures: Vec<PathBuf> = neighbours
        .iter()
        .filter(|path| is_users_picture(files, path))
        .cloned()
        .collect();
    for tiled_file in neighbours
        .iter()
        .filter(|path| tiled::is_any_extension(&extension(path)))
    {
        if !pictures.is_empty()
            && let Ok(bytes) = files.read(tiled_file)
        {
            let text = text::unicode(&bytes).to_lowercase();
            pictures.retain(|picture| !mentions(&text, &lower_case(picture.file_name())));
        }
    }
    pictures
}

fn files_in(files: &dyn Files, folder: &Path) -> Vec<PathBuf> {
    files
        .list(folder)
        .into_iter()
        .filter(|entry| !entry.is_folder)
        .map(|entry| entry.path)
        .collect()
}

/// Whether it is a picture, and not one that we drew.
fn is_users_picture(files: &dyn Files, path: &Path) -> bool {
    picture::EXTENSIONS.contains(&extension(path).as_str())
        && !files.open(path).is_ok_and(picture::is_our_export)
}

/// Whether `name` is the last part of some path in `text`.
fn mentions(text: &str, name: &str) -> bool {
    text.match_indices(name)
        .any(|(start, _)| text[..start].ends_with(['"', '\'', '/', '\\']))
}

fn is_named_as_sheet(path: &Path) -> bool {
    let name = path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .to_snake_case();
    let mut words = name.split(|character: char| !character.is_alphabetic());
    SHEET_NAMES.contains(&name.as_str()) || words.any(|word| SHEET_WORDS.contains(&word))
}

/// None for a picture that is broken, or so large that looking at it would hold up the level.
fn decode(files: &dyn Files, path: &Path) -> Option<Picture> {
    let bytes = files.read(path).ok()?;
    if picture::size(&bytes).ok()?.as_i64vec2().element_product() > MAX_PIXELS_DECODED {
        return None;
    }
    picture::decode(&bytes, None).ok()
}

fn lower_case(name: Option<&OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().to_lowercase()
}
