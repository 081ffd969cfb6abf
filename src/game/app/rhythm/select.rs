//! The scene of the song list. It previews songs, and loads the one that is chosen.

use std::hash::{BuildHasher, RandomState};

use super::covers;
use super::loaded_chart::LoadedChart;
use super::lobby::LobbyScene;
use super::mode::SongMode;
use super::options::RhythmOptionsScene;
use super::play::SongScene;
use super::playback::Playback;
use super::preview::SongPreview;
use super::saves::unix_time;
use super::selected_ratings::SelectedRatings;
use super::selected_recording::SelectedRecording;
use super::song_library::SongLibrary;
use super::song_reader::SongReader;
use super::song_scan::SONG_FOLDER;
use crate::base::Result;
use crate::content::model::chart::Fingerprint;
use crate::game::app::{Job, Next, PlayOptions, Scene, SceneExit, Services};
use crate::game::course::moves_of;
use crate::game::rhythm::SongStyle;
use crate::game::ui::rhythm::select::{SongSelectRequest, SongSelectScreen, SongSelectView};
use crate::game::ui::rhythm::song_list::Cover;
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
    library: SongLibrary,
    /// The row that the list opened at, until the player does something. A scan may yet find a better one.
    opening_row: Option<usize>,
    ratings: SelectedRatings,
    preview: SongPreview,
    recording: SelectedRecording,
    cover: Job<Cover>,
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
            library: SongLibrary::open(services),
            opening_row: Some(0),
            ratings: SelectedRatings::default(),
            preview: SongPreview::default(),
            recording: SelectedRecording::default(),
            cover: Job::default(),
            loading: Job::default(),
            run_fingerprint: None,
            run_search: Job::default(),
        }
    }

    fn start_loading(&mut self, request: SongSelectRequest, style: SongStyle, services: &Services) {
        let (Some(entry), Some(listed)) = (self.screen.entry(), self.screen.chart()) else {
            return;
        };
        let script = services.rhythm.library.arrangement.script;
        let title = entry.song.title_in(script).to_owned();
        let listed = listed.clone();
        let reader = SongReader::new(services);
        self.loading = services.jobs.start(move || {
            let chart = reader.read_chart(&listed)?;
            let loaded = LoadedChart::load(&*reader.files, &title, chart, style)?;
            Ok(ChosenChart { loaded, request })
        });
    }

    /// Starts the selected song, and notes it as the one that the list opens at.
    fn start(
        &mut self,
        request: SongSelectRequest,
        style: SongStyle,
        services: &mut Services,
    ) -> Next {
        let Some(entry) = self.screen.entry() else {
            return Next::Stay;
        };
        let id = Some(entry.id);
        if services.rhythm.library.last_song != id {
            services
                .rhythm
                .library
                .change(move |library| library.last_song = id);
        }
        if entry.song.is_recording() && request == SongSelectRequest::Play(style) {
            services.sound.stop_music();
            let options = PlayOptions {
                style,
                chart: self.screen.chart_index(),
                ..PlayOptions::default()
            };
            let path = entry.song.path.clone();
            return Next::push(LobbyScene::from_recording(path, options, services));
        }
        self.start_loading(request, style, services);
        Next::Stay
    }

    fn toggle_favourite(&mut self, services: &mut Services) {
        let Some(entry) = self.screen.entry() else {
            return;
        };
        let name = entry.favourite_name.clone();
        let library = &mut services.rhythm.library;
        let was_favourite = library.favourites.contains(&name);
        library.change(move |library| {
            if was_favourite {
                library.favourites.remove(&name);
            } else {
                library.favourites.insert(name.clone());
            }
        });
        self.library.mark_stale();
    }

    fn update_list(&mut self, services: &mut Services) {
        let Some(songs) = self.library.update(&self.screen.query, services) else {
            return;
        };
        let chart_before = self.screen.chart().map(|chart| chart.fingerprint);
        let is_untouched = self.opening_row.take() == Some(self.screen.browser.list.selected);
        self.library.discard(self.screen.replace_songs(songs));
        if is_untouched {
            let last_song = services.rhythm.library.last_song;
            self.screen.browser.select_song(last_song);
            self.opening_row = Some(self.screen.browser.list.selected);
        }
        if self.screen.chart().map(|chart| chart.fingerprint) != chart_before {
            self.forget_run();
        }
    }

    fn forget_run(&mut self) {
        self.run_fingerprint = None;
        self.run_search = Job::default();
    }

    /// A run's moves take a reading of the whole chart, so they are made only for the dialog.
    fn update_run_fingerprint(&mut self, services: &Services) {
        let Some(listed) = self.screen.chart_in_dialog() else {
            self.forget_run();
            return;
        };
        if let Some(found) = self.run_search.take() {
            // A chart that cannot be read has no runs, and says why when it is played.
            self.run_fingerprint = Some(found.unwrap_or_default());
        } else if self.run_fingerprint.is_none() && !self.run_search.is_pending() {
            let listed = listed.clone();
            let reader = SongReader::new(services);
            let search = move || Ok(moves_of(&reader.read_chart(&listed)?).fingerprint());
            self.run_search = services.jobs.start(search);
        }
    }

    /// Covers are made one at a time.
    fn update_covers(&mut self, services: &Services) {
        if let Some(Ok(cover)) = self.cover.take() {
            self.screen.covers.add(cover);
        }
        if !self.cover.is_pending()
            && let Some(song) = self.screen.song_without_cover()
        {
            self.cover = covers::start_making(song, services);
        }
    }
}

