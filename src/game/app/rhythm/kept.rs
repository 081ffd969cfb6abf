//! What the rhythm mode saves.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::SystemTime;

use super::old_scores::Findings;
use crate::content::library::saves::{SaveDir, Saved, Saves, Stored};
use crate::content::model::chart::{Fingerprint, Preferences, Replay, ScoreRecord, Scores};
use crate::game::rhythm::ScoreSheet;
use crate::game::ui::rhythm::difficulties::PresetScores;

impl Saved for Preferences {
    const VERSION: u32 = 1;
}

impl Saved for Scores {
    const VERSION: u32 = 2;

    fn from_json(version: u32, json: &str) -> serde_json::Result<Self> {
        if version < 2 {
            serde_json::from_str(json).map(Self::from_version_1)
        } else {
            serde_json::from_str(json)
        }
    }
}

impl Saved for Replay {
    const VERSION: u32 = 1;
}

/// The rhythm mode's settings and scores.
pub struct RhythmSaves {
    /// How the player likes to play.
    pub preferences: Stored<Preferences>,
    /// Every play so far.
    pub scores: Stored<Scores>,
    pub(super) findings: Findings,
}

impl RhythmSaves {
    /// Reads them.
    pub fn open(saves: &Saves) -> Self {
        Self {
            preferences: saves.open(SaveDir::Settings, "rhythm"),
            scores: saves.open(SaveDir::Data, "scores"),
            findings: Findings::new(),
        }
    }

    /// Gives old scores to the charts that have been found for them in the background.
    pub fn update(&mut self) {
        let charts = self.findings.take();
        if !charts.is_empty() {
            self.scores.change(move |scores| {
                for chart in &charts {
                    scores.claim(*chart);
                }
            });
        }
    }

    /// The scores, as the player's preset ranks them.
    pub fn records(&self) -> PresetScores<'_> {
        PresetScores {
            scores: &self.scores,
            preset: self.preferences.preset,
        }
    }

    /// Saves a play. Its replay is written first, so that no score names a replay that is not there.
    pub fn add_play(
        &mut self,
        saves: &Saves,
        chart: Fingerprint,
        replay: Replay,
        tally: &ScoreSheet,
    ) {
        let date = today();
        // The random part keeps apart two games that end a play in the same second.
        let name = format!(
            "{:016x}-{date}-{:08x}",
            replay.fingerprint,
            RandomState::new().hash_one(date) as u32
        );
        let play = ScoreRecord {
            date,
            preset: replay.preset,
            score: tally.score(),
            max_combo: tally.max_combo,
            full_combo: tally.is_full_combo(),
            passed: !tally.life_ran_out,
            replay: name,
            chart_start: Some(chart.start),
        };
        Self::replay(saves, &play.replay).change(move |saved| saved.clone_from(&replay));
        self.scores
            .change(move |scores| scores.add(chart, play.clone()));
    }

    /// The replay that a [`ScoreRecord`] names; an empty one if it is gone.
    pub fn replay(saves: &Saves, name: &str) -> Stored<Replay> {
        saves.open(SaveDir::Data, &replay_file(name))
    }

    /// Where that replay is saved.
    pub(super) fn replay_path(saves: &Saves, name: &str) -> Option<PathBuf> {
        saves.path(SaveDir::Data, &replay_file(name))
    }
}

fn replay_file(name: &str) -> String {
    format!("replays/{}", name.replace(['/', '\\'], ""))
}

/// Seconds since 1970.
pub fn today() -> u64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.as_secs())
}
