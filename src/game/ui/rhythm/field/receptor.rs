//! A lane's receptor on the hit line, with the label of its key and the bursts of its hits.

use super::lane_art::LaneArt;
use super::{FieldLayout, PlayView, board};
use crate::base::{Color, Micros, vec2};
use crate::game::rhythm::Grade;
use crate::game::ui::rhythm::skin;
use crate::game::ui::toolkit::{Ui, colors};

const BURST_SECONDS: f32 = 0.22;

/// The flash of a hit note or of a mine.
struct HitBurst {
    start: Micros,
    color: Color,
    /// How much larger than a note it is.
    scale: f32,
}

pub(super) fn draw(ui: &mut Ui, layout: &FieldLayout, play: &PlayView, art: &LaneArt) {
    let list = &mut ui.frame.overlay;
    let center = layout.receptor(art.lane);
    let receptor = art.receptor.around(center, layout.note_size());
    if play.held[art.lane] {
        let color = if play.judge.last_press_was_stray(art.lane) {
            skin::MISSED
        } else {
            art.color
        };
        board::draw_glow(list, layout, layout.lane(art.lane), 0.2, color.faded(0.35));
        list.push(receptor);
        let inner = art.note.around(center, 0.6 * layout.note_size());
        list.push(inner.colored(art.note.tint(color)));
    } else {
        let color = art.color.mixed(colors::DUSK, 0.3);
        list.push(receptor.colored(art.receptor.tint(color)));
    }
    draw_key(ui, layout, play, art.lane);
}

/// Draws the lane's key just past its receptor. The cap sinks by a pixel while the key is held.
fn draw_key(ui: &mut Ui, layout: &FieldLayout, play: &PlayView, lane: usize) {
    let theme = ui.theme;
    let key = play.lane_key(lane, theme.device);
    let max_width = layout.lane(lane).w / ui.scale() - 7.0;
    let label = shorten(ui, theme.cap_label(key), max_width);

    let distance = layout.note_size() / 2.0 + 12.0 * ui.scale();
    let window_center = layout.receptor(lane) + vec2(0.0, layout.direction * distance);
    let center = window_center / ui.scale();
    let mut at = (center - ui.key_cap_size(label) / 2.0).round();
    if play.held[lane] {
        at.y += 1.0;
    }
    ui.key_cap(label, at);
}

/// A label that is too wide, such as "Left Shift", is cut to as much of its last word as fits.
fn shorten<'a>(ui: &Ui, label: &'a str, max_width: f32) -> &'a str {
    if ui.text_width(label) <= max_width {
        return label;
    }
    let mut text = label.rsplit(' ').next().unwrap_or(label);
    while ui.text_width(text) > max_width
        && let Some((last_letter, _)) = text.char_indices().next_back()
    {
        text = &text[..last_letter];
    }
    text
}

pub(super) fn draw_bursts(ui: &mut Ui, layout: &FieldLayout, play: &PlayView, art: &LaneArt) {
    if let Some(hit) = play.judge.last_judgement(art.lane)
        && hit.grade != Grade::MISS
    {
        let burst = HitBurst {
            start: hit.at,
            color: skin::grade_color(hit.grade),
            scale: 1.6,
        };
        draw_burst(ui, layout, play, art, burst);
    }
    if let Some(start) = play.judge.last_explosion(art.lane) {
        let burst = HitBurst {
            start,
            color: colors::BAD,
            scale: 2.6,
        };
        draw_burst(ui, layout, play, art, burst);
    }
}

fn draw_burst(ui: &mut Ui, layout: &FieldLayout, play: &PlayView, art: &LaneArt, burst: HitBurst) {
    let progress = play.seconds_since(burst.start) / BURST_SECONDS;
    if progress >= 1.0 {
        return;
    }
    // A white copy of the note swells and fades behind the burst.
    let center = layout.receptor(art.lane);
    let flash = art
        .note
        .around(center, layout.note_size() * (1.0 + 0.4 * progress));
    let note_color = Color::WHITE.faded(0.9 - 1.6 * progress);
    ui.frame.overlay.push(flash.colored(note_color));
    let burst_zoom = layout.zoom * burst.scale;
    skin::draw_animation(ui, "burst", progress, center, burst_zoom, burst.color);
}