impl Drop for SongSelectScene {
    fn drop(&mut self) {
        self.library.discard(self.screen.take_songs());
    }
}

impl Scene for SongSelectScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        use SongSelectRequest::{Autoplay, Play, Practise, Watch};
        // A song that is searched for and played at once must be the one that the search finds.
        if matches!(self.request, Some(Play(_))) && self.library.is_searching(&self.screen.query) {
            return Next::Stay;
        }
        let Some(request) = self.request.take() else {
            return Next::Stay;
        };
        self.opening_row = None;
        match request {
            SongSelectRequest::Back => return Next::LEAVE,
            SongSelectRequest::Options => {
                let lanes = self.screen.chart().map(|chart| chart.lanes);
                return Next::push(RhythmOptionsScene::new(lanes));
            }
            Play(style) | Practise(style) | Autoplay(style) | Watch(style, _) => {
                return self.start(request, style, services);
            }
            SongSelectRequest::Arrange(arrangement) => {
                let library = &mut services.rhythm.library;
                library.change(move |library| library.arrangement = arrangement);
            }
            SongSelectRequest::Modify(modifiers) => {
                let preferences = &mut services.rhythm.preferences;
                preferences.change(move |preferences| preferences.modifiers = modifiers);
            }
            SongSelectRequest::ToggleFavourite => self.toggle_favourite(services),
            SongSelectRequest::Random => {
                let random = RandomState::new().hash_one(services.now.0);
                self.screen.browser.select_at_random(random as usize);
            }
        }
        Next::Stay
    }

    fn update(&mut self, services: &mut Services) -> Next {
        self.recording
            .update(self.screen.entry(), &mut self.library, services);
        self.update_list(services);
        self.update_covers(services);
        self.update_run_fingerprint(services);
        let selected = self.screen.entry();
        self.ratings.update(selected, services);
        self.preview
            .update(selected.map(|entry| &entry.song), services);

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
        let modifiers = services.rhythm.preferences.modifiers;
        let selected = self.screen.entry();
        let ratings = selected.map(|entry| self.ratings.get(entry, modifiers.rate));
        let view = SongSelectView {
            library: &services.rhythm.library,
            modifiers,
            ratings_at_rate: ratings.unwrap_or_default(),
            runs: runs.unwrap_or_default(),
            scores: services.rhythm.preset_scores(),
            folder: &self.folder,
            is_scanning: self.library.is_scanning(),
            today: unix_time(),
        };
        self.request = self.screen.show(ui, view).or(self.request);
    }

    fn resumed(&mut self, _: SceneExit, _: &mut Services) {
        // A song that was loading when the player went elsewhere must not start now.
        self.loading = Job::default();
        // The player may have earned another grade.
        self.library.mark_stale();
        // This starts the preview again.
        self.preview = SongPreview::default();
    }
}
