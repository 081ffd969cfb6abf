//! Draws the parts of the world map, and reads the choice of a stop.

use std::f32::consts::TAU;

use super::bars::{self, MapView};
use super::layout::MapLayout;
use super::sleep::{SleepVeil, Wave};
use super::walker::MapWalker;
use crate::base::{Color, Rect, Vec2};
use crate::content::model::input::Key;
use crate::content::model::sound::Effect;
use crate::content::model::story::StopAccess;
use crate::engine::main_loop::Pace;
use crate::game::ui::toolkit::{KeyHint, Ui};

/// A map at rest is drawn seldom, and the first frame of a walk must not make up for all that time.
const MAX_FRAME_SECONDS: f64 = 0.05;
const STOP_CLICK_SIZE: Vec2 = Vec2::splat(16.0);
/// A wave starts this far below nothing, so that it waits for the change of scene. In UI pixels.
const WAVE_START: f32 = -25.0;
const WAVE_END: f32 = 220.0;
/// UI pixels a second.
const WAVE_SPEED: f32 = 60.0;
const WAVE_NOTES: u8 = 14;

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WorldMapRequest {
    /// To play the stop with this index.
    Enter(usize),
    /// To see the shop.
    Shop,
    /// To leave the map.
    Back,
}

/// The world map.
pub(crate) struct WorldMapScreen {
    /// The stop that the hero is at or is walking to.
    pub selected: usize,
    /// The stop whose message is shown until the player goes on.
    pub news: Option<usize>,
    walker: MapWalker,
    veil: SleepVeil,
    wave: Option<Wave>,
    last_frame_seconds: f64,
}

impl WorldMapScreen {
    /// The map with the hero at the stop with this index.
    pub(crate) fn new(selected: usize) -> Self {
        Self {
            selected,
            news: None,
            walker: MapWalker::at(selected),
            veil: SleepVeil::default(),
            wave: None,
            last_frame_seconds: 0.0,
        }
    }

    /// Spreads colour from the stop with this index over its world. The hero stays to cheer.
    pub(crate) fn wake_world(&mut self, stop: usize) {
        let radius = WAVE_START;
        self.wave = Some(Wave { stop, radius });
    }

    /// Draws the map without its hints, as it is behind a dialog.
    pub(crate) fn show_behind_dialog(&mut self, ui: &mut Ui, view: MapView) {
        let layout = MapLayout::draw(ui, view.story);
        self.draw(ui, view, &layout);
    }

    /// Shows the map.
    pub(crate) fn show(&mut self, ui: &mut Ui, view: MapView) -> Option<WorldMapRequest> {
        let layout = MapLayout::draw(ui, view.story);
        self.draw(ui, view, &layout);
        let news = self.news.map(|index| &view.story.stops[index]);
        if let Some(stop) = news
            && let Some(message) = &stop.message
        {
            bars::draw_message(ui, stop.voice.map_or("bell", |voice| voice.name()), message);
        } else {
            bars::draw_details(ui, view, self.selected);
        }

        let hints = [
            KeyHint::accept("Play"),
            KeyHint::new(Key::LEFT, Key::PAD_LEFT, "Previous"),
            KeyHint::new(Key::RIGHT, Key::PAD_RIGHT, "Next"),
            KeyHint::back("Title"),
            KeyHint::new(Key::TAB, Key::PAD_Y, "Shop"),
        ];
        let has_shop = !view.story.shop.is_empty();
        ui.hints(if has_shop { &hints } else { &hints[..4] });
        self.read_arrow_keys(ui, view.access);
        if self.read_click(ui, view.access, &layout) || ui.pressed(Key::RETURN) {
            if view.access[self.selected] != StopAccess::Open {
                ui.sound(Effect::MenuBack);
                return None;
            }
            ui.sound(Effect::MenuAccept);
            self.news = None;
            return Some(WorldMapRequest::Enter(self.selected));
        }
        if has_shop && ui.pressed(Key::TAB) {
            ui.sound(Effect::MenuAccept);
            return Some(WorldMapRequest::Shop);
        }
        ui.back().then_some(WorldMapRequest::Back)
    }

