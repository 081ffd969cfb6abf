//! Reads one song, asks for a difficulty, and gives way to its play.

use std::path::PathBuf;

use super::old_scores;
use super::options::OptionsScene;
use super::piece::Piece;
use super::play::PlayScene;
use crate::content::formats::{self, Files};
use crate::content::library::songs;
use crate::content::model::chart::{ListedChart, Song};
use crate::content::model::input::Key;
use crate::game::app::{Job, Next, PlayOptions, Scene, Services};
use crate::game::ui::rhythm::difficulties;
use crate::game::ui::rhythm::stage::Stage;
use crate::game::ui::toolkit::{List, Ui};

struct Choice {
    song: Song,
    /// From the easiest. Each index is into the song's charts.
    charts: Vec<ListedChart>,
    stage: Stage,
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
            stage: Stage(songs::backdrop(files, &song.charts[0].file, &song.title)),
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
    fn update(&mut self, services: &mut Services) {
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
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Next {
        if let Some(diagnostic) = &self.diagnostic {
            ui.backdrop(0.7);
            return if ui.message("This song cannot be played", diagnostic) {
                Next::LEAVE
            } else {
                Next::Stay
            };
        }
        let Some(Choice {
            song,
            charts,
            stage,
        }) = &self.choice
        else {
            ui.backdrop(0.7);
            ui.busy("Loading");
            return if ui.back() { Next::LEAVE } else { Next::Stay };
        };
        match difficulties::choose(
            ui,
            &mut self.list,
            stage,
            &song.title,
            charts,
            services.rhythm.records(),
        ) {
            Some(Some(row)) => self.load(row, services),
            Some(None) => return Next::LEAVE,
            None if ui.pressed(Key::TAB) => {
                return Next::push(OptionsScene::new(charts[self.list.selected].lanes));
            }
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
            Some(Err(diagnostic)) => services.report(diagnostic),
            None => {}
        }
        Next::Stay
    }
}
