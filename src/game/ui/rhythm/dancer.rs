//! The hero, who dances on one side of the note field, and the bell that rings on the other.
//! They grow livelier as the combo grows.

use super::field::PlayView;
use crate::base::{Color, Rect, Vec2, vec2};
use crate::engine::render::Quad;
use crate::game::rhythm::Grade;
use crate::game::ui::toolkit::{Ui, colors};

const PLANK_WIDTH: f32 = 16.0;
const PLANK_HEIGHT: f32 = 8.0;
const MIN_PLANKS: i32 = 2;
const MIN_PLANKS_FOR_LAMPS: i32 = 4;
const MAX_PLANKS: i32 = 5;
const LEFT_LAMP_COMBO: u32 = 10;
const RIGHT_LAMP_COMBO: u32 = 40;
/// How long the hero looks hurt after a miss.
const STUMBLE_SECONDS: f32 = 0.4;

/// One frame of a looping clip.
#[derive(Clone, Copy)]
struct LoopFrame {
    sheet: &'static str,
    clip: &'static str,
    /// How often the clip has played. Its fraction chooses the frame.
    loops: f64,
}

impl LoopFrame {
    fn new(sheet: &'static str, clip: &'static str, loops: f64) -> Self {
        Self { sheet, clip, loops }
    }

    /// Draws it into the frame's world, with the sheet's anchor `at` a point.
    fn draw(self, ui: &mut Ui, at: Vec2) {
        self.draw_colored(ui, at, Color::WHITE);
    }

    fn draw_colored(self, ui: &mut Ui, at: Vec2, color: Color) {
        let sheet = ui.theme.sheet(self.sheet);
        let clip = sheet.clip(self.clip);
        let step = self.loops.rem_euclid(1.0) * f64::from(clip.frame_count());
        let source = sheet.frame((clip.first + step as u32).min(clip.last));
        let area = Rect::at((at - sheet.anchor).floor(), source.size().as_vec2());
        let quad = Quad::new(&sheet.picture, source, area).colored(color);
        ui.frame.world.push(quad);
    }
}

/// Draws the hero and the bell, each on a platform, if they fit in `room` window pixels at each side.
pub(crate) fn draw(ui: &mut Ui, room: f32, play: &PlayView) {
    let side_width = room / ui.frame.world_scale;
    let planks_that_fit = ((side_width - PLANK_WIDTH) / PLANK_WIDTH) as i32;
    let planks = planks_that_fit.min(MAX_PLANKS);
    if planks < MIN_PLANKS {
        return;
    }

    let canvas = ui.frame.canvas_size().as_vec2();
    let floor = canvas.y * 0.84;
    let hero_feet = vec2(side_width / 2.0, floor).floor();
    let bell_feet = vec2(canvas.x - side_width / 2.0, floor).floor();
    draw_platform(ui, play, hero_feet, planks);
    draw_platform(ui, play, bell_feet, planks);
    hero_frame(play).draw(ui, hero_feet);
    draw_bell(ui, play, bell_feet);
}

fn draw_platform(ui: &mut Ui, play: &PlayView, middle: Vec2, planks: i32) {
    let half_width = planks as f32 * PLANK_WIDTH / 2.0;
    for plank in 0..planks {
        let clip = if plank == 0 {
            "left"
        } else if plank == planks - 1 {
            "right"
        } else {
            "middle"
        };
        let x = (plank as f32 + 0.5) * PLANK_WIDTH - half_width;
        LoopFrame::new("platform", clip, 0.0).draw(ui, middle + vec2(x, PLANK_HEIGHT));
    }
    if planks >= MIN_PLANKS_FOR_LAMPS {
        let to_side = vec2(half_width - 9.0, 0.0);
        draw_lamp(ui, play, middle - to_side, LEFT_LAMP_COMBO);
        draw_lamp(ui, play, middle + to_side, RIGHT_LAMP_COMBO);
    }
}

/// A lamp is lit once the combo reaches `min_combo`, and then pulses to the beat.
fn draw_lamp(ui: &mut Ui, play: &PlayView, at: Vec2, min_combo: u32) {
    let beat = play.beat();
    if play.combo() < min_combo {
        LoopFrame::new("lamp", "off", beat).draw(ui, at);
        return;
    }
    LoopFrame::new("lamp", "on", beat).draw(ui, at);
    let glow = colors::ACCENT.faded(0.6 - 0.35 * beat.rem_euclid(1.0) as f32);
    LoopFrame::new("glow", "", 0.0).draw_colored(ui, at - vec2(0.0, 24.0), glow);
}

fn hero_frame(play: &PlayView) -> LoopFrame {
    let beat = play.beat();
    let Some(latest) = play.last_judgements().max_by_key(|judgement| judgement.at) else {
        return LoopFrame::new("hero", "idle", beat / 4.0);
    };
    if latest.grade == Grade::MISS && play.seconds_since(latest.at) < STUMBLE_SECONDS {
        return LoopFrame::new("hero", "hurt", beat * 2.0);
    }
    match play.combo() {
        0..10 => LoopFrame::new("hero", "wave", beat),
        10..40 => LoopFrame::new("hero", "jig", beat / 2.0),
        40..100 => LoopFrame::new("hero", "spin", beat / 2.0),
        100.. => LoopFrame::new("hero", "cheer", beat),
    }
}

/// Two music notes rise from the bell for each lamp that is lit.
fn draw_bell(ui: &mut Ui, play: &PlayView, feet: Vec2) {
    let beat = play.beat();
    let clip = if play.combo() > 0 { "ring" } else { "idle" };
    LoopFrame::new("bell", clip, beat / 2.0).draw(ui, feet);

    let note_count: u8 = match play.combo() {
        0..LEFT_LAMP_COMBO => 0,
        LEFT_LAMP_COMBO..RIGHT_LAMP_COMBO => 2,
        RIGHT_LAMP_COMBO.. => 4,
    };
    for note in 0..note_count {
        let loops = beat / 4.0 + f64::from(note) / 4.0;
        let rise = loops.rem_euclid(1.0) as f32;
        let lean = (f32::from(note) * 2.4 + 0.8).cos();
        let offset = vec2(lean * (8.0 + 22.0 * rise), -30.0 - 36.0 * rise);
        LoopFrame::new("note", "play", loops).draw(ui, feet + offset);
    }
}
