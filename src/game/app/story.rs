//! The story: the world map, and what follows from clearing its stops.

use std::path::Path;
use std::sync::Arc;

use super::level::{LevelChoice, LevelScene, records};
use super::{Job, Next, Scene, SceneExit, Services, rhythm};
use crate::base::Result;
use crate::content::formats::{Files, text};
use crate::content::model::progress::{Progress, Record};
use crate::content::model::sound::{Effect, Voices};
use crate::content::model::story::{Stop, Story};
use crate::game::playthrough::LevelLoader;
use crate::game::ui::screens::ending;
use crate::game::ui::screens::world_map::{WorldMapRequest, WorldMapScreen};
use crate::game::ui::toolkit::Ui;

const STORY: &str = "assets/story.toml";

pub struct StoryScene {
    story: Story,
    map: WorldMapScreen,
    request: Option<WorldMapRequest>,
    /// The stop that is being played.
    entered: Option<usize>,
    is_ending_shown: bool,
    /// The best of each stop as it is now.
    records: Vec<Option<Record>>,
    finding_records: Job<Vec<Option<Record>>>,
}

impl StoryScene {
    pub fn open(services: &Services) -> Result<Self> {
        let path = Path::new(STORY);
        let story = text::toml(&services.files.read(path)?, path)?;
        Ok(Self {
            map: WorldMapScreen::new(&story, &services.progress),
            request: None,
            entered: None,
            is_ending_shown: false,
            records: Vec::new(),
            finding_records: find_records(&story, services),
            story,
        })
    }

    fn enter(&mut self, index: usize, services: &mut Services) -> Next {
        self.entered = Some(index);
        let stop = &self.story.stops[index];
        if stop.voice.is_some() {
            return Next::Push(rhythm::open_song(stop.path.clone().into(), services));
        }
        let voices = Voices::won(self.story.voices_won(&services.progress));
        Next::push(LevelScene::open_in_story(
            LevelChoice::at(&stop.path),
            voices,
            services,
        ))
    }

    fn clear(&mut self, index: usize, services: &mut Services) {
        let stop = &self.story.stops[index];
        self.is_ending_shown = index + 1 == self.story.stops.len();
        let is_news = !self.is_ending_shown && !services.progress.cleared.contains(&stop.path);
        if let Some(voice) = stop.voice.as_ref().filter(|_| is_news) {
            services.notify(format_args!(
                "The town has its {voice} back! Listen for it in every level."
            ));
            services.sound.play(Effect::Bell);
        }
        let path = stop.path.clone();
        services
            .progress
            .change(move |progress| progress.cleared.extend([path.clone()]));
        self.map.selected = (index + 1).min(self.story.stops.len() - 1);
    }
}

fn find_records(story: &Story, services: &Services) -> Job<Vec<Option<Record>>> {
    let stops = story.stops.clone();
    let progress = Progress::clone(&services.progress);
    let loader = services.level_loader();
    services.jobs.start(move || {
        Ok(stops
            .iter()
            .map(|stop| record_of(stop, &progress, &loader))
            .collect())
    })
}

fn record_of(stop: &Stop, progress: &Progress, loader: &LevelLoader) -> Option<Record> {
    let stored = progress.records.get(&stop.path)?;
    // A level that cannot be read says so when it is entered.
    let room = loader.read(LevelChoice::at(&stop.path)).ok()?;
    records::best(stored, loader, &room, &loader.level(&room, &Arc::default()))
}

impl Scene for StoryScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            None => Next::Stay,
            Some(WorldMapRequest::Enter(index)) => self.enter(index, services),
            Some(WorldMapRequest::Back) => Next::LEAVE,
        }
    }

    fn update(&mut self, services: &mut Services) -> Next {
        match self.finding_records.take() {
            Some(Ok(records)) => self.records = records,
            Some(Err(error)) => services.show_diagnostic(error),
            None => {}
        }
        Next::Stay
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        if !self.is_ending_shown {
            self.request = self
                .map
                .show(ui, &self.story, &services.progress, &self.records);
        } else if ending::show(ui, &self.story, &self.records) {
            self.request = Some(WorldMapRequest::Back);
        }
    }

    fn resumed(&mut self, outcome: SceneExit, services: &mut Services) {
        services.play_title_theme();
        if let (Some(index), SceneExit::Cleared) = (self.entered.take(), outcome) {
            self.clear(index, services);
        }
        self.finding_records = find_records(&self.story, services);
    }
}
