//! Charts the recording that is selected in the song list, so that the list can show its difficulties and scores.

use std::sync::Arc;

use super::beat_corrections::BeatCorrections;
use super::song_library::SongLibrary;
use super::song_reader::SongReader;
use crate::content::library::songs;
use crate::game::app::jobs::catch_panic;
use crate::game::app::{Job, Services};
use crate::game::ui::rhythm::song_list::SongEntry;

/// Charts one recording at a time.
#[derive(Default)]
pub(super) struct SelectedRecording {
    job: Job<SongEntry>,
    /// What the latest job was started with.
    corrections: Arc<BeatCorrections>,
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
        let Some(entry) = selected else {
            return;
        };
        // Listening takes seconds, so it is done again only after the player has corrected the beat.
        let is_current =
            library.is_charted(entry.id) && *self.corrections == *services.rhythm.beats;
        if entry.song.is_recording() && !is_current && !self.job.is_pending() {
            self.start_charting(entry, services);
        }
    }

    fn start_charting(&mut self, entry: &SongEntry, services: &Services) {
        self.corrections = services.rhythm.beats.snapshot();
        let reader = SongReader::new(services);
        let mut listed = entry.song.clone();
        self.job = services.jobs.start(move || {
            // Without a result, a recording that makes its decoder panic would be tried again in every frame.
            match catch_panic(|| reader.read(&listed.path)) {
                Ok(song) => listed.charts = songs::list_charts(&song),
                Err(error) => listed.error = Some(error.message),
            }
            Ok(SongEntry::new(listed))
        });
    }
}
