//! The world map: the story's stops along a path, on which the hero walks.

use super::map_layout::MapLayout;
use super::record::draw_record;
use crate::base::{Color, Rect, Vec2, vec2};
use crate::content::model::input::Key;
use crate::content::model::progress::{Progress, Record};
use crate::content::model::sound::Effect;
use crate::content::model::story::{Stop, Story};
use crate::engine::main_loop::Pace;
use crate::game::ui::toolkit::{KeyHint, RectParts, Ui, colors};

/// How fast the hero walks, in stops a second. It is faster with more than one stop to go.
const WALK_SPEED: f32 = 3.5;
/// A map at rest is drawn seldom, and the first frame of a walk must not make up for all that time.
const MAX_FRAME_SECONDS: f64 = 0.03;
const STOP_CLICK_SIZE: Vec2 = Vec2::splat(22.0);
const TOP_BAR_HEIGHT: f32 = 18.0;
const VOICE_ICON_WIDTH: f32 = 14.0;

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WorldMapRequest {
    /// To play the stop with this index.
    Enter(usize),
    /// To leave the map.
    Back,
}

/// The world map.
pub(crate) struct WorldMapScreen {
    /// The stop that the hero is at or is walking to.
    pub selected: usize,
    /// Where the hero is on the path: 1.5 is halfway between stops 1 and 2.
    hero_position: f32,
    last_frame_seconds: f64,
}

impl WorldMapScreen {
    /// The map with the hero at the stop with this index.
    pub(crate) fn new(selected: usize) -> Self {
        Self {
            selected,
            hero_position: selected as f32,
            last_frame_seconds: 0.0,
        }
    }

    /// Draws the map without its hints, as it is behind a dialog.
    pub(crate) fn show_behind_dialog(&mut self, ui: &mut Ui, story: &Story, progress: &Progress) {
        let layout = MapLayout::draw(ui, story);
        draw_stops(ui, story, progress, &layout);
        self.walk_hero(ui, &layout);
        draw_top_bar(ui, &story.stops[self.selected], None, story, progress);
    }

    /// Shows the map of a story that has stops. `records` has the record of each stop, or is empty while they are being looked up.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        story: &Story,
        progress: &Progress,
        records: &[Option<Record>],
    ) -> Option<WorldMapRequest> {
        let layout = MapLayout::draw(ui, story);
        let open_count = story.newest_stop(progress) + 1;
        draw_stops(ui, story, progress, &layout);
        let clicked_selected_stop = self.read_click(ui, open_count, &layout);
        self.walk_hero(ui, &layout);
        let record = records.get(self.selected).copied().flatten();
        draw_top_bar(ui, &story.stops[self.selected], record, story, progress);

        ui.hints(&[
            KeyHint::accept("Play"),
            KeyHint::new(Key::LEFT, Key::PAD_LEFT, "Previous"),
            KeyHint::new(Key::RIGHT, Key::PAD_RIGHT, "Next"),
            KeyHint::back("Title"),
        ]);
        self.read_arrow_keys(ui, open_count);
        if clicked_selected_stop || ui.pressed(Key::RETURN) {
            ui.sound(Effect::MenuAccept);
            return Some(WorldMapRequest::Enter(self.selected));
        }
        ui.back().then_some(WorldMapRequest::Back)
    }

    /// Selects the stop that was clicked. Returns whether it was selected already.
    fn read_click(&mut self, ui: &mut Ui, open_count: usize, layout: &MapLayout) -> bool {
        for index in 0..open_count {
            let target = Rect::around(layout.position(index), STOP_CLICK_SIZE);
            if ui.clicked(target) {
                let was_selected = index == self.selected;
                self.selected = index;
                return was_selected;
            }
        }
        false
    }

    fn read_arrow_keys(&mut self, ui: &mut Ui, open_count: usize) {
        let wants_previous = ui.pressed(Key::LEFT) || ui.pressed(Key::DOWN);
        let wants_next = ui.pressed(Key::RIGHT) || ui.pressed(Key::UP);
        if wants_previous && self.selected > 0 {
            self.selected -= 1;
            ui.sound(Effect::MenuMove);
        }
        if wants_next && self.selected + 1 < open_count {
            self.selected += 1;
            ui.sound(Effect::MenuMove);
        }
    }

    /// Moves the hero towards the selected stop, and draws it.
    fn walk_hero(&mut self, ui: &mut Ui, layout: &MapLayout) {
        let frame_seconds = (ui.seconds() - self.last_frame_seconds).clamp(0.0, MAX_FRAME_SECONDS);
        self.last_frame_seconds = ui.seconds();
        let stops_to_go = self.selected as f32 - self.hero_position;
        let step = frame_seconds as f32 * WALK_SPEED * stops_to_go.abs().max(1.0);
        if stops_to_go.abs() <= step {
            self.hero_position = self.selected as f32;
        } else {
            self.hero_position += step.copysign(stops_to_go);
        }

        let from = layout.position(self.hero_position.floor() as usize);
        let to = layout.position(self.hero_position.ceil() as usize);
        let feet = from.lerp(to, self.hero_position.fract());
        let faces_left = (to.x - from.x) * stops_to_go < 0.0;
        let is_walking = stops_to_go != 0.0;
        let clip = if is_walking { "walk" } else { "idle" };
        let pace = if is_walking {
            Pace::Smooth
        } else {
            Pace::Ambient
        };
        ui.animate(pace);
        let hero = ui.sprite_quad("hero", clip, ui.seconds(), feet.round());
        ui.frame.overlay.push(hero.flipped(faces_left, false));
    }
}

fn draw_stops(ui: &mut Ui, story: &Story, progress: &Progress, layout: &MapLayout) {
    let open_count = story.newest_stop(progress) + 1;
    for (index, stop) in story.stops.iter().enumerate() {
        let clip = if index >= open_count {
            "locked"
        } else if stop.is_cleared(progress) {
            "won"
        } else if stop.is_song {
            "song"
        } else {
            "open"
        };
        ui.sprite("map_node", clip, 0.0, layout.position(index));
    }
}

/// Draws the selected stop's name and record, and an icon for each voice, which is dark until it is won.
fn draw_top_bar(
    ui: &mut Ui,
    stop: &Stop,
    record: Option<Record>,
    story: &Story,
    progress: &Progress,
) {
    let bar = ui.area().top_part(TOP_BAR_HEIGHT);
    ui.fill(bar, colors::INK);
    let top = ui.text_top(bar);
    let world_width = ui.text(&stop.world, vec2(6.0, top), colors::DIM);
    ui.text(&stop.title, vec2(world_width + 12.0, top), colors::ACCENT);

    let voice_count = story.stops.iter().filter_map(|stop| stop.voice).count();
    let mut x = bar.w - 4.0 - VOICE_ICON_WIDTH * voice_count as f32;
    if let Some(record) = record {
        draw_record(ui, &record, vec2(x - 10.0, top));
    }
    for stop in &story.stops {
        let Some(voice) = &stop.voice else {
            continue;
        };
        let color = if stop.is_cleared(progress) {
            Color::WHITE
        } else {
            colors::DUSK
        };
        let icon = ui.sprite_quad("icons", voice.name(), 0.0, vec2(x, top));
        ui.frame.overlay.push(icon.colored(color));
        x += VOICE_ICON_WIDTH;
    }
}
