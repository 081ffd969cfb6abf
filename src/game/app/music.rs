//! The music behind menus and levels.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Job, Jobs};
use crate::base::{Micros, Result};
use crate::content::formats;
use crate::content::library::GameFiles;
use crate::content::model::sound::{Track, Voices};
use crate::engine::audio::Sound;

/// Reads a track in the background, and starts it when it is ready.
#[derive(Default)]
pub(crate) struct BackgroundMusic {
    /// The file that has been read or is being read.
    path: Option<PathBuf>,
    loading: Job<Track>,
    track: Option<Track>,
    /// The voices to start the track with. None if it is not waiting to start.
    pending_start: Option<Voices>,
}

impl BackgroundMusic {
    /// Asks for the track at `path`. It is read only if it is not the one that was last asked for.
    pub(crate) fn play(
        &mut self,
        path: &Path,
        voices: Voices,
        files: &Arc<GameFiles>,
        jobs: &Jobs,
    ) {
        self.pending_start = Some(voices);
        if self.path.as_deref() == Some(path) {
            return;
        }
        let files = Arc::clone(files);
        let path = path.to_owned();
        self.path = Some(path.clone());
        self.track = None;
        self.loading = jobs.start(move || formats::sound::read(&*files, &path));
    }

    /// Keeps a track that has not started from starting, so that it cannot break in on the next scene's sound.
    pub(crate) fn cancel_start(&mut self) {
        self.pending_start = None;
    }

    /// Starts the track if it has become ready. If it cannot be read, the error is returned once.
    pub(crate) fn update(&mut self, sound: &mut Sound, now: Micros) -> Result<()> {
        match self.loading.take() {
            Some(Ok(track)) => self.track = Some(track),
            Some(Err(error)) => {
                self.path = None;
                sound.stop_music();
                return Err(error);
            }
            None => {}
        }
        if let Some(track) = &self.track
            && let Some(voices) = self.pending_start
        {
            sound.play_music(track, voices, now);
            self.pending_start = None;
        }
        Ok(())
    }
}
