//! All that a play shows besides its notes: grades, combo, score, life and progress.

use std::fmt::Display;
use std::ops::Range;

use super::backdrop::Backdrop;
use super::field::{FieldLayout, NoteField, PlayView};
use super::look::{self, Capitalised, Clock, Percent, Points, Shout};
use crate::base::{Micros, Rect, Vec2, vec2};
use crate::engine::render::text::{LINE_HEIGHT, TextStyle};
use crate::game::rhythm::{Grade, Judgement};
use crate::game::ui::toolkit::{Density, Ui, colors};

const GRADE_SECONDS: f32 = 0.6;
const POP_SECONDS: f32 = 0.07;
const SMALLEST_COMBO_SHOWN: u32 = 3;
/// How many of the latest notes the meter of offsets shows, and for how long.
const RECENT_NOTES: usize = 32;
const RECENT_SECONDS: f32 = 3.0;
const LOW_LIFE: f32 = 0.25;
const CARD_WIDTHS: (f32, f32) = (96.0, 150.0);
const MARGIN: f32 = 6.0;

/// What the screen says of a play, besides its moment.
pub struct PlayInfo<'a> {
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

/// Draws a play. Returns the time that was clicked on its progress bar.
pub fn show(
    ui: &mut Ui,
    stage: &Backdrop,
    field: &NoteField,
    moment: &PlayView,
    caption: &PlayInfo,
) -> Option<Micros> {
    ui.set_density(Density::Fine);
    let window = ui.frame.size.as_vec2();
    let layout = FieldLayout::new(Rect::around(window / 2.0, window * vec2(0.62, 1.0)), moment);
    stage.draw(ui, &layout, moment);
    field.draw(ui, &layout, moment);
    let area = Rect::at(
        (layout.area.min() / ui.scale()).round(),
        (layout.area.size() / ui.scale()).round(),
    );
    let middle = (vec2(
        layout.area.center().x,
        layout.line - layout.way * window.y * 0.36,
    ) / ui.scale())
    .floor();
    match caption.banner {
        Some(banner) => {
            let size = (area.w / ui.theme.font.width(banner))
                .floor()
                .clamp(1.0, 5.0);
            ui.styled(
                banner,
                middle - Vec2::Y * 6.0 * size,
                TextStyle::new(size, colors::ACCENT).centered().outlined(),
            );
        }
        None => draw_grade(ui, moment, middle),
    }
    draw_life(ui, moment, area);

    let width = (area.x - 3.0 * MARGIN - 4.0).min(CARD_WIDTHS.1);
    if width < CARD_WIDTHS.0 {
        let style = TextStyle::new(1.0, colors::TEXT).right().outlined();
        ui.styled(
            Points(moment.judge.score_sheet().score()),
            vec2(ui.area().w - 3.0, 5.0),
            style,
        );
        caption.mode.map(|mode| {
            ui.styled(
                mode,
                vec2(3.0, 5.0),
                TextStyle::new(1.0, colors::ACCENT).outlined(),
            )
        });
        return draw_progress(
            ui,
            moment,
            caption,
            Rect {
                h: 3.0,
                ..ui.area()
            },
        );
    }
    draw_score(
        ui,
        moment,
        Rect::new(ui.area().w - MARGIN - width, MARGIN, width, 134.0),
    );
    let card = Rect::new(
        MARGIN,
        MARGIN,
        width,
        if caption.mode.is_some() { 73.0 } else { 61.0 },
    );
    ui.panel(card);
    if let Some(remark) = caption.remark {
        let size = ui
            .wrapped_size(remark, card.w - 8.0)
            .min(vec2(card.w, 96.0))
            + vec2(8.0, 4.0);
        let plate = Rect::at(vec2(MARGIN, ui.area().h - MARGIN - size.y), size);
        ui.plate(plate, colors::INK);
        ui.text_wrapped(
            remark,
            plate.min() + vec2(4.0, 2.0),
            card.w - 8.0,
            colors::BAD,
        );
    }
    let (inside, line) = (card.grown(-8.0), Vec2::Y * LINE_HEIGHT);
    ui.text_fitted(caption.title, inside.min(), inside.w, colors::ACCENT);
    ui.text_fitted(
        Capitalised(&moment.judge.chart().name),
        inside.min() + line,
        inside.w,
        colors::TEXT,
    );
    if let Some(mode) = caption.mode {
        ui.text_fitted(mode, inside.min() + 2.0 * line, inside.w, colors::COOL);
    }
    let bottom = vec2(inside.x, inside.bottom() - LINE_HEIGHT + 1.0);
    ui.text(
        Clock(moment.time.min(caption.span.end)),
        bottom,
        colors::DIM,
    );
    ui.text_right(
        Clock(caption.span.end),
        vec2(inside.right(), bottom.y),
        colors::DIM,
    );
    draw_progress(
        ui,
        moment,
        caption,
        Rect::new(inside.x, bottom.y - 6.0, inside.w, 4.0),
    )
}

