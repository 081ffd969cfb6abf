//! Charts the recording that is selected in the song list, so that the list can show its difficulties and scores.

use std::path::PathBuf;

use super::beat_corrections::BeatCorrections;
use crate::content::model::chart::{ListedChart, ListedSong};
use crate::game::app::{Job, Services};
use crate::game::ui::rhythm::select::SongSelectScreen;

/// Charts one recording at a time.
#[derive(Default)]
pub(super) struct SelectedRecording {
    path: PathBuf,
    job: Job<Vec<ListedChart>>,
}

impl SelectedRecording {
    /// Follows the selection of `screen`. Call it once a frame.
    pub(super) fn update(&mut self, screen: &mut SongSelectScreen, services: &Services) {
        if let Some(result) = self.job.take()
            && let Some(song) = screen.song_at_mut(&self.path)
        {
            match result {
                Ok(charts) => song.charts = charts,
                Err(error) => song.error = Some(error.message),
            }
        }
        if !self.job.is_pending()
            && let Some(song) = screen.song().filter(|song| needs_charts(song))
        {
            self.start(song.path.clone(), services);
        }
    }

    /// Charts the selected recording again, since the player may have corrected its beat.
    pub(super) fn refresh(&mut self, screen: &SongSelectScreen, services: &Services) {
        if let Some(song) = screen.song().filter(|song| song.is_recording()) {
            self.start(song.path.clone(), services);
        }
    }

    fn start(&mut self, path: PathBuf, services: &Services) {
        let files = services.files.clone();
        let corrections = BeatCorrections::read(&services.saves);
        self.path = path.clone();
        self.job = services.jobs.start(move || {
            let song = corrections.read_song(&*files, &path)?;
            let mut charts = Vec::new();
            for (index, chart) in song.charts.iter().enumerate() {
                charts.push(ListedChart::new(chart, index));
            }
            Ok(charts)
        });
    }
}

fn needs_charts(song: &ListedSong) -> bool {
    song.is_recording() && song.charts.is_empty() && song.error.is_none()
}
