//! The scene that reads one song and asks for a difficulty. The play then takes its place.

use std::path::PathBuf;

use super::charter::Charter;
use super::lesson::LessonScene;
use super::loaded_chart::LoadedChart;
use super::options::RhythmOptionsScene;
use super::play::SongScene;
use super::{old_scores, retired};
use crate::base::Diagnostic;
use crate::content::formats::{self, Files};
use crate::content::library::songs;
use crate::content::model::chart::{ListedChart, Song};
use crate::game::app::{Job, Next, PlayOptions, Scene, SceneExit, Services};
use crate::game::course::moves_of;
use crate::game::rhythm::SongStyle;
use crate::game::ui::rhythm::backdrop::Backdrop;
use crate::game::ui::rhythm::difficulties::{self, DifficultyRequest};
use crate::game::ui::screens::loading;
use crate::game::ui::toolkit::{List, Ui};

/// A song, with what the lobby shows of it.
struct LobbySong {
    song: Song,
    /// From the easiest. The `index` of each is into the song's charts.
    rows: Vec<ListedChart>,
    backdrop: Backdrop,
}

impl LobbySong {
    fn new(files: &dyn Files, song: Song) -> Self {
        let rows = songs::list_charts(&song);
        let backdrop = Backdrop::new(songs::backdrop(files, &song.charts[0].file, &song.title));
        Self {
            song,
            rows,
            backdrop,
        }
    }

    /// Files the player's old scores under these charts, and drops the retired charts that have none.
    /// For a run, each row becomes that of its chart's moves, which have their own notes and scores.
    fn match_scores(&mut self, style: SongStyle, services: &Services) {
        old_scores::search_among(&self.rows, services);
        retired::leave_out(&mut self.rows, &services.rhythm.scores);
        if style == SongStyle::Run {
            for row in &mut self.rows {
                let moves = moves_of(&self.song.charts[row.index]);
                *row = songs::rated_chart(&moves, row.index);
            }
        }
    }

    fn start_loading(&self, row: usize, style: SongStyle, services: &Services) -> Job<LoadedChart> {
        let files = services.files.clone();
        let title = self.song.title.clone();
        let chart = self.song.charts[self.rows[row].index].clone();
        services
            .jobs
            .start(move || LoadedChart::load(&*files, &title, chart, style))
    }
}

enum LobbyState {
    Reading(Job<LobbySong>),
    /// Waiting for the charter.
    Charting,
    Choosing(Box<LobbySong>),
    /// With the error's text.
    Failed(String),
}

pub(crate) struct LobbyScene {
    state: LobbyState,
    options: PlayOptions,
    list: List,
    loading: Job<LoadedChart>,
    request: Option<DifficultyRequest>,
    /// Only if the song is a recording.
    charter: Option<Charter>,
    /// Whether a lesson comes before the first song of its kind.
    offers_lesson: bool,
}

impl LobbyScene {
    /// Reads the song at `path` in the background.
    pub(crate) fn open(path: PathBuf, services: &Services) -> Self {
        if formats::chart::is_recording(&path) && !services.files.is_folder(&path) {
            return Self::from_recording(path, PlayOptions::default(), services);
        }
        let files = services.files.clone();
        let reading = services.jobs.start(move || {
            let song = formats::chart::read(&*files, &path)?;
            Ok(LobbySong::new(&*files, song))
        });
        Self::new(LobbyState::Reading(reading), PlayOptions::default())
    }

    /// Charts the recording at `path` in the background. The row that `options` names as its chart starts out selected.
    pub(crate) fn from_recording(path: PathBuf, options: PlayOptions, services: &Services) -> Self {
        let mut lobby = Self::new(LobbyState::Charting, options);
        lobby.list.selected = lobby.options.chart.take().unwrap_or(0);
        lobby.charter = Some(Charter::start(path, services));
        lobby
    }

    pub(crate) fn from_song(song: Song, options: PlayOptions, services: &Services) -> Self {
        let mut song = LobbySong::new(&*services.files, song);
        song.match_scores(options.style, services);
        Self::new(LobbyState::Choosing(Box::new(song)), options)
    }

    /// The same lobby for a stop of the story, which is played in this `style`.
    pub(crate) fn in_story(mut self, style: SongStyle) -> Self {
        self.options.style = style;
        self.offers_lesson = true;
        self
    }

