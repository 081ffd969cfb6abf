//! Makes the covers that the song list shows.

use std::sync::Arc;

use crate::base::{IVec2, PixelRect, Vec2, ivec2, vec2};
use crate::content::formats::Files;
use crate::content::library::songs;
use crate::content::model::chart::ListedSong;
use crate::content::model::picture::Picture;
use crate::engine::render::{Frame, Quad, rasterise};
use crate::game::app::jobs::catch_panic;
use crate::game::app::{Job, Services};
use crate::game::ui::rhythm::song_list::{Cover, SongEntry};

/// The size of the part of a backdrop that is used for a song with no picture of its own.
const CROP_SIZE: IVec2 = ivec2(320, 180);
/// Where that part is centred, as a fraction of the backdrop's size. The worlds have their landmarks about here.
const CROP_CENTRE: Vec2 = vec2(0.4, 0.47);

/// Makes the cover of a song in the background. The song must have a chart.
pub(crate) fn start_making(entry: &Arc<SongEntry>, services: &Services) -> Job<Cover> {
    let files = services.files.clone();
    let entry = Arc::clone(entry);
    services.jobs.start(move || {
        let song = &entry.song;
        let picture = own_picture(&*files, song).unwrap_or_else(|| backdrop_crop(&*files, song));
        Ok(Cover {
            song_id: entry.id,
            banner: Arc::new(songs::scale_to_cover(&picture, Cover::BANNER)),
            thumbnail: Arc::new(songs::scale_to_cover(&picture, Cover::THUMBNAIL)),
        })
    })
}

fn own_picture(files: &dyn Files, song: &ListedSong) -> Option<Picture> {
    let path = song.picture.as_ref()?;
    // Without this, a picture that makes its decoder panic would be tried again in every frame.
    catch_panic(|| Ok(songs::load_picture(files, path))).ok()?
}

fn backdrop_crop(files: &dyn Files, song: &ListedSong) -> Picture {
    let mut frame = Frame::new(CROP_SIZE);
    for layer in songs::backdrop(files, &song.charts[0].file, &song.title) {
        let centre = (layer.size().as_vec2() * CROP_CENTRE).as_ivec2();
        let target = PixelRect::at(CROP_SIZE / 2 - centre, layer.size());
        frame
            .world
            .push(Quad::new(&layer, layer.bounds(), target.to_rect()));
    }
    rasterise(&frame)
}
