//! A take: the notes that a player taps in practice, and the new file that they are saved in.

use std::path::PathBuf;
use std::sync::Arc;

use super::loaded_chart::LoadedChart;
use super::song_scan::SONG_FOLDER;
use crate::base::Result;
use crate::content::library::{GameFiles, songs};
use crate::content::model::chart::{Chart, LaneEvent};
use crate::game::app::Services;
use crate::game::rhythm::TappedNotes;

/// The pack in the player's song folder that takes are saved in.
const PACK: &str = "My charts";

pub(crate) struct Take {
    pub tapped: TappedNotes,
    /// How many of the presses are in the file.
    saved_count: usize,
    /// The new chart, but for its notes.
    blank: Chart,
    title: String,
    path: PathBuf,
    files: Arc<GameFiles>,
}

impl Take {
    pub(super) fn new(loaded: &LoadedChart, services: &Services) -> Self {
        let source = &loaded.chart;
        let pack = services.user_folder(SONG_FOLDER).join(PACK);
        let path = songs::new_chart_path(&pack, &loaded.title, source.lanes);
        let blank = Chart {
            name: path.file_stem().unwrap_or_default().display().to_string(),
            lanes: source.lanes,
            tempo: Arc::clone(&source.tempo),
            file: source.file.clone(),
            audio: source.audio.clone(),
            source_game: source.source_game,
            ..Chart::default()
        };
        Self {
            tapped: TappedNotes::default(),
            saved_count: 0,
            blank,
            title: loaded.title.clone(),
            path,
            files: services.files.clone(),
        }
    }

    /// See [`TappedNotes::add`].
    pub(super) fn add(&mut self, event: LaneEvent, parts: u8, rate: f64) {
        self.tapped.add(event, &self.blank.tempo, parts, rate);
    }

    /// Saves what has been tapped since the last time, and tells the player where. Returns whether all is saved.
    pub(super) fn save(&mut self, services: &mut Services) -> bool {
        if self.is_saved() {
            return true;
        }
        match self.write() {
            Ok(()) => services.notify(format_args!("Saved as {}", self.path.display())),
            Err(error) => services.show_diagnostic(error),
        }
        self.is_saved()
    }

    fn is_saved(&self) -> bool {
        self.saved_count == self.tapped.count()
    }

    fn write(&mut self) -> Result<()> {
        let chart = Chart {
            notes: self.tapped.to_notes(),
            ..self.blank.clone()
        };
        songs::save_new_chart(&self.files, &self.title, chart, &self.path)?;
        self.saved_count = self.tapped.count();
        Ok(())
    }
}

/// The window may be closed in the middle of a take.
impl Drop for Take {
    fn drop(&mut self) {
        if !self.is_saved()
            && let Err(error) = self.write()
        {
            eprintln!("{error}");
        }
    }
}
