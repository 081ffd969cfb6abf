//! The changes that have been taught to one map, saved or not, so that each can be undone.

use std::mem;
use std::path::{Path, PathBuf};

use crate::base::Result;
use crate::content::library::{GameFiles, SidecarChange, revert_save, save_edits};
use crate::content::model::map::{SaveScope, SidecarEdit};

/// The edits of one click or key.
type TeachStep = Vec<SidecarEdit>;

struct SavedSteps {
    steps: Vec<TeachStep>,
    changes: Vec<SidecarChange>,
}

/// Both lists are oldest first.
#[derive(Default)]
pub(super) struct TeachHistory {
    saves: Vec<SavedSteps>,
    unsaved: Vec<TeachStep>,
}

impl TeachHistory {
    pub(super) fn add(&mut self, step: TeachStep) {
        self.unsaved.push(step);
    }

    /// The edits of the last unsaved step.
    pub(super) fn last_step(&self) -> &[SidecarEdit] {
        self.unsaved.last().map_or(&[], Vec::as_slice)
    }

    /// Makes edits part of the last unsaved step, so that they are undone together.
    pub(super) fn add_to_last_step(&mut self, edits: Vec<SidecarEdit>) {
        if let Some(step) = self.unsaved.last_mut() {
            step.extend(edits);
        }
    }

    /// How many clicks and keys have not been saved.
    pub(super) fn unsaved_count(&self) -> usize {
        self.unsaved.len()
    }

    pub(super) fn unsaved_edits(&self) -> Vec<SidecarEdit> {
        self.unsaved.concat()
    }

    pub(super) fn discard_unsaved(&mut self) {
        self.unsaved.clear();
    }

    /// Saves all that is unsaved, and returns the files that were written.
    pub(super) fn save(
        &mut self,
        files: &GameFiles,
        level: &Path,
        scope: SaveScope,
    ) -> Result<Vec<PathBuf>> {
        let changes = save_edits(files, level, &self.unsaved_edits(), scope)?;
        let paths = changes.iter().map(|change| change.path.clone()).collect();
        let steps = mem::take(&mut self.unsaved);
        self.saves.push(SavedSteps { steps, changes });
        Ok(paths)
    }

    /// Takes the last save out of its files, so that its steps are unsaved again. Returns whether there was one.
    pub(super) fn reopen_last_save(&mut self) -> Result<bool> {
        let Some(last) = self.saves.last_mut() else {
            return Ok(false);
        };
        revert_save(&last.changes)?;
        self.unsaved = mem::take(&mut last.steps);
        self.saves.pop();
        Ok(true)
    }

    /// Takes back the last unsaved step.
    pub(super) fn undo(&mut self) {
        self.unsaved.pop();
    }
}
