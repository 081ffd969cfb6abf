//! The scene of the song list. It previews songs, and loads the one that is chosen.

use std::path::Path;

use super::covers::{self, SongCover};
use super::loaded_chart::LoadedChart;
use super::mode::SongMode;
use super::options::RhythmOptionsScene;
use super::play::SongScene;
use super::playback::Playback;
use super::practice::PracticeLoop;
use super::preview::SongPreview;
use super::saves::unix_time;
use super::song_scan::{SONG_FOLDER, ScanKind, SongScan};
use crate::base::Result;
use crate::content::formats;
use crate::content::library::Watch;
use crate::game::app::{Job, Next, Scene, SceneExit, Services};
use crate::game::ui::rhythm::select::{SongSelectRequest, SongSelectScreen, SongSelectView};
use crate::game::ui::toolkit::Ui;

/// A chart that has been loaded, and what the player asked to do with it.
struct ChosenChart {
    loaded: LoadedChart,
    request: SongSelectRequest,
}

impl ChosenChart {
    fn into_scene(self, services: &mut Services) -> Result<SongScene> {
        let Self { loaded, request } = self;
        let mode = match request {
            SongSelectRequest::Practise => SongMode::Practice(PracticeLoop::new(&loaded)),
            SongSelectRequest::Autoplay => {
                let preset = services.rhythm.preferences.preset;
                SongMode::playback(Playback::autoplay(&loaded.chart, preset))
            }
            SongSelectRequest::Watch(index) => {
                SongMode::playback(Playback::from_saved_play(&loaded.chart, index, services)?)
            }
            _ => SongMode::Live,
        };
        Ok(SongScene::new(loaded, mode, services))
    }
}

pub(crate) struct SongSelectScene {
    screen: SongSelectScreen,
    request: Option<SongSelectRequest>,
    /// Where the player can put songs, as the screen shows it.
    folder: String,
    watch: Watch,
    scan: Option<SongScan>,
    preview: SongPreview,
    cover: Job<SongCover>,
    loading: Job<ChosenChart>,
}

impl SongSelectScene {
    pub(crate) fn new(services: &Services) -> Self {
        let folder = services.user_folder(SONG_FOLDER);
        Self {
            screen: SongSelectScreen::default(),
            request: None,
            folder: folder.display().to_string(),
            watch: services.watch_tree(Path::new(SONG_FOLDER)),
            scan: Some(SongScan::start(ScanKind::First, services)),
            preview: SongPreview::default(),
            cover: Job::default(),
            loading: Job::default(),
        }
    }

    fn start_loading(&mut self, request: SongSelectRequest, services: &Services) {
        let (Some(song), Some(listed)) = (self.screen.song(), self.screen.chart()) else {
            return;
        };
        let files = services.files.clone();
        let title = song.title.clone();
        let file = listed.file.clone();
        let index = listed.index;
        self.loading = services.jobs.start(move || {
            let song = formats::chart::read(&*files, &file)?;
            let chart =
                formats::chart::nth_chart(&song, index).map_err(|error| error.in_file(&file))?;
            let loaded = LoadedChart::load(&*files, &title, chart.clone())?;
            Ok(ChosenChart { loaded, request })
        });
    }

    fn update_scan(&mut self, services: &mut Services) {
        if let Some(scan) = &mut self.scan {
            scan.update(&mut self.screen, services);
            if scan.is_finished() {
                self.scan = None;
            }
        }
        if self.scan.is_none() && self.watch.changed() {
            self.scan = Some(SongScan::start(ScanKind::Refresh, services));
        }
    }

    /// Covers are made one at a time.
    fn update_covers(&mut self, services: &Services) {
        if let Some(Ok(SongCover { song, cover })) = self.cover.take() {
            self.screen.add_cover(song, cover);
        }
        if !self.cover.is_pending()
            && let Some(song) = self.screen.song_without_cover()
        {
            self.cover = covers::start_making(song, services);
        }
    }
}

impl Scene for SongSelectScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            Some(SongSelectRequest::Back) => Next::LEAVE,
            Some(SongSelectRequest::Options) => {
                let lanes = self.screen.chart().map(|chart| chart.lanes);
                Next::push(RhythmOptionsScene::new(lanes))
            }
            Some(request) => {
                self.start_loading(request, services);
                Next::Stay
            }
            None => Next::Stay,
        }
    }

    fn update(&mut self, services: &mut Services) -> Next {
        self.update_scan(services);
        self.update_covers(services);
        self.preview.update(self.screen.song(), services);

        let Some(result) = self.loading.take() else {
            return Next::Stay;
        };
        match result.and_then(|chosen| chosen.into_scene(services)) {
            Ok(scene) => Next::push(scene),
            Err(error) => {
                services.show_diagnostic(error);
                Next::Stay
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        let view = SongSelectView {
            scores: services.rhythm.preset_scores(),
            folder: &self.folder,
            is_scanning: self.scan.is_some(),
            today: unix_time(),
        };
        self.request = self.screen.show(ui, view);
    }

    fn resumed(&mut self, _: SceneExit, _: &mut Services) {
        // This starts the preview again.
        self.preview = SongPreview::default();
    }
}
