//! The colours of lanes, grades and ranks, and how numbers are written.

use std::fmt::{self, Display};

use crate::base::{Color, Micros, Rect, Vec2, vec2};
use crate::engine::render::Quad;
use crate::engine::render::text::TextStyle;
use crate::game::rhythm::{Grade, Rank};
use crate::game::ui::toolkit::{Ui, colors};

const AZURE: Color = Color::hex(0x5a_b0f0);
const PINK: Color = Color::hex(0xf0_a3b8);
const AMBER: Color = Color::hex(0xec_9440);
pub const ICE: Color = Color::hex(0xd3_f1f5);
pub const EARLY: Color = colors::COOL;
pub const LATE: Color = AMBER;

/// How a lane looks. Neighbours differ in shape as well as colour.
#[derive(Clone, Copy)]
pub struct LaneLook {
    pub color: Color,
    pub note: &'static str,
    pub receptor: &'static str,
}

pub fn lane(lane: usize) -> LaneLook {
    let look = |color, note, receptor| LaneLook {
        color,
        note,
        receptor,
    };
    let looks = [
        look(AZURE, "shape_0", "receptor_0"),
        look(colors::BAD, "shape_1", "receptor_1"),
        look(colors::GOOD, "shape_2", "receptor_2"),
        look(colors::ACCENT, "shape_3", "receptor_3"),
        look(PINK, "shape_4", "receptor_4"),
    ];
    looks[lane % looks.len()]
}

pub fn grade_color(grade: Grade) -> Color {
    [
        colors::ACCENT,
        colors::GOOD,
        colors::COOL,
        colors::DIM,
        AMBER,
        colors::BAD,
    ][grade.0]
}

pub fn rank_color(rank: Rank) -> Color {
    [
        ICE,
        colors::ACCENT,
        colors::GOOD,
        colors::COOL,
        colors::DIM,
        AMBER,
        colors::BAD,
    ][rank.index()]
}

/// A frame of the `notes` sheet, `share` of the way through its clip, centred on a window pixel.
pub fn note_sprite(ui: &mut Ui, clip: &str, share: f32, center: Vec2, zoom: f32, color: Color) {
    let sheet = ui.theme.art.sheet("notes");
    let clip = sheet.clip(clip);
    let source =
        sheet.frame((clip.first + (share * clip.frame_count() as f32) as u32).min(clip.last));
    let size = (source.size().as_vec2() * zoom).round();
    ui.frame.overlay.push(
        Quad::new(
            &sheet.picture,
            source,
            Rect::at((center - size / 2.0).round(), size),
        )
        .colored(color),
    );
}

/// A bar that is `share` full.
pub fn meter(ui: &mut Ui, area: Rect, share: f32, color: Color) {
    ui.fill(area, colors::INK);
    ui.fill(
        Rect {
            w: (area.w * share.clamp(0.0, 1.0)).ceil(),
            ..area
        },
        color,
    );
}

/// A label on the left of a line and its value on the right.
pub fn labelled(ui: &mut Ui, line: Rect, label: impl Display, value: impl Display, color: Color) {
    let taken = ui.text_right(value, vec2(line.right(), line.y), colors::TEXT);
    ui.text_fitted(label, line.min(), line.w - taken - 4.0, color);
}

/// A score with its thousands set apart.
pub struct Points(pub u32);

impl Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            ..1000 => write!(f, "{}", self.0),
            _ => write!(f, "{},{:03}", Self(self.0 / 1000), self.0 % 1000),
        }
    }
}

/// A share as a percentage, rounded down so that only a full one reads 100.
pub struct Percent(pub f64);

impl Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2}%", (self.0 * 1e4 + 1e-6).floor() / 100.0)
    }
}

/// Minutes and seconds.
pub struct Clock(pub Micros);

impl Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0.seconds() as u32;
        write!(f, "{}:{:02}", seconds / 60, seconds % 60)
    }
}

/// An offset in whole milliseconds, with its sign.
pub struct Offset(pub Micros);

impl Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.millis().round() as i64 {
            0 => f.write_str("0 ms"),
            millis => write!(f, "{millis:+} ms"),
        }
    }
}

/// A word in capitals.
#[derive(Clone, Copy)]
pub struct Shout(pub &'static str);

impl Display for Shout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .chars()
            .try_for_each(|letter| write!(f, "{}", letter.to_ascii_uppercase()))
    }
}

/// A large title from its top left, cut short at `width`.
pub fn heading(ui: &mut Ui, title: &str, at: Vec2, width: f32) {
    let (scale, font) = (ui.scale(), &ui.theme.font);
    let size = if 2.0 * font.width(title) <= width {
        2.0
    } else {
        1.0
    };
    let at = ((at + Vec2::Y * (2.0 - size) * 9.0) * scale).round();
    font.draw_fitted(
        &mut ui.frame.overlay,
        title,
        at,
        width * scale,
        TextStyle::new(size * scale, colors::ACCENT).outlined(),
    );
}

/// A name that may come from a file's, with its first letter large.
pub struct Capitalised<'a>(pub &'a str);

impl Display for Capitalised<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = self.0.chars();
        letters.next().map_or(Ok(()), |first| {
            write!(f, "{}{}", first.to_ascii_uppercase(), letters.as_str())
        })
    }
}
