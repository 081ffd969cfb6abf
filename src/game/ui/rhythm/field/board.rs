//! What is behind the notes, which is the lanes, the beat lines and the hit line, and the cover in front of them.

use std::sync::{Arc, LazyLock};

use super::layout::{MAX_IN_VIEW, MAX_TIME_BEHIND};
use super::{FieldLayout, PlayView};
use crate::base::{Color, Micros, Rect, ivec2};
use crate::content::model::chart::PercentRange;
use crate::content::model::picture::Picture;
use crate::engine::render::{DrawList, Quad};
use crate::game::ui::rhythm::skin;
use crate::game::ui::toolkit::{RectParts, colors};

const GRADIENT_HEIGHT: i32 = 32;
/// Beat lines are looked for up to this far ahead, however slowly the chart scrolls.
const MAX_TIME_AHEAD: Micros = Micros::from_millis(30_000);

/// White that is clear at the top and opaque at the bottom.
static GRADIENT: LazyLock<Arc<Picture>> = LazyLock::new(|| {
    let picture = Picture::from_fn(ivec2(1, GRADIENT_HEIGHT), |point| {
        let depth = point.y as f32 / (GRADIENT_HEIGHT - 1) as f32;
        Color::WHITE.faded(depth.powi(2))
    });
    Arc::new(picture)
});

pub(crate) fn draw(list: &mut DrawList, layout: &FieldLayout, play: &PlayView) {
    let area = layout.area;
    let thickness = line_thickness(layout);
    list.fill(area, colors::INK);
    for lane in 1..play.lanes() {
        let x = layout.lane(lane).x - (thickness / 2.0).floor();
        list.fill(area.column(x, thickness), colors::NIGHT);
    }
    for (index, color) in skin::BORDER.into_iter().enumerate() {
        let gap = index as f32 * thickness;
        list.fill(area.column(area.x - gap - thickness, thickness), color);
        list.fill(area.column(area.right() + gap, thickness), color);
    }

    if play.preferences.field.beat_lines {
        draw_beat_lines(list, layout, play);
    }

    // The hit line flashes on each beat and then fades.
    let flash = (1.0 - play.beat().rem_euclid(1.0) as f32).powi(3);
    let glow_color = colors::DIM.faded(0.12 + 0.14 * flash);
    draw_glow(list, layout, area, 0.12, glow_color);
    let hit_line = area.row(layout.hit_line - thickness, 2.0 * thickness);
    list.fill(hit_line, colors::DIM.mixed(colors::TEXT, flash));
}

fn line_thickness(layout: &FieldLayout) -> f32 {
    layout.zoom.floor().max(1.0)
}

fn draw_beat_lines(list: &mut DrawList, layout: &FieldLayout, play: &PlayView) {
    let in_view = layout.distances_in_view();
    let tempo = &play.judge.chart().tempo;
    let beats = tempo.beat_lines(play.time - MAX_TIME_BEHIND, play.time + MAX_TIME_AHEAD);
    // Up to half of them may be behind the hit line.
    for beat in beats.take(2 * MAX_IN_VIEW) {
        if !in_view.contains(&layout.distance_at(beat.time)) {
            continue;
        }
        let color = if beat.starts_bar {
            colors::DUSK
        } else {
            colors::NIGHT
        };
        let line = layout.area.row(layout.y(beat.time), line_thickness(layout));
        list.fill(line, color);
    }
}

/// Hides the far end of the lanes.
pub(super) fn draw_cover(list: &mut DrawList, layout: &FieldLayout, play: &PlayView) {
    let share = PercentRange::LANE_COVER.fraction(play.preferences.field.lane_cover);
    if share == 0.0 {
        return;
    }
    let area = layout.area;
    let thickness = line_thickness(layout);
    if layout.direction > 0.0 {
        let cover = area.top_part((share * (layout.hit_line - area.y)).round());
        list.fill(cover, colors::NIGHT);
        list.fill(cover.bottom_part(thickness), colors::BRASS);
    } else {
        let cover = area.bottom_part((share * (area.bottom() - layout.hit_line)).round());
        list.fill(cover, colors::NIGHT);
        list.fill(cover.top_part(thickness), colors::BRASS);
    }
}

/// Draws a glow in `lanes` that fades out from the hit line towards the coming notes.
pub(crate) fn draw_glow(
    list: &mut DrawList,
    layout: &FieldLayout,
    lanes: Rect,
    share_of_height: f32,
    color: Color,
) {
    let length = (lanes.h * share_of_height).round();
    let scrolls_up = layout.direction < 0.0;
    let top = if scrolls_up {
        layout.hit_line
    } else {
        layout.hit_line - length
    };
    let quad = Quad::new(&GRADIENT, GRADIENT.bounds(), lanes.row(top, length));
    list.push(quad.flipped(false, scrolls_up).colored(color));
}
