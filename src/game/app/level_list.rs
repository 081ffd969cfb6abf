//! The level list's scene. It finds the levels in `maps/`, and makes previews of those in view.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::level::{LevelScene, best_record};
use super::{Job, Next, Scene, SceneExit, Services};
use crate::base::{IVec2, Result, ivec2};
use crate::content::formats::{self, Files};
use crate::content::library::songs::scale_to_cover;
use crate::content::library::{Watch, built_in};
use crate::content::model::progress::StoredRecord;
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
    scan: Job<Vec<PathBuf>>,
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
    fn replace_items(&mut self, paths: Vec<PathBuf>, services: &Services) {
        if let Some(selected) = self.items.get(self.list.selected)
            && let Some(index) = paths.iter().position(|path| *path == selected.path)
        {
            self.list.selected = index;
        }
        self.items.clear();
        for path in paths {
            self.items.push(LevelListItem {
                progress_key: services.files.progress_key(&path),
                path,
                preview: None,
            });
        }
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
        let stored = services.progress.records_of(&item.progress_key).to_vec();
        let work = move || make_preview(&loader, path, &stored);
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
        match self.scan.take() {
            Some(Ok(paths)) => self.replace_items(paths, services),
            Some(Err(error)) => services.show_diagnostic(error),
            None => {}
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

/// Lists the levels, with the user's own before the built-in ones. The story may add some from outside `maps/`.
fn start_scan(services: &Services) -> Job<Vec<PathBuf>> {
    let files = Arc::clone(&services.files);
    let game = Arc::clone(&services.game.info);
    services.jobs.start(move || {
        let mut paths = formats::level::list(&*files, Path::new(LEVELS_FOLDER));
        for stop in &game.story.stops {
            let is_listed = Path::new(&stop.progress_key).starts_with(LEVELS_FOLDER);
            if !stop.is_song && !is_listed {
                paths.push(stop.path.clone());
            }
        }
        if files.game_folder().is_none() {
            paths.sort_by_cached_key(|path| is_built_in(path));
        }
        Ok(paths)
    })
}

fn is_built_in(path: &Path) -> bool {
    built_in().is_file(path) || built_in().is_folder(path)
}

fn make_preview(
    loader: &LevelLoader,
    path: PathBuf,
    stored: &[StoredRecord],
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
        record: best_record(stored, loader, &room, &level),
    })
}
