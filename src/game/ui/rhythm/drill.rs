//! What a drill shows: its progress beside the field, and its summary at the end.

use std::fmt::Display;

use super::backdrop::Backdrop;
use super::pause::SongPauseRequest;
use crate::base::{Color, Rect, vec2};
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::rhythm::{Drill, PassVerdict};
use crate::game::ui::format::{Counted, MinutesSeconds};
use crate::game::ui::toolkit::{KeyHint, Menu, MenuRow, PixelSize, RectParts, Ui, colors};

const PADDING: f32 = 8.0;
const LADDER_HEIGHT: f32 = 26.0;
/// The height of the panel beside the field.
pub(crate) const PANEL_HEIGHT: f32 = 2.0 * PADDING + 4.0 * LINE_HEIGHT + LADDER_HEIGHT + 16.0;
const SUMMARY_WIDTH: f32 = 170.0;

/// The word for the middle of the field, after a pass.
pub(crate) fn banner(verdict: PassVerdict) -> &'static str {
    match verdict {
        PassVerdict::Faster => "CLEAN",
        PassVerdict::Learned => "GOT IT",
        PassVerdict::Again(_) | PassVerdict::Slower(_) => "AGAIN",
    }
}

/// Draws which passage is played, how near its rate is to the goal, and how the last pass went.
pub(crate) fn draw_panel(ui: &mut Ui, panel: Rect, drill: &Drill, verdict: Option<PassVerdict>) {
    ui.panel(panel);
    let area = panel.grown(-PADDING);
    let number = drill.index() + 1;
    let count = drill.passages().len();
    ui.text(
        format_args!("Passage {number}/{count}"),
        area.min(),
        colors::TEXT,
    );
    draw_passages(ui, area.row(area.y + LINE_HEIGHT + 1.0, 4.0), drill);

    let ladder = area.row(area.y + LINE_HEIGHT + 11.0, LADDER_HEIGHT);
    draw_ladder(ui, ladder, drill);
    draw_verdict(ui, area.bottom_part(2.0 * LINE_HEIGHT - 1.0), verdict);
}

/// A strip with a part for each passage, which turns green when that is learned.
fn draw_passages(ui: &mut Ui, strip: Rect, drill: &Drill) {
    let count = drill.passages().len();
    for (index, passage) in drill.passages().iter().enumerate() {
        let color = step_color(passage.is_learned, index == drill.index());
        ui.fill(equal_part(strip, index, count), color);
    }
}

/// Stairs that rise to the goal's rate. The rate of the next pass is written below its stair.
fn draw_ladder(ui: &mut Ui, area: Rect, drill: &Drill) {
    let rate = drill.current().rate;
    let rungs = drill.rungs();
    // A rate below the ladder is shown on its first stair.
    let reached = rungs.iter().rposition(|rung| *rung <= rate).unwrap_or(0);
    for rung in 0..Drill::RUNGS {
        let column = equal_part(area, rung, Drill::RUNGS);
        let height = (area.h * (rung + 1) as f32 / Drill::RUNGS as f32).round();
        let color = step_color(rung < reached, rung == reached);
        ui.fill_rounded(column.bottom_part(height), color);
        if rung == reached {
            let half_width = ui.text_width(rate) / 2.0;
            let x = column.center().x.max(area.x + half_width);
            let at = vec2(x.min(area.right() - half_width), area.bottom() + 1.0);
            ui.text_centered(rate, at.floor(), colors::ACCENT);
        }
    }
}

fn draw_verdict(ui: &mut Ui, area: Rect, verdict: Option<PassVerdict>) {
    let mut draw_lines = |first: &dyn Display, color: Color, second: &str| {
        let below = area.min() + vec2(0.0, LINE_HEIGHT);
        ui.text_fitted(first, area.min(), area.w, color);
        ui.text_fitted(second, below, area.w, colors::DIM);
    };
    match verdict {
        None => draw_lines(&"Play it clean", colors::DIM, "to move on."),
        Some(PassVerdict::Faster) => draw_lines(&"Clean!", colors::GOOD, "Faster now."),
        Some(PassVerdict::Learned) => draw_lines(&"Got it!", colors::GOOD, "On to the next."),
        Some(PassVerdict::Again(mistakes)) => {
            draw_lines(&Counted(mistakes, "mistake"), colors::BAD, "Once more.")
        }
        Some(PassVerdict::Slower(mistakes)) => {
            draw_lines(&Counted(mistakes, "mistake"), colors::BAD, "Slower now.")
        }
    }
}

fn step_color(is_done: bool, is_current: bool) -> Color {
    if is_current {
        colors::ACCENT
    } else if is_done {
        colors::GOOD
    } else {
        colors::DUSK
    }
}

/// One of `count` columns of `area`, with gaps between them.
fn equal_part(area: Rect, index: usize, count: usize) -> Rect {
    const GAP: f32 = 2.0;
    let spacing = ((area.w + GAP) / count as f32).floor();
    area.column(area.x + index as f32 * spacing, spacing - GAP)
}

/// Shows how many tries each passage took, and asks what comes next.
pub(crate) fn show_summary(
    ui: &mut Ui,
    backdrop: &Backdrop,
    menu: &mut Menu,
    drill: &Drill,
) -> Option<SongPauseRequest> {
    backdrop.draw(ui, 0.0);
    ui.dim_world(0.5);
    ui.set_pixel_size(PixelSize::Large);
    ui.hints(&[KeyHint::accept("Choose"), KeyHint::back("Leave")]);
    let rows = [
        MenuRow::button(SongPauseRequest::PlayWholeSong, "Play the whole song"),
        MenuRow::button(SongPauseRequest::Leave, "Leave"),
    ];
    let list_height = drill.passages().len() as f32 * LINE_HEIGHT + 6.0;
    let size = vec2(SUMMARY_WIDTH, list_height + Menu::height(&rows));
    let area = ui.dialog(format_args!("All clean at {}", drill.current().rate), size);

    let mut line = area.column(area.x + 6.0, area.w - 12.0);
    for done in drill.passages() {
        let from = MinutesSeconds(done.passage.start);
        let to = MinutesSeconds(done.passage.end);
        let attempts = Counted(done.passes as usize, "attempt");
        ui.labelled_value(line, format_args!("{from} to {to}"), attempts, colors::GOOD);
        line.y += LINE_HEIGHT;
    }
    let event = menu.show(ui, area.bottom_part(Menu::height(&rows)), &rows);
    if ui.back() {
        return Some(SongPauseRequest::Leave);
    }
    event.map(|event| event.id)
}
