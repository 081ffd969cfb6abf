//! The pictures that go with a song: the backdrop that it is played before, and its cover in the list.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::{ImageBuffer, Rgba, imageops};
use xxhash_rust::xxh3::xxh3_64;

use crate::base::{IVec2, PixelRect};
use crate::content::formats::{Files, chart, picture};
use crate::content::model::picture::Picture;

const BACKDROPS: &str = "assets/worlds";
const STRIPS: [&str; 3] = ["-far.png", "-middle.png", "-near.png"];

/// The picture at `path`, which may be in an archive. A song plays as well without it, so trouble goes unreported.
pub fn load_picture(files: &dyn Files, path: &Path) -> Option<Picture> {
    chart::within(files, path, &mut |files| {
        picture::decode(&files.read(path)?, None)
    })
    .ok()
}

/// The strips, back to front, of the world that a chart's folder is named after. Any other song always gets the
/// same one of the worlds.
pub fn backdrop(files: &dyn Files, chart: &Path, title: &str) -> Vec<Arc<Picture>> {
    let world_of = |path: PathBuf| {
        Some(
            path.file_name()?
                .to_str()?
                .strip_suffix(STRIPS[0])?
                .to_owned(),
        )
    };
    let worlds: Vec<_> = files
        .list(Path::new(BACKDROPS))
        .into_iter()
        .filter_map(|entry| world_of(entry.path))
        .collect();
    let own = worlds
        .iter()
        .find(|world| chart.parent().is_some_and(|folder| folder.ends_with(world)));
    let world =
        own.or_else(|| worlds.get(xxh3_64(title.as_bytes()) as usize % worlds.len().max(1)));
    let read = |strip: &&str| {
        load_picture(
            files,
            &Path::new(BACKDROPS).join(format!("{}{strip}", world?)),
        )
    };
    STRIPS.iter().filter_map(read).map(Arc::new).collect()
}

/// The middle of `picture`, smoothly scaled to cover `size`.
pub fn scale_to_cover(picture: &Picture, size: IVec2) -> Picture {
    let zoom = (picture.size().as_vec2() / size.as_vec2()).min_element();
    let kept = (size.as_vec2() * zoom).as_ivec2().max(IVec2::ONE);
    let part = PixelRect::at((picture.size() - kept) / 2, kept);
    let pixel = |x: u32, y: u32| {
        Rgba(
            picture
                .pixel(part.x + x as i32, part.y + y as i32)
                .to_ne_bytes(),
        )
    };
    let large = ImageBuffer::from_fn(kept.x as u32, kept.y as u32, pixel);
    let small = imageops::thumbnail(&large, size.x as u32, size.y as u32);
    Picture::from_pixels(size, bytemuck::pod_collect_to_vec(small.as_raw()))
}
