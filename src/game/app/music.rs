//! The music behind menus and levels.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Job, Jobs};
use crate::base::{Diagnostic, Micros};
use crate::content::formats;
use crate::content::library::GameFiles;
use crate::content::model::sound::{Track, Voices};
use crate::engine::audio::Sound;

/// The tune of the title screen, and of levels that name none.
pub const TITLE_THEME: &str = "assets/music/title.score";

/// Reads the wanted piece in the background and starts it when it is ready.
#[derive(Default)]
pub(super) struct Music {
    wanted: Option<(PathBuf, Voices)>,
    track: Option<Track>,
    loading: Job<Track>,
    is_due: bool,
}

impl Music {
    pub fn ask(&mut self, path: &Path, voices: Voices, files: &Arc<GameFiles>, jobs: &Jobs) {
        if self
            .wanted
            .as_ref()
            .is_none_or(|(wanted, _)| wanted != path)
        {
            let (files, path) = (files.clone(), path.to_owned());
            self.loading = jobs.start(move || formats::sound::read(&*files, &path));
            self.track = None;
        }
        self.wanted = Some((path.to_owned(), voices));
        self.is_due = true;
    }

    /// Gives up a piece that has not started, so that it cannot break in on the next scene's sound.
    pub fn hold(&mut self) {
        self.is_due = false;
    }

    /// Returns why the piece cannot be played, once.
    pub fn update(&mut self, sound: &mut Sound, now: Micros) -> Option<Diagnostic> {
        match self.loading.take() {
            Some(Ok(track)) => self.track = Some(track),
            Some(Err(diagnostic)) => {
                self.wanted = None;
                sound.stop_music();
                return Some(diagnostic);
            }
            None => {}
        }
        if let (true, Some(track), Some((_, voices))) = (self.is_due, &self.track, &self.wanted) {
            sound.play_music(track, *voices, now);
            self.is_due = false;
        }
        None
    }
}
