//! Keeps the attempt at a level of the story saved, so that the player can quit and go on later.

use super::records;
use crate::base::Vec2;
use crate::game::app::Services;
use crate::game::playthrough::Playthrough;

pub(crate) struct Autosave {
    /// The progress key of the level that the attempt began in.
    level: String,
    /// The hero's checkpoint at the last save.
    checkpoint: Vec2,
}

impl Autosave {
    /// Brings a new playthrough to where the player left its level, if that was saved.
    pub(crate) fn open(playthrough: &mut Playthrough, services: &mut Services) -> Self {
        let level = records::progress_key(playthrough, services);
        if let Some(saved) = services.attempts.get(&level) {
            playthrough.restore(saved);
            services.notify("Going on from where you left. Restart begins the level again.");
        }
        Self {
            level,
            checkpoint: playthrough.level().checkpoint(),
        }
    }

    /// Saves if the hero has reached another checkpoint.
    pub(crate) fn update(&mut self, playthrough: &Playthrough, services: &mut Services) {
        if playthrough.level().checkpoint() != self.checkpoint {
            self.save(playthrough, services);
        }
    }

    /// Saves the attempt. After a win or a restart there is nothing to keep, and the old save is removed.
    pub(crate) fn save(&mut self, playthrough: &Playthrough, services: &mut Services) {
        self.checkpoint = playthrough.level().checkpoint();
        let level = self.level.clone();
        if let Some(attempt) = playthrough.saved_attempt() {
            services.attempts.change(move |attempts| {
                attempts.insert(level.clone(), attempt.clone());
            });
        } else if services.attempts.contains_key(&level) {
            services.attempts.change(move |attempts| {
                attempts.remove(&level);
            });
        }
    }
}
