//! Scans the song library in the background, and fills the song list as it goes.

use std::mem;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use super::old_score_search::OldScoreSearch;
use super::old_scores;
use crate::content::formats::Files;
use crate::content::library::saves::SaveDir;
use crate::content::library::songs::{self, SongIndex};
use crate::game::app::{Job, Services};
use crate::game::ui::rhythm::select::SongSelectScreen;
use crate::game::ui::rhythm::song_list::SongEntry;

/// The folder that holds the song library.
pub(crate) const SONG_FOLDER: &str = "charts";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ScanKind {
    /// Songs are shown as soon as they are found.
    First,
    /// The old list is shown until the new one is complete.
    Refresh,
}

/// A scan that is running. It ends early if it is dropped.
pub(crate) struct SongScan {
    kind: ScanKind,
    job: Job<OldScoreSearch>,
    /// Gets the songs of one folder at a time, and is disconnected after the last.
    receiver: Receiver<Vec<SongEntry>>,
    /// Songs that have not been shown yet.
    pending: Vec<SongEntry>,
    has_all_songs: bool,
}

impl SongScan {
    pub(crate) fn start(kind: ScanKind, services: &Services) -> Self {
        let (sender, receiver) = mpsc::channel();
        let files = services.files.clone();
        let index_path = services.saves.path(SaveDir::Data, "cache/songs");
        let mut search = old_scores::new_search(services);
        let job = services.jobs.start(move || {
            let mut index = match &index_path {
                Some(path) => SongIndex::load(path),
                None => SongIndex::default(),
            };
            send_songs(&*files, &mut index, &mut search, sender);
            if let Some(path) = &index_path {
                index.store(path);
            }
            Ok(search)
        });
        Self {
            kind,
            job,
            receiver,
            pending: Vec::new(),
            has_all_songs: false,
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.has_all_songs && !self.job.is_pending()
    }

    /// Gives `screen` what has been found. Call it once a frame.
    pub(crate) fn update(&mut self, screen: &mut SongSelectScreen, services: &mut Services) {
        match self.job.take() {
            Some(Ok(search)) => old_scores::finish_in_background(search, services),
            Some(Err(error)) => services.show_diagnostic(error),
            None => {}
        }
        if self.has_all_songs {
            return;
        }
        self.receive_songs();
        match self.kind {
            ScanKind::First if !self.pending.is_empty() => {
                screen.add_songs(mem::take(&mut self.pending))
            }
            ScanKind::Refresh if self.has_all_songs => {
                screen.replace_songs(mem::take(&mut self.pending))
            }
            _ => {}
        }
    }

    fn receive_songs(&mut self) {
        loop {
            match self.receiver.try_recv() {
                Ok(entries) => self.pending.extend(entries),
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => {
                    self.has_all_songs = true;
                    return;
                }
            }
        }
    }
}

fn send_songs(
    files: &dyn Files,
    index: &mut SongIndex,
    search: &mut OldScoreSearch,
    sender: Sender<Vec<SongEntry>>,
) {
    songs::scan(files, Path::new(SONG_FOLDER), index, &mut |songs| {
        for song in &songs {
            search.add_charts(&song.charts);
        }
        let entries = songs.into_iter().map(SongEntry::new).collect();
        match sender.send(entries) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    });
}
