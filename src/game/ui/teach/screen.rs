//! The teaching screen: it shows a level that stands still, and turns clicks and keys into requests.

use std::sync::Arc;

use super::brush::{BRUSHES, Brush, ONLY_ART, OTHER_ROLES, START_COLOR};
use super::dialogs::{AnswerList, TeachDialog};
use super::map_camera::MapCamera;
use super::marks::MapMarks;
use super::overlay::{self, MIN_BOX, TerrainTint};
use super::panels::{
    self, EXTRA_JUMPS_KEY, JUMP_KEYS, OTHER_ROLE_KEY, PIXELS_KEY, SIZE_KEYS, UNDO_KEY, VIEW_KEY,
};
use super::request::{TEACH_KEY, TeachRequest};
use super::selection::{BoxedKinds, Breadth, ClickTarget, Selection};
use crate::base::{Rect, Vec2};
use crate::content::model::input::Key;
use crate::engine::render::Camera;
use crate::game::plan::{HeroReach, Kind, LevelPlan, SpawnSource};
use crate::game::playthrough::{FLIP_VIEW_KEY, LevelSource};
use crate::game::ui::toolkit::{MenuInput, PixelSize, Ui, colors};
use crate::game::{DrawOptions, Level, View};

/// A pointer that has moved less than this since its button went down has clicked, and not dragged. In UI pixels.
const DRAG_DISTANCE: f32 = 4.0;

/// The state of the screen between frames.
pub(crate) struct TeachScreen {
    /// The question that is open, if any.
    pub dialog: Option<TeachDialog>,
    /// Whether a Shift key is down.
    pub is_shift_held: bool,
    /// The level as the changes make it, at its start. Its plan explains its roles.
    level: Level,
    source: Arc<dyn LevelSource>,
    /// It is empty until it has been worked out for this level.
    reach: HeroReach,
    marks: MapMarks,
    /// Where the hero was in play.
    hero: Vec2,
    /// None until the window's size is known.
    map_camera: Option<MapCamera>,
    tint: Option<TerrainTint>,
    brush: Brush,
    /// The kinds that the next click of [`Brush::Arrival`] is for.
    unlinked_door: Vec<Kind>,
    other_roles_menu: Option<AnswerList>,
    /// In window pixels.
    pointer: Option<Vec2>,
    /// The map point at which the button went down, while it is held.
    pressed_at: Option<Vec2>,
    /// Whether Shift has been down since then, so that it may be let go before the button.
    is_dragging_cells: bool,
    /// What stays lit while a dialog is open, wherever the pointer goes.
    asked_about: Selection,
    /// What Tab has chosen. Its like is meant wherever there is one.
    preferred: Option<ClickTarget>,
}

impl TeachScreen {
    /// A screen that first looks at `hero`. The `pointer` is in window pixels.
    pub(crate) fn new(
        level: Level,
        source: Arc<dyn LevelSource>,
        hero: Vec2,
        pointer: Option<Vec2>,
    ) -> Self {
        let reach = HeroReach::default();
        Self {
            dialog: None,
            is_shift_held: false,
            marks: MapMarks::new(level.plan(), &reach, &*source),
            level,
            source,
            reach,
            hero,
            map_camera: None,
            tint: None,
            brush: BRUSHES[0].1,
            unlinked_door: Vec::new(),
            other_roles_menu: None,
            pointer,
            pressed_at: None,
            is_dragging_cells: false,
            asked_about: Selection::Nothing,
            preferred: None,
        }
    }

    /// The plan that is on screen.
    pub(crate) fn plan(&self) -> &Arc<LevelPlan> {
        self.level.plan()
    }

    /// Shows another version of the level.
    pub(crate) fn set_level(&mut self, level: Level) {
        self.level = level;
        self.tint = None;
        self.set_reach(HeroReach::default());
    }

