//! The story scene: it leads from the opening through the stops to the ending, by the world map if there is one.

use std::sync::Arc;

use super::level::{LevelScene, best_record};
use super::{Job, Next, Scene, SceneExit, Services, rhythm};
use crate::content::model::game_info::GameInfo;
use crate::content::model::progress::{Progress, Record};
use crate::content::model::sound::Effect;
use crate::content::model::story::{Stop, Story};
use crate::game::playthrough::{LevelChoice, LevelLoader};
use crate::game::ui::screens::ending;
use crate::game::ui::screens::world_map::{WorldMapRequest, WorldMapScreen};
use crate::game::ui::toolkit::Ui;

#[derive(Clone, Copy, PartialEq, Eq)]
enum StoryPhase {
    Opening,
    /// On the world map. Without one, the selected stop is entered at once.
    Choosing,
    /// The scene above plays the selected stop.
    Playing,
    Ending,
    /// On the way back to the title screen.
    Leaving,
}

pub(crate) struct StoryScene {
    /// The version of the game that the index of the selected stop is for.
    game: Arc<GameInfo>,
    phase: StoryPhase,
    /// Whether the stop that is being played had been cleared when it was entered.
    was_cleared_before: bool,
    map: WorldMapScreen,
    request: Option<WorldMapRequest>,
    /// The record of each stop. Finding them takes reading the levels, which is done in the background.
    records: Vec<Option<Record>>,
    finding_records: Job<Vec<Option<Record>>>,
}

impl StoryScene {
    /// The story where the player left it. With no map to choose from, a finished story begins again.
    pub(crate) fn open(services: &Services) -> Self {
        let game = Arc::clone(&services.game.info);
        let story = &game.story;
        let begins_again = story.world_map.is_none() && story.is_finished(&services.progress);
        let is_at_start = begins_again || !story.is_begun(&services.progress);
        let selected = if is_at_start {
            story.start
        } else {
            story.newest_stop(&services.progress)
        };
        let phase = if story.stops.is_empty() {
            StoryPhase::Leaving
        } else if is_at_start && !story.opening.text.is_empty() {
            StoryPhase::Opening
        } else {
            StoryPhase::Choosing
        };
        Self {
            phase,
            was_cleared_before: false,
            map: WorldMapScreen::new(selected),
            request: None,
            records: Vec::new(),
            finding_records: find_records(story, services),
            game,
        }
    }

    fn has_map(&self) -> bool {
        self.game.story.world_map.is_some()
    }

    fn enter_stop(&mut self, index: usize, services: &mut Services) -> Next {
        self.phase = StoryPhase::Playing;
        self.map.selected = index;
        let story = &self.game.story;
        let stop = &story.stops[index];
        self.was_cleared_before = stop.is_cleared(&services.progress);
        if stop.is_song {
            return Next::Push(rhythm::open_song(stop.path.clone(), services));
        }
        let choice = LevelChoice::at(&stop.path);
        let voices = story.voices_heard(&services.progress);
        Next::push(LevelScene::open_in_story(choice, voices, services))
    }

    fn clear_selected_stop(&mut self, services: &mut Services) {
        let stops = &self.game.story.stops;
        let stop = &stops[self.map.selected];
        let is_last = self.map.selected + 1 == stops.len();
        if is_last {
            self.phase = StoryPhase::Ending;
        } else {
            if let Some(message) = &stop.message
                && !self.was_cleared_before
            {
                services.notify(message);
                services.sound.play(Effect::Bell);
            }
            self.map.selected += 1;
        }
        let key = stop.progress_key.clone();
        services.progress.change(move |progress| {
            progress.cleared.insert(key.clone());
        });
    }

    /// Takes a new version of `game.toml`. The selected stop stays selected if it is still there and open.
    fn follow_edit(&mut self, services: &Services) {
        let old_stop = self.game.story.stops.get(self.map.selected);
        let story = &services.game.info.story;
        let open_stops =
            &story.stops[..(story.newest_stop(&services.progress) + 1).min(story.stops.len())];
        let is_old_stop = |stop: &Stop| old_stop.is_some_and(|old| old.path == stop.path);
        let index = open_stops.iter().position(is_old_stop);
        self.map = WorldMapScreen::new(index.unwrap_or(open_stops.len().saturating_sub(1)));
        if story.stops.is_empty() {
            self.phase = StoryPhase::Leaving;
        }
        self.finding_records = find_records(story, services);
        self.game = Arc::clone(&services.game.info);
    }

    fn show_opening(&mut self, ui: &mut Ui, progress: &Progress) {
        let story = &self.game.story;
        if self.has_map() {
            self.map.show_behind_dialog(ui, story, progress);
        } else {
            ui.dimmed_background(0.45);
        }
        if ui.message_dialog(&story.opening.title, &story.opening.text) {
            self.phase = StoryPhase::Choosing;
        }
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
        let is_edited = !Arc::ptr_eq(&self.game, &services.game.info);
        if is_edited && self.phase != StoryPhase::Playing {
            self.follow_edit(services);
        }
        match self.finding_records.take() {
            Some(Ok(records)) => self.records = records,
            Some(Err(error)) => services.show_diagnostic(error),
            None => {}
        }
        match self.phase {
            StoryPhase::Choosing if !self.has_map() => self.enter_stop(self.map.selected, services),
            StoryPhase::Leaving => Next::LEAVE,
            _ => Next::Stay,
        }
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        let story = &self.game.story;
        let progress = &services.progress;
        match self.phase {
            StoryPhase::Opening => self.show_opening(ui, progress),
            StoryPhase::Choosing | StoryPhase::Playing if self.has_map() => {
                self.request = self.map.show(ui, story, progress, &self.records);
            }
            StoryPhase::Ending => {
                let is_dismissed = ending::show(ui, story, &self.records);
                self.request = is_dismissed.then_some(WorldMapRequest::Back);
            }
            _ => ui.dimmed_background(0.7),
        }
    }

    fn resumed(&mut self, exit: SceneExit, services: &mut Services) {
        // The scene above may also have played a file that was dropped on the window.
        if self.phase == StoryPhase::Playing {
            self.phase = StoryPhase::Choosing;
            if exit == SceneExit::Cleared {
                self.clear_selected_stop(services);
            } else if !self.has_map() {
                self.phase = StoryPhase::Leaving;
            }
        }
        if self.has_map() || self.phase != StoryPhase::Choosing {
            services.play_menu_music();
        }
        self.finding_records = find_records(&self.game.story, services);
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
    let stored = progress.records.get(&stop.progress_key)?;
    // If the level cannot be read, the player is told on entering it.
    let room = loader.read(LevelChoice::at(&stop.path)).ok()?;
    let level = loader.level(&room, &Arc::default());
    best_record(stored, loader, &room, &level)
}
