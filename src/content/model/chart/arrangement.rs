//! How the player has arranged the song list: its order, its filters and the favourites.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::listing::{KeyMode, ListedChart, TitleScript};

/// What the song list keeps between runs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LibrarySettings {
    /// The order and the filters.
    pub arrangement: Arrangement,
    /// The favourite songs, each as the name of its folder or file, a slash, and its title.
    pub favourites: BTreeSet<String>,
    /// The id of the song that was last started. The list opens there.
    pub last_song: Option<u64>,
}

/// Which songs are listed, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Arrangement {
    /// What they are sorted by.
    pub order: SongOrder,
    /// Which are left out.
    pub filter: SongFilter,
    /// The form of their names.
    pub script: TitleScript,
}

/// What songs are sorted by, and put into folders by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum SongOrder {
    #[default]
    Pack,
    Title,
    Artist,
    /// A song is listed once for each of its modes.
    Keys,
    /// A song is listed once for each of its charts.
    Rating,
    Tempo,
    Length,
    /// A song is listed once for each chart that has been played, and once for the others.
    Grade,
}

impl SongOrder {
    /// Every order, as the menu steps through them.
    pub(crate) const ALL: [Self; 8] = [
        Self::Pack,
        Self::Title,
        Self::Artist,
        Self::Keys,
        Self::Rating,
        Self::Tempo,
        Self::Length,
        Self::Grade,
    ];

    /// Its name on screen.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pack => "pack",
            Self::Title => "title",
            Self::Artist => "artist",
            Self::Keys => "keys",
            Self::Rating => "rating",
            Self::Tempo => "tempo",
            Self::Length => "length",
            Self::Grade => "grade",
        }
    }
}

/// What a chart must be like to be listed. The default lets everything through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SongFilter {
    /// What it is played on.
    pub mode: Option<KeyMode>,
    /// In hundredths of a star.
    pub rating: FilterRange,
    /// In beats per minute.
    pub tempo: FilterRange,
    /// In seconds.
    pub length: FilterRange,
    /// How well it has been played.
    pub grade: GradeFilter,
    /// Whether its song must be a favourite.
    pub favourites_only: bool,
}

impl SongFilter {
    /// Whether it leaves anything out.
    pub(crate) fn is_active(self) -> bool {
        self != Self::default()
    }

    /// Whether it asks anything of a song's charts.
    pub(crate) fn needs_chart(self) -> bool {
        let for_charts = Self {
            favourites_only: false,
            ..self
        };
        for_charts.is_active()
    }

    /// Whether the mode, rating, tempo and length of `chart` are as it asks.
    pub(crate) fn allows_figures(self, chart: &ListedChart) -> bool {
        let allows_tempo = match chart.listed_bpm() {
            Some(bpm) => self.tempo.contains(bpm),
            None => self.tempo == FilterRange::default(),
        };
        allows_tempo
            && self.mode.is_none_or(|mode| mode == chart.mode())
            && self.rating.contains(chart.rating.0)
            && self.length.contains(chart.seconds())
    }
}

/// The values from one number to another, both included. An end that is `None` is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FilterRange {
    /// The lowest.
    pub min: Option<u32>,
    /// The highest.
    pub max: Option<u32>,
}

impl FilterRange {
    fn contains(self, value: u32) -> bool {
        self.min.is_none_or(|min| min <= value) && self.max.is_none_or(|max| value <= max)
    }

    /// Moves the lower end. The upper one opens if it is passed, so that the range is never empty.
    pub(crate) fn set_min(&mut self, min: Option<u32>) {
        self.min = min;
        if self.is_empty() {
            self.max = None;
        }
    }

    /// Moves the upper end. The lower one opens if it is passed.
    pub(crate) fn set_max(&mut self, max: Option<u32>) {
        self.max = max;
        if self.is_empty() {
            self.min = None;
        }
    }

    fn is_empty(self) -> bool {
        self.min.is_some_and(|min| !self.contains(min))
    }
}

/// What a chart's best play must be like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum GradeFilter {
    #[default]
    Any,
    NotPlayed,
    Failed,
    Passed,
    /// Played, but not as well as the rank that has this many ranks above it.
    Below(usize),
}

impl GradeFilter {
    /// Those that the menu steps through.
    pub(crate) const ALL: [Self; 7] = [
        Self::Any,
        Self::NotPlayed,
        Self::Failed,
        Self::Passed,
        Self::Below(2),
        Self::Below(1),
        Self::Below(0),
    ];
}
