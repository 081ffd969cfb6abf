//! The saved result of every play, filed by chart.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};

use super::fingerprint::{Fingerprint, NotePattern};
use super::modifiers::{Modifiers, Rate};
use super::preset::Preset;
use crate::base::Micros;

/// The result of one play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ScoreRecord {
    /// When it ended, in seconds since 1970.
    pub date: u64,
    /// The rules that it was judged by.
    pub preset: Preset,
    /// Its rate, and whether the chart was mirrored.
    #[serde(default, skip_serializing_if = "Modifiers::is_plain")]
    pub modifiers: Modifiers,
    /// From 0 to a million.
    pub score: u32,
    /// The longest run of good hits.
    pub max_combo: u32,
    /// Whether the combo never broke, and no long note was dropped.
    pub full_combo: bool,
    /// Whether the life bar never ran out.
    pub passed: bool,
    /// The name of its saved [`Replay`](super::Replay).
    pub replay: String,
    /// When the chart's first note was due, which shows how far the chart has been resynced since.
    /// `None` while the play is [unclaimed](Scores::unclaimed).
    pub chart_start: Option<Micros>,
}

impl ScoreRecord {
    /// What plays are compared by. Any pass is better than any fail.
    fn merit(&self) -> (bool, u32) {
        (self.passed, self.score)
    }
}

/// The plays of one chart, oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct ChartScores {
    pattern: NotePattern,
    plays: Vec<ScoreRecord>,
}

/// Every play of every chart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scores {
    /// Sorted by the length of their patterns, so that a chart is found by a binary search.
    #[serde(deserialize_with = "sorted_by_length")]
    charts: Vec<ChartScores>,
    unclaimed: BTreeMap<u64, Vec<ScoreRecord>>,
}

fn sorted_by_length<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<ChartScores>, D::Error> {
    let mut charts = Vec::<ChartScores>::deserialize(source)?;
    charts.sort_by_key(|chart| chart.pattern.length());
    Ok(charts)
}

impl Scores {
    /// The scores of a version 1 file, which lists plays by the exact hash of their chart.
    pub(crate) fn from_version_1(unclaimed: BTreeMap<u64, Vec<ScoreRecord>>) -> Self {
        Self {
            charts: Vec::new(),
            unclaimed,
        }
    }

    /// The plays from version 1 whose chart has not been seen yet, by its exact hash.
    pub(crate) fn unclaimed(&self) -> &BTreeMap<u64, Vec<ScoreRecord>> {
        &self.unclaimed
    }

    /// Files a chart's unclaimed plays under its pattern, so that they follow it from now on.
    pub(crate) fn claim(&mut self, chart: Fingerprint) {
        let Some(claimed) = self.unclaimed.remove(&chart.exact_hash) else {
            return;
        };
        let plays = self.plays_mut(chart.pattern);
        for mut play in claimed {
            play.chart_start = Some(chart.start);
            plays.push(play);
        }
        plays.sort_by_key(|play| play.date);
    }

    /// Adds a play.
    pub(crate) fn add(&mut self, chart: Fingerprint, play: ScoreRecord) {
        self.claim(chart);
        self.plays_mut(chart.pattern).push(play);
    }

    /// The plays of a chart, oldest first.
    pub(crate) fn plays(&self, chart: Fingerprint) -> &[ScoreRecord] {
        if let Some(index) = self.position(chart.pattern) {
            return &self.charts[index].plays;
        }
        match self.unclaimed.get(&chart.exact_hash) {
            Some(plays) => plays,
            None => &[],
        }
    }

    /// The best play of a chart under `preset` at `rate`. Scores that differ in either cannot be compared.
    pub(crate) fn best(
        &self,
        chart: Fingerprint,
        preset: Preset,
        rate: Rate,
    ) -> Option<&ScoreRecord> {
        self.plays(chart)
            .iter()
            .filter(|play| play.preset == preset && play.modifiers.rate == rate)
            .max_by_key(|play| play.merit())
    }

    /// Whether `play`, which has not been added yet, would replace an earlier best.
    pub(crate) fn is_new_best(&self, chart: Fingerprint, play: &ScoreRecord) -> bool {
        let best = self.best(chart, play.preset, play.modifiers.rate);
        best.is_some_and(|best| play.merit() > best.merit())
    }

    /// How many charts are shorter than `length`.
    fn count_shorter(&self, length: Micros) -> usize {
        self.charts
            .partition_point(|chart| chart.pattern.length() < length)
    }

    fn position(&self, pattern: NotePattern) -> Option<usize> {
        let lengths = pattern.matching_lengths();
        let mut candidates = self.count_shorter(lengths.start)..self.count_shorter(lengths.end);
        candidates.find(|&index| self.charts[index].pattern.matches(&pattern))
    }

    fn plays_mut(&mut self, pattern: NotePattern) -> &mut Vec<ScoreRecord> {
        let index = match self.position(pattern) {
            Some(index) => index,
            None => {
                let plays = Vec::new();
                let index = self.count_shorter(pattern.length());
                self.charts.insert(index, ChartScores { pattern, plays });
                index
            }
        };
        &mut self.charts[index].plays
    }
}
