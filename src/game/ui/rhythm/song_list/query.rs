//! Decides whether a song is listed, and where.

use super::SongEntry;
use super::entry::normalise;
use super::folder::FolderKey;
use super::packs::PackSizes;
use crate::content::model::chart::{
    GradeFilter, LibrarySettings, ListedChart, ScoreRecord, SongOrder,
};
use crate::game::rhythm::Rank;
use crate::game::ui::rhythm::difficulties::PresetScores;

/// What the player wants listed.
pub(crate) struct SongQuery<'a> {
    words: Vec<String>,
    /// The order, the filters and the favourites.
    pub settings: &'a LibrarySettings,
    scores: PresetScores<'a>,
}

/// Where a song is listed, with which of its charts. The list is sorted by these fields, in this order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Placement<'a> {
    pub folder: FolderKey<'a>,
    /// What it is sorted by, in the orders that go by a number.
    value: u32,
    /// Empty, unless the list is sorted by artist.
    artist: &'a str,
    title: &'a str,
    /// Keeps songs of one title in the same order from run to run.
    id: u64,
    /// Its index in the set of all songs.
    pub song: usize,
    /// Indices into its charts.
    pub charts: Vec<usize>,
}

impl<'a> SongQuery<'a> {
    /// A query for the songs that have every word of `text` in their pack, title or artist.
    pub(crate) fn new(text: &str, settings: &'a LibrarySettings, scores: PresetScores<'a>) -> Self {
        let text = normalise(text);
        Self {
            words: text.split_whitespace().map(str::to_owned).collect(),
            settings,
            scores,
        }
    }

    /// Whether it has any word to search for.
    pub(super) fn is_search(&self) -> bool {
        !self.words.is_empty()
    }

    pub(super) fn is_favourite(&self, entry: &SongEntry) -> bool {
        self.settings.favourites.contains(&entry.favourite_name)
    }

    /// The indices of the song's charts that pass the filters. None if the song is left out.
    pub(super) fn listed_charts(&self, entry: &SongEntry) -> Option<Vec<usize>> {
        let filter = self.settings.arrangement.filter;
        let has_words = self.words.iter().all(|word| entry.has_word(word));
        if !has_words || (filter.favourites_only && !self.is_favourite(entry)) {
            return None;
        }
        let mut charts = Vec::new();
        for (index, chart) in entry.song.charts.iter().enumerate() {
            if filter.allows_figures(chart) && self.allows_grade(chart) {
                charts.push(index);
            }
        }
        if charts.is_empty() && filter.needs_chart() {
            return None;
        }
        Some(charts)
    }

    fn allows_grade(&self, chart: &ListedChart) -> bool {
        let grade = || grade_folder(self.scores.best(chart));
        match self.settings.arrangement.filter.grade {
            GradeFilter::Any => true,
            GradeFilter::NotPlayed => grade() == FolderKey::NotPlayed,
            GradeFilter::Failed => grade() == FolderKey::Failed,
            GradeFilter::Passed => matches!(grade(), FolderKey::Passed(_)),
            GradeFilter::Below(rank) => match grade() {
                FolderKey::Passed(earned) => earned > rank,
                other => other == FolderKey::Failed,
            },
        }
    }

    /// Adds to `placed` each place in the list of song number `song`, whose listed `charts` these are.
    pub(super) fn place<'s>(
        &self,
        entry: &'s SongEntry,
        song: usize,
        charts: &[usize],
        packs: &PackSizes<'s>,
        placed: &mut Vec<Placement<'s>>,
    ) {
        let order = self.settings.arrangement.order;
        let (title, artist) = entry.sort_names(self.settings.arrangement.script);
        let mut add = |folder: FolderKey<'s>, value: u32, charts: &[usize]| {
            placed.push(Placement {
                folder,
                value,
                artist: if order == SongOrder::Artist {
                    artist
                } else {
                    ""
                },
                title,
                id: entry.id,
                song,
                charts: charts.to_vec(),
            });
        };
        let all = &entry.song.charts;
        let last_chart = charts.last().map(|&index| &all[index]);
        match (order, last_chart) {
            (SongOrder::Pack, Some(_)) if entry.song.is_built_in => {
                let top_level = all.iter().filter_map(|chart| chart.level).max();
                add(FolderKey::BuiltIn, top_level.unwrap_or(0), charts);
            }
            (SongOrder::Pack, _) => add(packs.folder_for(&entry.song), 0, charts),
            (SongOrder::Title, _) => add(FolderKey::from_initial(title), 0, charts),
            (SongOrder::Artist, _) => add(FolderKey::from_initial(artist), 0, charts),
            (_, None) => add(FolderKey::Other, 0, charts),
            (SongOrder::Keys, _) => {
                for same_mode in charts.chunk_by(|&a, &b| all[a].mode() == all[b].mode()) {
                    add(FolderKey::from_mode(all[same_mode[0]].mode()), 0, same_mode);
                }
            }
            (SongOrder::Rating, _) => {
                for &index in charts {
                    let rating = all[index].rating;
                    add(FolderKey::from_rating(rating), rating.0, &[index]);
                }
            }
            (SongOrder::Tempo, Some(chart)) => match chart.listed_bpm() {
                Some(bpm) => add(FolderKey::from_bpm(bpm), bpm, charts),
                None => add(FolderKey::Other, 0, charts),
            },
            (SongOrder::Length, Some(chart)) => {
                let seconds = chart.seconds();
                add(FolderKey::from_seconds(seconds), seconds, charts);
            }
            (SongOrder::Grade, _) => {
                let mut unplayed = Vec::new();
                for &index in charts {
                    match self.scores.best(&all[index]) {
                        Some(best) => {
                            add(grade_folder(Some(best)), u32::MAX - best.score, &[index])
                        }
                        None => unplayed.push(index),
                    }
                }
                if !unplayed.is_empty() {
                    add(FolderKey::NotPlayed, 0, &unplayed);
                }
            }
        }
    }
}

impl Placement<'_> {
    /// The same song in the folder of favourites, which is sorted by title.
    pub(super) fn as_favourite(&self) -> Self {
        Self {
            folder: FolderKey::Favourites,
            value: 0,
            ..self.clone()
        }
    }
}

fn grade_folder(best: Option<&ScoreRecord>) -> FolderKey<'static> {
    match best {
        Some(play) if play.passed => FolderKey::Passed(Rank::from_score(play.score).index()),
        Some(_) => FolderKey::Failed,
        None => FolderKey::NotPlayed,
    }
}
