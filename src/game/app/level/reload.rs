//! Hot reload: reads a level again whenever one of its files is saved.

use std::path::PathBuf;
use std::slice;
use std::sync::Arc;

use crate::base::Diagnostic;
use crate::content::library::Watch;
use crate::game::app::{Job, Services};
use crate::game::playthrough::{LevelChoice, Room};

#[derive(Default)]
pub(crate) struct Reloader {
    /// Why the latest version on disk is not the one on screen.
    pub error: Option<String>,
    /// The level that is being watched.
    level: PathBuf,
    /// Its file, and every other file that a version of it has needed.
    watched_files: Vec<PathBuf>,
    watch: Watch,
    reading: Job<Arc<Room>>,
}

impl Reloader {
    /// A reloader that starts by reading `choice`.
    pub(crate) fn loading(choice: &LevelChoice, services: &Services) -> Self {
        let mut reloader = Self::watching(choice, None, services);
        reloader.start_reading(choice, services);
        reloader
    }

    fn watching(choice: &LevelChoice, on_screen: Option<&Room>, services: &Services) -> Self {
        let mut files = vec![choice.path.clone()];
        if let Some(room) = on_screen {
            files.extend_from_slice(&room.plan.map.dependencies);
        }
        let mut reloader = Self {
            level: choice.path.clone(),
            ..Self::default()
        };
        reloader.watch_also(&files, services);
        reloader
    }

    /// A new version of `choice`, when there is one that has no error which the one `on_screen` lacks.
    pub(crate) fn poll(
        &mut self,
        choice: &LevelChoice,
        on_screen: Option<&Room>,
        services: &mut Services,
    ) -> Option<Arc<Room>> {
        // A portal may have led to another level.
        if self.level != choice.path {
            *self = Self::watching(choice, on_screen, services);
        }
        if !self.reading.is_pending() && self.watch.changed() {
            self.start_reading(choice, services);
        }

        let room = match self.reading.take()? {
            Ok(room) => room,
            Err(error) => {
                self.reject(error, services);
                return None;
            }
        };
        self.watch_also(&room.plan.map.dependencies, services);
        if let Some(older) = on_screen
            && let Some(error) = room.new_error(older)
        {
            self.reject(error, services);
            return None;
        }
        self.error = None;
        Some(room)
    }

    fn start_reading(&mut self, choice: &LevelChoice, services: &Services) {
        let loader = services.level_loader();
        let choice = choice.clone();
        self.reading = services.jobs.start(move || loader.read(choice));
    }

    /// Keeps the error for the screen, and waits for the file that it names to be saved again.
    fn reject(&mut self, error: Diagnostic, services: &mut Services) {
        self.error = Some(error.to_string());
        self.watch_also(slice::from_ref(&error.file), services);
        services.diagnostics.push(error);
    }

    fn watch_also(&mut self, files: &[PathBuf], services: &Services) {
        let old_count = self.watched_files.len();
        self.watched_files.extend_from_slice(files);
        self.watched_files.sort();
        self.watched_files.dedup();
        if self.watched_files.len() > old_count {
            self.watch = services.watch_paths(&self.watched_files);
        }
    }
}
