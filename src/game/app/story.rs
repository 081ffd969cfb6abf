//! The story scene: it leads from the opening through the stops to the ending, by the world map if there is one.

use std::sync::Arc;

use super::level::{LevelScene, StoryVisit, standing};
use super::{Job, Next, Scene, SceneExit, Services, rhythm};
use crate::content::model::game_info::GameInfo;
use crate::content::model::progress::{Progress, Standing};
use crate::content::model::sound::Effect;
use crate::content::model::story::{Stop, StopAccess, Story};
use crate::game::playthrough::{LevelChoice, LevelLoader};
use crate::game::rhythm::SongStyle;
use crate::game::ui::screens::ending;
use crate::game::ui::screens::shop::{ShopRequest, ShopScreen};
use crate::game::ui::screens::world_map::{MapView, WorldMapRequest, WorldMapScreen};
use crate::game::ui::toolkit::Ui;

enum StoryPhase {
    Opening,
    /// On the world map. Without one, the selected stop is entered at once.
    Choosing,
    Shopping(ShopScreen),
    /// The scene above plays the selected stop.
    Playing {
        /// Whether it had been cleared when it was entered.
        was_cleared: bool,
    },
    Ending,
    /// On the way back to the title screen.
    Leaving,
}

/// What the player asked for on whichever screen was shown.
enum StoryRequest {
    FromMap(WorldMapRequest),
    FromShop(ShopRequest),
}

pub(crate) struct StoryScene {
    /// The version of the game that the index of the selected stop is for.
    game: Arc<GameInfo>,
    phase: StoryPhase,
    map: WorldMapScreen,
    request: Option<StoryRequest>,
    /// One for each stop.
    access: Vec<StopAccess>,
    /// One for each stop. Finding them takes reading the levels, which is done in the background.
    standings: Vec<Standing>,
    finding_standings: Job<Vec<Standing>>,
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
            map: WorldMapScreen::new(selected),
            request: None,
            access: story.access(&services.progress),
            standings: Vec::new(),
            finding_standings: find_standings(story, services),
            game,
        }
    }

    fn has_map(&self) -> bool {
        self.game.story.world_map.is_some()
    }

    fn enter_stop(&mut self, index: usize, services: &mut Services) -> Next {
        let story = &self.game.story;
        let stop = &story.stops[index];
        let was_cleared = stop.is_cleared(&services.progress);
        self.phase = StoryPhase::Playing { was_cleared };
        self.map.selected = index;
        if stop.is_song {
            let style = if stop.is_run {
                SongStyle::Run
            } else {
                SongStyle::Notes
            };
            return Next::Push(rhythm::open_story_song(stop.path.clone(), style, services));
        }
        let visit = StoryVisit {
            voices: story.voices_heard(&services.progress),
            pages: self.standings.get(index).copied().unwrap_or_default().pages,
        };
        Next::push(LevelScene::open_in_story(
            LevelChoice::at(&stop.path),
            visit,
            services,
        ))
    }

    fn clear_selected_stop(&mut self, was_cleared: bool, services: &mut Services) {
        let story = &self.game.story;
        let index = self.map.selected;
        let stop = &story.stops[index];
        let key = stop.progress_key.clone();
        services.progress.change(move |progress| {
            progress.cleared.insert(key.clone());
        });

        if let Some(message) = &stop.message
            && !was_cleared
        {
            services.sound.play(Effect::Bell);
            if self.has_map() {
                self.map.news = Some(index);
            } else if story.next_main_stop(index).is_some() {
                services.notify(message);
            }
        }
        let has_woken = story.worlds_sleep && !story.is_asleep(&stop.world, &services.progress);
        if has_woken && stop.voice.is_some() && !was_cleared {
            self.map.wake_world(index);
        }

        let access = story.access(&services.progress);
        match story.next_main_stop(index) {
            None if stop.is_side() => {}
            None => self.phase = StoryPhase::Ending,
            // With no map to choose from, each side stop that is open is on the way.
            Some(next) if !self.has_map() => {
                let side_stop = (index + 1..next).find(|side| access[*side] == StopAccess::Open);
                self.map.selected = side_stop.unwrap_or(next);
            }
            Some(next) if !was_cleared && !stop.is_side() => self.map.selected = next,
            Some(_) => {}
        }
    }

    /// Takes a new version of `game.toml`. The selected stop stays selected if it is still there and open.
    fn follow_edit(&mut self, services: &Services) {
        let old_stop = self.game.story.stops.get(self.map.selected);
        let story = &services.game.info.story;
        self.access = story.access(&services.progress);
        let index = old_stop.and_then(|old| story.index_of(&old.progress_key));
        let index = index.filter(|index| self.access[*index] == StopAccess::Open);
        self.map = WorldMapScreen::new(index.unwrap_or(story.newest_stop(&services.progress)));
        if story.stops.is_empty() {
            self.phase = StoryPhase::Leaving;
        } else if matches!(self.phase, StoryPhase::Shopping(_)) {
            self.phase = StoryPhase::Choosing;
        }
        self.finding_standings = find_standings(story, services);
        self.game = Arc::clone(&services.game.info);
    }
}

