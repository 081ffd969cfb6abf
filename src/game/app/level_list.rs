//! The level list's scene. It finds the levels in `maps/`, and makes previews of those in view.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::level::{LevelScene, standing};
use super::{Job, Next, Scene, SceneExit, Services};
use crate::base::{IVec2, Result, ivec2};
use crate::content::formats::{self, Files};
use crate::content::library::songs::scale_to_cover;
use crate::content::library::{Watch, built_in};
use crate::content::model::progress::Progress;
use crate::content::model::story::{StopAccess, Story};
use crate::engine::render::{Frame, rasterise};
use crate::game::playthrough::{LevelChoice, LevelLoader};
use crate::game::ui::screens::level_list::{self, LevelListItem, LevelListRequest, LevelPreview};
use crate::game::ui::toolkit::{List, Ui};
use crate::game::{DrawOptions, View};

const LEVELS_FOLDER: &str = "maps";
const PICTURE_SIZE: IVec2 = ivec2(384, 216);
const THUMBNAIL_SIZE: IVec2 = ivec2(96, 54);
/// Previews more than this many rows out of view are dropped, so that a long list takes no more memory.
const ROWS_KEPT: usize = 40;

pub(crate) struct LevelListScene {
    list: List,
    request: Option<LevelListRequest>,
    items: Vec<LevelListItem>,
    /// Where the user's own levels go.
    user_folder: String,
    watch: Watch,
    scan: Job<Vec<LevelListItem>>,
    preview: Job<LevelPreview>,
    /// The index of the item that `preview` is for.
    preview_index: usize,
}

impl LevelListScene {
    pub(crate) fn open(services: &Services) -> Self {
        let user_folder = services.user_folder(LEVELS_FOLDER);
        Self {
            list: List::default(),
            request: None,
            items: Vec::new(),
            user_folder: user_folder.display().to_string(),
            watch: services.watch_tree(Path::new(LEVELS_FOLDER)),
            scan: start_scan(services),
            preview: Job::default(),
            preview_index: 0,
        }
    }

    /// Lists these levels. The selected level stays selected if it is among them.
    fn replace_items(&mut self, items: Vec<LevelListItem>) {
        if let Some(selected) = self.items.get(self.list.selected)
            && let Some(index) = items.iter().position(|item| item.path == selected.path)
        {
            self.list.selected = index;
        }
        self.items = items;
        self.preview = Job::default();
    }

    /// The index of an item in view that has no preview yet. The selected one comes first.
    fn item_without_preview(&self) -> Option<usize> {
        if self.needs_preview(self.list.selected) {
            return Some(self.list.selected);
        }
        let mut rows = self.list.visible_rows();
        rows.find(|index| self.needs_preview(*index))
    }

    fn needs_preview(&self, index: usize) -> bool {
        let item = self.items.get(index);
        item.is_some_and(|item| item.preview.is_none())
    }

    fn drop_distant_previews(&mut self) {
        let max_distance = ROWS_KEPT + self.list.visible_rows().len();
        for (index, item) in self.items.iter_mut().enumerate() {
            if index.abs_diff(self.list.selected) > max_distance {
                item.preview = None;
            }
        }
    }

    fn start_preview(&mut self, index: usize, services: &Services) {
        let Some(item) = self.items.get(index) else {
            return;
        };
        let loader = services.level_loader();
        let path = item.path.clone();
        let key = item.progress_key.clone();
        let progress = services.progress.snapshot();
        let work = move || make_preview(&loader, path, &key, &progress);
        self.preview = services.jobs.start(work);
        self.preview_index = index;
    }
}

