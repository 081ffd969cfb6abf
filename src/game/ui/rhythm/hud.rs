//! The screen of a song that is being played: the note field, with the score, life and progress around it.

use std::fmt::Display;
use std::ops::Range;

use super::backdrop::Backdrop;
use super::field::{FieldLayout, NoteField, PlayView};
use super::{dancer, judgement, skin};
use crate::base::{Micros, Rect, Vec2, vec2};
use crate::content::model::chart::FeedbackPlace;
use crate::engine::render::text::{LINE_HEIGHT, TextStyle};
use crate::game::rhythm::{Grade, Judge};
use crate::game::ui::format::{AllCapitals, Capitalised, MinutesSeconds, Percent, WithCommas};
use crate::game::ui::toolkit::{PixelSize, RectParts, Ui, colors};

/// The most of the window's width that the note field may take.
const MAX_FIELD_SHARE: f32 = 0.62;
/// The width of the panels on each side of the field. With less room than the minimum they are left out.
const MIN_PANEL_WIDTH: f32 = 96.0;
const MAX_PANEL_WIDTH: f32 = 150.0;
/// The song's panel is this high without the line that names the mode.
const SONG_PANEL_HEIGHT: f32 = 61.0;
const SCORE_PANEL_HEIGHT: f32 = 134.0;
const MARGIN: f32 = 6.0;
const PANEL_PADDING: f32 = 8.0;

/// What the screen says about a play, besides what the judge knows.
pub(crate) struct PlayInfo<'a> {
    /// The song's title.
    pub title: &'a str,
    /// What kind of play this is, if not an ordinary one.
    pub mode: Option<&'a dyn Display>,
    /// When the chart starts and ends.
    pub span: Range<Micros>,
    /// The part that is looped.
    pub looped: Option<Range<Micros>>,
    /// A word for the middle of the field, such as the count-in.
    pub banner: Option<&'a str>,
    /// Something to tell the player, beside the field.
    pub remark: Option<&'a str>,
}

/// Shows a play. Returns the song time that was clicked on its progress bar.
pub(crate) fn show(
    ui: &mut Ui,
    backdrop: &Backdrop,
    field: &NoteField,
    play: &PlayView,
    info: &PlayInfo,
) -> Option<Micros> {
    ui.set_pixel_size(PixelSize::Small);
    let layout = field_layout(ui, play);
    let is_scenery = backdrop.draw_dimmed(ui, play.time.seconds(), &play.preferences.field);
    if is_scenery {
        dancer::draw(ui, layout.area.x, play);
    }
    field.draw(ui, &layout, play);

    // The layout is in window pixels, and all that follows is in UI pixels.
    let field_area = layout.area_in_ui(ui);
    if let Some(banner) = info.banner {
        draw_banner(ui, banner, field_area.center().floor(), field_area.w);
    }
    draw_life_bar(ui, play.judge.score_sheet().life(), field_area);

    let progress_bar = match panel_width(field_area) {
        Some(width) => draw_panels(ui, play, info, width),
        None => draw_without_panels(ui, play, info),
    };
    if info.banner.is_none() {
        judgement::draw_around_field(ui, play, &layout, ui.area());
    }
    show_progress_bar(ui, progress_bar, play.time, info)
}

/// The free space below a panel, across the field from the judgement. `None` in a window that is too narrow for panels.
pub(crate) fn space_for_help(ui: &Ui, play: &PlayView) -> Option<Rect> {
    let width = panel_width(field_layout(ui, play).area_in_ui(ui))?;
    let (left, panel_height) = match play.preferences.field.judgement_place {
        FeedbackPlace::Left => (ui.area().w - MARGIN - width, SCORE_PANEL_HEIGHT),
        _ => (MARGIN, SONG_PANEL_HEIGHT + LINE_HEIGHT),
    };
    let top = MARGIN + panel_height + 4.0;
    Some(Rect::new(left, top, width, ui.area().h - top))
}

