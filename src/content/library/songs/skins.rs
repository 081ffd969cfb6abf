//! Finds skins, which are folders of pictures, and reads them.

use std::path::Path;
use std::sync::Arc;

use super::pictures::scale_to_cover;
use crate::base::{Diagnostic, Result, ivec2, limits};
use crate::content::formats::{Files, extension, picture};
use crate::content::model::chart::{
    ArrowDirection, MAX_LANES, NoteSkin, SkinLanes, SkinPart, SkinPicture,
};
use crate::content::model::picture::{Picture, Pixel};

/// Each folder in this one is a skin.
pub(crate) const SKIN_FOLDER: &str = "assets/skins";
/// Wider pictures are smoothly reduced to this, since drawing only picks the nearest pixel.
const MAX_KEPT_WIDTH: i32 = 128;
/// A pixel counts as grey if its channels differ by at most this, which allows for a tinted outline.
const MAX_GREY_SPREAD: u8 = 24;

const PARTS: [(&str, SkinPart); 6] = [
    ("note", SkinPart::Note),
    ("receptor", SkinPart::Receptor),
    ("mine", SkinPart::Mine),
    ("body", SkinPart::Body),
    ("tail", SkinPart::Tail),
    ("bead", SkinPart::Bead),
];

const DIRECTIONS: [(&str, ArrowDirection); 9] = [
    ("left", ArrowDirection::Left),
    ("down", ArrowDirection::Down),
    ("up", ArrowDirection::Up),
    ("right", ArrowDirection::Right),
    ("down-left", ArrowDirection::DownLeft),
    ("up-left", ArrowDirection::UpLeft),
    ("up-right", ArrowDirection::UpRight),
    ("down-right", ArrowDirection::DownRight),
    ("center", ArrowDirection::Center),
];

/// The names of all skins, in order.
pub(crate) fn skin_names(files: &dyn Files) -> Vec<String> {
    let mut names = Vec::new();
    for entry in files.list(Path::new(SKIN_FOLDER)) {
        let name = entry.path.file_name().and_then(|name| name.to_str());
        if entry.is_folder
            && let Some(name) = name
        {
            names.push(name.to_owned());
        }
    }
    names
}

/// Reads the skin called `name`. Each picture that cannot be used is left out, and adds to `warnings`.
pub(crate) fn read_skin(files: &dyn Files, name: &str, warnings: &mut Vec<Diagnostic>) -> NoteSkin {
    let folder = Path::new(SKIN_FOLDER).join(name);
    let mut paths = files.list_files(&folder);
    paths.retain(|path| picture::EXTENSIONS.contains(&extension(path).as_str()));
    let mut skin = NoteSkin::default();
    if let Err(error) = check_picture_count(paths.len()) {
        let message = format!("{}, so the usual shapes are shown", error.message);
        warnings.push(Diagnostic::warning(message).in_file(folder));
        return skin;
    }
    for path in paths {
        if let Err(error) = add_picture(files, &path, &mut skin) {
            let message = format!("{}; the picture is skipped", error.message);
            warnings.push(Diagnostic::warning(message).in_file(path));
        }
    }
    skin
}

fn check_picture_count(count: usize) -> Result<()> {
    if count == 0 {
        return Err(Diagnostic::error("this skin is missing or has no pictures"));
    }
    limits::SKIN_PICTURES.check(count as u64)
}

fn add_picture(files: &dyn Files, path: &Path, skin: &mut NoteSkin) -> Result<()> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let key = parse_name(&stem.to_lowercase().replace(['_', ' '], "-"))?;
    if skin.pictures.contains_key(&key) {
        return Err(Diagnostic::error(
            "another picture of the skin has the same name",
        ));
    }
    let bytes = files.read(path)?;
    limits::SKIN_PICTURE_SIDE.check(picture::size(&bytes)?.max_element() as u64)?;
    let mut picture = picture::decode(&bytes, None)?;
    if picture.bounds().is_empty() {
        return Err(Diagnostic::error("it has no pixels"));
    }
    if picture.size().x > MAX_KEPT_WIDTH {
        picture = reduced(&picture);
    }
    let is_grey = picture.pixels().iter().copied().all(is_grey);
    let picture = Arc::new(picture);
    skin.pictures.insert(key, SkinPicture { picture, is_grey });
    Ok(())
}

/// Reads a name such as `note`, `note-up-left` or `note-4of7`.
fn parse_name(name: &str) -> Result<(SkinPart, SkinLanes)> {
    let (part_name, lanes_name) = name.split_once('-').unwrap_or((name, ""));
    let Some(&(_, part)) = PARTS.iter().find(|(known, _)| *known == part_name) else {
        let known = PARTS.map(|(known, _)| known).join(", ");
        let message = format!("the name of a skin's picture starts with one of {known}");
        return Err(Diagnostic::error(message));
    };
    let Some(lanes) = parse_lanes(lanes_name) else {
        let message =
            format!("'{lanes_name}' is not a direction such as 'up-left' or a lane such as '4of7'");
        return Err(Diagnostic::error(message));
    };
    Ok((part, lanes))
}

fn parse_lanes(name: &str) -> Option<SkinLanes> {
    if name.is_empty() {
        return Some(SkinLanes::All);
    }
    if let Some(&(_, direction)) = DIRECTIONS.iter().find(|(known, _)| *known == name) {
        return Some(SkinLanes::Pointing(direction));
    }
    let (number, lanes) = name.split_once("of")?;
    let number: usize = number.parse().ok()?;
    let lanes: usize = lanes.parse().ok()?;
    let lane = number.checked_sub(1)?;
    (lane < lanes && lanes <= MAX_LANES).then_some(SkinLanes::One { lane, lanes })
}

fn reduced(picture: &Picture) -> Picture {
    let size = picture.size();
    let height = (size.y * MAX_KEPT_WIDTH + size.x - 1) / size.x;
    scale_to_cover(picture, ivec2(MAX_KEPT_WIDTH, height))
}

fn is_grey(pixel: Pixel) -> bool {
    // The channels are premultiplied, so the colour of a nearly clear pixel hardly counts.
    let [_, red, green, blue] = pixel.to_be_bytes();
    let spread = red.max(green).max(blue) - red.min(green).min(blue);
    spread <= MAX_GREY_SPREAD
}
