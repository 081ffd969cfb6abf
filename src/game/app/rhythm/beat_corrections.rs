//! The player's corrections of the beats of recordings. They are saved, and apply wherever a recording is played.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::formats::chart::HeardRecording;
use crate::content::library::saves::Saved;
use crate::content::model::chart::BeatCorrection;

/// The corrections, by the name and length of each recording.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct BeatCorrections {
    recordings: BTreeMap<String, BeatCorrection>,
}

impl Saved for BeatCorrections {
    const VERSION: u32 = 1;
}

impl BeatCorrections {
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
}
