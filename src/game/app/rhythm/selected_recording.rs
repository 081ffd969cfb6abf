//! Charts the recording that is selected in the song list, so that the list can show its difficulties and scores.

use std::sync::Arc;

use super::beat_corrections::BeatCorrections;
use super::song_library::SongLibrary;
use crate::content::library::songs;
use crate::game::app::jobs::catch_panic;
use crate::game::app::{Job, Services};
use crate::game::ui::rhythm::song_list::SongEntry;

/// Charts one recording at a time.
#[derive(Default)]
pub(super) struct SelectedRecording {
    job: Job<SongEntry>,
}

impl SelectedRecording {
    /// Follows the `selected` song. Call it once a frame.
    pub(super) fn update(
        &mut self,
        selected: Option<&Arc<SongEntry>>,
        library: &mut SongLibrary,
        services: &Services,
    ) {
        if let Some(Ok(charted)) = self.job.take() {
            library.add_charted(Arc::new(charted));
        }
        if !self.job.is_pending() && selected.is_some_and(|entry| !library.is_charted(entry.id)) {
            self.chart(selected, services);
        }
    }

    /// Charts the `selected` song anew, if it is a recording.
    pub(super) fn chart(&mut self, selected: Option<&Arc<SongEntry>>, services: &Services) {
        let Some(entry) = selected.filter(|entry| entry.song.is_recording()) else {
            return;
        };
        let files = services.files.clone();
        let corrections = BeatCorrections::read(&services.saves);
        let mut listed = entry.song.clone();
        self.job = services.jobs.start(move || {
            // Without a result, a recording that makes its decoder panic would be tried again in every frame.
            match catch_panic(|| corrections.read_song(&*files, &listed.path)) {
                Ok(song) => listed.charts = songs::list_charts(&song),
                Err(error) => listed.error = Some(error.message),
            }
            Ok(SongEntry::new(listed))
        });
    }
}
