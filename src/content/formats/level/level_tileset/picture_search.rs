//! Finds a level's tile sheet among the pictures beside it, which may also be photos, screenshots or other art.

use std::path::{Path, PathBuf};

use heck::ToSnakeCase;

use super::built_in;
use super::likeness::{self, SheetLikeness};
use super::request::TilesetRequest;
use crate::content::formats::level::paths::{ending_in_name, file_name, stem};
use crate::content::formats::level::tiled;
use crate::content::formats::{Files, absolute, extension, picture, text};
use crate::content::model::picture::Picture;

/// Among more pictures than this, only a name can single one out.
const MAX_PICTURES_DECODED: usize = 16;
/// Looking at a larger picture would hold up the level.
const MAX_PIXELS_DECODED: i64 = 2048 * 2048;
/// A picture with one of these words in its name is a tile sheet.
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
/// These count only as the whole name: `hero_sheet.png` holds no tiles.
const SHEET_NAMES: [&str; 2] = ["sheet", "atlas"];

/// A picture that is taken for the level's tile sheet.
pub(crate) struct FoundSheet {
    /// The picture.
    pub path: PathBuf,
    /// Why this one, for the list of guesses.
    pub reason: &'static str,
}

/// Looks for the sheet by the level's name, then by a name such as `tiles.png`, and then by how pictures look.
pub(crate) fn find_sheet(
    files: &dyn Files,
    level: &Path,
    request: &TilesetRequest,
    backdrops: &[PathBuf],
) -> Option<FoundSheet> {
    for path in pictures_with_level_name(files, level) {
        let picture = decode(files, &path);
        if !picture.is_some_and(|picture| likeness::is_old_check_map(&picture, request.level_size))
        {
            let reason = "it has the level's name";
            return Some(FoundSheet { path, reason });
        }
    }

    let mut pictures = pictures_unused_by_tiled(files, level);
    for backdrop in backdrops {
        pictures.retain(|picture| !is_same_path(picture, backdrop));
    }
    if let Some(path) = only_one_named_as_sheet(&pictures) {
        let reason = "the only picture beside it that is named as a tile sheet";
        return Some(FoundSheet { path, reason });
    }

    // Any other sheet would take away the start and the goal that the designer typed.
    if request.is_typed_for_built_in || pictures.len() > MAX_PICTURES_DECODED {
        return None;
    }
    let path = only_one_that_looks_like_a_sheet(files, pictures, request)?;
    let reason = "the only picture beside it that looks like a tile sheet";
    Some(FoundSheet { path, reason })
}

/// The first picture that [`find_sheet`] would consider, if there is any.
pub(crate) fn any_picture_beside(files: &dyn Files, level: &Path) -> Option<PathBuf> {
    let mut pictures = pictures_with_level_name(files, level);
    if pictures.is_empty() {
        pictures = pictures_unused_by_tiled(files, level);
    }
    pictures.into_iter().next()
}

/// The pictures that have the level's name. For a folder, those inside it come before those beside it.
fn pictures_with_level_name(files: &dyn Files, level: &Path) -> Vec<PathBuf> {
    let level = ending_in_name(level);
    let mut name = stem(&level);
    let mut pictures = Vec::new();
    if files.is_folder(&level) {
        name = file_name(&level);
        pictures = files.list_files(&level);
    }
    pictures.extend(files.list_files(folder_of(&level)));
    let name = name.to_lowercase();
    pictures.retain(|path| stem(path).to_lowercase() == name && is_users_picture(files, path));
    pictures
}

/// The pictures in the level's folder that no Tiled file there names.
///
/// A Tiled file with the level's own name does not count: it is likely the same level, made by `convert`.
fn pictures_unused_by_tiled(files: &dyn Files, level: &Path) -> Vec<PathBuf> {
    let level = ending_in_name(level);
    let (name, neighbours) = if files.is_folder(&level) {
        (file_name(&level), files.list_files(&level))
    } else {
        (stem(&level), files.list_files(folder_of(&level)))
    };
    let name = name.to_lowercase();
    let mut pictures = neighbours.clone();
    pictures.retain(|path| is_users_picture(files, path));
    for neighbour in &neighbours {
        if pictures.is_empty() {
            break;
        }
        if tiled::is_any_extension(&extension(neighbour))
            && stem(neighbour).to_lowercase() != name
            && let Ok(bytes) = files.read(neighbour)
        {
            let content = text::unicode(&bytes).to_lowercase();
            pictures.retain(|picture| !mentions(&content, picture));
        }
    }
    pictures
}

fn only_one_named_as_sheet(pictures: &[PathBuf]) -> Option<PathBuf> {
    let mut named = pictures.to_vec();
    named.retain(|picture| is_named_as_sheet(picture));
    if named.len() == 1 { named.pop() } else { None }
}

/// The picture that looks more like a sheet than all others, if it looks enough like one.
fn only_one_that_looks_like_a_sheet(
    files: &dyn Files,
    pictures: Vec<PathBuf>,
    request: &TilesetRequest,
) -> Option<PathBuf> {
    let mut clear = Vec::new();
    let mut possible = Vec::new();
    for path in pictures {
        let Some(picture) = decode(files, &path) else {
            continue;
        };
        if likeness::is_old_check_map(&picture, request.level_size) {
            continue;
        }
        match likeness::rate(&picture, request.highest_number) {
            SheetLikeness::Clear => clear.push(path),
            SheetLikeness::Possible => possible.push(path),
            SheetLikeness::Unlikely => {}
        }
    }
    // If the built-in sheet has too few tiles, even a doubtful picture is the better guess.
    let built_in_is_too_small = request.highest_number > built_in::TILE_COUNT;
    let mut best = if clear.is_empty() && built_in_is_too_small {
        possible
    } else {
        clear
    };
    if best.len() == 1 { best.pop() } else { None }
}

/// Whether it is a picture, and not one that this program drew.
fn is_users_picture(files: &dyn Files, path: &Path) -> bool {
    let is_picture = picture::EXTENSIONS.contains(&extension(path).as_str());
    is_picture && !files.open(path).is_ok_and(picture::is_our_export)
}

/// Whether the name of `file` is the last part of some path in `lower_case_text`.
fn mentions(lower_case_text: &str, file: &Path) -> bool {
    let name = file_name(file).to_lowercase();
    let mut matches = lower_case_text.match_indices(&name);
    matches.any(|(start, _)| lower_case_text[..start].ends_with(['"', '\'', '/', '\\']))
}

fn is_named_as_sheet(path: &Path) -> bool {
    let name = stem(path).to_snake_case();
    let mut words = name.split(|character: char| !character.is_alphabetic());
    SHEET_NAMES.contains(&name.as_str()) || words.any(|word| SHEET_WORDS.contains(&word))
}

/// A sidecar may name a file in any letter case, and from any folder above.
fn is_same_path(first: &Path, second: &Path) -> bool {
    let normalised = |path: &Path| absolute(path).to_string_lossy().to_lowercase();
    normalised(first) == normalised(second)
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// None for a picture that is broken or too large to look at.
fn decode(files: &dyn Files, path: &Path) -> Option<Picture> {
    let bytes = files.read(path).ok()?;
    let size = picture::size(&bytes).ok()?;
    if size.as_i64vec2().element_product() > MAX_PIXELS_DECODED {
        return None;
    }
    picture::decode(&bytes, None).ok()
}
