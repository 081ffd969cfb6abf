//! The town from above, with the story's path through it.

use super::draw_record;
use crate::base::{Color, Rect, Vec2, vec2};
use crate::content::model::input::Key;
use crate::content::model::progress::{Progress, Record};
use crate::content::model::sound::Effect;
use crate::content::model::story::{Stop, Story};
use crate::engine::render::Quad;
use crate::game::ui::toolkit::{Pace, Ui, colors};

const STOPS_WALKED_A_SECOND: f32 = 3.5;
const BANNER_HEIGHT: f32 = 18.0;

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorldMapRequest {
    /// To play the stop with this index.
    Enter(usize),
    /// To leave the map.
    Back,
}

/// The world map.
pub struct WorldMapScreen {
    /// The stop that the hero is at or is walking to.
    pub selected: usize,
    /// The hero's place on the path, counted in stops.
    walked: f32,
    last_seconds: f64,
    is_opening_shown: bool,
}

impl WorldMapScreen {
    /// The map with the hero at the newest stop. A new player is first told the story's opening.
    pub fn new(story: &Story, progress: &Progress) -> Self {
        let selected = story.open_stops(progress).saturating_sub(1);
        Self {
            selected,
            walked: selected as f32,
            last_seconds: 0.0,
            is_opening_shown: selected == 0,
        }
    }

    /// Shows it. `records` has the best of each stop, once that is known.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        story: &Story,
        progress: &Progress,
        records: &[Option<Record>],
    ) -> Option<WorldMapRequest> {
        let Some(stop) = story.stops.get(self.selected) else {
            ui.animate(Pace::Smooth);
            return Some(WorldMapRequest::Back);
        };
        let corner = ui.fitted_scenery("world_map");
        let open = story.open_stops(progress);
        let mut request = None;
        for (index, stop) in story.stops.iter().enumerate() {
            let at = corner + place(stop);
            let look = match (
                index < open,
                progress.cleared.contains(&stop.path),
                &stop.voice,
            ) {
                (false, ..) => "locked",
                (true, true, _) => "won",
                (true, false, Some(_)) => "song",
                (true, false, None) => "open",
            };
            ui.sprite("map_node", look, 0.0, at, Color::WHITE);
            let target = Rect::around(at, Vec2::splat(22.0));
            if index < open && !self.is_opening_shown && ui.clicked(target).is_some() {
                request = (index == self.selected).then_some(WorldMapRequest::Enter(index));
                self.selected = index;
            }
        }
        self.draw_hero(ui, story, corner);
        draw_banner(
            ui,
            stop,
            story,
            progress,
            records.get(self.selected).and_then(Option::as_ref),
        );

        if self.is_opening_shown {
            self.is_opening_shown = !ui.message("The silent town", &story.opening);
            return None;
        }
        ui.hints(&[
            (Key::RETURN, Key::PAD_A, "Play"),
            (Key::LEFT, Key::PAD_LEFT, "Previous"),
            (Key::RIGHT, Key::PAD_RIGHT, "Next"),
            (Key::ESCAPE, Key::PAD_B, "Title"),
        ]);
        for (key, step) in [
            (Key::LEFT, -1),
            (Key::DOWN, -1),
            (Key::RIGHT, 1),
            (Key::UP, 1),
        ] {
            if let Some(next) = self
                .selected
                .checked_add_signed(step)
                .filter(|next| *next < open)
                && ui.pressed(key)
            {
                self.selected = next;
                ui.sound(Effect::MenuMove);
            }
        }
        if ui.pressed(Key::RETURN) || request.is_some() {
            ui.sound(Effect::MenuAccept);
            return Some(WorldMapRequest::Enter(self.selected));
        }
        ui.back().then_some(WorldMapRequest::Back)
    }

    fn draw_hero(&mut self, ui: &mut Ui, story: &Story, corner: Vec2) {
        let left = self.selected as f32 - self.walked;
        let seconds = ui.animate(if left == 0.0 {
            Pace::Ambient
        } else {
            Pace::Smooth
        });
        let passed =
            (seconds - std::mem::replace(&mut self.last_seconds, seconds)).clamp(0.0, 0.03) as f32;
        let stride = passed * STOPS_WALKED_A_SECOND * left.abs().max(1.0);
        self.walked = if left.abs() <= stride {
            self.selected as f32
        } else {
            self.walked + stride.copysign(left)
        };

        let [from, to] = [self.walked.floor(), self.walked.ceil()]
            .map(|index| place(&story.stops[index as usize]));
        let feet = (corner + from.lerp(to, self.walked.fract())).round();
        let hero = ui.theme.art.sheet("hero");
        let source = hero.frame(
            hero.clip(if left == 0.0 { "idle" } else { "walk" })
                .frame_at(seconds),
        );
        let area = ui.to_window(Rect::at(feet - hero.anchor, source.size().as_vec2()));
        ui.frame.overlay.push(
            Quad::new(&hero.picture, source, area).flipped((to.x - from.x) * left < 0.0, false),
        );
    }
}

fn place(stop: &Stop) -> Vec2 {
    stop.at.map(f32::from).into()
}

fn draw_banner(
    ui: &mut Ui,
    stop: &Stop,
    story: &Story,
    progress: &Progress,
    record: Option<&Record>,
) {
    let banner = Rect {
        h: BANNER_HEIGHT,
        ..ui.area()
    };
    ui.fill(banner, colors::INK);
    let top = ui.text_top(banner);
    let left = 6.0 + ui.text(&stop.world, vec2(6.0, top), colors::DIM) + 6.0;
    ui.text(&stop.title, vec2(left, top), colors::ACCENT);
    let mut right = banner.w - 4.0 - 14.0 * story.voices(progress).count() as f32;
    if let Some(record) = record {
        draw_record(ui, record, vec2(right - 10.0, top));
    }
    for (voice, won) in story.voices(progress) {
        ui.sprite(
            "icons",
            voice,
            0.0,
            vec2(right, top),
            if won { Color::WHITE } else { colors::DUSK },
        );
        right += 14.0;
    }
}