impl Scene for LevelListScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            None => Next::Stay,
            Some(LevelListRequest::Play(index)) => {
                let choice = LevelChoice::at(&self.items[index].path);
                Next::push(LevelScene::open(choice, services))
            }
            Some(LevelListRequest::Back) => Next::LEAVE,
        }
    }

    fn update(&mut self, services: &mut Services) -> Next {
        if self.watch.changed() {
            self.scan = start_scan(services);
        }
        if let Some(items) = services.take_result(&mut self.scan) {
            self.replace_items(items);
        }

        if let Some(result) = self.preview.take() {
            let preview = result.map_err(|error| error.to_string());
            self.items[self.preview_index].preview = Some(preview);
        }
        if !self.preview.is_pending()
            && let Some(index) = self.item_without_preview()
        {
            self.drop_distant_previews();
            self.start_preview(index, services);
        }
        Next::Stay
    }

    fn show(&mut self, ui: &mut Ui, _: &Services) {
        self.request = level_list::show(ui, &mut self.list, &self.items, &self.user_folder);
    }

    fn resumed(&mut self, _: SceneExit, services: &mut Services) {
        services.play_menu_music();
        // The level that was played may have a new record.
        self.start_preview(self.list.selected, services);
    }
}

/// Lists the user's own levels, then the examples, and then the story's levels in their order.
fn start_scan(services: &Services) -> Job<Vec<LevelListItem>> {
    let files = Arc::clone(&services.files);
    let game = Arc::clone(&services.game.info);
    let progress = services.progress.snapshot();
    let loader = services.level_loader();
    services.jobs.start(move || {
        // A designer may try every level of a game that is being made.
        let is_being_made = files.game_folder().is_some() && !files.is_packed();
        let story_rooms = rooms_of(&game.story, &loader);
        let is_example = |path: &Path| files.game_folder().is_none() && is_built_in(path);
        let mut paths = formats::level::list(&*files, Path::new(LEVELS_FOLDER));
        paths.sort_by_cached_key(|path| is_example(path));

        let mut items = Vec::new();
        for path in paths {
            let progress_key = files.progress_key(&path);
            let is_hidden_room =
                !is_being_made && story_rooms.contains(&loader.source.identity(&path));
            if is_hidden_room || game.story.index_of(&progress_key).is_some() {
                continue;
            }
            let mut origin = progress_key.trim_start_matches("maps/").to_owned();
            if is_example(&path) {
                origin = format!("Example: {origin}");
            }
            items.push(LevelListItem {
                path,
                progress_key,
                origin,
                preview: None,
            });
        }
        for (stop, access) in game.story.stops.iter().zip(game.story.access(&progress)) {
            if !stop.is_song && (is_being_made || access == StopAccess::Open) {
                let origin = format!("Story: {}", stop.world);
                items.push(LevelListItem {
                    path: stop.path.clone(),
                    progress_key: stop.progress_key.clone(),
                    origin: origin.trim_end_matches(": ").to_owned(),
                    preview: None,
                });
            }
        }
        Ok(items)
    })
}

/// The identity of each room of the story's levels.
fn rooms_of(story: &Story, loader: &LevelLoader) -> BTreeSet<PathBuf> {
    let mut rooms = BTreeSet::new();
    for stop in story.stops.iter().filter(|stop| !stop.is_song) {
        if let Ok(start) = loader.read(LevelChoice::at(&stop.path)) {
            loader.visit_rooms(&start, |room, _| {
                rooms.insert(room.identity.clone());
            });
        }
    }
    rooms
}

fn is_built_in(path: &Path) -> bool {
    built_in().is_file(path) || built_in().is_folder(path)
}

fn make_preview(
    loader: &LevelLoader,
    path: PathBuf,
    key: &str,
    progress: &Progress,
) -> Result<LevelPreview> {
    let room = loader.read(LevelChoice::at(path))?;
    let mut level = loader.level(&room, &Arc::default());
    let mut frame = Frame::new(PICTURE_SIZE);
    level.draw(&mut frame, &DrawOptions::default());
    frame.overlay.clear();
    let picture = rasterise(&frame);

    let plan = &room.plan;
    let cells = plan.map.cell_range();
    let view = if plan.view == View::Side {
        "side view"
    } else {
        "top-down"
    };
    Ok(LevelPreview {
        title: plan.title.clone(),
        description: format!("{}×{} tiles, {view}", cells.w, cells.h),
        thumbnail: Arc::new(scale_to_cover(&picture, THUMBNAIL_SIZE)),
        picture: Arc::new(picture),
        standing: standing(key, progress, loader, &room),
    })
}