    fn draw(&mut self, ui: &mut Ui, view: MapView, layout: &MapLayout) {
        let seconds = (ui.seconds() - self.last_frame_seconds).clamp(0.0, MAX_FRAME_SECONDS) as f32;
        self.last_frame_seconds = ui.seconds();
        if self.wave.is_some_and(|wave| wave.radius > WAVE_END) {
            self.wave = None;
        }
        self.veil.draw(ui, view, layout, self.wave);
        layout.draw_paths(ui, view.access);
        draw_stops(ui, view, layout);
        let mut named_stop = self.selected;
        if let Some(wave) = &mut self.wave {
            wave.radius += seconds * WAVE_SPEED;
            named_stop = wave.stop;
            draw_notes(ui, layout.position(wave.stop), wave.radius);
            self.walker.draw(ui, layout, "cheer");
            ui.animate(Pace::Smooth);
        } else {
            self.walker.walk(view.story, self.selected, seconds);
            self.walker.draw(ui, layout, "idle");
        }
        bars::draw_top_bar(ui, view, &view.story.stops[named_stop]);
    }

    fn select(&mut self, ui: &mut Ui, index: usize) {
        self.selected = index;
        self.news = None;
        self.wave = None;
        ui.sound(Effect::MenuMove);
    }

    /// Selects the stop that was clicked. Returns whether it was selected already.
    fn read_click(&mut self, ui: &mut Ui, access: &[StopAccess], layout: &MapLayout) -> bool {
        for index in within_reach(access) {
            let target = Rect::around(layout.position(index), STOP_CLICK_SIZE);
            if ui.clicked(target) {
                let was_selected = index == self.selected;
                self.select(ui, index);
                return was_selected;
            }
        }
        false
    }

    fn read_arrow_keys(&mut self, ui: &mut Ui, access: &[StopAccess]) {
        let mut stops = within_reach(access);
        let wanted = if ui.pressed(Key::LEFT) || ui.pressed(Key::DOWN) {
            stops.rfind(|index| *index < self.selected)
        } else if ui.pressed(Key::RIGHT) || ui.pressed(Key::UP) {
            stops.find(|index| *index > self.selected)
        } else {
            None
        };
        if let Some(index) = wanted {
            self.select(ui, index);
        }
    }
}

/// The indices of the stops that the hero can walk to.
fn within_reach(access: &[StopAccess]) -> impl DoubleEndedIterator<Item = usize> {
    (0..access.len()).filter(|index| access[*index] != StopAccess::OutOfReach)
}

fn draw_stops(ui: &mut Ui, view: MapView, layout: &MapLayout) {
    for (index, stop) in view.story.stops.iter().enumerate() {
        let clip = match view.access[index] {
            StopAccess::OutOfReach if stop.is_side() => continue,
            StopAccess::OutOfReach | StopAccess::Shut => "locked",
            StopAccess::Open if stop.is_cleared(view.progress) => "won",
            StopAccess::Open if stop.is_song => "song",
            StopAccess::Open => "open",
        };
        ui.sprite("map_node", clip, 0.0, layout.position(index));
    }
}

/// Draws a ring of notes that rides on a wave, and fades.
fn draw_notes(ui: &mut Ui, center: Vec2, radius: f32) {
    let opacity = (radius / 10.0).min(2.0 - radius / 45.0).clamp(0.0, 1.0);
    for note in 0..WAVE_NOTES {
        let angle = TAU * f32::from(note) / f32::from(WAVE_NOTES) + radius / 120.0;
        let at = center + Vec2::from_angle(angle) * radius - 6.0;
        let icon = ui.sprite_quad("icons", "note", 0.0, at);
        ui.frame
            .overlay
            .push(icon.colored(Color::WHITE.faded(opacity)));
    }
}
