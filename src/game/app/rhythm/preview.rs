//! Plays a stretch of the song that the player has come to rest on.

use std::path::{Path, PathBuf};

use crate::base::Micros;
use crate::content::library::songs;
use crate::content::model::chart::ListedSong;
use crate::content::model::sound::Track;
use crate::game::app::{Job, Services};

/// Songs that are scrolled past quicker than this are not read.
const REST: Micros = Micros::from_millis(200);
/// How far into a song its preview starts if it names no place.
const USUAL_SHARE: f64 = 0.3;

#[derive(Default)]
pub struct Preview {
    audio: Option<PathBuf>,
    due: Option<Micros>,
    loading: Job<Option<Track>>,
}

impl Preview {
    /// Follows the chosen `song`. Call it once a frame.
    pub fn follow(&mut self, song: Option<&ListedSong>, services: &mut Services) {
        let audio = song.and_then(|song| song.audio.as_deref());
        if self.audio.as_deref() != audio {
            *self = Self {
                audio: audio.map(Path::to_owned),
                due: Some(services.now + REST),
                loading: Job::default(),
            };
        }
        if self.due.take_if(|due| *due <= services.now).is_some() {
            let (files, audio) = (services.files.clone(), self.audio.clone());
            // Broken audio is reported when the song is played.
            self.loading = services.jobs.start(move || {
                audio
                    .map(|audio| songs::load_audio(&*files, &audio))
                    .transpose()
            });
        }
        match self.loading.take() {
            Some(Ok(Some(track))) => {
                let start = song.and_then(|song| {
                    Some(song.preview? - songs::decoder_delay(&track, song.source_game))
                });
                services.sound.preview(
                    &track,
                    start.unwrap_or(track.length().scaled(USUAL_SHARE)),
                    services.now,
                );
            }
            Some(Ok(None) | Err(_)) => services.sound.stop_music(),
            None => {}
        }
    }
}
