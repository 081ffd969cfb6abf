//! The skin of the rhythm mode: the colours and sprites of lanes, grades and ranks.

use crate::base::{Color, Rect, Vec2};
use crate::engine::render::Quad;
use crate::game::rhythm::{Grade, Rank};
use crate::game::ui::toolkit::{Ui, colors};

const AZURE: Color = Color::hex(0x5a_b0f0);
const PINK: Color = Color::hex(0xf0_a3b8);
const ICE: Color = Color::hex(0xd3_f1f5);
pub(crate) const AMBER: Color = Color::hex(0xec_9440);
pub(crate) const FULL_COMBO: Color = ICE;
pub(crate) const EARLY: Color = colors::COOL;
pub(crate) const LATE: Color = AMBER;
/// Notes that can no longer be hit, and presses that hit nothing.
pub(crate) const MISSED: Color = Color::hex(0x4f_5573);

/// The lines around a field, from the inside out.
pub(crate) const BORDER: [Color; 3] = [colors::BRASS, colors::BRONZE, colors::INK];

/// A lane's colour, and its clips in the `notes` sheet.
#[derive(Clone, Copy)]
pub(crate) struct LaneSkin {
    pub color: Color,
    pub note: &'static str,
    /// The outline on the hit line that the lane's notes pass through.
    pub receptor: &'static str,
}

impl LaneSkin {
    const fn new(color: Color, note: &'static str, receptor: &'static str) -> Self {
        Self {
            color,
            note,
            receptor,
        }
    }
}

/// Neighbouring lanes differ in shape as well as in colour.
const LANES: [LaneSkin; 5] = [
    LaneSkin::new(AZURE, "shape_0", "receptor_0"),
    LaneSkin::new(colors::BAD, "shape_1", "receptor_1"),
    LaneSkin::new(colors::GOOD, "shape_2", "receptor_2"),
    LaneSkin::new(colors::ACCENT, "shape_3", "receptor_3"),
    LaneSkin::new(PINK, "shape_4", "receptor_4"),
];

/// For 5 lanes and more, each lane's place in [`LANES`]. Both hands get the same, and a middle lane is gold.
const MIRRORED_LANES: [&[usize]; 6] = [
    &[0, 1, 3, 1, 0],
    &[0, 1, 2, 2, 1, 0],
    &[0, 1, 2, 3, 2, 1, 0],
    &[0, 1, 2, 3, 3, 2, 1, 0],
    &[0, 1, 2, 4, 3, 4, 2, 1, 0],
    &[0, 1, 2, 3, 4, 4, 3, 2, 1, 0],
];

/// From the best grade to a miss.
const GRADE_COLORS: [Color; Grade::COUNT] = [
    colors::ACCENT,
    colors::GOOD,
    colors::COOL,
    colors::DIM,
    AMBER,
    colors::BAD,
];

/// From the best rank to the worst.
const RANK_COLORS: [Color; 7] = [
    ICE,
    colors::ACCENT,
    colors::GOOD,
    colors::COOL,
    colors::DIM,
    AMBER,
    colors::BAD,
];

pub(crate) fn lane(lane: usize) -> LaneSkin {
    LANES[lane % LANES.len()]
}

/// The look of a `lane` in a field of so many `lanes`.
pub(super) fn mirrored_lane(lane: usize, lanes: usize) -> LaneSkin {
    match MIRRORED_LANES.iter().find(|row| row.len() == lanes) {
        Some(row) => LANES[row[lane]],
        None => LANES[lane],
    }
}

/// The colour of a note that splits the beat into `division` parts. These are the colours that dance games use.
pub(super) fn rhythm_color(division: Option<u8>) -> Color {
    match division {
        Some(1) => Color::hex(0xf8_5050),
        Some(2) => Color::hex(0x4a_98ff),
        Some(3) => Color::hex(0xb8_6cf8),
        Some(4) => colors::ACCENT,
        Some(6) => PINK,
        Some(8) => AMBER,
        Some(12) => Color::hex(0x50_e0d8),
        Some(16) => colors::GOOD,
        _ => Color::hex(0xd0_d4e0),
    }
}

pub(crate) fn grade_color(grade: Grade) -> Color {
    GRADE_COLORS[grade.0]
}

pub(crate) fn life_color(life: f32) -> Color {
    const LOW_LIFE: f32 = 0.25;
    if life < LOW_LIFE {
        colors::BAD
    } else if life < 1.0 {
        colors::GOOD
    } else {
        colors::ACCENT
    }
}

pub(crate) fn life_icon(life: f32) -> &'static str {
    if life > 0.0 { "heart" } else { "heart_empty" }
}

/// The letter that sums up a play, and its colour.
pub(crate) struct RankBadge {
    pub letter: &'static str,
    pub color: Color,
}

impl RankBadge {
    pub(crate) fn new(score: u32, has_failed: bool) -> Self {
        if has_failed {
            return Self {
                letter: "F",
                color: colors::BAD,
            };
        }
        let rank = Rank::from_score(score);
        Self {
            letter: rank.letter(),
            color: RANK_COLORS[rank.index()],
        }
    }
}

/// Draws a sprite of the `notes` sheet, centred on a window pixel.
pub(crate) fn draw_sprite(ui: &mut Ui, clip: &str, center: Vec2, zoom: f32, color: Color) {
    draw_animation(ui, clip, 0.0, center, zoom, color);
}

/// [`draw_sprite`] with the frame that is `progress` (0 to 1) of the way through the clip.
pub(crate) fn draw_animation(
    ui: &mut Ui,
    clip: &str,
    progress: f32,
    center: Vec2,
    zoom: f32,
    color: Color,
) {
    let sheet = ui.theme.art.sheet("notes");
    let clip = sheet.clip(clip);
    let frame = clip.first + (progress * clip.frame_count() as f32) as u32;
    let source = sheet.frame(frame.min(clip.last));
    let size = (source.size().as_vec2() * zoom).round();
    let area = Rect::at((center - size / 2.0).round(), size);
    let quad = Quad::new(&sheet.picture, source, area).colored(color);
    ui.frame.overlay.push(quad);
}
