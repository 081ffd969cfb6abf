//! Hot reload: reads a chart again whenever its file is saved.

use std::slice;
use std::sync::Arc;

use super::loaded_chart::LoadedChart;
use crate::base::Result;
use crate::content::formats::{self, Files};
use crate::content::library::Watch;
use crate::content::model::chart::{Chart, Note};
use crate::game::app::{Job, Services};
use crate::game::rhythm::SongStyle;

/// The default one never reloads.
#[derive(Default)]
pub(super) struct ChartReloader {
    watch: Watch,
    reading: Job<Option<LoadedChart>>,
}

impl ChartReloader {
    pub(super) fn new(loaded: &LoadedChart, services: &Services) -> Self {
        let file = &loaded.written.file;
        if formats::chart::is_recording(file) {
            return Self::default();
        }
        Self {
            watch: services.watch_paths(slice::from_ref(file)),
            reading: Job::default(),
        }
    }

    /// A new version of the `loaded` chart, when there is one. A file with a mistake gives a message instead.
    pub(super) fn poll(
        &mut self,
        loaded: &LoadedChart,
        services: &mut Services,
    ) -> Option<LoadedChart> {
        if !self.reading.is_pending() && self.watch.changed() {
            let files = services.files.clone();
            let title = loaded.title.clone();
            let old = Arc::clone(&loaded.written);
            let style = loaded.style();
            let read = move || read_if_changed(&*files, &title, &old, style);
            self.reading = services.jobs.start(read);
        }
        services.take_result(&mut self.reading).flatten()
    }
}

fn read_if_changed(
    files: &dyn Files,
    title: &str,
    old: &Chart,
    style: SongStyle,
) -> Result<Option<LoadedChart>> {
    let song = formats::chart::read(files, &old.file)?;
    let charts = song.charts.into_iter();
    match charts.max_by_key(|chart| likeness(chart, old)) {
        Some(new) if new != *old => LoadedChart::load(files, title, new, style).map(Some),
        _ => Ok(None),
    }
}

/// An edit may add, move or rename the charts of a file, so the new version of `old` is the one most like it.
fn likeness(chart: &Chart, old: &Chart) -> (bool, bool, usize) {
    let place = |note: &Note| (note.time, note.lane);
    let is_old = |note: &&Note| old.notes.binary_search_by_key(&place(note), place).is_ok();
    let shared_notes = chart.notes.iter().filter(is_old).count();
    (
        chart.lanes == old.lanes,
        chart.name == old.name,
        shared_notes,
    )
}
