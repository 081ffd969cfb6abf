//! What the rhythm mode saves: preferences, scores, replays and corrected beats.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

use super::beat_corrections::BeatCorrections;
use super::old_score_search::OldScoreFindings;
use crate::content::library::saves::{SaveDir, Saved, Saves, Stored};
use crate::content::model::chart::{
    Fingerprint, LibrarySettings, Preferences, Replay, ScoreRecord, Scores,
};
use crate::game::rhythm::ScoreSheet;
use crate::game::ui::rhythm::difficulties::PresetScores;

impl Saved for Preferences {
    const VERSION: u32 = 2;

    fn from_json(version: u32, json: &str) -> serde_json::Result<Self> {
        if version < 2 {
            Self::from_version_1(json)
        } else {
            serde_json::from_str(json)
        }
    }
}

impl Saved for Scores {
    const VERSION: u32 = 3;

    fn from_json(version: u32, json: &str) -> serde_json::Result<Self> {
        if version < 2 {
            serde_json::from_str(json).map(Self::from_version_1)
        } else {
            serde_json::from_str(json)
        }
    }
}

impl Saved for LibrarySettings {
    const VERSION: u32 = 1;
}

impl Saved for Replay {
    const VERSION: u32 = 2;
}

/// The rhythm mode's settings and scores.
pub(crate) struct RhythmSaves {
    /// How the player likes to play.
    pub preferences: Stored<Preferences>,
    /// Every play so far.
    pub scores: Stored<Scores>,
    /// The song list's order, filters and favourites.
    pub library: Stored<LibrarySettings>,
    pub(super) beats: Stored<BeatCorrections>,
    pub(super) old_score_findings: OldScoreFindings,
}

impl RhythmSaves {
    /// Reads them.
    pub(crate) fn open(saves: &Saves) -> Self {
        Self {
            preferences: saves.open(SaveDir::Settings, "rhythm"),
            scores: saves.open(SaveDir::Data, "scores"),
            library: saves.open(SaveDir::Data, "library"),
            beats: saves.open(SaveDir::Data, "beats"),
            old_score_findings: OldScoreFindings::new(),
        }
    }

    /// Files old scores under the charts that a search has found for them.
    pub(crate) fn update(&mut self) {
        let charts = self.old_score_findings.take();
        if charts.is_empty() {
            return;
        }
        self.scores.change(move |scores| {
            for chart in &charts {
                scores.claim(*chart);
            }
        });
    }

    /// Reads the replay that a [`ScoreRecord`] names. It is empty if its file is gone.
    pub(crate) fn open_replay(saves: &Saves, name: &str) -> Stored<Replay> {
        saves.open(SaveDir::Data, &replay_file(name))
    }

    /// The scores under the preset and at the rate that the player has chosen.
    pub(super) fn preset_scores(&self) -> PresetScores<'_> {
        PresetScores {
            scores: &self.scores,
            preset: self.preferences.preset,
            rate: self.preferences.modifiers.rate,
        }
    }

    /// Saves a play. Its replay is written first, so that no score names a replay that is not there.
    pub(super) fn add_play(
        &mut self,
        saves: &Saves,
        chart: Fingerprint,
        record: ScoreRecord,
        replay: Replay,
    ) {
        let mut saved_replay = Self::open_replay(saves, &record.replay);
        saved_replay.change(move |saved| saved.clone_from(&replay));
        self.scores
            .change(move |scores| scores.add(chart, record.clone()));
    }
}

/// The record of a play that has just ended.
pub(crate) fn new_record(chart: Fingerprint, replay: &Replay, sheet: &ScoreSheet) -> ScoreRecord {
    let date = unix_time();
    // The random part keeps apart two running games that end a play in the same second.
    let random = RandomState::new().hash_one(date) as u32;
    ScoreRecord {
        date,
        preset: replay.preset,
        modifiers: replay.modifiers,
        score: sheet.score(),
        max_combo: sheet.max_combo,
        full_combo: sheet.is_full_combo(),
        passed: !sheet.life_ran_out,
        replay: format!("{:016x}-{date}-{random:08x}", replay.exact_hash),
        chart_start: Some(chart.start),
    }
}

/// The name in the data folder of the replay that a [`ScoreRecord`] names. It cannot lead out of `replays`.
pub(crate) fn replay_file(name: &str) -> String {
    format!("replays/{}", name.replace(['/', '\\'], ""))
}

/// Seconds since 1970.
pub(crate) fn unix_time() -> u64 {
    let elapsed = SystemTime::UNIX_EPOCH.elapsed();
    elapsed.unwrap_or_default().as_secs()
}
