//! The scene of the song list. It previews songs, and loads the one that is chosen.

use std::path::Path;

use super::beat_corrections::BeatCorrections;
use super::covers::{self, SongCover};
use super::loaded_chart::LoadedChart;
use super::lobby::LobbyScene;
use super::mode::SongMode;
use super::options::RhythmOptionsScene;
use super::play::SongScene;
use super::playback::Playback;
use super::preview::SongPreview;
use super::saves::unix_time;
use super::selected_recording::SelectedRecording;
use super::song_scan::{SONG_FOLDER, ScanKind, SongScan};
use crate::base::Result;
use crate::content::formats::{self, Files};
use crate::content::library::Watch;
use crate::content::model::chart::{Chart, Fingerprint, ListedChart};
use crate::game::app::{Job, Next, PlayOptions, Scene, SceneExit, Services};
use crate::game::course::moves_of;
use crate::game::rhythm::SongStyle;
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
        let preferences = &services.rhythm.preferences;
        let mode = match request {
            SongSelectRequest::Practise(_) => SongMode::practice(&loaded, preferences),
            SongSelectRequest::Autoplay(_) => SongMode::autoplay(&loaded, preferences),
            SongSelectRequest::Watch(_, index) => {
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
    recording: SelectedRecording,
    cover: Job<SongCover>,
    loading: Job<ChosenChart>,
    /// What the runs through the selected chart are filed under.
    run_fingerprint: Option<Fingerprint>,
    run_search: Job<Fingerprint>,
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
            recording: SelectedRecording::default(),
            cover: Job::default(),
            loading: Job::default(),
            run_fingerprint: None,
            run_search: Job::default(),
        }
    }

    fn start_loading(&mut self, request: SongSelectRequest, style: SongStyle, services: &Services) {
        let (Some(song), Some(listed)) = (self.screen.song(), self.screen.chart()) else {
            return;
        };
        let files = services.files.clone();
        let title = song.title.clone();
        let listed = listed.clone();
        let corrections = BeatCorrections::read(&services.saves);
        self.loading = services.jobs.start(move || {
            let chart = read_chart(&*files, &listed, &corrections)?;
            let loaded = LoadedChart::load(&*files, &title, chart, style)?;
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

    /// A run's moves take a reading of the whole chart, so they are made only for the dialog.
    fn update_run_fingerprint(&mut self, services: &Services) {
        let Some(listed) = self.screen.chart().filter(|_| self.screen.has_dialog()) else {
            self.run_fingerprint = None;
            self.run_search = Job::default();
            return;
        };
        if let Some(found) = self.run_search.take() {
            // A chart that cannot be read has no runs, and says why when it is played.
            self.run_fingerprint = Some(found.unwrap_or_default());
        } else if self.run_fingerprint.is_none() && !self.run_search.is_pending() {
            let files = services.files.clone();
            let listed = listed.clone();
            let corrections = BeatCorrections::read(&services.saves);
            let search =
                move || Ok(moves_of(&read_chart(&*files, &listed, &corrections)?).fingerprint());
            self.run_search = services.jobs.start(search);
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

fn read_chart(
    files: &dyn Files,
    listed: &ListedChart,
    corrections: &BeatCorrections,
) -> Result<Chart> {
    let song = corrections.read_song(files, &listed.file)?;
    let chart = formats::chart::nth_chart(&song, listed.index);
    chart.cloned().map_err(|error| error.in_file(&listed.file))
}

impl Scene for SongSelectScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        use SongSelectRequest::{Autoplay, Play, Practise, Watch};
        let recording = self.screen.song().filter(|song| song.is_recording());
        if let (Some(SongSelectRequest::Play(style)), Some(song)) = (self.request, recording) {
            self.request = None;
            services.sound.stop_music();
            let options = PlayOptions {
                style,
                chart: self.screen.chart().map(|chart| chart.index),
                ..PlayOptions::default()
            };
            return Next::push(LobbyScene::from_recording(
                song.path.clone(),
                options,
                services,
            ));
        }
        match self.request.take() {
            Some(SongSelectRequest::Back) => Next::LEAVE,
            Some(SongSelectRequest::Options) => {
                let lanes = self.screen.chart().map(|chart| chart.lanes);
                Next::push(RhythmOptionsScene::new(lanes))
            }
            Some(request @ (Play(style) | Practise(style) | Autoplay(style) | Watch(style, _))) => {
                self.start_loading(request, style, services);
                Next::Stay
            }
            None => Next::Stay,
        }
    }

    fn update(&mut self, services: &mut Services) -> Next {
        self.update_scan(services);
        self.recording.update(&mut self.screen, services);
        self.update_covers(services);
        self.update_run_fingerprint(services);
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
        let runs = self
            .run_fingerprint
            .map(|run| services.rhythm.scores.plays(run));
        let view = SongSelectView {
            runs: runs.unwrap_or_default(),
            scores: services.rhythm.preset_scores(),
            folder: &self.folder,
            is_scanning: self.scan.is_some(),
            today: unix_time(),
        };
        self.request = self.screen.show(ui, view);
    }

    fn resumed(&mut self, _: SceneExit, services: &mut Services) {
        self.recording.refresh(&self.screen, services);
        // This starts the preview again.
        self.preview = SongPreview::default();
    }
}
