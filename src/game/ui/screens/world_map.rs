//! The world map: the town from above, with the story's stops along a path through it.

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
    is_opening_shown: bool,
}

impl WorldMapScreen {
    /// The map with the hero at the newest stop. A new player is first told the story's opening.
    pub(crate) fn new(story: &Story, progress: &Progress) -> Self {
        let selected = story.open_stops(progress).saturating_sub(1);
        Self {
            selected,
            hero_position: selected as f32,
            last_frame_seconds: 0.0,
            is_opening_shown: selected == 0,
        }
    }

    /// Shows the map. `records` has the record of each stop, or is empty while they are being looked up.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        story: &Story,
        progress: &Progress,
        records: &[Option<Record>],
    ) -> Option<WorldMapRequest> {
        let Some(stop) = story.stops.get(self.selected) else {
            // The story has no stops. Another frame is asked for, so that the request is carried out at once.
            ui.animate(Pace::Smooth);
            return Some(WorldMapRequest::Back);
        };
        let origin = ui.centered_background("world_map");
        let open_stops = &story.stops[..story.open_stops(progress)];
        draw_stops(ui, story, progress, origin);
        let clicked_selected_stop =
            !self.is_opening_shown && self.read_click(ui, open_stops, origin);
        self.walk_hero(ui, story, origin);
        let record = records.get(self.selected).copied().flatten();
        draw_top_bar(ui, stop, record, story, progress);

        if self.is_opening_shown {
            if ui.message_dialog("The silent town", &story.opening) {
                self.is_opening_shown = false;
            }
            return None;
        }
        ui.hints(&[
            KeyHint::accept("Play"),
            KeyHint::new(Key::LEFT, Key::PAD_LEFT, "Previous"),
            KeyHint::new(Key::RIGHT, Key::PAD_RIGHT, "Next"),
            KeyHint::back("Title"),
        ]);
        self.read_arrow_keys(ui, open_stops.len());
        if clicked_selected_stop || ui.pressed(Key::RETURN) {
            ui.sound(Effect::MenuAccept);
            return Some(WorldMapRequest::Enter(self.selected));
        }
        ui.back().then_some(WorldMapRequest::Back)
    }

    /// Selects the stop that was clicked. Returns whether it was selected already.
    fn read_click(&mut self, ui: &mut Ui, open_stops: &[Stop], origin: Vec2) -> bool {
        for (index, stop) in open_stops.iter().enumerate() {
            let target = Rect::around(origin + stop.position(), STOP_CLICK_SIZE);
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
    fn walk_hero(&mut self, ui: &mut Ui, story: &Story, origin: Vec2) {
        let frame_seconds = (ui.seconds() - self.last_frame_seconds).clamp(0.0, MAX_FRAME_SECONDS);
        self.last_frame_seconds = ui.seconds();
        let stops_to_go = self.selected as f32 - self.hero_position;
        let step = frame_seconds as f32 * WALK_SPEED * stops_to_go.abs().max(1.0);
        if stops_to_go.abs() <= step {
            self.hero_position = self.selected as f32;
        } else {
            self.hero_position += step.copysign(stops_to_go);
        }

        let from = story.stops[self.hero_position.floor() as usize].position();
        let to = story.stops[self.hero_position.ceil() as usize].position();
        let feet = origin + from.lerp(to, self.hero_position.fract());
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

fn draw_stops(ui: &mut Ui, story: &Story, progress: &Progress, origin: Vec2) {
    let open_count = story.open_stops(progress);
    for (index, stop) in story.stops.iter().enumerate() {
        let clip = if index >= open_count {
            "locked"
        } else if stop.is_cleared(progress) {
            "won"
        } else if stop.is_song() {
            "song"
        } else {
            "open"
        };
        ui.sprite("map_node", clip, 0.0, origin + stop.position());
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

    let song_count = story.stops.iter().filter(|stop| stop.is_song()).count();
    let mut x = bar.w - 4.0 - VOICE_ICON_WIDTH * song_count as f32;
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
        let icon = ui.sprite_quad("icons", voice, 0.0, vec2(x, top));
        ui.frame.overlay.push(icon.colored(color));
        x += VOICE_ICON_WIDTH;
    }
}
