//! Plays a part of the song that is selected in the list.

use std::path::{Path, PathBuf};

use crate::base::Micros;
use crate::content::library::songs;
use crate::content::model::chart::ListedSong;
use crate::content::model::sound::Track;
use crate::game::app::{Job, Services};

/// Songs that are scrolled past quicker than this are not read.
const LOAD_DELAY: Micros = Micros::from_millis(200);
/// How far into a song its preview starts, from 0 to 1, if its file does not say.
const DEFAULT_POSITION: f64 = 0.3;

#[derive(Default)]
pub(crate) struct SongPreview {
    /// The audio of the selected song.
    audio: Option<PathBuf>,
    load_at: Option<Micros>,
    /// Gives `None` for a song with no audio.
    loading: Job<Option<Track>>,
}

impl SongPreview {
    /// Follows the selected `song`. Call it once a frame.
    pub(crate) fn update(&mut self, song: Option<&ListedSong>, services: &mut Services) {
        let audio = song.and_then(|song| song.audio.as_deref());
        if self.audio.as_deref() != audio {
            self.audio = audio.map(Path::to_owned);
            self.load_at = Some(services.now + LOAD_DELAY);
            self.loading = Job::default();
        }
        if self.load_at.is_some_and(|time| time <= services.now) {
            self.load_at = None;
            self.start_loading(services);
        }
        match self.loading.take() {
            Some(Ok(Some(track))) => {
                let start = start_time(song, &track);
                services.sound.preview(&track, start, services.now);
            }
            // Broken audio is reported when the song is played.
            Some(Ok(None) | Err(_)) => services.sound.stop_music(),
            None => {}
        }
    }

    fn start_loading(&mut self, services: &Services) {
        let files = services.files.clone();
        let audio = self.audio.clone();
        self.loading = services.jobs.start(move || match audio {
            Some(path) => songs::load_audio(&*files, &path).map(Some),
            None => Ok(None),
        });
    }
}

fn start_time(song: Option<&ListedSong>, track: &Track) -> Micros {
    if let Some(song) = song
        && let Some(preview) = song.preview
    {
        return preview - songs::decoder_delay(track, song.source_game);
    }
    track.length().scaled(DEFAULT_POSITION)
}
