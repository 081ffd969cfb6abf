//! Finds the levels in `maps/` and pictures the ones in view.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::level::{LevelChoice, LevelScene, records};
use super::{Job, Next, Scene, SceneExit, Services};
use crate::base::{IVec2, Result, ivec2};
use crate::content::formats::{self, Files};
use crate::content::library::songs::scale_to_cover;
use crate::content::library::{Watch, built_in};
use crate::content::model::progress::StoredRecord;
use crate::engine::render::{Frame, rasterise};
use crate::game::playthrough::LevelLoader;
use crate::game::ui::screens::level_list::{
    LevelListItem, LevelListRequest, LevelListScreen, LevelPreview,
};
use crate::game::ui::toolkit::Ui;
use crate::game::{DrawOptions, View};

const SHELF: &str = "maps";
const PICTURE: IVec2 = ivec2(384, 216);
const THUMBNAIL_SHRINK: i32 = 4;
/// Previews further than this many rows from the selection are let go, so a long list takes no more memory.
const ROWS_KEPT: usize = 40;

pub struct LevelListScene {
    screen: LevelListScreen,
    request: Option<LevelListRequest>,
    items: Vec<LevelListItem>,
    folder: String,
    watch: Watch,
    scan: Job<Vec<PathBuf>>,
    preview: Job<LevelPreview>,
    /// The item that `preview` is for.
    previewed: usize,
}

impl LevelListScene {
    pub fn open(services: &Services) -> Self {
        Self {
            screen: LevelListScreen::default(),
            request: None,
            items: Vec::new(),
            folder: services.folders.data.join(SHELF).display().to_string(),
            watch: services.watch_tree(Path::new(SHELF)),
            scan: scan(services),
            preview: Job::default(),
            previewed: 0,
        }
    }

    fn replace_items(&mut self, paths: Vec<PathBuf>, services: &Services) {
        let selected = self
            .items
            .get(self.screen.list.selected)
            .map(|item| &item.path);
        if let Some(index) = paths.iter().position(|path| Some(path) == selected) {
            self.screen.list.selected = index;
        }
        self.items = paths
            .into_iter()
            .map(|path| LevelListItem {
                key: services.progress_key(&path),
                path,
                preview: None,
            })
            .collect();
        self.preview = Job::default();
    }

    fn start_next_preview(&mut self, services: &Services) {
        let selected = self.screen.list.selected;
        let mut wanted = [selected]
            .into_iter()
            .chain(self.screen.list.visible_rows());
        let Some(index) = wanted.find(|index| {
            self.items
                .get(*index)
                .is_some_and(|item| item.preview.is_none())
        }) else {
            return;
        };
        let far = self.items.iter_mut().enumerate().filter(|(index, _)| {
            index.abs_diff(selected) > ROWS_KEPT + self.screen.list.visible_rows().len()
        });
        far.for_each(|(_, item)| item.preview = None);
        self.start_preview(index, services);
    }

    fn start_preview(&mut self, index: usize, services: &Services) {
        let Some(item) = self.items.get(index) else {
            return;
        };
        let loader = services.level_loader();
        let path = item.path.clone();
        let stored = services.progress.records_of(&item.key).to_vec();
        self.preview = services.jobs.start(move || preview(&loader, path, &stored));
        self.previewed = index;
    }
}

impl Scene for LevelListScene {
    fn update(&mut self, services: &mut Services) -> Next {
        if self.watch.changed() {
            self.scan = scan(services);
        }
        match self.scan.take() {
            Some(Ok(paths)) => self.replace_items(paths, services),
            Some(Err(error)) => services.show_diagnostic(error),
            None => {}
        }
        if let Some(preview) = self.preview.take() {
            self.items[self.previewed].preview = Some(preview.map_err(|error| error.to_string()));
        }
        if !self.preview.is_pending() {
            self.start_next_preview(services);
        }
        Next::Stay
    }

    fn show(&mut self, ui: &mut Ui, _: &Services) {
        self.request = self.screen.show(ui, &self.items, &self.folder);
    }

    fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            None => Next::Stay,
            Some(LevelListRequest::Play(index)) => Next::push(LevelScene::open(
                LevelChoice::at(&self.items[index].path),
                services,
            )),
            Some(LevelListRequest::Back) => Next::LEAVE,
        }
    }

    fn resumed(&mut self, _: SceneExit, services: &mut Services) {
        services.play_title_theme();
        // The level that was played may have a new record.
        self.start_preview(self.screen.list.selected, services);
    }
}

/// The user's own levels come first, since those are what they came to find.
fn scan(services: &Services) -> Job<Vec<PathBuf>> {
    let files = services.files.clone();
    services.jobs.start(move || {
        let mut paths = formats::level::list(&*files, Path::new(SHELF));
        paths.sort_by_cached_key(|path| built_in().is_file(path) || built_in().is_folder(path));
        Ok(paths)
    })
}

fn preview(loader: &LevelLoader, path: PathBuf, stored: &[StoredRecord]) -> Result<LevelPreview> {
    let room = loader.read(LevelChoice::at(path))?;
    let mut level = loader.level(&room, &Arc::default());
    let mut frame = Frame::new(PICTURE);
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
        facts: format!("{}×{} tiles, {view}", cells.w, cells.h),
        thumbnail: Arc::new(scale_to_cover(&picture, PICTURE / THUMBNAIL_SHRINK)),
        picture: Arc::new(picture),
        record: records::best(stored, loader, &room, &level),
    })
}