fn draw_progress(ui: &mut Ui, moment: &PlayView, caption: &PlayInfo, bar: Rect) -> Option<Micros> {
    let (start, length) = (
        caption.span.start,
        (caption.span.end - caption.span.start).max(Micros(1)),
    );
    let share = |time: Micros| ((time - start).seconds() / length.seconds()).clamp(0.0, 1.0) as f32;
    look::meter(ui, bar, share(moment.time), colors::BRASS);
    for end in caption
        .looped
        .iter()
        .flat_map(|part| [part.start, part.end])
    {
        ui.fill(
            Rect::new(
                bar.x + (bar.w * share(end)).floor() - 1.0,
                bar.y - 2.0,
                2.0,
                bar.h + 4.0,
            ),
            colors::COOL,
        );
    }
    ui.clicked(bar.grown(4.0))
        .map(|point| start + length.scaled(((point.x - bar.x) / bar.w).clamp(0.0, 1.0).into()))
}

fn draw_score(ui: &mut Ui, moment: &PlayView, card: Rect) {
    let (tally, inside) = (moment.judge.score_sheet(), card.grown(-8.0));
    ui.panel(card);
    let size = if inside.w >= 2.0 * ui.theme.font.width("1,000,000") {
        2.0
    } else {
        1.0
    };
    let corner = vec2(inside.right(), inside.y);
    ui.styled(
        Points(tally.score()),
        corner + Vec2::Y * (10.0 - 6.0 * size),
        TextStyle::new(size, colors::TEXT).right().shadowed(),
    );
    ui.text_right(
        Percent(tally.accuracy().unwrap_or(1.0)),
        corner + Vec2::Y * 22.0,
        colors::ACCENT,
    );
    ui.fill(
        Rect {
            y: inside.y + 39.0,
            h: 1.0,
            ..inside
        },
        colors::DUSK,
    );
    for (grade, (name, count)) in moment
        .judge
        .rules()
        .names
        .into_iter()
        .zip(tally.counts)
        .enumerate()
    {
        let line = Rect {
            y: inside.y + 45.0 + grade as f32 * LINE_HEIGHT,
            ..inside
        };
        look::labelled(
            ui,
            line,
            Shout(name),
            count,
            look::grade_color(Grade(grade)),
        );
    }
}

