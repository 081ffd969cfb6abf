//! Finds the songs in `charts/`, previews them, and loads the one that is chosen.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use super::covers;
use super::kept;
use super::mode::Mode;
use super::old_scores::Search;
use super::options::OptionsScene;
use super::piece::Piece;
use super::play::PlayScene;
use super::practice::Practice;
use super::preview::Preview;
use crate::base::Result;
use crate::content::formats;
use crate::content::library::Watch;
use crate::content::library::saves::SaveDir;
use crate::content::library::songs::{self, SongIndex};
use crate::content::model::chart::ListedSong;
use crate::game::app::{Job, Next, Scene, SceneExit, Services};
use crate::game::ui::rhythm::select::{SongSelectRequest, SongSelectScreen, SongSelectView};
use crate::game::ui::rhythm::song_list::{Cover, SongEntry};
use crate::game::ui::toolkit::Ui;

const SHELF: &str = "charts";

/// A scan in the background, which ends early if this is dropped.
struct Scan {
    found: Receiver<Vec<SongEntry>>,
    /// For a scan that replaces a list: its songs so far, held back until it is complete.
    held_back: Option<Vec<SongEntry>>,
    job: Job<Search>,
}

impl Scan {
    fn start(replaces: bool, services: &Services) -> Self {
        let (sender, found) = mpsc::channel();
        let (files, kept_at) = (
            services.files.clone(),
            services.saves.path(SaveDir::Data, "cache/songs"),
        );
        let mut old_scores = Search::new(services);
        let job = services.jobs.start(move || {
            let mut index = kept_at.as_deref().map(SongIndex::load).unwrap_or_default();
            songs::scan(&*files, Path::new(SHELF), &mut index, &mut |songs| {
                old_scores.add(songs.iter().flat_map(|song| &song.charts));
                sender
                    .send(songs.into_iter().map(SongEntry::new).collect())
                    .is_ok()
            });
            drop(sender);
            kept_at.inspect(|path| index.store(path));
            Ok(old_scores)
        });
        Self {
            found,
            held_back: replaces.then(Vec::new),
            job,
        }
    }

    /// Gives `screen` what has been found. Returns whether that is all.
    fn deliver(&mut self, screen: &mut SongSelectScreen) -> bool {
        let mut entries = Vec::new();
        let is_done = loop {
            match self.found.try_recv() {
                Ok(found) => self
                    .held_back
                    .as_mut()
                    .unwrap_or(&mut entries)
                    .extend(found),
                Err(error) => break error == TryRecvError::Disconnected,
            }
        };
        match self.held_back.take_if(|_| is_done) {
            Some(all) => screen.replace_songs(all),
            None if entries.is_empty() => {}
            None => screen.add_songs(entries),
        }
        is_done
    }
}

pub struct SelectScene {
    screen: SongSelectScreen,
    request: Option<SongSelectRequest>,
    folder: String,
    watch: Watch,
    scan: Option<Scan>,
    preview: Preview,
    cover: Job<(ListedSong, Cover)>,
    loading: Job<(Piece, SongSelectRequest)>,
}

impl SelectScene {
    pub fn open(services: &Services) -> Self {
        Self {
            screen: SongSelectScreen::default(),
            request: None,
            folder: services.folders.data.join(SHELF).display().to_string(),
            watch: services.watch_tree(Path::new(SHELF)),
            scan: Some(Scan::start(false, services)),
            preview: Preview::default(),
            cover: Job::default(),
            loading: Job::default(),
        }
    }

    fn load(&mut self, request: SongSelectRequest, services: &Services) {
        let Some((song, chart)) = self.screen.song().zip(self.screen.chart()) else {
            return;
        };
        let (files, title, file, index) = (
            services.files.clone(),
            song.title.clone(),
            chart.file.clone(),
            chart.index,
        );
        self.loading = services.jobs.start(move || {
            let song = formats::chart::read(&*files, &file)?;
            let chart =
                formats::chart::nth_chart(&song, index).map_err(|error| error.in_file(&file))?;
            Ok((Piece::load(&*files, &title, chart.clone())?, request))
        });
    }
}

fn mode(piece: &Piece, request: SongSelectRequest, services: &Services) -> Result<Mode> {
    Ok(match request {
        SongSelectRequest::Practise => Mode::Practice(Practice::of(piece)),
        SongSelectRequest::Autoplay => Mode::autoplay(piece, services.rhythm.preferences.preset),
        SongSelectRequest::Watch(index) => Mode::saved_replay(piece, index, services)?,
        _ => Mode::Live,
    })
}

impl Scene for SelectScene {
    fn update(&mut self, services: &mut Services) -> Next {
        if let Some(scan) = &mut self.scan {
            match scan.job.take() {
                Some(Ok(old_scores)) => old_scores.finish_in_background(services),
                Some(Err(error)) => services.show_diagnostic(error),
                None => {}
            }
            if scan.deliver(&mut self.screen) && !scan.job.is_pending() {
                self.scan = None;
            }
        }
        if self.scan.is_none() && self.watch.changed() {
            self.scan = Some(Scan::start(true, services));
        }
        if let Some(Ok((song, cover))) = self.cover.take() {
            self.screen.add_cover(song, cover);
        }
        self.preview.follow(self.screen.song(), services);
        if let Some(song) = self
            .screen
            .song_without_cover()
            .filter(|_| !self.cover.is_pending())
        {
            self.cover = covers::start(song, services);
        }
        let Some(loaded) = self.loading.take() else {
            return Next::Stay;
        };
        match loaded.and_then(|(piece, request)| Ok((mode(&piece, request, services)?, piece))) {
            Ok((mode, piece)) => Next::push(PlayScene::new(piece, mode, services)),
            Err(diagnostic) => {
                services.show_diagnostic(diagnostic);
                Next::Stay
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        let view = SongSelectView {
            records: services.rhythm.records(),
            folder: &self.folder,
            is_scanning: self.scan.is_some(),
            today: kept::today(),
        };
        self.request = self.screen.show(ui, view);
    }

    fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            Some(SongSelectRequest::Back) => return Next::LEAVE,
            Some(SongSelectRequest::Options) => {
                let lanes = self.screen.chart().map_or(4, |chart| chart.lanes);
                return Next::push(OptionsScene::new(lanes));
            }
            Some(request) => self.load(request, services),
            None => {}
        }
        Next::Stay
    }

    fn resumed(&mut self, _: SceneExit, _: &mut Services) {
        self.preview = Preview::default();
    }
}
