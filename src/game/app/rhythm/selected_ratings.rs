//! Rates the charts of the selected song at the chosen rate. The list itself knows only the normal rate.

use std::sync::Arc;

use super::song_reader::SongReader;
use crate::base::Result;
use crate::content::formats;
use crate::content::library::songs;
use crate::content::model::chart::{ListedChart, Rate, Rating};
use crate::game::app::{Job, Services};
use crate::game::ui::rhythm::song_list::SongEntry;

/// Rates one song at a time.
#[derive(Default)]
pub(super) struct SelectedRatings {
    /// What the ratings are of, or will be of.
    subject: Option<(Arc<SongEntry>, Rate)>,
    ratings: Vec<Rating>,
    job: Job<Vec<Rating>>,
}

impl SelectedRatings {
    /// A rating for each chart of `entry` at `rate`, or none if they are not known.
    pub(super) fn get(&self, entry: &Arc<SongEntry>, rate: Rate) -> &[Rating] {
        if self.is_about(entry, rate) {
            &self.ratings
        } else {
            &[]
        }
    }

    fn is_about(&self, entry: &Arc<SongEntry>, rate: Rate) -> bool {
        let subject = self.subject.as_ref();
        subject.is_some_and(|(song, at)| Arc::ptr_eq(song, entry) && *at == rate)
    }

    /// Follows the `selected` song. Call it once a frame.
    pub(super) fn update(&mut self, selected: Option<&Arc<SongEntry>>, services: &Services) {
        if let Some(result) = self.job.take() {
            // A chart that cannot be read says why when it is played.
            self.ratings = result.unwrap_or_default();
        }
        let rate = services.rhythm.preferences.modifiers.rate;
        let Some(entry) = selected else {
            return;
        };
        if rate == Rate::NORMAL || self.job.is_pending() || self.is_about(entry, rate) {
            return;
        }
        self.subject = Some((Arc::clone(entry), rate));
        self.ratings.clear();
        let reader = SongReader::new(services);
        let entry = Arc::clone(entry);
        let work = move || rate_charts(&reader, &entry.song.charts, rate);
        self.job = services.jobs.start(work);
    }
}

fn rate_charts(reader: &SongReader, charts: &[ListedChart], rate: Rate) -> Result<Vec<Rating>> {
    let mut ratings = Vec::new();
    for same_file in charts.chunk_by(|a, b| a.file == b.file) {
        let song = reader.read(&same_file[0].file)?;
        for listed in same_file {
            let chart = formats::chart::nth_chart(&song, listed.index)?;
            ratings.push(songs::rate_chart(chart, rate));
        }
    }
    Ok(ratings)
}