    /// Shows where the hero can get to in the level that is on screen.
    pub(crate) fn set_reach(&mut self, reach: HeroReach) {
        self.marks = MapMarks::new(self.level.plan(), &reach, &*self.source);
        self.reach = reach;
    }

    /// Makes the next click choose the place in this map that `kinds` lead to.
    pub(crate) fn ask_for_arrival(&mut self, kinds: Vec<Kind>) {
        self.unlinked_door = kinds;
        self.brush = Brush::Arrival;
    }

    /// Forgets that the button is down, since its release may go to another window.
    pub(crate) fn drop_box(&mut self) {
        self.pressed_at = None;
    }

    /// Shows the screen.
    pub(crate) fn show(&mut self, ui: &mut Ui, unsaved_count: usize) -> Option<TeachRequest> {
        ui.set_pixel_size(PixelSize::Small);
        if let Some(point) = ui.input().and_then(MenuInput::point) {
            self.pointer = Some(point);
        }
        if !self.is_asking() {
            if ui.input().is_some() {
                self.asked_about = Selection::Nothing;
            }
            return self.show_map(ui, unsaved_count);
        }
        self.drop_box();
        ui.without_input(|ui| self.show_map(ui, unsaved_count));
        if let Some(dialog) = &mut self.dialog {
            return dialog.show(ui);
        }
        self.show_other_roles(ui);
        None
    }

    fn is_asking(&self) -> bool {
        self.dialog.is_some() || self.other_roles_menu.is_some()
    }

    fn show_other_roles(&mut self, ui: &mut Ui) {
        let Some(menu) = &mut self.other_roles_menu else {
            return;
        };
        let mut words = OTHER_ROLES.to_vec();
        for class in &self.level.plan().classes {
            if !words.contains(&class.name) {
                words.push(class.name);
            }
        }
        if let Some(index) = menu.ask(ui, "A click makes it", "", &words) {
            self.brush = Brush::Role(words[index]);
            self.other_roles_menu = None;
        } else if ui.back() {
            self.other_roles_menu = None;
        }
    }

    fn show_map(&mut self, ui: &mut Ui, unsaved_count: usize) -> Option<TeachRequest> {
        let plan = Arc::clone(self.plan());
        let viewport = ui.to_window(panels::map_area(ui));
        let first_camera = || MapCamera::new(&plan, self.hero, viewport);
        let mut map_camera = self.map_camera.unwrap_or_else(first_camera);
        let camera = map_camera.camera(viewport, ui.frame.size);
        if let Some(point) = ui.click_in(panels::map_area(ui)) {
            self.pressed_at = Some(camera.to_map(point * ui.scale()));
            self.is_dragging_cells = false;
        }
        self.is_dragging_cells =
            self.pressed_at.is_some() && (self.is_dragging_cells || self.is_shift_held);

        let selection = self.selection(&camera, viewport, ui.scale());
        self.draw_map(ui, camera, &selection);
        panels::draw_top(
            ui,
            &panels::top_lines(&plan, self.brush, &selection),
            &plan.map,
            selection.tile(&plan.map),
        );
        panels::show_side(ui, &plan, self.brush, unsaved_count);
        panels::show_keys(ui, unsaved_count);

        let pointer = self.pointer.unwrap_or(viewport.center());
        map_camera.steer(ui, &plan, viewport, pointer);
        self.map_camera = Some(map_camera);
        if matches!(ui.input(), Some(MenuInput::Release(_))) && self.pressed_at.is_some() {
            self.pressed_at = None;
            return self.use_brush(&selection);
        }
        self.read_choice_keys(ui, &selection);
        self.read_request_keys(ui)
    }

