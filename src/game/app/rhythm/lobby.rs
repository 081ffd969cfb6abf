//! Reads one song, asks for a difficulty, and gives way to its play.

use std::path::PathBuf;

use super::old_scores;
use super::options::OptionsScene;
use super::piece::Piece;
use super::play::PlayScene;
use crate::content::formats::{self, Files};
use crate::content::library::songs;
use crate::content::model::chart::{ListedChart, Song};

use crate::game::app::{Job, Next, PlayOptions, Scene, Services};
use crate::game::ui::rhythm::backdrop::Backdrop;
use crate::game::ui::rhythm::difficulties::{self, DifficultyRequest};
use crate::game::ui::screens::loading;
use crate::game::ui::toolkit::{List, Ui};

struct Choice {
    song: Song,
    /// From the easiest. Each index is into the song's charts.
    charts: Vec<ListedChart>,
    stage: Backdrop,
}

impl Choice {
    fn new(files: &dyn Files, song: Song) -> Self {
        let mut charts: Vec<_> = song
            .charts
            .iter()
            .enumerate()
            .map(|(n, chart)| ListedChart::new(chart, n))
            .collect();
        charts.sort_by_key(ListedChart::order);
        Self {
            stage: Backdrop(songs::backdrop(files, &song.charts[0].file, &song.title)),
            charts,
            song,
        }
    }
}

#[derive(Default)]
pub struct Lobby {
    options: PlayOptions,
    reading: Job<Choice>,
    choice: Option<Choice>,
    list: List,
    request: Option<DifficultyRequest>,
    loading: Job<Piece>,
    diagnostic: Option<String>,
}

impl Lobby {
    pub fn open(path: PathBuf, services: &Services) -> Self {
        let files = services.files.clone();
        let reading = services
            .jobs
            .start(move || Ok(Choice::new(&*files, formats::chart::read(&*files, &path)?)));
        Self {
            reading,
            ..Self::default()
        }
    }

    pub fn with(song: Song, options: PlayOptions, services: &Services) -> Self {
        let choice = Choice::new(&*services.files, song);
        old_scores::search_among(&choice.charts, services);
        Self {
            choice: Some(choice),
            options,
            ..Self::default()
        }
    }

    fn load(&mut self, row: usize, services: &Services) {
        let Some(Choice { song, charts, .. }) = &self.choice else {
            return;
        };
        let (files, title, chart) = (
            services.files.clone(),
            song.title.clone(),
            song.charts[charts[row].index].clone(),
        );
        self.loading = services
            .jobs
            .start(move || Piece::load(&*files, &title, chart));
    }
}

impl Scene for Lobby {
    fn update(&mut self, services: &mut Services) -> Next {
        match self.reading.take() {
            Some(Ok(choice)) => {
                let is_only = choice.charts.len() == 1;
                old_scores::search_among(&choice.charts, services);
                self.choice = Some(choice);
                if is_only {
                    self.load(0, services);
                }
            }
            Some(Err(diagnostic)) => self.diagnostic = Some(diagnostic.to_string()),
            None => {}
        }
        match self.loading.take() {
            Some(Ok(piece)) => {
                return Next::Replace(Box::new(PlayScene::as_asked(
                    piece,
                    &self.options,
                    services,
                )));
            }
            Some(Err(diagnostic)) => services.show_diagnostic(diagnostic),
            None => {}
        }
        Next::Stay
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        self.request = if let Some(error) = &self.diagnostic {
            loading::show_error(ui, "This song cannot be played", error)
                .then_some(DifficultyRequest::Back)
        } else if let Some(choice) = &self.choice {
            difficulties::show(
                ui,
                &mut self.list,
                &choice.stage,
                &choice.song.title,
                &choice.charts,
                services.rhythm.records(),
            )
        } else {
            loading::show(ui).then_some(DifficultyRequest::Back)
        };
    }

    fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            Some(DifficultyRequest::Play(row)) => self.load(row, services),
            Some(DifficultyRequest::Options) => {
                if let Some(choice) = &self.choice {
                    let lanes = choice.charts[self.list.selected].lanes;
                    return Next::push(OptionsScene::new(lanes));
                }
            }
            Some(DifficultyRequest::Back) => return Next::LEAVE,
            None => {}
        }
        Next::Stay
    }
}
