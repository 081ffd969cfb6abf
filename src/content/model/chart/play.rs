//! What is kept of a play: its keys, and its score.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Fingerprint, Pattern};
use crate::base::Micros;

/// Whose rules a play is judged by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    /// Our own, which are the widest.
    #[default]
    Tilebeat,
    /// In The Groove's.
    Itg,
    /// Etterna's at judge 4.
    Etterna,
    /// osu!mania's.
    Osu,
}

impl Preset {
    /// All of them.
    pub const ALL: [Self; 4] = [Self::Tilebeat, Self::Itg, Self::Etterna, Self::Osu];

    /// Its name on screen.
    pub fn name(self) -> &'static str {
        ["Tilebeat", "ITG", "Etterna", "osu!mania"][self as usize]
    }
}

/// A lane's key going down or up, in song time. It is saved as `[time, lane, down]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stroke(pub Micros, pub u8, pub bool);

/// All that it takes to judge a play again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    /// The chart's file at the time.
    pub file: PathBuf,
    /// The chart's [exact hash](super::Chart::exact_hash) at the time.
    pub fingerprint: u64,
    /// The rules.
    pub preset: Preset,
    /// Whether an empty life bar ended it.
    pub can_fail: bool,
    /// In order of time.
    pub strokes: Vec<Stroke>,
}

/// How one play went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreRecord {
    /// When it ended, in seconds since 1970.
    pub date: u64,
    /// The rules.
    pub preset: Preset,
    /// Up to a million.
    pub score: u32,
    /// The longest run of good hits.
    pub max_combo: u32,
    /// Whether the combo never broke, and no long note was dropped.
    pub full_combo: bool,
    /// Whether the life bar never ran out.
    pub passed: bool,
    /// The name of its saved [`Replay`].
    pub replay: String,
    /// When the chart's first note was due, which shows how far the chart has been resynced since.
    /// None for an unclaimed play.
    pub chart_start: Option<Micros>,
}

/// The plays of one chart, oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct ChartScores {
    pattern: Pattern,
    plays: Vec<ScoreRecord>,
}

/// Every play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    charts: Vec<ChartScores>,
    /// Plays from version 1, by the exact hash of their chart. Each stays here until that chart has been seen.
    unclaimed: BTreeMap<u64, Vec<ScoreRecord>>,
}

impl Scores {
    /// Scores as version 1 saved them.
    pub fn from_version_1(unclaimed: BTreeMap<u64, Vec<ScoreRecord>>) -> Self {
        Self {
            charts: Vec::new(),
            unclaimed,
        }
    }

    /// The plays whose chart has not been seen yet, by its exact hash.
    pub fn unclaimed(&self) -> &BTreeMap<u64, Vec<ScoreRecord>> {
        &self.unclaimed
    }

    /// Files a chart's unclaimed plays under its pattern, so that they follow it from now on.
    pub fn claim(&mut self, chart: Fingerprint) {
        let Some(claimed) = self.unclaimed.remove(&chart.exact_hash) else {
            return;
        };
        let plays = self.plays_mut(chart.pattern);
        plays.extend(claimed.into_iter().map(|play| ScoreRecord {
            chart_start: Some(chart.start),
            ..play
        }));
        plays.sort_by_key(|play| play.date);
    }

    /// Adds a play.
    pub fn add(&mut self, chart: Fingerprint, play: ScoreRecord) {
        self.claim(chart);
        self.plays_mut(chart.pattern).push(play);
    }

    /// The plays of a chart, oldest first.
    pub fn plays(&self, chart: Fingerprint) -> &[ScoreRecord] {
        match self.position(chart.pattern) {
            Some(index) => &self.charts[index].plays,
            None => self
                .unclaimed
                .get(&chart.exact_hash)
                .map_or(&[], Vec::as_slice),
        }
    }

    /// The highest score on a chart, among the passes if there are any. Scores under different rules cannot be compared.
    pub fn best(&self, chart: Fingerprint, preset: Preset) -> Option<&ScoreRecord> {
        self.plays(chart)
            .iter()
            .filter(|play| play.preset == preset)
            .max_by_key(|play| (play.passed, play.score))
    }

    fn position(&self, pattern: Pattern) -> Option<usize> {
        self.charts
            .iter()
            .position(|chart| chart.pattern.matches(&pattern))
    }

    fn plays_mut(&mut self, pattern: Pattern) -> &mut Vec<ScoreRecord> {
        let index = self.position(pattern).unwrap_or(self.charts.len());
        if index == self.charts.len() {
            self.charts.push(ChartScores {
                pattern,
                plays: Vec::new(),
            });
        }
        &mut self.charts[index].plays
    }
}
