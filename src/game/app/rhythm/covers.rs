//! Makes the covers of the songs in view.

use std::sync::Arc;

use crate::base::{IVec2, PixelRect, Vec2, ivec2, vec2};
use crate::content::formats::Files;
use crate::content::library::songs;
use crate::content::model::chart::ListedSong;
use crate::content::model::picture::Picture;
use crate::engine::render::{Frame, Quad, rasterise};
use crate::game::app::jobs::catch_panic;
use crate::game::app::{Job, Services};
use crate::game::ui::rhythm::song_list::Cover;

/// The part of a backdrop that stands in for a song's own picture.
const VIEW: IVec2 = ivec2(320, 180);
/// Where that part is centred, as a share of the backdrop's size. The worlds have their landmarks about here.
const FOCUS: Vec2 = vec2(0.4, 0.47);

/// Starts on the cover of `song`, which must have a chart.
pub fn start(song: &ListedSong, services: &Services) -> Job<(ListedSong, Cover)> {
    let (files, song) = (services.files.clone(), song.clone());
    services.jobs.start(move || {
        let own = catch_panic(|| {
            Ok(song
                .picture
                .as_deref()
                .and_then(|path| songs::load_picture(&*files, path)))
        });
        let picture = own
            .ok()
            .flatten()
            .unwrap_or_else(|| view_of_backdrop(&*files, &song));
        let [banner, thumbnail] = [Cover::BANNER, Cover::THUMBNAIL]
            .map(|size| Arc::new(songs::scale_to_cover(&picture, size)));
        Ok((song, Cover { banner, thumbnail }))
    })
}

fn view_of_backdrop(files: &dyn Files, song: &ListedSong) -> Picture {
    let mut frame = Frame::new(VIEW);
    for strip in songs::backdrop(files, &song.charts[0].file, &song.title) {
        let focus = (strip.size().as_vec2() * FOCUS).as_ivec2();
        frame.world.push(Quad::new(
            &strip,
            strip.bounds(),
            PixelRect::at(VIEW / 2 - focus, strip.size()).to_rect(),
        ));
    }
    rasterise(&frame)
}
