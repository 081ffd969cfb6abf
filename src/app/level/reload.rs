//! Reads a level again whenever one of its files is saved.

use std::path::PathBuf;

use super::loading::{LevelChoice, Loaded, Loader};
use crate::app::{Job, Services};
use crate::base::Diagnostic;
use crate::library::Watch;

#[derive(Default)]
pub struct Reloader {
    /// Why the level on screen is not the one on disk.
    pub trouble: Option<String>,
    level: PathBuf,
    sources: Vec<PathBuf>,
    watch: Watch,
    job: Job<Loaded>,
}

impl Reloader {
    /// Starts reading `choice`, whether or not it has changed.
    pub fn start(&mut self, choice: &LevelChoice, services: &Services) {
        self.follow(choice, None, services);
        let (loader, choice) = (Loader::new(services), choice.clone());
        self.job = services.jobs.start(move || loader.load(choice));
    }

    /// A new version of `choice`, when there is one that is no more broken than `shown`.
    pub fn poll(&mut self, choice: &LevelChoice, shown: Option<&Loaded>, services: &mut Services) -> Option<Loaded> {
        self.follow(choice, shown, services);
        if !self.job.is_pending() && self.watch.changed() {
            self.start(choice, services);
        }
        let fresh = self.job.take()?.and_then(|fresh| {
            self.watch_also(&fresh.plan.map.sources, services);
            shown.and_then(|shown| new_error(&fresh, shown)).map_or(Ok(fresh), Err)
        });
        self.trouble = fresh.as_ref().err().map(Diagnostic::to_string);
        fresh
            .inspect_err(|trouble| self.watch_also(std::slice::from_ref(&trouble.file), services))
            .map_err(|trouble| services.troubles.push(trouble))
            .ok()
    }

    /// Turns to another level's files if a portal has led there.
    fn follow(&mut self, choice: &LevelChoice, shown: Option<&Loaded>, services: &Services) {
        if self.level != choice.path {
            *self = Self { level: choice.path.clone(), ..Self::default() };
            let sources = shown.map_or(&[][..], |shown| &shown.plan.map.sources);
            self.watch_also(&[sources, std::slice::from_ref(&choice.path)].concat(), services);
        }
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

/// A half-written tileset or picture does not stop a map from loading, but should not replace a good one.
fn new_error(fresh: &Loaded, shown: &Loaded) -> Option<Diagnostic> {
    let was_broken = |file: &PathBuf| shown.plan.map.problems.iter().any(|old| old.is_error() && old.file == *file);
    fresh.plan.map.problems.iter().find(|problem| problem.is_error() && !was_broken(&problem.file)).cloned()
}