    fn new(state: LobbyState, options: PlayOptions) -> Self {
        Self {
            state,
            options,
            list: List::default(),
            loading: Job::default(),
            request: None,
            charter: None,
            offers_lesson: false,
        }
    }

    fn update_charter(&mut self, services: &mut Services) {
        let Some(charter) = &mut self.charter else {
            return;
        };
        match charter.update(services) {
            Some(Ok(song)) => {
                show_warnings(&song.diagnostics, services);
                let mut song = LobbySong::new(&*services.files, song);
                song.match_scores(self.options.style, services);
                self.list.selected = self.list.selected.min(song.rows.len() - 1);
                self.state = LobbyState::Choosing(Box::new(song));
            }
            Some(Err(error)) => self.state = LobbyState::Failed(error.to_string()),
            None => {}
        }
    }

    fn finish_reading(&mut self, mut song: LobbySong, services: &mut Services) {
        song.match_scores(self.options.style, services);
        let warnings = &song.song.diagnostics;
        show_warnings(warnings, services);
        // An only chart starts at once, unless a warning is on screen, which would hide its first notes.
        if song.rows.len() == 1 && warnings.is_empty() {
            self.loading = song.start_loading(0, self.options.style, services);
        }
        self.state = LobbyState::Choosing(Box::new(song));
    }
}

/// The screen has room for only a few messages, so this shows the first warning and counts the others.
fn show_warnings(warnings: &[Diagnostic], services: &mut Services) {
    let Some((first, others)) = warnings.split_first() else {
        return;
    };
    services.show_diagnostic(first.clone());
    services.diagnostics.extend_from_slice(others);
    if !others.is_empty() {
        let count = warnings.len();
        services.notify(format_args!(
            "This song has {count} warnings. 'tilebeat check' lists them all."
        ));
    }
}

impl Scene for LobbyScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        match (self.request.take(), &self.state) {
            (Some(DifficultyRequest::Back), _) => Next::LEAVE,
            (Some(DifficultyRequest::Play(row, style)), LobbyState::Choosing(song)) => {
                self.loading = song.start_loading(row, style, services);
                Next::Stay
            }
            (Some(DifficultyRequest::Options), LobbyState::Choosing(song)) => {
                let lanes = song.rows[self.list.selected].lanes;
                Next::push(RhythmOptionsScene::new(Some(lanes)))
            }
            _ => Next::Stay,
        }
    }

    fn update(&mut self, services: &mut Services) -> Next {
        if let LobbyState::Reading(job) = &mut self.state {
            match job.take() {
                Some(Ok(song)) => self.finish_reading(song, services),
                Some(Err(error)) => self.state = LobbyState::Failed(error.to_string()),
                None => {}
            }
        }
        self.update_charter(services);
        let Some(loaded) = services.take_result(&mut self.loading) else {
            return Next::Stay;
        };
        if !self.offers_lesson {
            let scene = SongScene::from_options(loaded, &self.options, services);
            return Next::Replace(Box::new(scene));
        }
        match LessonScene::before(loaded, &self.options, services) {
            Ok(scene) => Next::Replace(scene),
            Err(error) => {
                services.show_diagnostic(error);
                Next::Stay
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        self.request = match &self.state {
            LobbyState::Reading(_) => {
                let is_cancelled = loading::show(ui);
                is_cancelled.then_some(DifficultyRequest::Back)
            }
            LobbyState::Charting => {
                let charter = self.charter.as_ref();
                let is_cancelled = charter.is_some_and(|charter| charter.show_progress(ui));
                is_cancelled.then_some(DifficultyRequest::Back)
            }
            LobbyState::Choosing(_) if self.charter.as_ref().is_some_and(Charter::has_dialog) => {
                None
            }
            LobbyState::Choosing(song) => difficulties::show(
                ui,
                &mut self.list,
                &song.backdrop,
                &song.song.title,
                &song.rows,
                services.rhythm.preset_scores(),
                self.options.style,
            ),
            LobbyState::Failed(error) => {
                let is_dismissed = loading::show_error(ui, "This song cannot be played", error);
                is_dismissed.then_some(DifficultyRequest::Back)
            }
        };
        if let Some(charter) = &mut self.charter {
            charter.show(ui);
        }
    }

    fn resumed(&mut self, _: SceneExit, _: &mut Services) {
        // A chart that was loading when the player went elsewhere must not start now.
        self.loading = Job::default();
    }
}