    fn selection(&self, camera: &Camera, viewport: Rect, ui_scale: f32) -> Selection {
        if self.is_asking() {
            return self.asked_about.clone();
        }
        let Some(pointer) = self.pointer else {
            return Selection::Nothing;
        };
        if self.pressed_at.is_none() && !viewport.contains(pointer) {
            return Selection::Nothing;
        }
        let point = camera.to_map(pointer.clamp(viewport.min(), viewport.max()));
        if matches!(self.brush, Brush::Start | Brush::End | Brush::Arrival) {
            return Selection::Place(point);
        }
        let plan = self.plan();
        let first_point = self.pressed_at.unwrap_or(point);
        let is_drag = first_point.distance(point) * camera.zoom > DRAG_DISTANCE * ui_scale;
        let wants_cells = self.is_shift_held || self.is_dragging_cells;
        let near = MIN_BOX.x / 2.0 / camera.zoom;
        if self.brush == ONLY_ART
            && !wants_cells
            && !is_drag
            && let Some(selection) = Selection::from_setting_at(plan, first_point, near)
        {
            return selection;
        }
        if wants_cells {
            return Selection::from_corners(plan, first_point, point);
        }
        let mut targets = ClickTarget::all_at(plan, self.marks.snapped(first_point, camera));
        if self.brush == Brush::Hide {
            let layers = plan.map.flat_layers();
            targets
                .retain(|each| each.breadth == Breadth::Layer && layers[each.thing.layer].visible);
        }
        let chosen = self.index_preferred(&targets);
        let index = chosen.unwrap_or_else(|| self.index_likeliest(&targets));
        // Few doors are a kind of tile, and the floor would make hundreds.
        let is_object =
            |target: &ClickTarget| matches!(target.thing.source, SpawnSource::Object(_));
        if self.brush == Brush::Door && !targets.iter().any(is_object) {
            return Selection::from_corners(plan, first_point, point);
        }
        if is_drag && self.brush != Brush::Hide {
            let area = Rect::between(first_point.min(point), first_point.max(point));
            let boxed = match chosen {
                Some(index) => BoxedKinds::in_layer_of(plan, area, &targets[index]),
                None => {
                    BoxedKinds::likeliest(plan, area, targets.get(index), self.brush == ONLY_ART)
                }
            };
            Selection::Box(area, boxed)
        } else if targets.is_empty() {
            Selection::Nothing
        } else {
            Selection::Target(targets, index)
        }
    }

    /// The target that is what Tab has chosen, or else its like.
    fn index_preferred(&self, targets: &[ClickTarget]) -> Option<usize> {
        let preferred = self.preferred.as_ref()?;
        let is_like = |target: &ClickTarget| target.is_like(preferred);
        let is_the_same = |target: &ClickTarget| {
            target.thing.source == preferred.thing.source
                && is_like(target)
                && target.kind == preferred.kind
        };
        let same = targets.iter().position(is_the_same);
        same.or_else(|| targets.iter().position(is_like))
    }

    fn index_likeliest(&self, targets: &[ClickTarget]) -> usize {
        let is_meant = |target: &ClickTarget| match self.brush {
            // The doors of a map look alike, but each leads to a place of its own.
            Brush::Door => target.breadth == Breadth::OneObject,
            // What is only art already needs no click.
            ONLY_ART => target.is_active,
            _ => true,
        };
        targets.iter().position(is_meant).unwrap_or(0)
    }

    fn draw_map(&mut self, ui: &mut Ui, camera: Camera, selection: &Selection) {
        let options = DrawOptions {
            camera: Some(camera),
            ..DrawOptions::default()
        };
        self.level.draw(ui.frame, &options);
        let plan = self.level.plan();
        if self.tint.as_ref().is_some_and(|tint| tint.camera != camera) {
            self.tint = None;
        }
        let make_tint = || TerrainTint::new(plan, camera);
        self.tint.get_or_insert_with(make_tint).draw(ui);
        overlay::draw_dots(ui, plan, &self.reach.cells, &camera);
        overlay::draw_objects(ui, plan, &camera);
        overlay::draw_kinds(ui, &plan.map, &selection.kinds(), &camera);
        self.marks.draw(ui, plan, &camera);
        match selection {
            Selection::Nothing => {}
            Selection::Place(point) => {
                let (_, area) = plan.cell_at(*point);
                overlay::draw_frame(ui, area, &camera, START_COLOR);
            }
            Selection::Target(targets, index) => {
                overlay::draw_frame(ui, targets[*index].thing.area, &camera, colors::ACCENT);
            }
            Selection::Box(area, _) | Selection::Goal(area) => {
                overlay::draw_frame(ui, *area, &camera, colors::ACCENT);
            }
            Selection::Cells(cells) => overlay::draw_cells(ui, plan, *cells, &camera),
            Selection::MarkedCells(area) => overlay::draw_cells(ui, plan, area.cells, &camera),
        }
    }

