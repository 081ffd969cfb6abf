//! The story scene: the world map, and what follows from clearing its stops.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::level::{LevelScene, best_record};
use super::{Job, Next, Scene, SceneExit, Services, rhythm};
use crate::base::Result;
use crate::content::formats::{Files, text};
use crate::content::model::progress::{Progress, Record};
use crate::content::model::sound::{Effect, Voices};
use crate::content::model::story::{Stop, Story};
use crate::game::playthrough::{LevelChoice, LevelLoader};
use crate::game::ui::screens::ending;
use crate::game::ui::screens::world_map::{WorldMapRequest, WorldMapScreen};
use crate::game::ui::toolkit::Ui;

const STORY_FILE: &str = "assets/story.toml";

pub(crate) struct StoryScene {
    story: Story,
    map: WorldMapScreen,
    request: Option<WorldMapRequest>,
    /// The index of the stop that the scene above is playing.
    entered_stop: Option<usize>,
    is_ending_shown: bool,
    /// The record of each stop. Finding them takes reading the levels, which is done in the background.
    records: Vec<Option<Record>>,
    finding_records: Job<Vec<Option<Record>>>,
}

impl StoryScene {
    pub(crate) fn open(services: &Services) -> Result<Self> {
        let path = Path::new(STORY_FILE);
        let bytes = services.files.read(path)?;
        let story = text::toml(&bytes, path)?;
        Ok(Self {
            map: WorldMapScreen::new(&story, &services.progress),
            request: None,
            entered_stop: None,
            is_ending_shown: false,
            records: Vec::new(),
            finding_records: find_records(&story, services),
            story,
        })
    }

    fn enter_stop(&mut self, index: usize, services: &mut Services) -> Next {
        self.entered_stop = Some(index);
        let stop = &self.story.stops[index];
        if stop.is_song() {
            return Next::Push(rhythm::open_song(PathBuf::from(&stop.path), services));
        }
        let choice = LevelChoice::at(&stop.path);
        let voices = Voices::won(self.story.voices_won(&services.progress));
        Next::push(LevelScene::open_in_story(choice, voices, services))
    }

    fn clear_stop(&mut self, index: usize, services: &mut Services) {
        let stop = &self.story.stops[index];
        let is_last = index + 1 == self.story.stops.len();
        if is_last {
            self.is_ending_shown = true;
            self.map.selected = index;
        } else {
            announce_new_voice(stop, services);
            self.map.selected = index + 1;
        }
        let path = stop.path.clone();
        services.progress.change(move |progress| {
            progress.cleared.insert(path.clone());
        });
    }
}

impl Scene for StoryScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            None => Next::Stay,
            Some(WorldMapRequest::Enter(index)) => self.enter_stop(index, services),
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
        self.request = if self.is_ending_shown {
            let is_dismissed = ending::show(ui, &self.story, &self.records);
            is_dismissed.then_some(WorldMapRequest::Back)
        } else {
            let progress = &services.progress;
            self.map.show(ui, &self.story, progress, &self.records)
        };
    }

    fn resumed(&mut self, exit: SceneExit, services: &mut Services) {
        services.play_title_theme();
        let entered_stop = self.entered_stop.take();
        if let Some(index) = entered_stop
            && exit == SceneExit::Cleared
        {
            self.clear_stop(index, services);
        }
        self.finding_records = find_records(&self.story, services);
    }
}

fn announce_new_voice(stop: &Stop, services: &mut Services) {
    if let Some(voice) = &stop.voice
        && !stop.is_cleared(&services.progress)
    {
        let message = format_args!("The town has its {voice} back! Listen for it in every level.");
        services.notify(message);
        services.sound.play(Effect::Bell);
    }
}

fn find_records(story: &Story, services: &Services) -> Job<Vec<Option<Record>>> {
    let stops = story.stops.clone();
    let progress = Progress::clone(&services.progress);
    let loader = services.level_loader();
    services.jobs.start(move || {
        let mut records = Vec::new();
        for stop in &stops {
            records.push(find_record(stop, &progress, &loader));
        }
        Ok(records)
    })
}

fn find_record(stop: &Stop, progress: &Progress, loader: &LevelLoader) -> Option<Record> {
    let stored = progress.records.get(&stop.path)?;
    // If the level cannot be read, the player is told on entering it.
    let room = loader.read(LevelChoice::at(&stop.path)).ok()?;
    let level = loader.level(&room, &Arc::default());
    best_record(stored, loader, &room, &level)
}