fn field_layout<'a>(ui: &Ui, play: &PlayView<'a>) -> FieldLayout<'a> {
    let window_size = ui.frame.size.as_vec2();
    let field_space = Rect::around(window_size / 2.0, window_size * vec2(MAX_FIELD_SHARE, 1.0));
    FieldLayout::new(field_space, play)
}

fn panel_width(field: Rect) -> Option<f32> {
    let width = (field.x - 3.0 * MARGIN - 4.0).min(MAX_PANEL_WIDTH);
    (width >= MIN_PANEL_WIDTH).then_some(width)
}

/// Shows the score, the judgements at `text_center` and the progress, with no field. Returns as [`show`] does.
pub(super) fn show_over_run(
    ui: &mut Ui,
    play: &PlayView,
    info: &PlayInfo,
    text_center: Vec2,
) -> Option<Micros> {
    match info.banner {
        Some(banner) => draw_banner(ui, banner, text_center, ui.area().w / 2.0),
        None => judgement::draw(ui, play, text_center),
    }
    if let Some(remark) = info.remark {
        draw_remark(ui, remark, MAX_PANEL_WIDTH);
    }
    let progress_bar = draw_without_panels(ui, play, info);
    show_progress_bar(ui, progress_bar, play.time, info)
}

/// Draws a word as large as fits in `max_width`.
fn draw_banner(ui: &mut Ui, text: &str, center: Vec2, max_width: f32) {
    let size = (max_width / ui.text_width(text)).floor().clamp(1.0, 5.0);
    let at = center - vec2(0.0, size * LINE_HEIGHT / 2.0);
    let style = TextStyle::new(size, colors::ACCENT).centered().outlined();
    ui.text_styled(text, at, style);
}

fn draw_life_bar(ui: &mut Ui, life: f32, field: Rect) {
    let top = (field.h * 0.45).floor();
    let height = (field.h * 0.39).floor();
    let border = Rect::new(field.right() + 3.0, top, 9.0, height);
    let bar = border.grown(-1.0);
    ui.fill_rounded(border.grown(1.0), colors::INK);
    ui.fill_rounded(border, colors::BRONZE);
    ui.fill(bar, colors::INK);

    let color = skin::life_color(life);
    let filled = bar.bottom_part((bar.h * life).round());
    ui.fill(filled, color.mixed(colors::INK, 0.25));
    ui.fill(filled.left_part(4.0), color);
    for tenth in 1..10 {
        let y = (bar.y + bar.h * tenth as f32 / 10.0).round();
        ui.fill(bar.row(y, 1.0), colors::INK.faded(0.5));
    }
    ui.icon(
        skin::life_icon(life),
        vec2(border.x - 1.0, border.bottom() + 1.0),
    );
}

/// In a narrow window, draws only the score and the mode. Returns where the progress bar goes.
fn draw_without_panels(ui: &mut Ui, play: &PlayView, info: &PlayInfo) -> Rect {
    let style = TextStyle::new(1.0, colors::TEXT).outlined();
    let score = WithCommas(play.judge.score_sheet().score());
    ui.text_styled(score, vec2(ui.area().w - 3.0, 5.0), style.right());
    if let Some(mode) = info.mode {
        ui.text_styled(mode, vec2(3.0, 5.0), style.colored(colors::ACCENT));
    }
    ui.area().top_part(3.0)
}

