//! Teaching a map by pointing: carries out what its screen asks for, and hands the result back to play.
//!
//! Play is left alone until the screen closes. Until then the changes are only in a preview of the room.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use super::runner::LevelRunner;
use super::teach_edits;
use super::teach_effects::side_effects;
use super::teach_history::TeachHistory;
use crate::base::{Diagnostic, Vec2};
use crate::content::formats::level::{self, LevelAddress};
use crate::content::formats::{Files, absolute};
use crate::content::library::set_edits_aside;
use crate::content::model::input::{Key, KeyEvent};
use crate::content::model::map::{SaveScope, SidecarEdit};
use crate::engine::main_loop::Pace;
use crate::game::Level;
use crate::game::app::{Job, Services};
use crate::game::plan::{HeroReach, Kind, Overrides};
use crate::game::playthrough::{LevelChoice, LevelLoader, Room};
use crate::game::ui::teach::{TeachDialog, TeachRequest, TeachScreen};
use crate::game::ui::toolkit::Ui;

/// The folder, in the data folder, for changes that could not be saved beside their map.
const UNSAVED_FOLDER: &str = "unsaved";

pub(super) struct Teaching {
    /// The room in play, from which the preview is made.
    room: Arc<Room>,
    history: TeachHistory,
    screen: TeachScreen,
    /// Makes the level that the latest changes give.
    preview: Job<Level>,
    /// Whether that is for a new step, whose side effects are still to be looked at.
    is_step_new: bool,
    /// Finds where the hero can get to. Only one such search runs at a time, since none can be stopped.
    reach: Job<HeroReach>,
    /// Whether the level on screen has changed since that search was started.
    is_reach_stale: bool,
    /// Each waits for the preview of the one before, since it may build on that.
    requests: VecDeque<TeachRequest>,
    /// Whether the player has tried to close the window, and is being asked about the changes.
    pub is_quitting: bool,
}

/// Whether teaching goes on.
pub(super) enum TeachStatus {
    Open,
    /// It has ended, with the changes that can still be undone.
    Closed(TaughtRoom),
}

/// What is remembered of the room that was taught last.
pub(super) struct TaughtRoom {
    identity: PathBuf,
    history: TeachHistory,
}

