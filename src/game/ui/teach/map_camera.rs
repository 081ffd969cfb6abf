//! The camera that the player moves over the map.

use crate::base::{IVec2, Rect, Vec2};
use crate::content::model::input::Key;
use crate::engine::render::Camera;
use crate::game::plan::LevelPlan;
use crate::game::ui::toolkit::Ui;

pub(super) const WHOLE_MAP_KEY: Key = Key::M;
const MOVE_KEYS: [(Key, Vec2); 4] = [
    (Key::LEFT, Vec2::NEG_X),
    (Key::RIGHT, Vec2::X),
    (Key::UP, Vec2::NEG_Y),
    (Key::DOWN, Vec2::Y),
];
const ZOOM_KEYS: [(Key, i32); 4] = [
    (Key::EQUALS, 1),
    (Key::KEYPAD_PLUS, 1),
    (Key::MINUS, -1),
    (Key::KEYPAD_MINUS, -1),
];
/// The share of the view that a key moves it by.
const MOVE_SHARE: f32 = 0.15;
const ZOOM_STEP: f32 = 1.4;
const MAX_ZOOM: f32 = 16.0;
/// A map first shows with tiles of at least this many window pixels, so that they can be hit.
const MIN_FIRST_TILE: f32 = 12.0;

/// What shows in the part of the window that no panel covers, which is called the viewport.
#[derive(Clone, Copy)]
pub(super) struct MapCamera {
    /// The map point in the viewport's middle.
    center: Vec2,
    zoom: f32,
}

impl MapCamera {
    /// The whole map, or as much of it around `hero` as can be pointed at.
    pub(super) fn new(plan: &LevelPlan, hero: Vec2, viewport: Rect) -> Self {
        let tile = plan.map.grid.tile_size.min_element().max(1) as f32;
        let zoom = Self::whole_map(plan, viewport).zoom;
        let zoom = zoom.max(MIN_FIRST_TILE / tile);
        let camera = Camera::new(hero, zoom, viewport.size().as_ivec2());
        let center = camera.clamped_to(plan.bounds.to_rect()).center;
        Self { center, zoom }
    }

    fn whole_map(plan: &LevelPlan, viewport: Rect) -> Self {
        let camera = Camera::fitting(plan.bounds.to_rect(), viewport.size().as_ivec2());
        Self {
            center: camera.center,
            zoom: camera.zoom.min(MAX_ZOOM),
        }
    }

    /// The camera for the whole window.
    pub(super) fn camera(self, viewport: Rect, window: IVec2) -> Camera {
        let to_window_center = window.as_vec2() / 2.0 - viewport.center();
        Camera::new(
            self.center + to_window_center / self.zoom,
            self.zoom,
            window,
        )
    }

    /// Answers the keys and the wheel. The map point under `pointer` stays there while the wheel zooms.
    pub(super) fn steer(&mut self, ui: &mut Ui, plan: &LevelPlan, viewport: Rect, pointer: Vec2) {
        let whole_map = Self::whole_map(plan, viewport);
        if ui.pressed(WHOLE_MAP_KEY) {
            *self = whole_map;
        }
        for (key, direction) in MOVE_KEYS {
            if ui.pressed(key) {
                self.center += direction * viewport.size() * MOVE_SHARE / self.zoom;
            }
        }
        let min_zoom = whole_map.zoom / ZOOM_STEP;
        for (key, steps) in ZOOM_KEYS {
            if ui.pressed(key) {
                self.zoom_by(steps, Vec2::ZERO, min_zoom);
            }
        }
        if let Some(notches) = ui.wheel() {
            self.zoom_by(notches, pointer - viewport.center(), min_zoom);
        }
        let bounds = plan.bounds.to_rect();
        self.center = self.center.max(bounds.min()).min(bounds.max());
    }

    /// `pivot` is in window pixels from the viewport's middle.
    fn zoom_by(&mut self, steps: i32, pivot: Vec2, min_zoom: f32) {
        let zoom = (self.zoom * ZOOM_STEP.powi(steps)).clamp(min_zoom, MAX_ZOOM);
        self.center += pivot / self.zoom - pivot / zoom;
        self.zoom = zoom;
    }
}