/// Draws the song's panel on the left and the score's on the right. Returns where the progress bar goes.
fn draw_panels(ui: &mut Ui, play: &PlayView, info: &PlayInfo, width: f32) -> Rect {
    let score_panel = Rect::new(
        ui.area().w - MARGIN - width,
        MARGIN,
        width,
        SCORE_PANEL_HEIGHT,
    );
    ui.panel(score_panel);
    draw_score(ui, play.judge, score_panel.grown(-PANEL_PADDING));

    let mut song_panel = Rect::new(MARGIN, MARGIN, width, SONG_PANEL_HEIGHT);
    if info.mode.is_some() {
        song_panel.h += LINE_HEIGHT;
    }
    ui.panel(song_panel);
    if let Some(remark) = info.remark {
        draw_remark(ui, remark, width);
    }

    let area = song_panel.grown(-PANEL_PADDING);
    let next_line = vec2(0.0, LINE_HEIGHT);
    let difficulty = Capitalised(&play.judge.chart().name);
    ui.text_fitted(info.title, area.min(), area.w, colors::ACCENT);
    ui.text_fitted(difficulty, area.min() + next_line, area.w, colors::TEXT);
    if let Some(mode) = info.mode {
        ui.text_fitted(mode, area.min() + 2.0 * next_line, area.w, colors::COOL);
    }
    let times_y = area.bottom() - LINE_HEIGHT + 1.0;
    let elapsed = MinutesSeconds(play.time.min(info.span.end));
    let length = MinutesSeconds(info.span.end);
    ui.text(elapsed, vec2(area.x, times_y), colors::DIM);
    ui.text_right(length, vec2(area.right(), times_y), colors::DIM);
    area.row(times_y - 6.0, 4.0)
}

/// Draws the score, the accuracy, and how many notes got each grade.
fn draw_score(ui: &mut Ui, judge: &Judge, area: Rect) {
    let sheet = judge.score_sheet();
    let fits_double_size = area.w >= 2.0 * ui.text_width("1,000,000");
    let size = if fits_double_size { 2.0 } else { 1.0 };
    let score_at = vec2(area.right(), area.y + 10.0 - size * LINE_HEIGHT / 2.0);
    let style = TextStyle::new(size, colors::TEXT).right().shadowed();
    ui.text_styled(WithCommas(sheet.score()), score_at, style);
    let accuracy = Percent(sheet.accuracy().unwrap_or(1.0));
    ui.text_right(accuracy, vec2(area.right(), area.y + 22.0), colors::ACCENT);
    ui.fill(area.row(area.y + 39.0, 1.0), colors::DUSK);

    for grade in 0..Grade::COUNT {
        let line = area.row(area.y + 45.0 + grade as f32 * LINE_HEIGHT, LINE_HEIGHT);
        let name = AllCapitals(judge.rules().names[grade]);
        let color = skin::grade_color(Grade(grade));
        ui.labelled_value(line, name, sheet.counts[grade], color);
    }
}

/// Draws a remark in the bottom left corner of the window.
fn draw_remark(ui: &mut Ui, remark: &str, width: f32) {
    let padding = vec2(4.0, 2.0);
    let text_width = width - 2.0 * padding.x;
    let text_size = ui.wrapped_size(remark, text_width).min(vec2(width, 96.0));
    let size = text_size + 2.0 * padding;
    let area = Rect::at(vec2(MARGIN, ui.area().h - MARGIN - size.y), size);
    ui.fill_rounded(area, colors::INK);
    ui.text_wrapped(remark, area.min() + padding, text_width, colors::ACCENT);
}

/// Shows how far the song is, with marks at the ends of the loop. Returns the song time that was clicked.
fn show_progress_bar(ui: &mut Ui, bar: Rect, now: Micros, info: &PlayInfo) -> Option<Micros> {
    let start = info.span.start;
    let length = (info.span.end - start).max(Micros(1));
    let fraction_at =
        |time: Micros| ((time - start).seconds() / length.seconds()).clamp(0.0, 1.0) as f32;
    ui.progress_bar(bar, fraction_at(now), colors::BRASS);
    if let Some(looped) = &info.looped {
        for time in [looped.start, looped.end] {
            let x = bar.x + (bar.w * fraction_at(time)).floor();
            let mark = Rect::new(x - 1.0, bar.y - 2.0, 2.0, bar.h + 4.0);
            ui.fill(mark, colors::COOL);
        }
    }

    let click = ui.click_in(bar.grown(4.0))?;
    let fraction = ((click.x - bar.x) / bar.w).clamp(0.0, 1.0);
    Some(start + length.scaled(fraction.into()))
}