impl Teaching {
    /// Starts teaching the room that is being played.
    pub(super) fn open(
        runner: &LevelRunner,
        last: Option<TaughtRoom>,
        pointer: Option<Vec2>,
    ) -> Self {
        let playthrough = &runner.playthrough;
        let room = Arc::clone(playthrough.room());
        let mut history = TeachHistory::default();
        if let Some(last) = last
            && last.identity == room.identity
        {
            history = last.history;
        } else if !room.choice.unsaved_edits.is_empty() {
            history.add(room.choice.unsaved_edits.clone());
        }
        // A view that a key or the command line has chosen is a change like any other.
        if let Some(view) = room.choice.overrides_in_force().view {
            history.add(vec![teach_edits::view(view)]);
        }
        let level = preview_level(playthrough.loader(), &room, history.unsaved_edits());
        let source = Arc::clone(&playthrough.loader().source);
        let hero = playthrough.level().hero().feet();
        Self {
            reach: Job::default(),
            is_reach_stale: true,
            screen: TeachScreen::new(level, source, hero, pointer),
            room,
            history,
            preview: Job::default(),
            is_step_new: false,
            requests: VecDeque::new(),
            is_quitting: false,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        let request = self.screen.show(ui, self.history.unsaved_count());
        self.requests.extend(request);
        if self.preview.is_pending() || !self.requests.is_empty() {
            ui.animate(Pace::Smooth);
        }
    }

    pub(super) fn update(
        &mut self,
        runner: &mut LevelRunner,
        services: &mut Services,
    ) -> TeachStatus {
        // Live reload goes on underneath.
        if !Arc::ptr_eq(&self.room, runner.playthrough.room()) {
            // What an edited file changes is no side effect of a step.
            self.is_step_new = false;
            self.start_preview(runner, services);
        }
        loop {
            while let Some(level) = services.take_result(&mut self.preview) {
                self.take_preview(level, runner, services);
            }
            if self.preview.is_pending() {
                return TeachStatus::Open;
            }
            let Some(request) = self.requests.pop_front() else {
                self.update_reach(runner, services);
                return TeachStatus::Open;
            };
            if self.handle_request(request, runner, services) {
                return TeachStatus::Closed(TaughtRoom {
                    identity: self.room.identity.clone(),
                    history: std::mem::take(&mut self.history),
                });
            }
        }
    }

    pub(super) fn interrupted(&mut self) {
        self.screen.drop_box();
        self.screen.is_shift_held = false;
    }

    /// Follows the Shift keys, since a menu is not told when a key is let go.
    pub(super) fn note_key(&mut self, event: KeyEvent) {
        if matches!(event.key, Key::LEFT_SHIFT | Key::RIGHT_SHIFT) {
            self.screen.is_shift_held = event.down;
        }
    }

    /// Whether there are changes that the player has not been asked about before the window closes.
    pub(super) fn has_unsaved_work(&self) -> bool {
        self.history.unsaved_count() > 0 && !self.is_quitting
    }

    /// The first try at closing the window asks about the changes. A second closes it, and sets them aside.
    pub(super) fn closing(&mut self, services: &mut Services) {
        if self.has_unsaved_work() {
            self.is_quitting = true;
            self.screen.dialog = Some(TeachDialog::save(self.history.unsaved_count()));
        } else if self.history.unsaved_count() > 0 {
            let warning = Diagnostic::warning(self.set_aside(services));
            services.show_diagnostic(warning.in_file(&self.room.choice.path));
        }
    }

    /// Shows where the hero can get to in the level on screen, or starts to find that out.
    fn update_reach(&mut self, runner: &LevelRunner, services: &mut Services) {
        if let Some(reach) = services.take_result(&mut self.reach)
            && !self.is_reach_stale
        {
            self.screen.set_reach(reach);
        }
        if self.is_reach_stale && !self.reach.is_pending() {
            let source = Arc::clone(&runner.playthrough.loader().source);
            let plan = Arc::clone(self.screen.plan());
            let search = move || Ok(source.hero_reach(&plan).unwrap_or_default());
            self.reach = services.jobs.start(search);
            self.is_reach_stale = false;
        }
    }

    /// Shows a preview, or first makes it again with a guess kept that the new step would change.
    fn take_preview(&mut self, level: Level, runner: &LevelRunner, services: &mut Services) {
        let before = self.screen.plan();
        let after = level.plan();
        if self.is_step_new {
            let step = self.history.last_step();
            let kept = teach_edits::keep(before, after, step);
            if !kept.is_empty() {
                if after.view == before.view {
                    let mut needed = format!("{:.1} tiles", after.jump_in_tiles());
                    if after.metrics.stats.wall_jump {
                        needed += " and extra jumps";
                    }
                    services.notify(format_args!(
                        "The jump is kept, though the level now seems to need {needed}."
                    ));
                }
                self.history.add_to_last_step(kept);
                self.start_preview(runner, services);
                return;
            }
            if let Some(message) = side_effects(before, after, step) {
                services.notify(message);
            }
        }
        self.is_step_new = false;
        self.is_reach_stale = true;
        self.screen.set_level(level);
    }

    /// Returns whether teaching has ended.
    fn handle_request(
        &mut self,
        request: TeachRequest,
        runner: &mut LevelRunner,
        services: &mut Services,
    ) -> bool {
        let plan = Arc::clone(self.screen.plan());
        self.screen.dialog = None;
        self.is_step_new = false;
        let mut edits = Vec::new();
        let mut or_refuse = |result: Result<Vec<SidecarEdit>, &str>| {
            result.unwrap_or_else(|reason| {
                services.notify(reason);
                Vec::new()
            })
        };
        match request {
            TeachRequest::SetRole(kinds, word) => edits = teach_edits::role(&kinds, word),
            TeachRequest::MakeDoor(kinds, map) => {
                edits = teach_edits::door_to_map(&plan, &kinds, &map)
            }
            TeachRequest::MakeDoorToPlace(kinds, point) => {
                edits = or_refuse(teach_edits::door_to_place(&plan, &kinds, point));
                if edits.is_empty() {
                    self.screen.ask_for_arrival(kinds);
                }
            }
            TeachRequest::FlipView => edits.push(teach_edits::view(plan.view.flipped())),
            TeachRequest::StepJump(steps) => edits = teach_edits::jump(&plan, steps),
            TeachRequest::FlipPixelCollision => {
                edits.push(teach_edits::flip_pixel_collision(&plan))
            }
            TeachRequest::NextExtraJumps => edits = teach_edits::next_extra_jumps(&plan),
            TeachRequest::StepSize(steps) => edits.extend(teach_edits::size(&plan, steps)),
            TeachRequest::MoveStart(point) => {
                edits = or_refuse(teach_edits::place(&plan, "start", point))
            }
            TeachRequest::MoveGoal(point) => {
                edits = or_refuse(teach_edits::place(&plan, "goal_at", point))
            }
            TeachRequest::HideOrShow(layer) => edits.push(teach_edits::hide_or_show(&plan, layer)),
            TeachRequest::RemoveGoal => edits.push(teach_edits::no_goal(&plan)),
            TeachRequest::ChooseDoorMap(kinds) => self.ask_for_map(&kinds, services),
            TeachRequest::ChooseDoorPlace(kinds) => self.screen.ask_for_arrival(kinds),
            TeachRequest::Undo => self.undo(runner, services),
            TeachRequest::CloseDialog => {}
            TeachRequest::Leave if self.history.unsaved_count() > 0 => {
                self.screen.dialog = Some(TeachDialog::save(self.history.unsaved_count()));
            }
            TeachRequest::Leave | TeachRequest::Discard => {
                self.history.discard_unsaved();
                if !self.room.choice.unsaved_edits.is_empty() {
                    self.hand_to_play(Vec::new(), runner, services);
                }
                return true;
            }
            TeachRequest::Save(scope) => return self.save(scope, runner, services),
            TeachRequest::PlayUnsaved => {
                self.hand_to_play(self.history.unsaved_edits(), runner, services);
                return true;
            }
        }
        self.is_quitting = false;
        if !edits.is_empty() {
            self.history.add(edits);
            self.is_step_new = true;
            self.start_preview(runner, services);
        }
        false
    }

    fn ask_for_map(&mut self, kinds: &[Kind], services: &Services) {
        let files = &*services.files;
        let own_file = LevelAddress::parse(&self.room.choice.path).file;
        let mut maps = files.list_files(&absolute(&own_file).with_file_name(""));
        maps.retain(|map| level::is_level(files, map) && !files.is_same_file(map, &own_file));
        self.screen.dialog = Some(TeachDialog::door(kinds, maps));
    }

    fn undo(&mut self, runner: &mut LevelRunner, services: &mut Services) {
        if self.history.unsaved_count() == 0 {
            match self.history.reopen_last_save() {
                Ok(true) => {
                    self.hand_to_play(Vec::new(), runner, services);
                    services.notify("The last save is taken back.");
                }
                Ok(false) => services.notify("There is nothing to undo."),
                Err(error) => services.show_diagnostic(error),
            }
        }
        self.history.undo();
        self.start_preview(runner, services);
    }

    /// Returns whether it worked.
    fn save(
        &mut self,
        scope: SaveScope,
        runner: &mut LevelRunner,
        services: &mut Services,
    ) -> bool {
        match self
            .history
            .save(&services.files, &self.room.choice.path, scope)
        {
            Ok(paths) => {
                self.hand_to_play(Vec::new(), runner, services);
                for path in paths {
                    let name = path.file_name().unwrap_or_default();
                    services.notify(format_args!("Saved in {}.", name.display()));
                }
                true
            }
            Err(error) => {
                let message = format!("{error}\n{}", self.set_aside(services));
                self.screen.dialog = Some(TeachDialog::not_saved(message));
                services.diagnostics.push(error);
                false
            }
        }
    }

    /// Copies the unsaved changes to the data folder, and says how that went.
    fn set_aside(&self, services: &Services) -> String {
        let folder = services.folders.data.join(UNSAVED_FOLDER);
        match set_edits_aside(
            &folder,
            &self.room.choice.path,
            &self.history.unsaved_edits(),
        ) {
            Ok(path) => format!("A copy of the changes is in {}", path.display()),
            Err(error) => format!("No copy of the changes could be kept: {error}"),
        }
    }

    /// Makes play go on in the room as its files are now, with `unsaved_edits` on top.
    fn hand_to_play(
        &self,
        unsaved_edits: Vec<SidecarEdit>,
        runner: &mut LevelRunner,
        services: &mut Services,
    ) {
        let choice = taught_choice(&self.room, unsaved_edits);
        match runner.playthrough.loader().read(choice) {
            Ok(room) => runner.reload_taught(room, services),
            Err(error) => services.show_diagnostic(error),
        }
    }

    fn start_preview(&mut self, runner: &LevelRunner, services: &Services) {
        self.room = Arc::clone(runner.playthrough.room());
        let loader = runner.playthrough.loader().clone();
        let room = Arc::clone(&self.room);
        let edits = self.history.unsaved_edits();
        self.preview = services
            .jobs
            .start(move || Ok(preview_level(&loader, &room, edits)));
    }
}

/// The room as its sidecars and `unsaved_edits` describe it, with no view or start forced on it.
fn taught_choice(room: &Room, unsaved_edits: Vec<SidecarEdit>) -> LevelChoice {
    LevelChoice {
        overrides: Overrides::default(),
        flipped_view: None,
        unsaved_edits,
        ..room.choice.clone()
    }
}

fn preview_level(loader: &LevelLoader, room: &Room, edits: Vec<SidecarEdit>) -> Level {
    let mut choice = taught_choice(room, edits);
    choice.overrides.explains_roles = true;
    let preview = room.replanned(choice, &*loader.source);
    loader.level(&preview, &Arc::default())
}
