//! The world behind the note field, where the hero dances to the play.

use std::sync::Arc;

use super::field::{FieldLayout, PlayView};
use crate::base::{Color, PixelRect, Rect, Vec2, ivec2, vec2};
use crate::content::model::picture::Picture;
use crate::content::model::sprites::SpriteSheet;
use crate::engine::render::Quad;
use crate::game::rhythm::Grade;
use crate::game::ui::toolkit::{Ui, colors};

/// How many rows of a backdrop a window shows.
const VIEW_HEIGHT: f32 = 216.0;
/// The pixels that each strip drifts in a second, back to front.
const DRIFT: [f64; 3] = [1.0, 2.5, 5.0];
/// The hero's dances, with the combo that earns each and the beats that it takes.
const DANCES: [(u32, &str, f64); 4] = [
    (100, "cheer", 1.0),
    (40, "spin", 2.0),
    (10, "jig", 2.0),
    (0, "wave", 1.0),
];
/// The combo that lights each lamp.
const LAMPS: [u32; 2] = [10, 40];
const STUMBLE_SECONDS: f32 = 0.4;
const FLOOR_HEIGHT: f32 = 8.0;

/// The count of beats at a moment. A chart with no tempo gets two a second.
pub(super) fn beat(moment: &PlayView) -> f64 {
    let section = moment
        .judge
        .chart()
        .tempo
        .sections_from(moment.time)
        .first();
    section.map_or(2.0 * moment.time.seconds(), |section| {
        section.beat_at(moment.time)
    })
}

/// A backdrop: strips that wrap sideways, back to front.
#[derive(Clone, Debug, Default)]
pub struct Backdrop(pub Vec<Arc<Picture>>);

impl Backdrop {
    /// Fills the world's canvas with the backdrop as it is `seconds` into a song.
    pub fn draw_backdrop(&self, ui: &mut Ui, seconds: f64) {
        ui.frame.background = colors::NIGHT;
        ui.frame.world_scale = (ui.frame.size.y as f32 / VIEW_HEIGHT).ceil().max(1.0);
        let canvas = ui.frame.canvas_size();
        for (picture, drift) in self.0.iter().zip(DRIFT) {
            let size = picture.size().max(ivec2(1, 1));
            let first = -((seconds * drift) as i32).rem_euclid(size.x);
            for x in (first..canvas.x).step_by(size.x as usize) {
                let area = PixelRect::at(ivec2(x, (canvas.y - size.y) / 2), size).to_rect();
                ui.frame
                    .world
                    .push(Quad::new(picture, picture.bounds(), area));
            }
        }
    }

    /// Draws the backdrop, with the hero on one side of the field and the bell on the other.
    pub fn draw(&self, ui: &mut Ui, layout: &FieldLayout, moment: &PlayView) {
        self.draw_backdrop(ui, moment.time.seconds());
        let (art, canvas) = (&ui.theme.art, ui.frame.canvas_size().as_vec2());
        let side = layout.area.x / ui.frame.world_scale;
        let (beat, combo) = (beat(moment), moment.judge.score_sheet().combo);
        let floor = (canvas.y * 0.84).floor();
        let planks = ((side - 16.0) / 16.0).min(5.0) as i32;
        if planks < 2 {
            return;
        }
        let mut put = |sheet: &SpriteSheet, clip: &str, turns: f64, at: Vec2, color: Color| {
            let clip = sheet.clip(clip);
            let step = (turns.rem_euclid(1.0) * f64::from(clip.frame_count())) as u32;
            let source = sheet.frame((clip.first + step).min(clip.last));
            let area = Rect::at((at - sheet.anchor).floor(), source.size().as_vec2());
            ui.frame
                .world
                .push(Quad::new(&sheet.picture, source, area).colored(color));
        };
        let [left, right] = [side / 2.0, canvas.x - side / 2.0].map(|x| vec2(x.floor(), floor));
        for middle in [left, right] {
            for plank in 0..planks {
                let clip = if plank == 0 {
                    "left"
                } else if plank == planks - 1 {
                    "right"
                } else {
                    "middle"
                };
                let at = middle + vec2((plank * 16 - planks * 8 + 8) as f32, FLOOR_HEIGHT);
                put(art.sheet("platform"), clip, 0.0, at, Color::WHITE);
            }
            for (needed, way) in LAMPS.into_iter().zip([-1.0, 1.0]).filter(|_| planks > 3) {
                let at = middle + vec2(way * (planks * 8 - 9) as f32, 0.0);
                put(
                    art.sheet("lamp"),
                    if combo >= needed { "on" } else { "off" },
                    beat,
                    at,
                    Color::WHITE,
                );
                if combo >= needed {
                    let glow = colors::ACCENT.faded(0.6 - 0.35 * beat.rem_euclid(1.0) as f32);
                    put(art.sheet("glow"), "", 0.0, at - vec2(0.0, 24.0), glow);
                }
            }
        }

        let verdicts =
            (0..moment.judge.chart().lanes).filter_map(|lane| moment.judge.last_judgement(lane));
        let latest = verdicts.max_by_key(|verdict| verdict.at);
        let (_, dance, beats) = DANCES[DANCES.partition_point(|(needed, ..)| *needed > combo)];
        let (clip, turns) = match latest {
            None => ("idle", beat / 4.0),
            Some(last) if last.grade == Grade::MISS && moment.since(last.at) < STUMBLE_SECONDS => {
                ("hurt", beat * 2.0)
            }
            Some(_) => (dance, beat / beats),
        };
        put(art.sheet("hero"), clip, turns, left, Color::WHITE);
        put(
            art.sheet("bell"),
            if combo > 0 { "ring" } else { "idle" },
            beat / 2.0,
            right,
            Color::WHITE,
        );
        for note in
            (0..LAMPS.iter().filter(|needed| combo >= **needed).count() * 2).map(|note| note as f64)
        {
            let turns = beat / 4.0 + note / 4.0;
            let rise = turns.rem_euclid(1.0) as f32;
            let at = right
                + vec2(
                    (note as f32 * 2.4 + 0.8).cos() * (8.0 + 22.0 * rise),
                    -30.0 - 36.0 * rise,
                );
            put(art.sheet("note"), "play", turns, at, Color::WHITE);
        }
    }
}