impl Scene for StoryScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        let story = &self.game.story;
        match self.request.take() {
            None => {}
            Some(StoryRequest::FromMap(WorldMapRequest::Enter(index))) => {
                return self.enter_stop(index, services);
            }
            Some(StoryRequest::FromMap(WorldMapRequest::Back)) => return Next::LEAVE,
            Some(StoryRequest::FromMap(WorldMapRequest::Shop)) => {
                let items = story.items_on_show(&services.progress);
                self.phase = StoryPhase::Shopping(ShopScreen::new(items));
            }
            Some(StoryRequest::FromShop(ShopRequest::Own(title, purchase))) => {
                services.progress.change(move |progress| {
                    progress.purchases.insert(title.clone(), purchase);
                });
                self.access = story.access(&services.progress);
            }
            Some(StoryRequest::FromShop(ShopRequest::Back)) => self.phase = StoryPhase::Choosing,
        }
        Next::Stay
    }

    fn update(&mut self, services: &mut Services) -> Next {
        let is_edited = !Arc::ptr_eq(&self.game, &services.game.info);
        if is_edited && !matches!(self.phase, StoryPhase::Playing { .. }) {
            self.follow_edit(services);
        }
        if let Some(standings) = services.take_result(&mut self.finding_standings) {
            self.standings = standings;
        }
        match self.phase {
            StoryPhase::Choosing if !self.has_map() => self.enter_stop(self.map.selected, services),
            StoryPhase::Leaving => Next::LEAVE,
            _ => Next::Stay,
        }
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        let has_map = self.has_map();
        let story = &self.game.story;
        let progress = &services.progress;
        let view = MapView {
            story,
            progress,
            access: &self.access,
            standings: &self.standings,
        };
        match &mut self.phase {
            StoryPhase::Opening => {
                if has_map {
                    self.map.show_behind_dialog(ui, view);
                } else {
                    ui.dimmed_background(0.45);
                }
                if ui.message_dialog(&story.opening.title, &story.opening.text) {
                    self.phase = StoryPhase::Choosing;
                }
            }
            StoryPhase::Choosing | StoryPhase::Playing { .. } if has_map => {
                self.request = self.map.show(ui, view).map(StoryRequest::FromMap);
            }
            StoryPhase::Shopping(shop) => {
                self.map.show_behind_dialog(ui, view);
                let request = shop.show(ui, progress, story.purse(progress));
                self.request = request.map(StoryRequest::FromShop);
            }
            StoryPhase::Ending => {
                let is_dismissed = ending::show(ui, story, &self.standings);
                if is_dismissed && has_map {
                    self.phase = StoryPhase::Choosing;
                } else if is_dismissed {
                    self.request = Some(StoryRequest::FromMap(WorldMapRequest::Back));
                }
            }
            _ => ui.dimmed_background(0.7),
        }
    }

    fn resumed(&mut self, exit: SceneExit, services: &mut Services) {
        // The scene above may also have played a file that was dropped on the window.
        if let StoryPhase::Playing { was_cleared } = self.phase {
            self.phase = StoryPhase::Choosing;
            if exit == SceneExit::Cleared {
                self.clear_selected_stop(was_cleared, services);
            } else if !self.has_map() {
                self.phase = StoryPhase::Leaving;
            }
        }
        if self.has_map() || !matches!(self.phase, StoryPhase::Choosing) {
            services.play_menu_music();
        }
        self.access = self.game.story.access(&services.progress);
        self.finding_standings = find_standings(&self.game.story, services);
    }
}

fn find_standings(story: &Story, services: &Services) -> Job<Vec<Standing>> {
    let stops = story.stops.clone();
    let access = story.access(&services.progress);
    let progress = services.progress.snapshot();
    let loader = services.level_loader();
    services.jobs.start(move || {
        let mut standings = vec![Standing::default(); stops.len()];
        for (index, stop) in stops.iter().enumerate() {
            if !stop.is_song && access[index] != StopAccess::OutOfReach {
                standings[index] = find_standing(stop, &progress, &loader);
            }
        }
        Ok(standings)
    })
}

fn find_standing(stop: &Stop, progress: &Progress, loader: &LevelLoader) -> Standing {
    match loader.read(LevelChoice::at(&stop.path)) {
        Ok(room) => standing(&stop.progress_key, progress, loader, &room),
        // The player is told why on entering it.
        Err(_) => Standing::default(),
    }
}
