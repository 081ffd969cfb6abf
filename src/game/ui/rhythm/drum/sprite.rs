//! Draws the sprites of the `drum` sheet.

use crate::base::{Color, Rect, Vec2};
use crate::content::model::chart::DrumSound;
use crate::game::ui::toolkit::{Ui, colors};

const SHEET: &str = "drum";

pub(super) fn sound_color(sound: DrumSound) -> Color {
    match sound {
        DrumSound::Don => colors::BAD,
        DrumSound::Ka => colors::COOL,
    }
}

/// Draws the first frame of `clip` around `center`.
pub(super) fn draw(ui: &mut Ui, clip: &str, center: Vec2, color: Color) {
    draw_at_time(ui, clip, 0.0, center, color);
}

/// Draws the frame that is `seconds` into `clip`.
pub(super) fn draw_at_time(ui: &mut Ui, clip: &str, seconds: f32, center: Vec2, color: Color) {
    let quad = ui.sprite_quad(SHEET, clip, seconds.into(), center);
    ui.frame.overlay.push(quad.colored(color));
}

/// Draws `clip` stretched from one point to another on the same level.
pub(super) fn draw_stretched(ui: &mut Ui, clip: &str, from: Vec2, to: Vec2) {
    let sheet = ui.theme.sheet(SHEET);
    let source = sheet.frame(sheet.clip(clip).first);
    let top = from.y - sheet.anchor.y;
    let width = (to.x - from.x).abs();
    let area = Rect::new(from.x.min(to.x), top, width, source.size().y as f32);
    ui.picture(&sheet.picture, source, area);
}

/// Draws `clip` around `center`, with left and right swapped if `is_flipped`.
pub(super) fn draw_flipped(ui: &mut Ui, clip: &str, center: Vec2, is_flipped: bool) {
    let quad = ui.sprite_quad(SHEET, clip, 0.0, center);
    ui.frame.overlay.push(quad.flipped(is_flipped, false));
}
