//! The pictures that go with a song: the backdrop that it is played in front of, and its cover in the list.

use std::path::Path;
use std::sync::Arc;

use image::{ImageBuffer, Rgba, imageops};
use xxhash_rust::xxh3::xxh3_64;

use crate::base::{IVec2, ivec2};
use crate::content::formats::{Files, beside, chart, picture};
use crate::content::model::chart::Chart;
use crate::content::model::picture::Picture;

const BACKDROP_FOLDER: &str = "assets/worlds";
/// A backdrop's layers, back to front. Each file's name is its world's name with one of these endings.
const LAYER_ENDINGS: [&str; 3] = ["-far.png", "-middle.png", "-near.png"];
/// A picture that is smaller than this on either side is a banner or a jacket, and would be a blur behind a song.
const MIN_BACKGROUND_SIZE: IVec2 = ivec2(512, 300);
/// Larger backgrounds are reduced to fit in this.
const MAX_BACKGROUND_SIZE: IVec2 = ivec2(1920, 1440);

/// The picture at `path`, which may be in an archive. A song plays as well without it, so errors are not reported.
pub(crate) fn load_picture(files: &dyn Files, path: &Path) -> Option<Picture> {
    let bytes = chart::read_through_archives(files, path).ok()?;
    picture::decode(&bytes, None).ok()
}

/// The chart's own picture, if it has one that can fill a window.
pub(crate) fn background(files: &dyn Files, chart: &Chart) -> Option<Picture> {
    let picture = load_picture(files, &beside(&chart.file, chart.background.as_ref()?))?;
    if picture.size().cmplt(MIN_BACKGROUND_SIZE).any() {
        return None;
    }
    let size = picture.size().as_vec2();
    let scale = (MAX_BACKGROUND_SIZE.as_vec2() / size).min_element();
    if scale >= 1.0 {
        return Some(picture);
    }
    Some(scale_to_cover(&picture, (size * scale).ceil().as_ivec2()))
}

/// The layers of a song's backdrop, back to front.
pub(crate) fn backdrop(files: &dyn Files, chart_file: &Path, title: &str) -> Vec<Arc<Picture>> {
    let worlds = world_names(files);
    let Some(world) = choose_world(&worlds, chart_file, title) else {
        return Vec::new();
    };
    let mut layers = Vec::new();
    for ending in LAYER_ENDINGS {
        let path = Path::new(BACKDROP_FOLDER).join(format!("{world}{ending}"));
        if let Some(picture) = load_picture(files, &path) {
            layers.push(Arc::new(picture));
        }
    }
    layers
}

fn world_names(files: &dyn Files) -> Vec<String> {
    let mut worlds = Vec::new();
    for entry in files.list(Path::new(BACKDROP_FOLDER)) {
        let name = entry.path.file_name().and_then(|name| name.to_str());
        if let Some(world) = name.and_then(|name| name.strip_suffix(LAYER_ENDINGS[0])) {
            worlds.push(world.to_owned());
        }
    }
    worlds
}

/// The world that the chart's folder is named after. Any other song gets one by its title, and so always the same one.
fn choose_world<'a>(worlds: &'a [String], chart_file: &Path, title: &str) -> Option<&'a String> {
    let folder = chart_file.parent().unwrap_or(Path::new(""));
    if let Some(world) = worlds.iter().find(|world| folder.ends_with(world)) {
        return Some(world);
    }
    let hash = xxh3_64(title.as_bytes()) as usize;
    worlds.get(hash % worlds.len().max(1))
}

/// The middle of `picture`, smoothly scaled to cover `size`.
pub(crate) fn scale_to_cover(picture: &Picture, size: IVec2) -> Picture {
    let scale = (picture.size().as_vec2() / size.as_vec2()).min_element();
    let crop_size = (size.as_vec2() * scale).as_ivec2().max(IVec2::ONE);
    let corner = (picture.size() - crop_size) / 2;
    let cropped = ImageBuffer::from_fn(crop_size.x as u32, crop_size.y as u32, |x, y| {
        let pixel = picture.pixel(corner.x + x as i32, corner.y + y as i32);
        Rgba(pixel.to_ne_bytes())
    });
    let scaled = imageops::thumbnail(&cropped, size.x as u32, size.y as u32);
    Picture::from_pixels(size, bytemuck::pod_collect_to_vec(scaled.as_raw()))
}
