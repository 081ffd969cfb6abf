//! Reads a level again whenever one of its files is saved.

use std::path::PathBuf;
use std::slice;
use std::sync::Arc;

use crate::base::Result;
use crate::content::library::Watch;
use crate::game::app::{Job, Services};
use crate::game::playthrough::{LevelChoice, Room};

#[derive(Default)]
pub struct Reloader {
    /// Why the level on screen is not the one on disk.
    pub error: Option<String>,
    level: PathBuf,
    sources: Vec<PathBuf>,
    watch: Watch,
    job: Job<Arc<Room>>,
}

impl Reloader {
    /// Starts reading `choice`, whether or not it has changed.
    pub fn start(&mut self, choice: &LevelChoice, services: &Services) {
        self.follow(choice, None, services);
        let loader = services.level_loader();
        let choice = choice.clone();
        self.job = services.jobs.start(move || loader.read(choice));
    }

    /// A new version of `choice`, when there is one that is no more broken than `shown`.
    pub fn poll(
        &mut self,
        choice: &LevelChoice,
        shown: Option<&Room>,
        services: &mut Services,
    ) -> Option<Arc<Room>> {
        self.follow(choice, shown, services);
        if !self.job.is_pending() && self.watch.changed() {
            self.start(choice, services);
        }
        let read = self.job.take()?;
        match self.accept(read, shown, services) {
            Ok(room) => {
                self.error = None;
                Some(room)
            }
            Err(error) => {
                self.error = Some(error.to_string());
                self.watch_also(slice::from_ref(&error.file), services);
                services.diagnostics.push(error);
                None
            }
        }
    }

    fn accept(
        &mut self,
        read: Result<Arc<Room>>,
        shown: Option<&Room>,
        services: &Services,
    ) -> Result<Arc<Room>> {
        let room = read?;
        self.watch_also(&room.plan.map.dependencies, services);
        match shown.and_then(|shown| room.new_error(shown)) {
            Some(error) => Err(error),
            None => Ok(room),
        }
    }

    /// Turns to another level's files if a portal has led there.
    fn follow(&mut self, choice: &LevelChoice, shown: Option<&Room>, services: &Services) {
        if self.level == choice.path {
            return;
        }
        *self = Self {
            level: choice.path.clone(),
            ..Self::default()
        };
        let mut paths = shown
            .map(|shown| shown.plan.map.dependencies.clone())
            .unwrap_or_default();
        paths.push(choice.path.clone());
        self.watch_also(&paths, services);
    }

    fn watch_also(&mut self, paths: &[PathBuf], services: &Services) {
        let known = self.sources.len();
        self.sources.extend_from_slice(paths);
        self.sources.sort();
        self.sources.dedup();
        if self.sources.len() > known {
            self.watch = services.watch_paths(&self.sources);
        }
    }
}
