//! The player's corrections of the beats of recordings. They are saved, and apply wherever a recording is played.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::base::Result;
use crate::content::formats::Files;
use crate::content::formats::chart::{self, HeardRecording};
use crate::content::library::saves::{SaveDir, Saved, Saves, Stored};
use crate::content::model::chart::{BeatCorrection, Song};

/// The corrections, by the name and length of each recording.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct BeatCorrections {
    recordings: BTreeMap<String, BeatCorrection>,
}

impl Saved for BeatCorrections {
    const VERSION: u32 = 1;
}

impl BeatCorrections {
    pub(super) fn open(saves: &Saves) -> Stored<Self> {
        saves.open(SaveDir::Data, "beats")
    }

    /// A copy of those that are saved, for a job to take along.
    pub(super) fn read(saves: &Saves) -> Self {
        Self::clone(&Self::open(saves))
    }

    pub(super) fn get(&self, recording: &HeardRecording) -> BeatCorrection {
        let saved = self.recordings.get(&recording.saved_name());
        saved.copied().unwrap_or_default()
    }

    pub(super) fn set(&mut self, saved_name: &str, correction: BeatCorrection) {
        if correction == BeatCorrection::default() {
            self.recordings.remove(saved_name);
        } else {
            self.recordings.insert(saved_name.to_owned(), correction);
        }
    }

    /// The song at `path`. If that is a recording, it is charted on the corrected beat.
    pub(super) fn read_song(&self, files: &dyn Files, path: &Path) -> Result<Song> {
        chart::read_corrected(files, path, &|heard| self.get(heard))
    }
}