fn draw_life(ui: &mut Ui, moment: &PlayView, field: Rect) {
    let life = moment.judge.score_sheet().life();
    let frame = Rect::new(
        field.right() + 3.0,
        (field.h * 0.45).floor(),
        9.0,
        (field.h * 0.39).floor(),
    );
    ui.plate(frame.grown(1.0), colors::INK);
    ui.plate(frame, colors::BRONZE);
    let bar = frame.grown(-1.0);
    ui.fill(bar, colors::INK);
    let color = if life < LOW_LIFE {
        colors::BAD
    } else if life < 1.0 {
        colors::GOOD
    } else {
        colors::ACCENT
    };
    let filled = Rect::between(
        vec2(bar.x, bar.bottom() - (bar.h * life).round()),
        bar.max(),
    );
    ui.fill(filled, color.mixed(colors::INK, 0.25));
    ui.fill(Rect { w: 4.0, ..filled }, color);
    for mark in 1..10 {
        ui.fill(
            Rect {
                y: (bar.y + bar.h * mark as f32 / 10.0).round(),
                h: 1.0,
                ..bar
            },
            colors::INK.faded(0.5),
        );
    }
    ui.icon(
        if life > 0.0 { "heart" } else { "heart_empty" },
        vec2(frame.x - 1.0, frame.bottom() + 1.0),
    );
}

fn draw_grade(ui: &mut Ui, moment: &PlayView, middle: Vec2) {
    let judge = moment.judge;
    let verdicts = (0..judge.chart().lanes).filter_map(|lane| judge.last_judgement(lane));
    let Some(Judgement { at, grade, offset }) =
        verdicts.max_by_key(|verdict| (verdict.at, verdict.grade))
    else {
        return;
    };
    let age = moment.since(at);
    let hop = Vec2::Y * (3.0 * (1.0 - age / POP_SECONDS).max(0.0));
    if judge.score_sheet().combo >= SMALLEST_COMBO_SHOWN {
        let color = if judge.score_sheet().is_full_combo() {
            look::ICE
        } else {
            colors::TEXT
        };
        let style = TextStyle::new(3.0, color).centered().outlined();
        ui.styled(
            judge.score_sheet().combo,
            middle - Vec2::Y * 48.0 - hop,
            style,
        );
    }
    if moment.preferences.early_late {
        draw_offsets(ui, moment, middle + Vec2::Y * 16.0);
    }
    if age < GRADE_SECONDS {
        let style = TextStyle::new(2.0, look::grade_color(grade))
            .centered()
            .outlined();
        ui.styled(
            Shout(judge.rules().names[grade.0]),
            middle - Vec2::Y * 12.0 - hop,
            style,
        );
        if let Some(offset) =
            offset.filter(|_| moment.preferences.early_late && grade != Grade::BEST)
        {
            let (word, color) = if offset < Micros::ZERO {
                ("early", look::EARLY)
            } else {
                ("late", look::LATE)
            };
            let text = format_args!("{:.0} ms {word}", offset.abs().millis());
            ui.styled(
                text,
                middle + Vec2::Y * 23.0,
                TextStyle::new(1.0, color).centered().outlined(),
            );
        }
    }
}

/// A tick for each recent hit: early on the left, late on the right.
fn draw_offsets(ui: &mut Ui, moment: &PlayView, middle: Vec2) {
    const HALF_WIDTH: f32 = 40.0;
    let (judge, rules) = (moment.judge, moment.judge.rules());
    let x = |offset: Micros| {
        (offset.seconds() / rules.windows[3].seconds()).clamp(-1.0, 1.0) as f32 * HALF_WIDTH
    };
    for grade in (0..4).rev() {
        let size = vec2(2.0 * x(rules.windows[grade]), 1.0);
        ui.fill(
            Rect::around(middle, size),
            look::grade_color(Grade(grade)).mixed(colors::INK, 0.55),
        );
    }
    let reached = judge
        .chart()
        .notes
        .partition_point(|note| note.time <= moment.time + rules.hit_window());
    for verdict in judge.note_states()[reached.saturating_sub(RECENT_NOTES)..reached]
        .iter()
        .filter_map(|fate| fate.judgement())
    {
        let opacity = 1.0 - moment.since(verdict.at) / RECENT_SECONDS;
        if let Some(offset) = verdict.offset.filter(|_| opacity > 0.0) {
            let tick = Rect::around(middle + Vec2::X * x(offset), vec2(1.0, 7.0));
            ui.fill(tick, look::grade_color(verdict.grade).faded(opacity));
        }
    }
}