    fn use_brush(&mut self, selection: &Selection) -> Option<TeachRequest> {
        // The next click is unlikely to be meant for a whole layer too.
        if let Some(target) = &self.preferred
            && target.breadth == Breadth::Layer
        {
            self.preferred = None;
        }
        let kinds = selection.kinds();
        match (self.brush, selection) {
            (Brush::End, Selection::Place(point)) => Some(TeachRequest::MoveGoal(*point)),
            (Brush::Arrival, Selection::Place(point)) => {
                self.brush = Brush::Door;
                let door = std::mem::take(&mut self.unlinked_door);
                Some(TeachRequest::MakeDoorToPlace(door, *point))
            }
            (_, Selection::Place(point)) => Some(TeachRequest::MoveStart(*point)),
            (Brush::Hide, Selection::Target(targets, index)) => {
                Some(TeachRequest::HideOrShow(targets[*index].thing.layer))
            }
            (_, Selection::Goal(_)) => Some(TeachRequest::RemoveGoal),
            (_, Selection::MarkedCells(_)) => Some(TeachRequest::SetRole(kinds, "")),
            (brush, Selection::Cells(_)) if !brush.marks_cells() => None,
            _ if kinds.is_empty() => None,
            (Brush::Role(word), _) => Some(TeachRequest::SetRole(kinds, word)),
            _ => {
                self.asked_about = selection.clone();
                Some(TeachRequest::ChooseDoorMap(kinds))
            }
        }
    }

    /// Answers the keys that choose what a click does, and to what.
    fn read_choice_keys(&mut self, ui: &mut Ui, selection: &Selection) {
        for (key, brush, ..) in BRUSHES {
            if ui.pressed(key) {
                self.brush = brush;
            }
        }
        if ui.pressed(OTHER_ROLE_KEY) {
            self.other_roles_menu = Some(AnswerList::searchable());
        }
        if let Selection::Target(targets, index) = selection
            && ui.pressed(Key::TAB)
        {
            self.preferred = targets.get(index + 1).or(targets.first()).cloned();
        }
        if self.pressed_at.is_some() && ui.back() {
            self.drop_box();
        } else if self.brush == Brush::Arrival && ui.back() {
            self.brush = Brush::Door;
        }
    }

    fn read_request_keys(&self, ui: &mut Ui) -> Option<TeachRequest> {
        let can_jump = self.plan().view == View::Side;
        match ui.take_key()? {
            Key::ESCAPE | Key::PAD_B | TEACH_KEY => Some(TeachRequest::Leave),
            UNDO_KEY => Some(TeachRequest::Undo),
            VIEW_KEY | FLIP_VIEW_KEY => Some(TeachRequest::FlipView),
            key if can_jump && JUMP_KEYS.contains(&key) => {
                Some(TeachRequest::StepJump(step_of(key, JUMP_KEYS)))
            }
            PIXELS_KEY => Some(TeachRequest::FlipPixelCollision),
            EXTRA_JUMPS_KEY if can_jump => Some(TeachRequest::NextExtraJumps),
            key if SIZE_KEYS.contains(&key) => {
                Some(TeachRequest::StepSize(step_of(key, SIZE_KEYS)))
            }
            _ => None,
        }
    }
}

fn step_of(key: Key, [less, _more]: [Key; 2]) -> i32 {
    if key == less { -1 } else { 1 }
}
